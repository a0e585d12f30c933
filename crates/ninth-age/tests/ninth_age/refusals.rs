//! What is refused, and in which words.

use oddsmith_ninth_age::{Combat, Dice, Profiles};
use serde_json::{Value, json};

use crate::support::{modifier, pair, refusal, reroll, rules, strike, with};

fn rule_refusal(rule: Value) -> String {
    let refusal = refusal::<Profiles>(json!({"attacker": rules([rule])}));
    refusal.strip_prefix("attacker.specialRules.0").unwrap().to_owned()
}

#[test]
fn dice_must_be_d3_or_d6_and_within_the_limit() {
    let attacks = |written: Value| refusal::<Dice>(json!({"lines": [{"numAttacks": written}]}));
    assert_eq!(attacks(json!("2d8")), "lines.0.numAttacks: expected d3 or d6 dice, found \"2d8\"");
    assert_eq!(attacks(json!("51d3")), "lines.0.numAttacks: expected 1 to 50 dice, found \"51d3\"");
    for written in [json!("50d6+201"), json!(501), json!(-1), json!(1.5), json!(true), json!("")] {
        assert!(attacks(written).contains("such as d3 or 2d6+1, up to 500"));
    }
}

#[test]
fn an_unknown_rule_gets_the_nearest_name() {
    assert_eq!(
        rule_refusal(json!("Hatered")),
        ": the library has no rule \"Hatered\"; did you mean \"Hatred\"?"
    );
    assert!(rule_refusal(json!("Zzz")).ends_with("spell it out as a structured rule"));
    assert_eq!(rule_refusal(json!(3)), ": expected a rule's name or a structured rule, found 3");
}

#[test]
fn each_operation_has_its_own_values() {
    for (on, words) in [
        ("hit", "add 0.5"),
        ("hit", "add auto"),
        ("hit", "add 11"),
        ("hit", "divide 0"),
        ("hit", "multiply 1.25"),
        ("hit", "set -1"),
        ("strength", "set auto"),
    ] {
        assert!(
            rule_refusal(modifier(on, words)).starts_with(".effect.modifier.value: "),
            "{words}"
        );
    }
    assert_eq!(
        rule_refusal(modifier("hit", "set 3 max 3")),
        ".effect.modifier.restriction: \"set\" takes no restriction; leave it out"
    );
}

#[test]
fn an_effect_holds_what_its_type_names_and_no_more() {
    assert_eq!(
        rule_refusal(json!({"effect": {"type": "special", "reroll": "1s"}})),
        ".effect.reroll: has no place in an effect of type \"special\"\n\
         attacker.specialRules.0.effect.special: missing; an effect of type \"special\" needs it"
    );
}

#[test]
fn a_rule_for_a_roll_must_name_one() {
    for rule in [reroll("hit", "1s"), modifier("hit", "add 1")] {
        let refusal = rule_refusal(with(rule, json!({"targetPhases": []})));
        assert!(refusal.starts_with(".targetPhases: list a roll to change"));
    }
}

#[test]
fn six_restricted_modifiers_are_the_most_on_one_value() {
    let many = |on, count| rules(vec![modifier(on, "add -1 max 3"); count]);
    strike(many("hit", 6), many("armorSave", 6)).has("calculated.toHit", 3);
    for (draft, owner) in [
        (pair(many("hit", 7), json!({})), "attacker"),
        (pair(json!({}), many("armorSave", 7)), "defender"),
    ] {
        let start = format!("{owner}.specialRules: more than 6 restricted modifiers");
        assert!(refusal::<Profiles>(draft.clone()).starts_with(&start));
        assert!(refusal::<Combat>(draft).starts_with(&start));
    }
}

#[test]
fn a_strike_has_500_attacks_at_most() {
    assert!(
        refusal::<Profiles>(json!({"strikers": 100, "attacker": {"attacks": "d6"}}))
            .starts_with("strikers: ")
    );
    let vast = rules(vec![modifier("attacks", "multiply 10"); 20]);
    assert!(refusal::<Profiles>(json!({"attacker": vast})).starts_with("attacker.attacks: "));
    assert!(refusal::<Combat>(json!({"defender": vast})).starts_with("defender.attacks: "));
}

#[test]
fn a_combat_has_limits_of_its_own() {
    for (unit, path) in [
        (json!({"models": 67, "wounds": 3}), "models"),
        (json!({"models": 5, "woundsTaken": 5}), "woundsTaken"),
        (json!({"parts": [{}, {"attacks": 31}]}), "parts.1.attacks"),
        (json!({"character": {"attacks": "5d6+1"}}), "character.attacks"),
    ] {
        let refusal = refusal::<Combat>(json!({"defender": unit}));
        assert!(refusal.starts_with(&format!("defender.{path}: ")), "{refusal}");
    }
    assert!(
        refusal::<Combat>(json!({"charging": false, "charge": {"distance": 9}}))
            .starts_with("charge: ")
    );
}
