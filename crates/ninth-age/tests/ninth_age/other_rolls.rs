//! Charges, Discipline tests and spells, against lists of every roll.

use oddsmith_core::Block;
use oddsmith_ninth_age::{Charge, DisciplineTest, Magic};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::json;

use crate::support::{answer, explained, seeded};

/// The mean of `worth` over every roll of these dice.
fn mean(sides: &[i32], worth: &dyn Fn(&[i32]) -> f64) -> f64 {
    let Some((&first, rest)) = sides.split_first() else { return worth(&[]) };
    let showing = |face| mean(rest, &|others| worth(&[&[face], others].concat()));
    (1..=first).map(showing).sum::<f64>() / f64::from(first)
}

/// The chance that two of three dice, or just two, give a total that `test` picks.
fn two_dice(three: bool, drop: fn(i32, i32) -> i32, test: impl Fn(i32) -> bool) -> f64 {
    mean(&[6; 3], &|dice| {
        let dropped = if three { drop(drop(dice[0], dice[1]), dice[2]) } else { dice[2] };
        test(dice.iter().sum::<i32>() - dropped).into()
    })
}

fn in_two_tries(once: f64, reroll: bool) -> f64 {
    if reroll { once + (1.0 - once) * once } else { once }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_charge_needs_the_distance_rounded_up(halves in 0..40, swiftstride: bool, reroll: bool) {
        let needed = (halves + 1) / 2 - 5;
        let draft = json!({"distance": f64::from(halves) / 2.0, "advance": 5, "swiftstride": swiftstride, "reroll": reroll});
        let once = two_dice(swiftstride, i32::min, |total| total >= needed);
        answer::<Charge>(draft).has("needed", needed).has("success", in_two_tries(once, reroll));
    }

    #[test]
    fn no_discipline_test_passes_by_itself(discipline in 0..=10, penalty in 0..5, cold: bool, reroll: bool) {
        let draft = json!({"discipline": discipline, "penalty": penalty, "coldBlooded": cold, "reroll": reroll});
        let once = two_dice(cold, i32::max, |total| total <= discipline - penalty);
        answer::<DisciplineTest>(draft).has("success", in_two_tries(once, reroll));
    }

    #[test]
    fn a_spell_matches_the_list_of_every_roll(
        (dice, dispel_dice, value) in (1..=3usize, 0..=2usize, 1..12),
        (modifier, resistance, dispel_modifier) in (-2..3, 0..3, -3..4),
        (reroll, dispel_reroll) in (select(vec!["none", "1s", "all"]), select(vec!["none", "all"])),
        bound: bool,
    ) {
        let sides: Vec<i32> = (0..dice).map(|die| if bound && die > 0 { 3 } else { 6 }).collect();
        let total = |faces: &[i32]| faces.iter().sum::<i32>() + modifier - resistance;
        let stopped: Vec<f64> = (0..21).map(|total| {
            let once = mean(&vec![6; dispel_dice], &|faces| (faces.iter().sum::<i32>() + dispel_modifier >= total).into());
            if dispel_dice == 0 { 0.0 } else { in_two_tries(once, dispel_reroll == "all") }
        }).collect();
        let goes = |total: i32| if total < value { 0.0 } else { 1.0 - stopped[total as usize] };
        let succeeds = mean(&sides, &|first| {
            let again = |face: i32| total(first) < value && (reroll == "all" || (reroll == "1s" && face == 1));
            let rerolled: Vec<_> = first.iter().zip(&sides).filter(|(face, _)| again(**face)).map(|(_, sides)| *sides).collect();
            let kept: i32 = first.iter().filter(|face| !again(**face)).sum();
            mean(&rerolled, &|fresh| goes(kept + total(fresh)))
        });
        let report = answer::<Magic>(json!({
            "castingDice": dice, "dispelDice": dispel_dice, "castingValue": value, "isBoundSpell": bound,
            "castingModifier": modifier, "magicResistance": resistance, "dispelModifier": dispel_modifier,
            "rerollCasting": reroll, "rerollDispel": dispel_reroll,
        }));
        report.has("succeeds", succeeds).has("dispelled", 1.0 - succeeds - report.number("castFails"));
    }
}

#[test]
fn the_casting_tables_have_no_dispel() {
    let blocks = explained::<Magic>(json!({"dispelDice": 10})).blocks;
    let [_, Block::Table { rows: learned, .. }, Block::Table { rows: bound, .. }] = &blocks[..]
    else {
        panic!("no casting tables")
    };
    assert_eq!((learned.len(), bound.len()), (12, 8));
    assert_eq!(learned[2], ["7+", "58.3%", "90.7%", "98.8%", "99.9%"]);
    assert_eq!(bound[7][..2], ["10+", "0%"]);
}

#[test]
fn a_charge_says_when_no_roll_matters() {
    let headline = |distance: u8| explained::<Charge>(json!({"distance": distance})).headline;
    assert_eq!(headline(6), "The charge cannot fall short.");
    assert_eq!(headline(11), "The charge lands 58% of the time.");
    assert_eq!(headline(17), "Out of reach: the longest charge is 16″.");
}

#[test]
fn a_discipline_test_shows_its_working() {
    let test = explained::<DisciplineTest>(json!({"discipline": 9, "penalty": 2}));
    assert_eq!(test.headline, "Passes the test 58% of the time.");
    assert_eq!(test.steps[0].sentence, "Dis 9 − penalty 2, so it needs 7 or less on 2D6.");
}

#[test]
fn the_casting_tables_have_a_note_only_when_they_are_adjusted() {
    let noted = |draft| explained::<Magic>(draft).notes.iter().any(|it| it.code == "castingTables");
    assert!(noted(json!({"magicResistance": 1})) && !noted(json!({"dispelModifier": 1})));
}
