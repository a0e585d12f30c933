//! The chain's shortcuts, against plain ways to the same figures.

use std::collections::BTreeMap;

use oddsmith_core::{Job, Record};
use oddsmith_dice::Distribution;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::chain::{Route, allowance};
use super::formation::Formations;
use super::report::{CombatReport, Endings};
use super::sides::{BySide, Role};
use super::strike::{Engaged, FIRST_STEP, strikes};
use super::unit::Losses;
use super::{Combat, Timing};
use crate::matchup::{Party, Setting};
use crate::rules::LibraryRule;

/// The chance of each pair of losses, the attacker's first.
type States = BTreeMap<(usize, usize), f64>;

/// Plays round by round and state by state. It shares nothing between them and drops nothing.
struct Twin<'a> {
    combat: &'a Combat,
    formations: Formations<'a>,
}

fn each(states: &States) -> impl Iterator<Item = (Losses, f64)> {
    states.iter().map(|(&(attacker, defender), &chance)| (Losses { attacker, defender }, chance))
}

fn add(states: &mut States, lost: Losses, chance: f64) {
    *states.entry((lost.attacker, lost.defender)).or_default() += chance;
}

impl Twin<'_> {
    fn wounds(&self, role: Role, lost: Losses, step: usize, setting: Setting) -> Distribution {
        let (units, in_contact) = (self.formations.units, self.formations.in_contact(role, lost));
        let supporters = self.formations.block(role, lost).supporters(in_contact, 30);
        let mut wounds = Distribution::constant(0);
        for strike in strikes(&units[role], &units[role.enemy()], setting) {
            for crew in strike.crews.iter().filter(|_| strike.step == step) {
                let attacks =
                    crew.attacks.repeat(crew.who.count(Engaged { in_contact, supporters }));
                wounds = wounds.plus(&attacks.rolls_of(&strike.attack.resolve().wounds));
            }
        }
        wounds.map(|dealt| dealt.min((units[role.enemy()].health - lost[role.enemy()]) as u32))
    }

    fn strikes(&self, start: Losses, timing: Timing, afraid: Option<Role>) -> States {
        let settings = BySide::new(|role| Setting {
            afraid: afraid.map(|who| if who == role { Party::Striker } else { Party::Target }),
            pressing: self.formations.is_pressing(role, start),
            ..self.combat.setting(role, timing)
        });
        let first = States::from([((start.attacker, start.defender), 1.0)]);
        (0..=FIRST_STEP).rev().fold(first, |before, step| {
            let mut after = States::new();
            for (lost, chance) in each(&before) {
                let dealt = BySide::new(|role| self.wounds(role, lost, step, settings[role]));
                for (a, by_defender) in dealt.defender.outcomes() {
                    for (d, by_attacker) in dealt.attacker.outcomes() {
                        let (attacker, defender) =
                            (lost.attacker + a as usize, lost.defender + d as usize);
                        add(
                            &mut after,
                            Losses { attacker, defender },
                            chance * by_defender * by_attacker,
                        );
                    }
                }
            }
            after
        })
    }

    /// The losses once the round is over, and each side's chance of breaking.
    fn judge(&self, start: Losses, mut lost: Losses, timing: Timing) -> (Losses, BySide<f64>) {
        let (formations, mut breaks) = (&self.formations, BySide::default());
        let counted = if formations.counts_bonuses_first() { start } else { lost };
        let charging = timing == Timing::First && self.combat.charging;
        let scores = BySide::new(|role| {
            formations
                .score(role, counted, lost[role.enemy()] - start[role.enemy()], charging)
                .total
        });
        let standing = Role::BOTH.into_iter().all(|role| lost[role] < formations.health()[role]);
        let loser = Role::BOTH.into_iter().find(|&role| scores[role] < scores[role.enemy()]);
        if let Some(loser) = loser.filter(|_| standing) {
            let (unit, margin) = (&formations.units[loser], scores[loser.enemy()] - scores[loser]);
            if unit.rules.has(LibraryRule::Unstable) {
                lost[loser] = unit.health.min(lost[loser] + margin as usize);
            } else if !unit.rules.has(LibraryRule::Unbreakable) {
                breaks[loser] =
                    unit.fails_test(margin.min(formations.most_penalty(loser, lost).into()));
            }
        }
        (lost, breaks)
    }

    fn round(&self, before: &States, timing: Timing, stopped: &mut States) -> (States, Endings) {
        let (units, health) = (self.formations.units, self.formations.health());
        let moods = match Role::BOTH.into_iter().find(|&role| units[role].daunted) {
            Some(role) => vec![
                (None, 1.0 - units[role].fails_test(0)),
                (Some(role), units[role].fails_test(0)),
            ],
            None => vec![(None, 1.0)],
        };
        let (mut after, mut endings) = (States::new(), Endings::default());
        for (start, reached) in each(before) {
            for &(afraid, mood) in &moods {
                for (struck, part) in each(&self.strikes(start, timing, afraid)) {
                    let ((lost, breaks), chance) =
                        (self.judge(start, struck, timing), reached * mood * part);
                    let mut goes_on = 0.0;
                    match Role::BOTH.map(|role| lost[role] == health[role]) {
                        [true, true] => endings.both_wiped_out += chance,
                        [true, false] => endings.attacker_wiped_out += chance,
                        [false, true] => endings.defender_wiped_out += chance,
                        [false, false] => {
                            goes_on = chance * (1.0 - breaks.attacker - breaks.defender);
                            add(&mut after, lost, goes_on);
                        }
                    }
                    endings.attacker_breaks += chance * breaks.attacker;
                    endings.defender_breaks += chance * breaks.defender;
                    endings.fighting += goes_on;
                    add(stopped, lost, chance - goes_on);
                }
            }
        }
        (after, endings)
    }
}

/// Compares every number that two parts of reports share. Lists may differ in negligible ends.
#[track_caller]
fn assert_alike(got: &Value, want: &Value, within: f64) {
    match (got, want) {
        (Value::Object(got), _) => {
            got.iter().for_each(|(key, it)| assert_alike(it, &want[key], within));
        }
        (Value::Array(got), Value::Array(want)) => {
            got.iter().zip(want).for_each(|(got, want)| assert_alike(got, want, within));
        }
        (Value::Number(got), Value::Number(want)) => {
            assert!(
                (got.as_f64().unwrap() - want.as_f64().unwrap()).abs() < within,
                "{got} against {want}"
            );
        }
        _ => assert_eq!(got, want),
    }
}

fn any_unit() -> impl Strategy<Value = Value> {
    let rules =
        ["Fear", "Unstable", "Unbreakable", "Stubborn", "Spear", "Great Weapon", "Hatred", "Fury"];
    let shape = select(vec![(6, 1, 2), (5, 1, 3), (4, 1, 1), (3, 2, 2), (1, 4, 1)]);
    let attacks = select(vec!["1", "2", "d3"]);
    (shape, attacks, 2..5, 0..2, subsequence(rules.to_vec(), 0..3)).prop_map(
        |((models, wounds, width), attacks, agility, stomps, rules)| {
            json!({
                "models": models, "wounds": wounds, "width": width, "rankWidth": 1, "attacks": attacks,
                "agility": agility, "stompAttacks": stomps, "specialRules": rules, "champion": stomps == 0,
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_chain_matches_playing_round_by_round(
        (attacker, defender, charging) in (any_unit(), any_unit(), any::<bool>()),
        facing in select(vec!["front", "front", "flank", "rear"]),
        ruleset in select(vec!["standard", "3e"]),
    ) {
        let combat = Combat::from_draft(&json!({
            "attacker": attacker, "defender": defender, "charging": charging, "facing": facing,
            "ruleset": ruleset, "rounds": 3,
        })).unwrap();
        let (report, units) = (CombatReport::new(&combat, 0.0, Some(Route::ByState)), combat.units());
        assert_alike(&json!(report), &json!(CombatReport::new(&combat, 0.0, Some(Route::ByRound))), 1e-11);
        let twin = Twin { combat: &combat, formations: Formations::new(&units) };
        let (mut fighting, mut stopped, mut timing) = (States::from([((0, 0), 1.0)]), States::new(), Timing::First);
        for round in &report.rounds {
            let endings;
            (fighting, endings) = twin.round(&fighting, timing, &mut stopped);
            assert_alike(&json!(round.endings), &json!(endings), 1e-11);
            timing = Timing::Later;
        }
        for role in Role::BOTH {
            let losses: Distribution =
                each(&stopped).chain(each(&fighting)).map(|(lost, chance)| (lost[role] as u32, chance)).collect();
            assert_alike(&json!(report.casualties[role].wounds_lost), &json!(losses), 1e-11);
        }
        let outcome = report.outcome.endings;
        let total = outcome.beaten(Role::Attacker) + outcome.beaten(Role::Defender) + outcome.both_wiped_out + outcome.fighting;
        assert!((total - 1.0).abs() < 1e-12);
    }
}

#[test]
fn cutting_tails_moves_no_figure_even_in_the_dearest_units() {
    for (rule, resilience) in [("Unbreakable", 4), ("Stubborn", 6), ("Unstable", 5)] {
        let unit = json!({
            "models": 24, "width": 8, "attacks": 2, "resilience": resilience, "points": 10_000,
            "specialRules": [rule],
        });
        let combat =
            Combat::from_draft(&json!({"attacker": unit, "defender": unit, "rounds": 40})).unwrap();
        assert_alike(
            &json!(combat.evaluate()),
            &json!(CombatReport::new(&combat, 0.0, None)),
            1e-9,
        );
        let by_round = CombatReport::new(&combat, allowance(&combat), Some(Route::ByRound));
        assert_alike(&json!(by_round), &json!(CombatReport::new(&combat, 0.0, None)), 1e-9);
    }
}

/// It strikes at three steps and seldom wounds.
fn slow_fighter(rule: &str) -> Value {
    let part =
        |agility| json!({"attacks": 1, "strength": 1, "agility": agility, "multipleWounds": "d3"});
    json!({
        "models": 4, "wounds": 4, "width": 2, "strength": 1, "agility": 1, "resilience": 8, "armor": 3,
        "discipline": 10, "parts": [part(2), part(3)], "points": 100, "specialRules": [rule],
    })
}

#[test]
fn taking_out_idle_rounds_changes_no_figure() {
    for (rule, rounds) in [("Unbreakable", 200), ("Stubborn", 12), ("Unstable", 2), ("Fear", 60)] {
        let combat = Combat::from_draft(&json!({
            "attacker": slow_fighter(rule), "defender": slow_fighter("Stubborn"),
            "rounds": rounds,
        }))
        .unwrap();
        let by = |route| json!(CombatReport::new(&combat, 0.0, Some(route)));
        assert_alike(&by(Route::ByRound), &by(Route::ByState), 1e-10);
    }
}

#[test]
fn the_faint_last_passes_make_up_no_chance() {
    let combat = Combat::from_draft(&json!({
        "attacker": {"models": 20, "wounds": 2, "width": 3, "resilience": 6, "attacks": "d3"},
        "defender": {"models": 2, "wounds": 20, "resilience": 9, "specialRules": ["Unstable"]},
    }))
    .unwrap();
    let cut = CombatReport::new(&combat, allowance(&combat), Some(Route::ByRound));
    assert_alike(&json!(cut), &json!(CombatReport::new(&combat, 0.0, Some(Route::ByState))), 1e-10);
}

#[test]
fn cut_tails_do_not_add_up_over_many_steps_and_rounds() {
    let combat = Combat::from_draft(&json!({
        "attacker": {
            "models": 20, "wounds": 2, "width": 1, "resilience": 5, "armor": 5, "discipline": 10,
            "attacks": "d3", "agility": 4, "offensiveSkill": 4, "multipleWounds": "d3",
            "parts": [{"attacks": 1, "agility": 1, "offensiveSkill": 6, "multipleWounds": "d3"}],
            "points": 10_000, "specialRules": ["Stubborn"],
        },
        "defender": {
            "models": 5, "wounds": 4, "width": 5, "resilience": 10, "armor": 5, "discipline": 10,
            "agility": 2, "offensiveSkill": 5, "multipleWounds": "d3",
            "points": 10_000, "specialRules": ["Stubborn", "Fear"],
        },
    }))
    .unwrap();
    let uncut = json!(CombatReport::new(&combat, 0.0, Some(Route::ByState)));
    for route in [Route::ByState, Route::ByRound] {
        let cut = CombatReport::new(&combat, allowance(&combat), Some(route));
        assert_alike(&json!(cut), &uncut, 1e-9);
    }
}

#[test]
fn a_state_that_is_fought_again_and_again_is_cut_more_finely() {
    let combat = Combat::from_draft(&json!({
        "attacker": {
            "models": 45, "width": 3, "resilience": 10, "armor": 5, "discipline": 10, "attacks": 2,
            "agility": 6, "offensiveSkill": 1, "points": 10_000, "specialRules": ["Stubborn", "Fear"],
        },
        "defender": {
            "models": 15, "wounds": 3, "width": 8, "resilience": 5, "armor": 5, "discipline": 8,
            "attacks": "d3", "agility": 6, "strength": 1, "offensiveSkill": 1,
            "points": 10_000, "specialRules": ["Unstable"],
        },
        "ruleset": "3e",
    }))
    .unwrap();
    let by = |allowance| json!(CombatReport::new(&combat, allowance, Some(Route::ByState)));
    assert_alike(&by(allowance(&combat)), &by(0.0), 4e-10);
}

#[test]
fn a_combat_played_in_patches_keeps_its_figures_when_cut() {
    let unit = |rule| {
        let mut unit = slow_fighter(rule);
        (unit["wounds"], unit["points"]) = (json!(9), json!(10_000));
        unit["multipleWounds"] = json!("2d6");
        unit
    };
    let draft = json!({"attacker": unit("Unstable"), "defender": unit("Stubborn"), "rounds": 5});
    let combat = Combat::from_draft(&draft).unwrap();
    let uncut = json!(CombatReport::new(&combat, 0.0, Some(Route::ByState)));
    let cut = CombatReport::new(&combat, allowance(&combat), Some(Route::ByRound));
    assert_alike(&json!(cut), &uncut, 1e-9);
}

#[test]
fn sharing_out_a_large_combat_changes_no_figure() {
    let unit = json!({"models": 50, "wounds": 2, "width": 3, "discipline": 9});
    let combat =
        Combat::from_draft(&json!({"attacker": unit, "defender": unit, "rounds": 4})).unwrap();
    let by = |route| json!(CombatReport::new(&combat, 0.0, Some(route)));
    assert_alike(&by(Route::ByRound), &by(Route::ByState), 1e-11);
}
