//! Published monsters and real exports.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use oddsmith_draw_steel::monsters::{LevelChange, Monster, MonsterFile};
use oddsmith_draw_steel::{Formulas, Level, Method};
use serde_json::{Value, json};

use super::read;

fn text(path: &str) -> String {
    fs::read_to_string(folder().join(path)).unwrap()
}

fn folder() -> PathBuf {
    PathBuf::from(env::var_os("ODDSMITH_SAMPLES").unwrap()).join("draw-steel")
}

/// The text and the reading of each bestiary file that has a level, a role and an organization.
static BESTIARY: LazyLock<Vec<(String, MonsterFile)>> = LazyLock::new(|| {
    let paths =
        fs::read_dir(folder().join("samples/bestiary")).unwrap().map(|entry| entry.unwrap().path());
    let texts = paths.filter(|path| path.extension().is_some_and(|ending| ending == "json"));
    let texts = texts.map(|path| fs::read_to_string(path).unwrap());
    let all: Vec<_> = texts.map(|text| (text.clone(), read(&text))).collect();
    assert_eq!(all.len(), 427);
    all.into_iter().filter(|(_, file)| file.monsters()[0].rank().is_ok()).collect()
});

fn moved(file: &MonsterFile, level: Level, method: Method) -> MonsterFile {
    let mut file = file.clone();
    file.relevel(&LevelChange { method, ..LevelChange::to(level) }).unwrap();
    file
}

fn five_numbers(monster: &Monster) -> Value {
    json!({
        "ev": monster.ev(),
        "stamina": monster.stamina(),
        "highestCharacteristic": monster.highest_characteristic(),
        "freeStrike": monster.free_strike(),
        "signatureDamage": monster.signature().map(|signature| signature.damage),
    })
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn the_back_test_gives_the_documented_figures() {
    let monsters: Vec<_> = BESTIARY.iter().flat_map(|(_, file)| file.monsters()).collect();
    let signatures = monsters.iter().filter_map(Monster::signature).count();
    assert_eq!((monsters.len(), signatures), (401, 380));
    let matches = |formulas| {
        let departures: Vec<_> =
            monsters.iter().flat_map(|one| one.departures(formulas).unwrap()).collect();
        let missed = |code| departures.iter().filter(|miss| miss.code == code).count();
        let [ev, stamina, highest, free] =
            ["ev", "stamina", "characteristic", "freeStrike"].map(|code| 401 - missed(code));
        [ev, stamina, highest, free, signatures - missed("signatureDamage")]
    };
    assert_eq!(matches(Formulas::Design), [389, 244, 95, 296, 3]);
    assert_eq!(matches(Formulas::Book), [389, 352, 394, 296, 67]);
    assert_eq!(matches(Formulas::Ladder), [389, 352, 394, 388, 326]);
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn every_monster_is_unchanged_at_its_own_level_and_has_a_stat_block() {
    for (text, file) in BESTIARY.iter() {
        let level = file.monsters()[0].level().unwrap();
        assert_eq!(&moved(file, level, Method::Offset).write(), text);
        let markdown = file.stat_blocks()[0].markdown();
        let markup = ["{{", "@UUID", "@potency", "</p>"];
        assert!(!markup.iter().any(|mark| markdown.contains(mark)), "{markdown}");
    }
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn nearly_every_round_trip_regains_all_five_numbers() {
    let (mut trips, mut regained) = (0, 0);
    for (text, file) in BESTIARY.iter() {
        // Nothing else bears on the five numbers, and 7,000 re-levels of it would be slow.
        let whole: Value = serde_json::from_str(text).unwrap();
        let items = whole["items"].as_array().unwrap().iter();
        let signatures = items.filter(|item| item["system"]["category"] == "signature");
        let items: Vec<_> =
            signatures.map(|item| json!({"type": "ability", "system": item["system"]})).collect();
        let small =
            read(&json!({"type": "npc", "system": whole["system"], "items": items}).to_string());
        let monster = file.monsters().remove(0);
        let home = monster.level().unwrap();
        for away in Level::all().take(10).filter(|&away| away != home) {
            let back = moved(&moved(&small, away, Method::Offset), home, Method::Offset);
            trips += 1;
            regained += i32::from(five_numbers(&back.monsters()[0]) == five_numbers(&monster));
        }
    }
    assert_eq!((regained, trips), (3555, 3611));
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn a_rival_moved_to_another_printed_level_matches_the_print() {
    let pairs: Vec<Value> = serde_json::from_str(&text("relevel-pairs.json")).unwrap();
    let matching = |method, only: Option<&str>| {
        let matches = |pair: &&Value| {
            let level = serde_json::from_value(pair["level"].clone()).unwrap();
            let file = moved(&read(&text(pair["from"].as_str().unwrap())), level, method);
            let found = five_numbers(&read(&file.write()).monsters()[0]);
            let expected = pair["expect"].as_object().unwrap();
            match only {
                Some(key) => {
                    expected.get(key).is_some_and(|value| !value.is_null() && *value == found[key])
                }
                None => expected.iter().all(|(key, value)| *value == found[key]),
            }
        };
        pairs.iter().filter(matches).count()
    };
    assert_eq!([Method::Offset, Method::Replace].map(|method| matching(method, None)), [84, 84]);
    let by_damage = [Method::Offset, Method::Book, Method::Design];
    assert_eq!(by_damage.map(|method| matching(method, Some("signatureDamage"))), [72, 18, 0]);
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn every_real_export_gives_its_numbers_and_survives_a_re_level() {
    let expected: BTreeMap<String, Value> =
        serde_json::from_str(&text("samples/wild/expected.json")).unwrap();
    for (name, expected) in expected {
        let file = read(&text(&format!("samples/wild/{name}")));
        let monster = file.monsters().remove(0);
        let signature = json!(monster.signature());
        let mut found = five_numbers(&monster);
        found.as_object_mut().unwrap().extend(json!({
            "name": monster.name(), "level": monster.level(), "role": monster.role(),
            "organization": monster.organization(), "characteristics": monster.characteristics(),
            "signatureName": signature["name"], "signatureStrike": signature["strike"],
            "signatureTargets": signature["targets"],
        }).as_object().unwrap().clone());
        assert_eq!(found, expected, "{name}");
        let written = moved(&file, Level::new(7).unwrap(), Method::Replace).write();
        assert_eq!(read(&written).monsters()[0].lint().unwrap(), [], "{name}");
    }
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn an_object_is_refused_and_a_mislabelled_level_is_flagged() {
    let object = text("samples/wild/foundry-0.10-object-not-a-monster.json");
    let refusal = oddsmith_core::Error::from(MonsterFile::read(object.as_bytes()).unwrap_err());
    assert!(refusal.to_string().contains("\"object\""));
    let warden = read(&text("samples/wild/foundry-0.8-dwarf-warden.json"));
    assert_eq!(warden.monsters()[0].lint().unwrap().len(), 4);
}
