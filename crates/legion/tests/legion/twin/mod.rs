//! Brute-force twins: the rules played literally, die by die, with none of the engine's shortcuts.

mod defense;
mod greedy;
mod optimal;

use std::collections::BTreeMap;

use oddsmith_dice::Distribution;
use oddsmith_legion::{AttackSurge, Attacker, Colour, Face, RolledDie};
use proptest::prelude::*;
use serde_json::json;

use self::optimal::Solver;
use crate::scenarios::{attacks, seeded};
use crate::{assert_close, attack, report};

/// The chance of each outcome.
type Odds<T> = BTreeMap<T, f64>;

/// Blanks, hits and crits.
type Pool = (u8, u8, u8);

fn surely<T: Ord>(outcome: T) -> Odds<T> {
    Odds::from([(outcome, 1.0)])
}

fn then<T, U: Ord>(odds: Odds<T>, mut next: impl FnMut(T) -> Odds<U>) -> Odds<U> {
    let mut all = Odds::new();
    for (outcome, chance) in odds {
        for (after, part) in next(outcome) {
            *all.entry(after).or_default() += chance * part;
        }
    }
    all
}

fn one_of<T: Ord, const N: usize>(sides: [T; N]) -> Odds<T> {
    let mut odds = Odds::new();
    for side in sides {
        *odds.entry(side).or_default() += 1.0 / N as f64;
    }
    odds
}

/// Rolls dice of these colours beside those `kept`.
fn roll(kept: Vec<RolledDie>, colours: impl IntoIterator<Item = Colour>) -> Odds<Vec<RolledDie>> {
    colours.into_iter().fold(surely(kept), |odds, colour| {
        then(odds, |dice| {
            one_of(colour.sides().map(|face| {
                let mut dice = dice.clone();
                dice.push(RolledDie::new(colour, face));
                dice.sort();
                dice
            }))
        })
    })
}

fn first_roll(attacker: &Attacker) -> Odds<Vec<RolledDie>> {
    let mut rolled = attacker.rolled.clone().map_or(Vec::new(), |rolled| rolled.0);
    rolled.sort();
    let counts = Colour::ALL.iter().zip([attacker.red.0, attacker.black.0, attacker.white.0]);
    roll(rolled, counts.flat_map(|(&colour, dice)| vec![colour; dice.into()]))
}

fn convert(attacker: &Attacker, dice: &[RolledDie]) -> Pool {
    let fixed = attacker.fixed.as_ref();
    let (mut blanks, mut hits, mut crits) =
        fixed.map_or((0, 0, 0), |fixed| (fixed.blanks.0, fixed.hits.0, fixed.crits.0));
    let (mut critical, mut tokens) = (attacker.critical, attacker.surge_tokens);
    for die in dice {
        match die.face() {
            Face::Surge if spend(&mut critical) || attacker.surge == AttackSurge::Crit => {
                crits += 1;
            }
            Face::Surge if attacker.surge == AttackSurge::Hit || spend(&mut tokens) => hits += 1,
            Face::Blank | Face::Surge => blanks += 1,
            Face::Hit => hits += 1,
            Face::Crit => crits += 1,
        }
    }
    (blanks, hits, crits)
}

/// Takes one, if there is one.
fn spend(count: &mut u8) -> bool {
    let any = *count > 0;
    *count -= u8::from(any);
    any
}

#[track_caller]
fn assert_same<T>(exact: &Distribution, twin: &Odds<T>, count: impl Fn(&T) -> u8) {
    let twin: Distribution =
        twin.iter().map(|(end, &chance)| (count(end).into(), chance)).collect();
    assert_eq!((exact.min(), exact.max()), (twin.min(), twin.max()));
    for value in 0..=twin.max() {
        assert_close(exact.chance(value), twin.chance(value));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn greedy_play_matches_rolling_every_die(draft in attacks(5, 3)) {
        let (attack, exact) = (attack(&draft), report(&draft));
        let (pools, added_pierce) = greedy::pools(&attack);
        let ram = attack.attacker.ram;
        assert_same(&exact.successes, &pools, |&(blanks, hits, crits)| blanks.min(ram) + hits + crits);
        assert_same(&exact.crits, &pools, |&(blanks, hits, crits)| (blanks + hits).min(ram) + crits);
        let ends = then(pools, |pool| defense::resolve(&attack, pool, added_pierce));
        assert_same(&exact.defense_dice, &ends, |end| end.defense_dice);
        assert_same(&exact.blocks, &ends, |end| end.blocks);
        assert_same(&exact.wounds, &ends, |end| end.wounds);
        assert_same(&exact.attacker_wounds, &ends, |end| end.attacker_wounds);
        assert_same(&exact.guardian_wounds, &ends, |end| end.guardian_wounds);
    }

    #[test]
    fn best_play_matches_trying_every_move(mut draft in attacks(3, 2)) {
        draft["rerollPolicy"] = json!("optimal");
        check_best_play(&draft);
    }
}

#[test]
fn best_play_matches_trying_every_move_with_several_dice_of_each_colour() {
    let defenders = [
        json!({"armor": 2, "cover": "light"}),
        json!({"dodge": 2, "outmaneuver": true, "shield": 1}),
    ];
    for (defender, ram) in defenders.iter().zip([0, 2]) {
        let attacker = json!({
            "rolled": ["redBlank", "redHit", "blackSurge", "blackCrit", "whiteHit"],
            "aim": 1, "observation": 1, "precise": 2, "critical": 1, "ram": ram,
        });
        check_best_play(
            &json!({"rerollPolicy": "optimal", "attacker": attacker, "defender": defender}),
        );
    }
}

fn check_best_play(draft: &serde_json::Value) {
    let (attack, exact) = (attack(draft), report(draft));
    let mut solver = Solver::new(&attack);
    assert_close(exact.wounds.mean(), solver.mean());
    assert_eq!(exact.advice.is_some(), attack.attacker.rolled.is_some());
    if let Some(advice) = &exact.advice {
        assert_close(solver.worth_of(advice), exact.wounds.mean());
        assert_close(advice.stand_pat_mean + advice.gain, exact.wounds.mean());
        assert_eq!((advice.token, advice.reroll.len()), solver.simplest_best_move());
    }
}
