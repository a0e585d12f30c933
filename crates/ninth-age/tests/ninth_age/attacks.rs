//! One attack and lines of them, against a twin that lists every face of every die.

use std::collections::BTreeMap;

use oddsmith_ninth_age::{Dice, Versus};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::{Answer, answer, assert_close, explained, seeded, with};

type Listed = BTreeMap<u32, f64>;

fn line(line: Value) -> Answer {
    answer::<Dice>(json!({"lines": [with(json!({"numAttacks": 1}), line)]}))
}

fn certain(value: u32) -> Listed {
    Listed::from([(value, 1.0)])
}

fn then(first: &Listed, next: impl Fn(u32) -> Listed) -> Listed {
    let mut listed = Listed::new();
    for (&value, chance) in first {
        for (result, part) in next(value) {
            *listed.entry(result).or_default() += chance * part;
        }
    }
    listed
}

fn sum(a: &Listed, b: &Listed) -> Listed {
    then(a, |x| then(b, |y| certain(x + y)))
}

fn times(count: &Listed, each: &Listed) -> Listed {
    then(count, |count| (0..count).fold(certain(0), |so_far, _| sum(&so_far, each)))
}

fn die(sides: u32) -> Listed {
    (1..=sides).map(|face| (face, 1.0 / f64::from(sides))).collect()
}

/// 0 for a failure, 1 for a pass without a die, or else the face that passes.
fn listed_roll(line: &Value, target: &str, name: &str) -> Listed {
    let Some(needed) = line[target].as_u64().map(|face| face as u32) else {
        return certain(u32::from(line[target] == "auto"));
    };
    let faces = then(&die(6), |face| {
        let dice = if face >= needed { "Successes" } else { "Failures" };
        let reroll = &line[format!("reroll{name}{dice}")];
        if reroll == "all" || *reroll == format!("{face}s") { die(6) } else { certain(face) }
    });
    then(&faces, |face| certain(if face >= needed { face } else { 0 }))
}

fn listed_wounds(line: &Value) -> Listed {
    let has = |flag: &str| line[flag] == true;
    let fails =
        |target, name| then(&listed_roll(line, target, name), |it| certain((it == 0).into()));
    let special = fails("specialSave", "SpecialSave");
    let saves = times(&fails("armorSave", "ArmorSave"), &special);
    let lethal = if line["specialSaveType"] == "aegis" { special } else { certain(1) };
    let rolled = then(&listed_roll(line, "toWound", "Wound"), |face| match face {
        0 => certain(0),
        6 if has("lethalStrike") => lethal.clone(),
        _ => saves.clone(),
    });
    let unsaved = then(&listed_roll(line, "toHit", "Hit"), |face| {
        let poisoned = (face == 6 && has("poison")) || (face >= 5 && has("poisonOn5Plus"));
        let own = if poisoned { &saves } else { &rolled };
        match face {
            0 => certain(0),
            6 if has("fury") => sum(own, &rolled),
            _ => own.clone(),
        }
    });
    let earned = if has("redFury") { unsaved.clone() } else { certain(0) };
    let amount = |key: &str| line[key].as_u64().map_or_else(|| die(3), |it| certain(it as u32));
    let cap = line["targetMaxWounds"].as_u64().unwrap() as u32;
    let each = then(&amount("multipleWounds"), |lost| certain(lost.min(cap)));
    times(&times(&times(&amount("numAttacks"), &unsaved), &sum(&certain(1), &earned)), &each)
}

fn any_line() -> impl Strategy<Value = Value> {
    let mut members = Vec::new();
    let mut member = |key: &str, values: Value| {
        let values: Vec<Value> = serde_json::from_value(values).unwrap();
        members.push((Just(key.to_owned()), select(values)));
    };
    for (target, name) in [
        ("toHit", "Hit"),
        ("toWound", "Wound"),
        ("armorSave", "ArmorSave"),
        ("specialSave", "SpecialSave"),
    ] {
        member(target, json!([2, 3, 4, 5, 6, 6, "auto", "none"]));
        member(&format!("reroll{name}Failures"), json!(["none", "1s", "all"]));
        member(&format!("reroll{name}Successes"), json!(["none", "6s", "all"]));
    }
    for flag in ["poison", "poisonOn5Plus", "lethalStrike", "fury", "redFury"] {
        member(flag, json!([true, false]));
    }
    member("specialSaveType", json!(["aegis", "regeneration"]));
    member("numAttacks", json!([1, 2, "d3"]));
    member("multipleWounds", json!([0, 1, 1, 2, "d3"]));
    member("targetMaxWounds", json!([1, 2, 5]));
    members.prop_map(Value::from_iter)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_line_matches_the_list_of_every_roll(written in any_line()) {
        let (listed, report) = (listed_wounds(&written), line(written));
        let pmf = report.list("wounds.pmf");
        for (&wounds, &chance) in &listed {
            assert_close(pmf.get(wounds as usize).copied().unwrap_or(0.0), chance);
        }
        assert_close(pmf.iter().sum(), 1.0);
        report
            .has("stats.min", *listed.keys().next().unwrap())
            .has("stats.max", *listed.keys().last().unwrap())
            .has("lines.0.wounds", report.number("wounds.mean"));
    }

    #[test]
    fn a_set_up_is_level_with_itself(written in any_line()) {
        let side = json!({"lines": [written]});
        let report = answer::<Versus>(json!({"a": side, "b": side}));
        report.has("aWins", report.number("bWins")).has("difference.mean", 0);
        assert_close(2.0 * report.number("aWins") + report.number("draw"), 1.0);
    }
}

#[test]
fn a_trigger_reads_the_rerolled_die() {
    let written = json!({"toWound": "none", "poison": true, "rerollHitFailures": "all"});
    line(written).has("wounds.mean", 1.0 / 6.0 + 0.5 / 6.0);
}

#[test]
fn the_extra_hit_of_fury_is_not_poisoned() {
    let report = line(json!({"toHit": 6, "poison": true, "fury": true}));
    report.has("lines.0.hits", 2.0 / 6.0).has("lines.0.woundingHits", 1.5 / 6.0);
}

#[test]
fn red_fury_does_not_chain() {
    let report = line(json!({"toHit": "auto", "toWound": "auto", "redFury": true}));
    report.has("wounds.pmf", json!([0.0, 0.0, 1.0])).has("lines.0.attacks", 2);
}

#[test]
fn an_automatic_roll_triggers_nothing_and_says_so() {
    let warned = json!(["autoNoTrigger"]);
    line(json!({"toHit": "auto", "fury": true}))
        .has("lines.0.hits", 1)
        .has("warnings", warned.clone());
    line(json!({"toWound": "auto", "lethalStrike": true})).has("warnings", warned);
    line(json!({"toWound": "auto", "poison": true})).has("warnings", json!([]));
}

#[test]
fn the_headline_names_a_count_that_comes_up_at_least_half_the_time() {
    let headline = |line: Value| explained::<Dice>(json!({"lines": [line]})).headline;
    assert_eq!(headline(json!({"numAttacks": 12})), "Deals 3 or more wounds 61% of the time.");
    assert_eq!(headline(json!({"numAttacks": 1})), "Deals 1 wound 25% of the time.");
    assert_eq!(headline(json!({"toHit": "none"})), "Deals no wounds.");
    assert_eq!(headline(json!({"toHit": "auto", "toWound": "auto"})), "Deals exactly 10 wounds.");
}

#[test]
fn the_working_of_a_line_lists_its_rolls() {
    let written = json!({
        "name": "Bolts", "numAttacks": "2d6", "toHit": "auto", "armorSave": 5, "specialSave": "6+",
        "rerollWoundFailures": "1s", "rerollWoundSuccesses": "6s", "redFury": true,
        "rerollArmorSaveFailures": "all", "rerollSpecialSaveSuccesses": "all", "multipleWounds": 0,
    });
    assert_eq!(
        explained::<Dice>(json!({"lines": [written]})).steps[0].sentence,
        "Bolts: attacks 2D6; to hit automatic; to wound 4+, rerolling 1s and 6s; armor save 5+, \
         rerolling failures; special save 6+, rerolling successes; Red Fury; Multiple Wounds (0). \
         Mean wounds: 0.00."
    );
}

#[test]
fn a_comparison_leads_with_the_better_set_up() {
    let side = |name: &str, to_hit: u8| json!({"name": name, "lines": [{"numAttacks": 1, "toHit": to_hit, "toWound": "auto"}]});
    let headline = |a, b| explained::<Versus>(json!({"a": a, "b": b})).headline;
    let better = "Axes: more wounds 42% of the time, fewer 8.3%.";
    assert_eq!(headline(side("Axes", 2), side("Clubs", 4)), better);
    assert_eq!(headline(side("Clubs", 4), side("Axes", 2)), better);
    assert_eq!(headline(side("", 4), side("", 4)), "Level: each deals more 25% of the time.");
}
