//! Scenarios typed as flags.

use serde_json::{Value, json};

use crate::{Folder, run};

/// The scenario that a call spells, without the keys that saving adds.
#[track_caller]
fn spelled(call: &str) -> Value {
    let mut scenario = run(&format!("{call} --save -")).json();
    let members = scenario.as_object_mut().unwrap();
    members.retain(|key, _| !["kind", "version", "ruleset"].contains(&key.as_str()));
    scenario
}

#[test]
fn legion_takes_a_pool_and_flat_flags_and_plays_best() {
    assert_eq!(
        spelled("legion 2r4w --aim 1 --defense white --dodge 1 --outmaneuver"),
        json!({
            "rerollPolicy": "optimalIfQuick",
            "attacker": {"red": 2, "white": 4, "aim": 1},
            "defender": {"die": "white", "dodge": 1, "outmaneuver": true},
        })
    );
}

#[test]
fn a_key_that_both_sides_have_names_its_side() {
    let scenario =
        spelled("legion attack b --surge crit --defender-surge block --defender-surge-tokens 2");
    assert_eq!(scenario["attacker"], json!({"black": 1, "surge": "crit"}));
    assert_eq!(scenario["defender"], json!({"surge": "block", "surgeTokens": 2}));
}

#[test]
fn a_record_takes_abbreviations_flags_and_rule_names() {
    let call = r#"ninth-age profiles --attacker "att=10 off=4 str=4 ap=1 hatred great-weapon"
        --defender "def=3 res=3 arm=3 aegis=5 breath.strength=3 large""#;
    assert_eq!(
        spelled(call),
        json!({
            "attacker": {
                "attacks": 10, "offensiveSkill": 4, "strength": 4, "armorPenetration": 1,
                "hatred": true, "specialRules": ["Great Weapon"],
            },
            "defender": {
                "defensiveSkill": 3, "resilience": 3, "armor": 3, "aegisSave": 5,
                "breath": {"strength": 3}, "height": "large",
            },
        })
    );
}

#[test]
fn a_list_of_records_is_a_repeated_flag() {
    assert_eq!(
        spelled("ninth-age versus --a att=2d6 --a 'hit=3+ poison' --b '' --b-name Spears"),
        json!({
            "a": {"lines": [{"numAttacks": "2d6"}, {"toHit": "3+", "poison": true}]},
            "b": {"lines": [{}], "name": "Spears"},
        })
    );
}

#[test]
fn each_attack_of_a_volley_takes_a_pool_and_both_sides_words() {
    assert_eq!(
        spelled("legion volley --attack '2r4w aim=1 dodge=1' --attack 'b attacker.surge-tokens=1'"),
        json!({
            "rerollPolicy": "optimalIfQuick",
            "attacks": [
                {"attacker": {"red": 2, "white": 4, "aim": 1}, "defenderTokens": {"dodge": 1}},
                {"attacker": {"black": 1, "surgeTokens": 1}},
            ],
        })
    );
    run("legion volley --attack surge-tokens=1")
        .fails(1, "write attacker.surge-tokens or defender-tokens.surge-tokens");
}

#[test]
fn numbers_may_be_negative() {
    let scenario = spelled("draw-steel power-roll --bonus -1 --damage 2/3/4 --potency -1,0,1");
    assert_eq!(scenario, json!({"bonus": -1, "damage": [2, 3, 4], "potency": [-1, 0, 1]}));
}

#[test]
fn a_fault_names_the_flag_or_word_that_was_typed() {
    let profile = |words: &str| run(&format!("ninth-age profiles --attacker \"{words}\""));
    profile("str=11").fails(1, "--attacker str=11: expected a whole number from 0 to 10, found 11");
    profile("hatrid").fails(1, "--attacker hatrid: unknown word; did you mean \"hatred\"?");
    profile("great-wepon").fails(1, "did you mean \"great-weapon\"?");
    profile("str=3 strength=4").fails(1, "--attacker strength=4: given twice");
    profile("str").fails(1, "--attacker str: give it a value");
    profile("name='Old Guard").fails(1, "a quote is never closed");
    run("legion 2r --aim 11").fails(1, "--aim: expected a whole number from 0 to 10");
    run("legion 2r --cover heavvy").fails(1, "did you mean \"heavy\"?");
    run("legion 2r4").fails(1, "pool \"2r4\": expected a count before each of r, b and w");
    run("legion 2r --red 1").fails(1, "given twice");
    run("legion 2r --outmanoeuvre").fails(2, "--outmaneuver");
    run("ninth-age charge --reroll").fails(1, "--distance: missing");
}

#[test]
fn a_refusal_is_json_too_when_json_is_asked_for() {
    assert_eq!(run("legion 2r --aim 11 --json").json_lines()[0]["error"]["path"], "--aim");
}

#[test]
fn every_example_in_a_kinds_help_runs() {
    for kind in oddsmith::internal::kinds() {
        let help = run(&format!("{} --help", kind.id.replace('/', " "))).ok();
        let examples = help.split_once("Examples:\n").unwrap().1;
        for example in examples.lines() {
            run(example.trim().strip_prefix("oddsmith ").unwrap()).ok();
        }
    }
}

#[test]
fn what_players_type_is_understood_or_pointed_the_right_way() {
    assert_eq!(spelled("ninth-age charge --distance '14\"'")["distance"], 14);
    assert_eq!(spelled("legion --rolled red-miss")["attacker"]["rolled"], json!(["redBlank"]));
    run("legion 2r4w aim=1").fails(1, "as in 2r4w --aim 1");
    let attack = r#"{"kind": "legion/attack"}"#;
    Folder::new()
        .feed("sweep - --vary aim=0..3", attack)
        .fails(2, "did you mean \"attacker.aim\"?");
    let warned = run("draw-steel encounter --monster 'name=Ogre level=9' --hero-level 1").ok();
    assert!(warned.contains("Ogre: A monster is more than 2 levels above"), "{warned}");
    let large = run("legion 8r8b10w --aim 4").ok();
    assert!(large.contains("That is without best play."), "{large}");
}
