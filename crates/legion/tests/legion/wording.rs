//! What a player reads.

use oddsmith_core::{Block, Record};
use oddsmith_legion::{Attack, Defender};
use serde_json::{Value, json};

use crate::explain;

fn headline(hits: u8, defender: &Value) -> String {
    explain::<Attack>(&json!({"attacker": {"fixed": {"hits": hits}}, "defender": defender}))
        .headline
}

#[test]
fn the_headline_is_the_most_that_usually_happens() {
    assert_eq!(headline(4, &json!({})), "Deals 2 or more wounds 69% of the time.");
    assert_eq!(headline(1, &json!({})), "Deals 1 wound 50% of the time.");
    assert_eq!(headline(4, &json!({"models": 5})), "Defeats 2 or more models 69% of the time.");
    assert_eq!(headline(4, &json!({"models": 2})), "Defeats the unit 69% of the time.");
    assert_eq!(headline(4, &json!({"fullArmor": true})), "Cannot wound this defender.");
    assert_eq!(headline(0, &json!({})), "No attack dice, so no wounds.");
}

#[test]
fn the_working_shows_only_the_steps_that_do_something() {
    let draft = json!({
        "attacker": {"red": 4, "surge": "hit", "pierce": 1, "impact": 1},
        "defender": {"cover": "heavy", "dodge": 1},
    });
    let steps = explain::<Attack>(&draft).steps;
    let rules: Vec<_> = steps.iter().map(|step| step.rule.as_str()).collect();
    let expected =
        ["Roll", "Reroll and convert", "Cover", "Dodge", "Roll defense", "Pierce", "Compare"];
    assert_eq!(rules, expected);
    assert_eq!(steps[1].sentence, "Convert surges with the surge chart: 3.00 hits and 0.50 crits.");
    assert!(steps[2].sentence.ends_with(": 2.00 hits and 0.50 crits."));
}

#[test]
fn a_keyword_that_plays_no_part_is_named_with_the_reason() {
    let draft = json!({"attacker": {"red": 1, "impact": 1}, "defender": {"outmaneuver": true}});
    let notes: Vec<_> = explain::<Attack>(&draft).notes.into_iter().map(|n| n.sentence).collect();
    let expected = [
        "Ignored the attacker's Impact: the defender has no Armor.",
        "Ignored the defender's Outmaneuver: the defender has no dodge token.",
    ];
    assert_eq!(notes, expected);
}

#[test]
fn charts_appear_where_they_apply() {
    let titles = |defender: Value| {
        let blocks =
            explain::<Attack>(&json!({"attacker": {"red": 3}, "defender": defender})).blocks;
        blocks.iter().map(Block::title).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(titles(json!({})), "Wounds, Successes");
    assert_eq!(titles(json!({"models": 4})), "Wounds, Successes");
    assert_eq!(
        titles(json!({"models": 4, "woundsPerModel": 2, "deflect": true, "guardian": 1})),
        "Wounds, Successes, Models defeated, Wounds to the attacker, Wounds to the guardian"
    );
}

#[test]
fn outmaneuver_has_its_tooltip() {
    let help = Defender::LAYOUT.field("outmaneuver").unwrap().help;
    assert_eq!(help, "Dodge tokens can cancel crits as well as hits.");
}
