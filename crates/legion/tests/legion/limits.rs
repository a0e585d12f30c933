//! What is refused, and the largest attacks that are not.

use oddsmith_core::{Layout, Record, Shape};
use oddsmith_legion::{Attack, Attacker, Defender, Ruleset};
use serde_json::{Value, json};

use crate::{assert_close, attack, report};

#[track_caller]
fn refusal(attacker: &Value) -> String {
    Attack::from_draft(&json!({"attacker": attacker})).unwrap_err().to_string()
}

#[test]
fn too_many_dice_are_refused_however_they_are_given() {
    let pools = [
        ("attacker", json!({"red": 20, "white": 21})),
        ("attacker.red", json!({"red": 41})),
        ("attacker", json!({"fixed": {"hits": 40, "blanks": 1}})),
        ("attacker.rolled", json!({"rolled": vec!["redHit"; 41]})),
    ];
    for (path, pool) in pools {
        assert_eq!(refusal(&pool), format!("{path}: an attack pool holds 0 to 40 dice, found 41"));
    }
}

#[test]
fn a_pool_is_given_in_one_way_only() {
    assert!(refusal(&json!({"fixed": {}, "rolled": []})).starts_with("attacker.fixed: "));
    assert!(refusal(&json!({"white": 1, "rolled": []})).starts_with("attacker.rolled: "));
}

#[test]
fn the_current_rulebook_has_a_lasting_name() {
    let pinned = Attack::LAYOUT.field("ruleset").unwrap().pinned;
    assert_eq!(attack(&json!({"ruleset": pinned})).options.ruleset, Ruleset::Current);
}

fn every_count_at_ten(layout: &Layout) -> Value {
    let counts = layout.fields().into_iter();
    let counts = counts.filter(|field| matches!(field.shape, Shape::Whole { max: 10, .. }));
    counts.map(|field| (field.key, 10)).collect()
}

#[test]
fn the_largest_defense_roll_is_counted_in_full() {
    let mut attacker = every_count_at_ten(Attacker::LAYOUT);
    attacker["fixed"] = json!({"crits": 40});
    attacker["melee"] = true.into();
    attacker["duelist"] = true.into();
    let mut defender = every_count_at_ten(Defender::LAYOUT);
    defender["impervious"] = true.into();
    let report = report(&json!({"ruleset": "v2.6", "attacker": attacker, "defender": defender}));
    // Danger Sense adds 10 dice, and Impervious 20 for Pierce, Duelist and Lethal.
    assert_eq!(report.blocks.max(), 70);
    assert_close(report.blocks.pmf().iter().sum(), 1.0);
}
