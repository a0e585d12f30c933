//! A monster's numbers in words.

use oddsmith_core::{Block, Explanation, Note, Step, words};

use super::input::Original;
use super::{CHARACTERISTIC, EV, FREE_STRIKE, Relevelled, STAMINA, Stats, StatsReport};
use crate::calculators::{self, potency_bonus};
use crate::relevel::{EXTRAPOLATED, Relevel};
use crate::wording::{scores, tiers};
use crate::{Method, Organization};

pub(super) fn explain(stats: &Stats, report: &StatsReport, name: Option<&str>) -> Explanation {
    match (stats.original(), &report.relevelled) {
        (Some((from, relevel)), Some(new)) => relevelled(from, new, relevel, report, name),
        _ => standard(stats, report, name),
    }
}

fn standard(stats: &Stats, report: &StatsReport, name: Option<&str>) -> Explanation {
    let who = words::name_or(name, &format!("A {}", stats.rank));
    let extrapolated = report.extrapolated.then(|| Note::new("extrapolated", EXTRAPOLATED));
    Explanation {
        headline: format!(
            "{who} has {} Stamina and deals {} damage.",
            report.stamina,
            tiers(report.damage)
        ),
        figures: [
            (STAMINA, report.stamina),
            (EV, report.ev),
            (FREE_STRIKE, report.free_strike),
            (CHARACTERISTIC, report.characteristic),
        ]
        .map(|(measure, value)| measure.of(f64::from(value)))
        .into(),
        blocks: vec![tier_table(report)],
        notes: extrapolated.into_iter().collect(),
        ..Explanation::default()
    }
}

fn tier_table(report: &StatsReport) -> Block {
    let row = |label: &str, values: [i32; 3]| {
        [label.to_owned()].into_iter().chain(values.map(|value| value.to_string())).collect()
    };
    let title = format!(
        "Standard power roll {}, against {}",
        words::signed(report.characteristic),
        words::count(report.targets, "target", "targets")
    );
    let rows = [row("Damage", report.damage), row("Potency", report.potency)];
    Block::table(title, &["Total", "11 or less", "12 to 16", "17 or more"], rows)
}

fn relevelled(
    from: &Original,
    new: &Relevelled,
    relevel: &Relevel,
    report: &StatsReport,
    name: Option<&str>,
) -> Explanation {
    let plain = |number: Option<i32>| number.map(|number| number.to_string());
    let rows = [
        ("Level", plain(Some(from.level.get())), plain(Some(report.level.get()))),
        ("EV", plain(from.ev), plain(new.ev)),
        ("Stamina", plain(from.stamina), plain(new.stamina)),
        ("Free strike", plain(from.free_strike), plain(new.free_strike)),
        ("Characteristics", from.characteristics.map(scores), new.characteristics.map(scores)),
        ("Signature damage", from.damage.map(tiers), new.damage.map(tiers)),
        ("Potency", from.potency.map(tiers), new.potency.map(tiers)),
    ];
    let rows =
        rows.into_iter().filter_map(|(label, old, new)| Some(vec![label.into(), old?, new?]));
    let figures = [(STAMINA, new.stamina), (EV, new.ev), (FREE_STRIKE, new.free_strike)];
    let who = words::name_or(name, &format!("Level {}", from.level));
    Explanation {
        headline: format!("{who} to {}: {}.", relevel.new, new.status.label().to_lowercase()),
        figures: figures
            .into_iter()
            .filter_map(|(measure, value)| Some(measure.of(f64::from(value?))))
            .collect(),
        blocks: vec![
            Block::table("Before and after", &["Number", "Before", "After"], rows),
            tier_table(report),
        ],
        notes: relevel.concerns().map(|(code, sentence)| Note::new(code, sentence)).collect(),
        ..Explanation::default()
    }
}

pub(super) fn steps(stats: &Stats, report: &StatsReport) -> Vec<Step> {
    let free_strike = format!(
        "A free strike is tier 1 damage with no characteristic and no scaling: {}.",
        report.free_strike
    );
    let mut steps = vec![
        Step::new("ev", "EV", ev(report)),
        Step::new("stamina", "Stamina", stamina(stats, report)),
        Step::new("characteristic", "Characteristic", characteristic(stats, report)),
        Step::new("potency", "Potency", potency(stats, report)),
        Step::new("damage", "Damage", damage(stats, report)),
        Step::new("freeStrike", "Free strike", free_strike),
    ];
    steps
        .extend(stats.relevel.map(|relevel| Step::new("relevelled", "Re-level", method(&relevel))));
    steps
}

fn ev(report: &StatsReport) -> String {
    let each = if report.organization == Organization::Minion { " for four minions" } else { "" };
    let sum = calculators::ev_working(report.level, report.organization);
    format!("{sum} gives EV {}{each}.", report.ev)
}

fn stamina(stats: &Stats, report: &StatsReport) -> String {
    let sum = calculators::stamina_working(stats.rank, stats.input.formulas);
    match stats.extra_stamina() {
        0 => format!("{sum}, rounded up, gives {} Stamina.", report.stamina),
        extra => format!("{sum}, rounded up, + {extra} extra gives {} Stamina.", report.stamina),
    }
}

fn characteristic(stats: &Stats, report: &StatsReport) -> String {
    let score = words::signed(report.characteristic);
    if stats.input.characteristic.is_some() {
        return format!("The highest characteristic is given as {score}.");
    }
    let boss = match report.organization.own_role() {
        Some(role) => format!(" + 1 for a {}, at most 5,", role.value()),
        None => String::new(),
    };
    format!("1 + echelon {}{boss} gives a highest characteristic of {score}.", report.echelon)
}

fn potency(stats: &Stats, report: &StatsReport) -> String {
    let raised = potency_bonus(stats.rank, stats.input.formulas) > 0;
    let bonus = if raised { ", + 1 at echelon 4," } else { "" };
    format!("The characteristic − 2 / 1 / 0{bonus} gives potency {}.", tiers(report.potency))
}

fn damage(stats: &Stats, report: &StatsReport) -> String {
    let (rank, attack) = (stats.rank, stats.attack());
    let sum =
        calculators::damage_working(report.characteristic, rank, attack, stats.input.formulas);
    let scaling = match attack.targets {
        Some(targets) if report.targets != report.organization.expected_targets() => format!(
            ", then × {} for {}",
            calculators::target_factor(targets, report.organization),
            words::count(targets, "target", "targets")
        ),
        _ => String::new(),
    };
    format!("{sum}{scaling}: {} damage.", tiers(report.damage))
}

fn method(relevel: &Relevel) -> String {
    let Relevel { old, new, .. } = relevel;
    let step = words::signed(relevel.step());
    let numbers = match relevel.method {
        Method::Offset => format!("Each number moves as the ladder does from a {old} to a {new}"),
        other => {
            format!("The {} formulas for a {new} replace each number", other.formulas().label())
        }
    };
    format!("{numbers}. Scores above 0 move by {step}.")
}
