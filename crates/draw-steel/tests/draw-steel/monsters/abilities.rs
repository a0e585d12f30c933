//! Damage, roll bonuses and potencies of Foundry abilities, from level 2 to level 5.

use oddsmith_core::path;
use serde_json::{Value, json};

use super::{HOUND, Moved, PROSE, TYRANT, brute, brute_saying, relevel};

const EFFECT: &str = "items.0.system.power.effects.hit.damage";

fn effect(tiers: [&str; 3]) -> Value {
    let [first, second, third] = tiers.map(|value| json!({"value": value}));
    json!({"type": "damage", "damage": {"tier1": first, "tier2": second, "tier3": third}})
}

/// The brute with one main action, whose `system` has `changes` set.
fn attacker(tiers: [&str; 3], changes: &Value) -> Value {
    let mut system = json!({"type": "main", "power": {"effects": {"hit": effect(tiers)}}});
    for (at, value) in changes.as_object().unwrap() {
        path::set(&mut system, at, value.clone()).unwrap();
    }
    brute(json!({"items.0": {"name": "Hit", "type": "ability", "system": system}}))
}

fn tiers(moved: &Moved) -> [Value; 3] {
    [1, 2, 3].map(|tier| moved.at(&format!("{EFFECT}.tier{tier}.value")))
}

#[track_caller]
#[expect(clippy::needless_pass_by_value, reason = "tests pass `json!` literals")]
fn assert_moves(old: [&str; 3], ability: Value, new: [&str; 3]) {
    assert_eq!(tiers(&relevel(attacker(old, &ability), json!({"level": 5}))), new);
}

#[test]
fn a_strike_gains_the_characteristic_too() {
    assert_moves(["7", "10", "13"], json!({}), ["8", "13", "16"]);
    assert_moves(["7", "10", "13"], json!({"keywords": ["strike"]}), ["9", "14", "17"]);
}

#[test]
fn only_a_strike_is_scaled_by_its_targets() {
    // Halved, the standard strike goes from 4 / 5 / 7 to 5 / 7 / 9.
    assert_moves(
        ["5", "8", "11"],
        json!({"keywords": ["strike"], "target.value": 3}),
        ["6", "10", "13"],
    );
    assert_moves(["5", "8", "11"], json!({"target.value": 3}), ["6", "11", "14"]);
}

#[test]
fn flat_damage_stays_flat() {
    assert_moves(["8", "8", "8"], json!({}), ["9", "9", "9"]);
}

#[test]
fn rising_or_falling_numbers_overrule_the_reactive_flag() {
    assert_moves(["11", "8", "5"], json!({}), ["14", "11", "6"]);
    assert_moves(["5", "8", "11"], json!({"power.roll.reactive": true}), ["6", "11", "14"]);
}

#[test]
fn blanks_stay_blank_and_leave_the_flag_to_decide() {
    assert_moves(["11", "", ""], json!({"power.roll.reactive": true}), ["14", "", ""]);
    assert_moves(["11", "", ""], json!({}), ["12", "", ""]);
}

#[test]
fn a_number_plus_a_characteristic_moves_as_an_unscaled_non_strike() {
    let strike = json!({"keywords": ["strike"], "target.value": 3});
    assert_moves(["5 + @chr", "8+@M", "11"], strike, ["6 + @chr", "11+@M", "14"]);
}

#[test]
fn any_other_formula_stays_and_is_noted() {
    let moved = relevel(attacker(["2d6", "7+5", "11"], &json!({})), json!({"level": 5}));
    assert_eq!(tiers(&moved), ["2d6", "7+5", "14"]);
    assert_eq!(
        moved.sentences(),
        ["Hit: check the damage formula “2d6” and the damage formula “7+5”."]
    );
}

#[test]
fn only_the_damage_effect_that_sorts_first_moves() {
    let mut first = effect(["5", "8", "11"]);
    first["sort"] = json!(-1);
    let mut actor = attacker(["2", "3", "4"], &json!({}));
    actor["items"][0]["system"]["power"]["effects"]["a/b.c~"] = first;
    let moved = relevel(actor, json!({"level": 5}));
    assert_eq!(tiers(&moved), ["2", "3", "4"]);
    assert_eq!(
        moved.at("items.0.system.power.effects")["a/b.c~"]["damage"]["tier3"]["value"],
        "14"
    );
    assert_eq!(moved.sentences(), ["Hit: check a later damage effect (2 / 3 / 4)."]);
}

#[test]
fn replace_overwrites_the_first_signature_and_shifts_the_second() {
    let mut actor = attacker(["0", "20", "30"], &json!({"category": "signature"}));
    let twin = actor["items"][0].clone();
    actor["items"].as_array_mut().unwrap().push(twin);
    let moved = relevel(actor, json!({"level": 5, "method": "replace"}));
    assert_eq!(tiers(&moved), ["0", "11", "14"]);
    assert_eq!(moved.at("items.1.system.power.effects.hit.damage.tier3.value"), "33");
}

#[test]
fn written_bonuses_and_potencies_move_and_derived_ones_stay() {
    let actor = attacker(
        ["5", "8", "11"],
        &json!({
            "power.roll.formula": "2",
            "power.effects.hit.damage.tier1.potency.value": "@potency.weak",
            "power.effects.hit.damage.tier2.potency.value": "1",
            "power.effects.hit.damage.tier3.potency.value": 6,
        }),
    );
    let moved = relevel(actor, json!({"level": 5}));
    assert_eq!(moved.at("items.0.system.power.roll.formula"), "3");
    let potencies = [1, 2, 3].map(|tier| moved.at(&format!("{EFFECT}.tier{tier}.potency.value")));
    assert_eq!(potencies, [json!("@potency.weak"), json!("2"), json!(6)]);
}

#[test]
fn the_lists_of_system_0_6_move_alike() {
    let tier = |damage: &str, potency: &str| json!([{"type": "other", "potency": {"value": potency}}, {"type": "damage", "value": damage}]);
    let ability = |bonus: &str, tiers: [Value; 3], effect: &str| {
        let [first, second, third] = tiers;
        json!({"type": "ability", "system": {"effect": effect, "powerRoll": {
            "formula": bonus, "tier1": first, "tier2": second, "tier3": third,
        }}})
    };
    let old = ability("2", [tier("5", "0"), tier("8", "1"), tier("11", "2")], "If M < 1.");
    let new = ability("3", [tier("6", "1"), tier("11", "2"), tier("14", "3")], "If M < 2.");
    assert_eq!(relevel(brute(json!({"items.0": old})), json!({"level": 5})).at("items.0"), new);
}

#[test]
fn potencies_move_in_prose_however_they_are_spelled() {
    for (old, new) in [
        ("M < 2, a<0 or P &lt; 1", "M < 3, a<1 or P &lt; 2"),
        ("<p>has [[potency I 2]]{I < 2}</p>", "<p>has [[potency I 3]]{I < 3}</p>"),
        ("<b>R</b>&nbsp;&lt;&nbsp;2. A < -1", "<b>R</b>&nbsp;&lt;&nbsp;3. A < 0"),
        ("STAMINA < 2, X < 2, M < 2d6, M > 2", "STAMINA < 2, X < 2, M < 2d6, M > 2"),
        ("@UUID[Item.x]{M < 2} [[/apply prone 2]]", "@UUID[Item.x]{M < 2} [[/apply prone 2]]"),
    ] {
        assert_eq!(relevel(brute_saying(old), json!({"level": 5})).at(PROSE), new);
    }
}

#[test]
fn each_scope_picks_its_items() {
    let damaged = |file, scope| {
        let rows = relevel(file, json!({"level": 8, "scope": scope})).said.rows.into_iter();
        rows.filter(|row| row.label == "Damage").filter_map(|row| row.item).collect::<Vec<_>>()
    };
    assert_eq!(damaged(HOUND, "signature"), ["Searing Bite"]);
    assert_eq!(damaged(HOUND, "own"), ["Searing Bite", "Cough of Ash"]);
    assert_eq!(damaged(HOUND, "all"), ["Searing Bite", "Cough of Ash", "Wildfire Hunt"]);
    assert_eq!(damaged(TYRANT, "own"), damaged(TYRANT, "all"));
}

#[test]
fn rolled_abilities_give_their_bonus_and_damage_and_tests_are_left_out() {
    let rolls = relevel(HOUND, json!({"level": 6, "scope": "all"})).said.rolls;
    assert_eq!(
        json!(rolls[0]),
        json!({
            "name": "Searing Bite",
            "before": {"bonus": 2, "damage": [7, 10, 13]},
            "after": {"bonus": 3, "damage": [9, 14, 17]},
        })
    );
    assert_eq!(rolls.len(), 2);
}
