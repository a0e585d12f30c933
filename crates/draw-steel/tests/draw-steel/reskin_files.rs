use oddsmith_core::Record;
use oddsmith_draw_steel::monsters::{Changes, MonsterFile};
use oddsmith_draw_steel::{Condition, DamageType, Movement, Reskinned};
use serde_json::{Value, json};

fn reskin_text(source: &str, change: &Value) -> (String, Reskinned) {
    let mut file = MonsterFile::read(source.as_bytes()).unwrap();
    let changes = Changes::from_draft(&json!({"reskin": change})).unwrap();
    let done = file.rework(&changes).unwrap().monsters.remove(0).reskin.unwrap();
    (file.write(), done)
}

fn reskin(monster: &Value, change: &Value) -> (Value, Reskinned) {
    let (text, done) = reskin_text(&monster.to_string(), change);
    (serde_json::from_str(&text).unwrap(), done)
}

fn notes(done: &Reskinned) -> Vec<&str> {
    done.notes.iter().map(|note| note.sentence.as_str()).collect()
}

fn actor() -> Value {
    let tier = |display| json!({"display": display, "effects": {"prone": {"end": ""}, "slowed": {"end": "turn"}}});
    json!({
        "name": "Kiln Hound", "type": "npc", "img": "kiln-hound.webp", "_id": "hound",
        "prototypeToken": {"name": "Hound", "texture": {"src": "kiln-hound.webp"}},
        "system": {
            "monster": {"keywords": ["kiln", "beast"]},
            "movement": {"value": 7, "types": ["walk", "climb"], "hover": false},
            "damage": {"immunities": {"all": 1, "cold": 2, "fire": 5}, "weaknesses": {"cold": 3}},
        },
        "items": [{
            "name": "Hound Breath", "type": "ability",
            "system": {
                "_dsid": "hound-breath",
                "effect": {"after": "<p>The hound leaves a ring of fire. Each kiln glows.</p>"},
                "power": {"effects": {
                    "a": {"type": "damage", "damage": {"tier1": {"types": ["fire", "cold"], "ignoredImmunities": ["fire"]}}},
                    "b": {"type": "applied", "applied": {"tier1": tier("prone; push 1"), "tier2": tier("prone and can't stand (EoT)")}},
                }},
            },
            "effects": [{
                "name": "Knocked Prone", "statuses": ["prone"], "system": {"end": {"type": ""}},
                "changes": [{"key": "system.damage.weaknesses.fire", "value": "2"}],
            }],
        }, {
            "name": "Stoke", "type": "feature",
            "system": {"description": {"value": "<p>The hound regains the Hound Breath ability.</p>"}},
        }],
    })
}

#[test]
fn an_empty_reskin_only_tells_what_the_monster_holds() {
    let (after, done) = reskin(&actor(), &json!({}));
    assert_eq!(after, actor());
    assert_eq!(done.skin.damage_types, [DamageType::Cold, DamageType::Fire]);
    assert_eq!(done.skin.conditions, [Condition::Prone, Condition::Slowed]);
    assert_eq!(done.skin.movement, [Movement::Walk, Movement::Climb]);
    assert_eq!(done.skin.abilities, ["Hound Breath", "Stoke"]);
    assert_eq!(
        (&*done.names.old_short_name, done.names.old_family.as_deref()),
        ("the hound", Some("kiln"))
    );
    assert_eq!((done.sentences, done.notes), (vec![], vec![]));
}

#[test]
fn a_new_name_reaches_the_token_the_keywords_and_the_text() {
    let (after, done) = reskin(&actor(), &json!({"name": "Rime Wolf", "image": "wolf.webp"}));
    assert_eq!(
        after["prototypeToken"],
        json!({"name": "Rime Wolf", "texture": {"src": "wolf.webp"}})
    );
    assert_eq!((&after["name"], &after["img"]), (&json!("Rime Wolf"), &json!("wolf.webp")));
    assert_eq!(after["system"]["monster"]["keywords"], json!(["rime", "beast"]));
    let sentences: Vec<_> = done.sentences.iter().map(|one| (&*one.place, one.after())).collect();
    let expected = [
        ("Hound Breath", "The wolf leaves a ring of fire."),
        ("Hound Breath", "Each rime glows."),
        ("Stoke", "The wolf regains the Hound Breath ability."),
    ];
    assert_eq!(sentences, expected.map(|(place, text)| (place, text.to_owned())));
    assert_eq!(done.sentences[1].before(), "Each kiln glows.");
    assert_eq!(notes(&done), ["Hound Breath still says “hound”.", "Stoke still says “hound”."]);
}

#[test]
fn text_follows_an_ability_name_but_its_id_stays() {
    let (after, done) =
        reskin(&actor(), &json!({"abilities": {"Hound Breath": "Gale", "Stok": "Feed"}}));
    assert_eq!(
        (&after["items"][0]["name"], &after["items"][0]["system"]["_dsid"]),
        (&json!("Gale"), &json!("hound-breath"))
    );
    assert_eq!(
        after["items"][1]["system"]["description"]["value"],
        "<p>The hound regains the Gale ability.</p>"
    );
    assert_eq!(notes(&done), ["No ability is called \"Stok\"; did you mean \"Stoke\"?"]);
}

#[test]
fn the_larger_immunity_wins_a_clash_of_types() {
    let (after, done) = reskin(&actor(), &json!({"damageTypes": {"fire": "cold"}}));
    assert_eq!(after["system"]["damage"]["immunities"], json!({"all": 1, "cold": 5, "fire": 0}));
    let breath = &after["items"][0];
    assert_eq!(
        breath["system"]["power"]["effects"]["a"]["damage"]["tier1"],
        json!({"types": ["cold"], "ignoredImmunities": ["cold"]})
    );
    assert_eq!(breath["effects"][0]["changes"][0]["key"], "system.damage.weaknesses.cold");
    assert_eq!(notes(&done), ["Hound Breath still says “fire”."]);
    let (after, _) = reskin(&actor(), &json!({"damageTypes": {"cold": "fire"}}));
    assert_eq!(after["system"]["damage"]["immunities"], json!({"all": 1, "cold": 0, "fire": 5}));
}

#[test]
fn a_changed_sentence_marks_only_the_words_that_changed() {
    let mut hound = actor();
    hound["system"]["biography"] =
        json!({"value": "<p>It naps. <b>Pups</b> &amp; it deal [[/damage 2 fire]].</p>"});
    let (_, done) = reskin(&hound, &json!({"damageTypes": {"fire": "cold"}}));
    let pieces: Vec<_> =
        done.sentences[0].pieces.iter().map(|piece| [&*piece.before, &*piece.after]).collect();
    assert_eq!(pieces, [["Pups & it deal [[/damage 2 "; 2], ["fire", "cold"], ["]]."; 2]]);
}

#[test]
fn two_types_trade_places() {
    let (after, _) = reskin(&actor(), &json!({"damageTypes": {"fire": "cold", "cold": "fire"}}));
    let expected = json!({"immunities": {"all": 1, "cold": 5, "fire": 2}, "weaknesses": {"cold": 0, "fire": 3}});
    assert_eq!(after["system"]["damage"], expected);
}

#[test]
fn a_condition_that_replaces_prone_gains_a_duration() {
    let (after, done) = reskin(&actor(), &json!({"conditions": {"prone": "dazed"}}));
    let applied = &after["items"][0]["system"]["power"]["effects"]["b"]["applied"];
    assert_eq!(
        applied["tier1"].to_string(),
        r#"{"display":"dazed (save ends); push 1","effects":{"dazed":{"end":"save"},"slowed":{"end":"turn"}}}"#
    );
    assert_eq!(applied["tier2"]["display"], "dazed (EoT)");
    let effect = &after["items"][0]["effects"][0];
    assert_eq!(
        [&effect["name"], &effect["statuses"][0], &effect["system"]["end"]["type"]],
        ["Made Dazed", "dazed", "save"]
    );
    assert_eq!(notes(&done), ["Hound Breath: check how the condition ends after prone → dazed."]);
}

#[test]
fn the_unswapped_condition_wins_a_clash() {
    let (after, _) = reskin(&actor(), &json!({"conditions": {"prone": "slowed"}}));
    let applied = &after["items"][0]["system"]["power"]["effects"]["b"]["applied"];
    assert_eq!(applied["tier1"]["effects"], json!({"slowed": {"end": "turn"}}));
}

#[test]
fn movement_is_set_in_either_shape() {
    let change = json!({"movement": ["fly", "climb"], "hover": true});
    let (after, _) = reskin(&actor(), &change);
    assert_eq!(
        after["system"]["movement"],
        json!({"value": 7, "types": ["climb", "fly"], "hover": true})
    );
    let old = json!({"name": "Imp", "type": "npc", "system": {"movement": {"walk": 6, "climb": 4, "fly": null}}});
    let (after, done) = reskin(&old, &change);
    assert_eq!(after["system"]["movement"], json!({"walk": null, "climb": 4, "fly": 6}));
    assert_eq!(notes(&done), ["This file's format has no place for hovering."]);
}

fn forged(name: &str) -> Value {
    let immunity = |name, value| json!({"damageType": name, "type": "Immunity", "value": value});
    json!({
        "id": "kiln-1", "name": name, "picture": null, "keywords": ["Beast"], "encounterValue": 6,
        "freeStrikeDamage": 2, "freeStrikeType": "Fire", "speed": {"value": 5, "modes": ["climb"]},
        "features": [
            {"name": "Damage Modifier", "type": "Damage Modifier", "data": {"modifiers": [immunity("Cold", 1), immunity("Fire", 4)]}},
            {"name": "Bite", "type": "Ability", "data": {"ability": {"name": "Bite", "sections": [{"roll": {"tier1": "3 fire damage; M<1 prone"}}]}}},
        ],
    })
}

#[test]
fn a_forge_steel_monster_is_reskinned_in_its_own_spelling() {
    let change = json!({
        "damageTypes": {"fire": "cold"}, "conditions": {"prone": "slowed"}, "abilities": {"Bite": "Nip"},
        "movement": ["walk", "fly"], "hover": true, "image": "pup.png",
    });
    let (after, done) = reskin(&forged("Hound"), &change);
    assert_eq!((&after["freeStrikeType"], &after["picture"]), (&json!("Cold"), &json!("pup.png")));
    assert_eq!(after["speed"]["modes"], json!(["fly", "hover"]));
    assert_eq!(
        after["features"][0]["data"]["modifiers"],
        json!([{"damageType": "Cold", "type": "Immunity", "value": 4}])
    );
    let ability = json!({"name": "Nip", "sections": [{"roll": {"tier1": "3 cold damage; M<1 slowed (save ends)"}}]});
    assert_eq!(after["features"][1]["data"]["ability"], ability);
    assert_eq!(done.skin.abilities, ["Bite"]);
}

#[test]
fn a_group_takes_a_name_only_if_it_has_one_monster() {
    let group = |monsters| json!({"name": "Hound", "malice": [{"name": "Bay", "description": "The hound bays."}], "monsters": monsters});
    let (after, _) = reskin(&group(json!([forged("Hound")])), &json!({"name": "Wolf"}));
    assert_eq!(
        [&after["name"], &after["monsters"][0]["name"], &after["malice"][0]["description"]],
        ["Wolf", "Wolf", "The wolf bays."]
    );

    let two = group(json!([forged("Hound"), forged("Pup")]));
    let changes = Changes::from_draft(&json!({"reskin": {"name": "Wolf"}})).unwrap();
    let refusal =
        MonsterFile::read(two.to_string().as_bytes()).unwrap().rework(&changes).unwrap_err();
    assert_eq!(refusal.path(), "reskin.name");
    assert_eq!(reskin(&two, &json!({"words": {"hound": "wolf"}})).0["name"], "Wolf");
}

#[test]
fn markdown_changes_in_its_front_matter_its_table_and_its_text() {
    let page = |name, kin, immunity, movement, ability, tier, text| {
        format!(
            "---\r\nancestry:\r\n  - {kin}\r\nitem_name: {name}\r\ntype: statblock\r\n---\r\n\r\n###### {name}\r\n\r\n\
             | {kin} | - | Level 1 | Horde Harrier | EV 3 |\r\n\
             | **{immunity}**<br/> Immunity | **{movement}**<br/> Movement |\r\n\r\n\
             > **{ability} (Signature Ability)**\r\n>\r\n> - **≤11:** {tier}\r\n>\r\n> **Effect:** {text}\r\n"
        )
    };
    let before = page(
        "Orc Hound",
        "Orc",
        "Cold 1, fire 5",
        "-",
        "Bite",
        "3 fire damage",
        "The hound guards an orc.",
    );
    let after = page(
        "Elf Cat",
        "Elf",
        "Cold 5",
        "Climb",
        "Claw",
        "3 cold damage",
        "The cat guards an elf.",
    );
    let change = json!({"name": "Elf Cat", "damageTypes": {"fire": "cold"}, "abilities": {"Bite": "Claw"}, "movement": ["walk", "climb"]});
    assert_eq!(reskin_text(&before, &change).0, after);
}
