//! Reskins of published monsters, which are read where they lie.

use std::fs;
use std::path::PathBuf;

use oddsmith_core::Record;
use oddsmith_draw_steel::monsters::{Changes, MonsterFile};
use serde_json::{Value, json};

fn samples(folder: &str) -> Vec<(PathBuf, MonsterFile)> {
    let samples =
        PathBuf::from(std::env::var_os("ODDSMITH_SAMPLES").expect("ODDSMITH_SAMPLES is set"));
    let paths = fs::read_dir(samples.join("draw-steel/samples").join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter_map(|path| Some((path.clone(), MonsterFile::read(&fs::read(path).unwrap()).ok()?)))
        .collect()
}

/// Every id and image path of an actor, and each tag and link of its text, in order.
fn skeleton(key: &str, value: &Value, found: &mut Vec<String>) {
    match value {
        Value::Object(members) => {
            members.iter().for_each(|(key, value)| skeleton(key, value, found));
        }
        Value::Array(entries) => entries.iter().for_each(|value| skeleton(key, value, found)),
        Value::String(text)
            if ["_id", "_key", "_dsid", "img", "src", "origin", "folder"].contains(&key) =>
        {
            found.push(text.clone());
        }
        Value::String(text) => {
            for (open, close) in
                [("<", ">"), ("@UUID[", "}"), ("{{", "}}"), ("[[/", " "), ("[[/apply ", "]]")]
            {
                let inside =
                    text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0));
                found.extend(inside.filter(|inside| !inside.starts_with(' ')).map(str::to_owned));
            }
        }
        _ => {}
    }
}

fn skeleton_of(file: &MonsterFile) -> Vec<String> {
    let mut found = Vec::new();
    skeleton("", &serde_json::from_str(&file.write()).unwrap(), &mut found);
    found
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn every_accepted_monster_keeps_its_ids_links_and_html() {
    let reskin = json!({"name": "Umber Reaver", "damageTypes": {"fire": "cold", "cold": "fire"}});
    let changes = Changes::from_draft(&json!({"reskin": reskin, "relevel": {"level": 6}})).unwrap();
    let mut accepted = 0;
    for (path, mut file) in samples("bestiary") {
        let before = skeleton_of(&file);
        if file.rework(&changes).is_ok() {
            accepted += 1;
            let reread = MonsterFile::read(file.write().as_bytes()).unwrap();
            assert_eq!(skeleton_of(&reread), before, "{}", path.display());
            let monster = &reread.monsters()[0];
            assert_eq!((monster.name(), monster.level().unwrap().get()), ("Umber Reaver", 6));
        }
    }
    assert_eq!(accepted, 401);
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn trading_two_types_twice_restores_every_file_of_every_format() {
    let trade = json!({"reskin": {"damageTypes": {"fire": "acid", "acid": "fire"}}});
    let changes = Changes::from_draft(&trade).unwrap();
    for (path, mut file) in samples("bestiary").into_iter().chain(samples("wild")) {
        let before = file.write();
        file.rework(&changes).unwrap();
        file.rework(&changes).unwrap();
        assert!(file.write() == before, "{}", path.display());
    }
}
