//! Forge Steel and the Steel Compendium, and files that are neither.

use oddsmith_draw_steel::Level;
use oddsmith_draw_steel::monsters::{FileFormat, LevelChange, MonsterFile, Unread};
use serde_json::{Value, json};

use super::{HOUND, OGRES, read, relevel};

const MARKDOWN: &str = OGRES[1];

fn group(monsters: &[Value]) -> Value {
    let malice =
        json!({"name": "Bog Down", "type": "Malice", "data": {"sections": ["If M<1, slowed."]}});
    json!({"name": "Ogres", "malice": [malice], "monsters": monsters})
}

fn forged() -> Value {
    serde_json::from_str(OGRES[2]).unwrap()
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

#[test]
fn each_format_is_recognised_by_its_content() {
    use FileFormat::{CompendiumJson, CompendiumMarkdown, ForgeSteel, ForgeSteelGroup, Foundry};
    assert_eq!(
        OGRES.map(|file| read(file).format()),
        [CompendiumJson, CompendiumMarkdown, ForgeSteel]
    );
    assert_eq!(read(HOUND).format(), Foundry);
    assert_eq!(read(&group(&[forged()]).to_string()).format(), ForgeSteelGroup);
}

#[test]
fn one_monster_moves_alike_in_every_format() {
    let [first, others @ ..] = OGRES.map(|file| relevel(file, json!({"level": 5})));
    assert_eq!(
        first.sentences(),
        [
            "Wet Log: check “3 poison damage”.",
            "Regrowth: check “5 Stamina”.",
            "Immunity stays as it was: cold 4.",
        ]
    );
    for moved in others.iter().chain([&first]) {
        assert_eq!(moved.said, first.said);
        assert_holds(
            &moved.text,
            &[
                "14 damage; M < 2 prone",
                "17 damage; M < 3 prone and 3 poison damage",
                "who has A < 2 is",
                // The test is reversed: 8 / 5 / 0 moves as 0 / 5 / 8 would.
                "10 poison damage",
                "7 poison damage",
            ],
        );
    }
}

#[test]
fn markdown_changes_its_front_matter_and_its_table_together() {
    assert_holds(
        &relevel(MARKDOWN, json!({"level": 5})).text,
        &[
            "ev: '14'\nfree_strike: 6\nintuition: 2\nitem_name: Moss Ogre\nlevel: 5\nmight: 3\n",
            "stamina: '80'",
            "| Level 5 | Platoon Brute | EV 14 |",
            "**80**<br/> Stamina | **2**<br/> Stability | **6**<br/> Free Strike",
            "**Poison 5, cold 4**<br/> Immunity",
            "**+3**<br/> Might | **0**<br/> Agility | **-1**<br/> Reason | **+2**<br/> Intuition",
            "**Power Roll + 3:**",
        ],
    );
}

#[test]
fn a_wrapped_markdown_tier_is_still_part_of_its_roll() {
    let wrapped = MARKDOWN.replace("10 damage; M", "10 damage;\n  M");
    assert_holds(
        &relevel(wrapped, json!({"level": 5})).text,
        &["14 damage;\n  M < 2", "17 damage"],
    );
}

#[test]
fn a_role_that_markdown_lacks_is_added_to_its_front_matter() {
    let bare = "---\ntype: statblock\nlevel: 1\nev: 6\nstamina: 40\n---\n";
    let moved = relevel(bare, json!({"role": "brute", "organization": "platoon"}));
    assert_eq!(moved.text, bare.replace("40\n", "40\nroles: [Platoon Brute]\n"));
}

#[test]
fn a_minions_ev_says_what_it_buys() {
    let minion = relevel(MARKDOWN, json!({"organization": "minion", "role": "hexer"})).text;
    assert_holds(
        &minion,
        &[
            "ev: '4 for four minions'",
            "  - Minion Hexer\n",
            "| Minion Hexer | EV 4 for four minions |",
        ],
    );
    assert_holds(
        &relevel(minion, json!({"organization": "solo"})).text,
        &["ev: '48'", "| Solo | EV 48 |"],
    );
}

#[test]
fn forge_steel_gives_a_leader_no_role() {
    let role = relevel(forged(), json!({"organization": "leader"})).at("role");
    assert_eq!(role, json!({"type": "No Role", "organization": "Leader"}));
}

#[test]
fn a_tier_has_damage_only_if_its_first_number_is_damage() {
    let tier = "features.1.data.ability.sections.0.roll.tier1";
    for (old, new) in [
        ("7 fire or cold damage", "9 fire or cold damage"),
        ("7; prone", "9; prone"),
        ("5 + M damage", "6 + M damage"),
        ("2 squares of mud appear", "2 squares of mud appear"),
        ("1d6 damage", "1d6 damage"),
    ] {
        assert_eq!(
            relevel(OGRES[2].replace("\"7 damage", &format!("\"{old}")), json!({"level": 5}))
                .at(tier),
            new
        );
    }
}

#[test]
fn the_first_word_of_a_target_is_its_count() {
    for (target, count) in
        [("Two creatures", Some(2)), ("3 enemies", Some(3)), ("Each enemy", None)]
    {
        let file = read(&MARKDOWN.replace("One creature or object", target));
        assert_eq!(file.monsters()[0].signature().unwrap().targets, count);
    }
}

#[test]
fn a_groups_malice_is_shared_unless_it_is_a_solos() {
    let text = "malice.0.data.sections.0";
    assert_eq!(relevel(group(&[forged()]), json!({"level": 5})).at(text), "If M<1, slowed.");
    assert_eq!(
        relevel(group(&[forged(), forged()]), json!({"level": 5, "scope": "all"})).at(text),
        "If M<2, slowed."
    );
    let mut solo = forged();
    solo["role"]["organization"] = json!("Solo");
    assert_eq!(relevel(group(&[forged(), solo]), json!({"level": 5})).at(text), "If M<2, slowed.");
}

#[test]
fn a_member_that_lacks_data_stays_while_its_group_moves() {
    let mut file = read(&group(&[json!({"name": "Bystander", "level": 0}), forged()]).to_string());
    let outcomes = file.relevel(&LevelChange::to(Level::new(5).unwrap())).unwrap();
    assert!(outcomes[0].is_err());
    assert_eq!(file.monsters()[1].stamina(), Some(80));
}

#[test]
fn other_files_are_told_from_damaged_monsters() {
    let unread = |text: &str| MonsterFile::read(text.as_bytes()).unwrap_err();
    for other in
        ["", "MIT License", "---\ntitle: Notes\n---", "\0\0", r#"{"type": "hero", "system": {}}"#]
    {
        assert!(matches!(unread(other), Unread::NotAMonster(_)), "{other}");
    }
    for (damaged, words) in [
        (&HOUND[..500], "stops short"),
        (&format!("[{HOUND}]"), "a list"),
        (&OGRES[0].replace("features", "abilities"), "an early one"),
        (&format!("```json\n{HOUND}```"), "code fence"),
        (&MARKDOWN.replace("level: 2", "level: 2\nlevel: 3"), "line 10: level: given twice"),
        (&MARKDOWN[..MARKDOWN.find("type:").unwrap()], "cut off"),
    ] {
        assert!(
            matches!(unread(damaged), Unread::Damaged(why) if why.to_string().contains(words)),
            "{words}"
        );
    }
}

#[test]
fn potencies_are_listed_by_tier_whatever_the_order_of_the_keys() {
    let mut ogre = forged();
    ogre["features"][1]["data"]["ability"]["sections"][0]["roll"] =
        json!({"tier3": "M < 2 prone", "tier1": "M < 0 prone", "tier2": "M < 1 prone"});
    let rows = relevel(ogre, json!({"level": 5})).said.rows;
    let potency = rows.iter().find(|row| row.label == "Potency").unwrap();
    assert_eq!(
        (&*potency.before, &*potency.after),
        ("0, 1, 2, 1", "1, 2, 3, 2"),
        "the tiers, then the effect"
    );
}
