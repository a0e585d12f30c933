//! Modifier priority.

use oddsmith_ninth_age::{LibraryRule, Profiles};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{answer, modifier, pair, reroll, rules, seeded, strike, with};

fn all(on: &str, written: &[&str]) -> Value {
    rules(written.iter().map(|words| modifier(on, words)).collect::<Value>())
}

/// The target to hit, from 4+.
fn to_hit(written: &[&str]) -> Value {
    strike(all("hit", written), json!({})).at("calculated.toHit").clone()
}

fn strength(printed: u8, written: &[&str]) -> Value {
    let attacker = with(all("strength", written), json!({"strength": printed}));
    strike(attacker, json!({})).at("effective.strength").clone()
}

#[test]
fn set_comes_first_then_factors_then_additions() {
    assert_eq!(strength(9, &["add 1", "multiply 2", "set 3"]), 7);
}

#[test]
fn the_worst_set_wins() {
    assert_eq!(strength(4, &["set 5", "set 0", "set 7"]), 0);
    assert_eq!(to_hit(&["set 2", "set 5", "set auto"]), 5);
    assert_eq!(to_hit(&["set auto", "set 0", "set 2"]), "none");
}

#[test]
fn a_roll_without_a_die_ignores_other_modifiers() {
    assert_eq!(to_hit(&["set auto", "add 0 max 5"]), "auto");
    assert_eq!(to_hit(&["set 0", "add 0 min 3"]), "none");
}

#[test]
fn free_factors_round_up_once() {
    assert_eq!(strength(3, &["divide 2"]), 2);
    assert_eq!(strength(3, &["divide 2", "multiply 2"]), 3);
    assert_eq!(strength(3, &["divide 2 min 0", "multiply 2 max 10"]), 3);
    assert_eq!(strength(7, &[["multiply 9.5"; 10], ["divide 9.5"; 10]].concat()), 7);
}

#[test]
fn a_vast_product_does_not_overflow() {
    let against = with(modifier("strength", "multiply 9.5"), json!({"side": "defending"}));
    let report = strike(all("strength", &["multiply 10"; 20]), rules(vec![against; 20]));
    report.has("calculated.toWound", 2);
}

#[test]
fn a_restriction_holds_back_only_its_own_modifier() {
    assert_eq!(to_hit(&["add -2 max 3"]), 3);
    assert_eq!(to_hit(&["add -2", "add -1 max 3"]), 2);
    assert_eq!(strength(8, &["add 2 max 6"]), 8);
    assert_eq!(strength(4, &["add -3 min 2"]), 2);
}

#[test]
fn a_hard_limit_binds_every_modifier_and_the_best_value_has_the_last_word() {
    assert_eq!(to_hit(&["add -2", "add 0 max 3"]), 3);
    assert_eq!(to_hit(&["add 0 max 5", "add 0 min 3"]), 5);
    assert_eq!(strength(4, &["add 0 max 2", "add 0 min 6"]), 2);
}

#[test]
fn nothing_is_clamped_until_the_end() {
    assert_eq!(to_hit(&["multiply 2", "add -3"]), 5);
    assert_eq!(to_hit(&["add 9"]), 6);
    assert_eq!(strength(1, &["add -3", "add 3 max 10"]), 1);
    assert_eq!(strength(1, &["add -3"]), 0);
}

#[test]
fn a_bonus_or_factor_on_the_roll_to_wound_means_strength() {
    let wound = |rule: Value| strike(rules([rule]), json!({}));
    for (words, strength) in [("add 2", 6), ("multiply 1.5", 6), ("divide 2", 2)] {
        let report = wound(modifier("wound", words));
        report.has("effective.strength", strength).has("warnings", json!(["readAsStrength"]));
    }
    let mut on_the_roll = modifier("wound", "add 1");
    on_the_roll["effect"]["modifier"]["stat"] = "roll".into();
    for (rule, needed) in
        [(on_the_roll, 5), (modifier("wound", "add -1"), 3), (modifier("wound", "add 1 min 6"), 5)]
    {
        wound(rule).has("effective.strength", 4).has("calculated.toWound", needed);
    }
    let defending = with(modifier("wound", "add 1"), json!({"side": "defending"}));
    strike(json!({}), rules([defending])).has("calculated.toWound", 5).has("warnings", json!([]));
}

#[test]
fn a_phase_listed_twice_acts_once() {
    let twice = with(modifier("hit", "add -1"), json!({"targetPhases": ["hit", "hit"]}));
    strike(rules([twice]), json!({})).has("calculated.toHit", 3);
}

#[test]
fn a_modifier_to_attacks_changes_each_rolled_number() {
    let attacker = with(all("attacks", &["divide 2"]), json!({"attacks": "d3"}));
    let report = answer::<Profiles>(json!({"attacker": attacker, "strikers": 3}));
    report.has("expected.attacks", 1 + 1 + 2);
}

/// The lowest result over every order, of additions that each have a floor or a ceiling.
fn lowest(old: i32, additions: &[(i32, bool, i32)]) -> i32 {
    let starting_with = |index: usize| {
        let mut rest = additions.to_vec();
        let (amount, ceiling, limit) = rest.remove(index);
        let new = old + amount;
        lowest(if ceiling { new.min(old.max(limit)) } else { new.max(old.min(limit)) }, &rest)
    };
    (0..additions.len()).map(starting_with).min().unwrap_or(old)
}

fn any_rule() -> impl Strategy<Value = Value> {
    let subjects = ["hit", "wound", "armorSave", "specialSave", "strength", "armor", "resilience"];
    let changes =
        ["add 1", "add -2", "set 3", "multiply 1.5", "divide 2", "add -1 max 3", "add 0 min 4"];
    prop_oneof![
        select(LibraryRule::ALL).prop_map(|rule| json!(rule)),
        (select(subjects.to_vec()), select(changes.to_vec()))
            .prop_map(|(on, words)| modifier(on, words)),
        (select(subjects[..4].to_vec()), select(vec!["failed", "1s", "successful", "all"]))
            .prop_map(|(phase, dice)| reroll(phase, dice)),
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn restricted_modifiers_go_in_the_worst_order(
        printed in 0..=10u8,
        additions in prop::collection::vec((select(vec![-3, -1, 1, 2]), any::<bool>(), 0..=10), 0..=6),
    ) {
        let bound = |ceiling| if ceiling { "max" } else { "min" };
        let written: Vec<_> =
            additions.iter().map(|&(by, ceiling, to)| format!("add {by} {} {to}", bound(ceiling))).collect();
        let written: Vec<_> = written.iter().map(String::as_str).collect();
        assert_eq!(strength(printed, &written), lowest(printed.into(), &additions).max(0));
    }

    #[test]
    fn the_order_of_rules_never_matters(
        (listed, shuffled) in prop::collection::vec(any_rule(), 0..12)
            .prop_flat_map(|listed| (Just(listed.clone()), Just(listed).prop_shuffle())),
    ) {
        let fight = |listed: Vec<Value>| {
            let unit = with(rules(listed), json!({"attacks": 3, "armor": 3, "aegisSave": 5, "regenerationSave": 4}));
            answer::<Profiles>(pair(unit.clone(), unit))
        };
        assert_eq!(fight(listed), fight(shuffled));
    }
}
