//! The working of a combat: how the units stand, and who strikes when with what.

use std::cmp::Reverse;

use oddsmith_core::{Step, words};

use super::formation::{Formation, Formations};
use super::report::CombatReport;
use super::sides::{BySide, Role};
use super::strike::{Engaged, Manner, Strike, strikes};
use super::unit::{Losses, Place, Unit};
use super::{Combat, Timing};
use crate::matchup::Setting;
use crate::rules::LibraryRule;
use crate::wording::{self, name_or};

impl Combat {
    /// What to call each side. The two are never called the same.
    pub(super) fn names(&self) -> BySide<String> {
        let roles = BySide { attacker: "Attacker", defender: "Defender" };
        let names = BySide::new(|role| name_or(self.profiles()[role].name.as_deref(), roles[role]));
        if names.attacker == names.defender {
            BySide::new(|role| format!("{} ({})", names[role], role.key()))
        } else {
            names
        }
    }
}

pub(super) fn steps(combat: &Combat, report: &CombatReport) -> Vec<Step> {
    let (units, names) = (combat.units(), combat.names());
    let mut steps: Vec<_> = combat.charge.iter().map(|it| it.step("outcome.chargeFails")).collect();
    for role in Role::BOTH {
        let sentence = format!("{}: {}.", names[role], stance(&report.formation[role]));
        steps.push(Step::new(format!("formation.{}", role.key()), "Formation", sentence));
    }
    for role in Role::BOTH.into_iter().filter(|&role| units[role].daunted) {
        let sentence = format!(
            "{}: Fear costs 1 Discipline. A test each round fails {} of the time, which makes \
             hitting 1 harder and being hit 1 easier.",
            names[role],
            words::percent(units[role].fails_test(0))
        );
        steps.push(Step::new("rounds", LibraryRule::Fear.label(), sentence));
    }
    let formations = Formations::new(&units);
    let first = striking_order(combat, report, &formations, Timing::First);
    let mut later = striking_order(combat, report, &formations, Timing::Later);
    later.retain(|strike| combat.rounds > 1 && !first.contains(strike));
    for (field, rule, strikes) in
        [("rounds.0", "Round 1", first), ("rounds", "Later rounds", later)]
    {
        steps.extend(
            strikes.iter().map(|strike| Step::new(field, rule, format!("{rule}, {strike}."))),
        );
    }
    for role in Role::BOTH {
        let sentence = format!("{}, on losing a round: {}.", names[role], defeat(&units[role]));
        steps.push(Step::new(format!("outcome.{}Breaks", role.key()), "Break test", sentence));
    }
    steps
}

fn stance(formation: &Formation) -> String {
    format!(
        "{}, {} wide{}, with {}{}; {} in contact and {} supporting",
        words::count(formation.models, "model", "models"),
        formation.width,
        if formation.line { " in line" } else { "" },
        words::count(formation.full_ranks, "full rank", "full ranks"),
        if formation.steadfast { ", more than the enemy" } else { "" },
        formation.in_contact,
        formation.supporters,
    )
}

/// Each strike in words, in the order played, with both units at full strength.
fn striking_order(
    combat: &Combat,
    report: &CombatReport,
    formations: &Formations<'_>,
    timing: Timing,
) -> Vec<String> {
    let (names, mut order) = (combat.names(), Vec::new());
    for role in Role::BOTH {
        let pressing = formations.is_pressing(role, Losses::default());
        let setting = Setting { pressing, ..combat.setting(role, timing) };
        let Formation { in_contact, supporters, .. } = report.formation[role];
        for strike in strikes(&formations.units[role], &formations.units[role.enemy()], setting) {
            let words = strike_in_words(&strike, &names[role], Engaged { in_contact, supporters });
            order.push((strike.step, words));
        }
    }
    order.sort_by_key(|&(step, _)| Reverse(step));
    order.into_iter().map(|(_, words)| words).collect()
}

fn strike_in_words(strike: &Strike<'_>, unit: &str, engaged: Engaged) -> String {
    let part = match strike.part.place {
        Place::Main => String::new(),
        Place::Further(index) => {
            format!(" ({})", name_or(strike.part.name, &format!("part {}", index + 2)))
        }
        Place::Character => format!(" ({})", name_or(strike.part.name, "character")),
    };
    let (one, many) = match strike.manner {
        Manner::Ordinary => ("attack", "attacks"),
        Manner::Impact => ("Impact Hit", "Impact Hits"),
        Manner::Grind => ("Grind Attack", "Grind Attacks"),
        Manner::Breath => ("Breath hit", "Breath hits"),
        Manner::Stomp => ("Stomp Attack", "Stomp Attacks"),
    };
    let ends = strike.crews.iter().map(|crew| {
        let models = crew.who.count(engaged);
        (models * crew.attacks.min(), models * crew.attacks.max())
    });
    let (least, most) = ends.fold((0, 0), |sum, crew| (sum.0 + crew.0, sum.1 + crew.1));
    let count = if least == most {
        words::count(most, one, many)
    } else {
        format!("{least} to {most} {many}")
    };
    format!(
        "step {}: {unit}{part}, {count} at full strength; {}",
        strike.step,
        wording::rolls(&strike.attack)
    )
}

fn defeat(unit: &Unit<'_>) -> String {
    let has = |rule| unit.rules.has(rule);
    if has(LibraryRule::Unstable) {
        return "Unstable costs a Health Point for each point of the margin, with no test"
            .to_owned();
    }
    if has(LibraryRule::Unbreakable) {
        return "Unbreakable, so no test".to_owned();
    }
    let holds = words::percent(1.0 - unit.fails_test(0));
    let test = format!("a test on Discipline {}", words::decimal(unit.discipline().into(), 0));
    if has(LibraryRule::Stubborn) {
        format!("Stubborn, so {test} whatever the margin, passed {holds} of the time")
    } else {
        format!(
            "{test}, less the margin unless steadfast; with no penalty it passes {holds} of the time"
        )
    }
}
