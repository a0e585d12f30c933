//! A combat for people: the answer, then outcomes, rounds, score, casualties and points.

use oddsmith_core::{
    Better, Block, Explanation, Figure, Format, Measure, Note, Series, Share, Tone, words,
};

use super::Combat;
use super::report::{Casualties, CombatReport, Endings};
use super::score::Score;
use super::sides::{BySide, Role};

const WINS: Measure = Measure::new("totals.defenderBeaten", "Attacker wins", Format::Chance);
const LOSES: Measure =
    Measure::new("totals.attackerBeaten", "Defender wins", Format::Chance).better(Better::Lower);
const BREAKS_AT_ONCE: Measure =
    Measure::new("rounds.0.defenderBreaks", "Defender breaks in round 1", Format::Chance);
const TRADED: Measure = Measure::new("attacker.pointsTraded", "Points traded", Format::Points);
const TRADED_IF_CAUGHT: Measure =
    Measure::new("attacker.pointsTradedIfCaught", "Points traded if caught", Format::Points);
const LEAD: Measure = Measure::new("firstRoundScore.mean", "Lead in round 1", Format::Mean);
const LENGTH: Measure =
    Measure::new("meanRounds", "Mean rounds", Format::Points).better(Better::Neither);

pub(super) const MEASURES: &[Measure] = &[
    WINS,
    LOSES,
    BREAKS_AT_ONCE,
    TRADED,
    TRADED_IF_CAUGHT,
    LEAD,
    Measure::new("defender.modelsLost.mean", "Defender's models lost", Format::Mean),
    Measure::new("attacker.modelsLost.mean", "Attacker's models lost", Format::Mean)
        .better(Better::Lower),
    LENGTH,
];

/// The chart of rounds stops here, or once less than `SETTLED` is still fighting.
const MOST_CHARTED: usize = 12;
const SETTLED: f64 = 0.005;

const LEFT_OUT: &str = "Left out: duels and attacks aimed at champions or characters; third \
    units; reforms; charge reactions, panic, flight and pursuit; terrain, spells and shooting; \
    Crush Attacks; the Undead and Supernal forms of Unstable; army rules outside the library. \
    Type in a general's Discipline yourself.";

pub(super) fn explain(combat: &Combat, report: &CombatReport) -> Explanation {
    let (names, outcome) = (combat.names(), &report.outcome);
    let mut shares = shares(&names, &outcome.endings, outcome.charge_fails);
    shares.retain(|share| share.chance > 1e-9);
    let models_lost = Role::BOTH
        .map(|role| Series::new(&names[role], report.casualties[role].models_lost.outcomes()));
    let mut notes = report.warnings.notes();
    notes.extend(combat.ruleset.caveat());
    if outcome.charge_fails > 0.0 {
        let sentence = "Every figure counts failed charges, except the score of round 1.";
        notes.push(Note::new("countsFailedCharges", sentence));
    }
    notes.push(Note::new("leftOut", LEFT_OUT));
    Explanation {
        headline: headline(combat, report, &names),
        figures: figures(combat, report),
        blocks: vec![
            Block::Shares { title: "How it ends".to_owned(), shares },
            by_round(report, &names),
            Block::distribution("Attacker's lead in round 1", report.first_round_score.outcomes()),
            score_table(report, &names),
            Block::Distribution { title: "Models lost".to_owned(), series: models_lost.into() },
            casualty_table(combat, report, &names),
        ],
        notes,
        ..Explanation::default()
    }
}

fn headline(combat: &Combat, report: &CombatReport, names: &BySide<String>) -> String {
    let (whole, first) = (&report.outcome.endings, &report.rounds[0].endings);
    let lands = report.totals.charge_lands;
    if lands == 0.0 {
        return "The charge cannot reach.".to_owned();
    }
    if combat.charge.is_some() {
        let end = if first.defender_breaks >= lands / 4.0 {
            format!("; they break in round 1 in {}", words::percent(first.defender_breaks))
        } else {
            format!(", and leads to a win in {}", words::percent(whole.beaten(Role::Defender)))
        };
        return format!("The charge lands {} of the time{end}.", words::percent(lands));
    }
    let ahead = whole.beaten(Role::Defender) >= whole.beaten(Role::Attacker);
    let winner = if ahead { Role::Attacker } else { Role::Defender };
    let (wins, at_once) = (whole.beaten(winner.enemy()), first.beaten(winner.enemy()));
    if whole.fighting > wins.max(whole.both_wiped_out) {
        let rounds = words::count(report.rounds.len() as u32, "round", "rounds");
        return format!(
            "Still fighting after {rounds} {} of the time.",
            words::percent(whole.fighting)
        );
    }
    if whole.both_wiped_out > wins {
        return format!("Both are wiped out {} of the time.", words::percent(whole.both_wiped_out));
    }
    let pace = if report.rounds.len() == 1 {
        "all in round 1".to_owned()
    } else if at_once >= wins / 4.0 {
        format!("{} in round 1", words::percent(at_once))
    } else {
        format!("in a fight of about {} rounds", words::decimal(report.mean_rounds.max(2.0), 0))
    };
    format!("{}: a win {} of the time, {pace}.", names[winner], words::percent(wins))
}

fn figures(combat: &Combat, report: &CombatReport) -> Vec<Figure> {
    let totals = &report.totals;
    vec![
        WINS.of(totals.defender_beaten),
        LOSES.of(totals.attacker_beaten),
        LENGTH.of(report.mean_rounds),
        if has_points(combat) {
            TRADED.of(report.casualties.attacker.points_traded)
        } else {
            LEAD.of(report.first_round_score.mean())
        },
    ]
}

fn has_points(combat: &Combat) -> bool {
    combat.attacker.points + combat.defender.points > 0.0
}

/// From the attacker's best ending to its worst.
fn shares(names: &BySide<String>, endings: &Endings, charge_fails: f64) -> Vec<Share> {
    let BySide { attacker, defender } = names;
    vec![
        Share::new(format!("{defender} wiped out"), endings.defender_wiped_out, Tone::Best),
        Share::new(format!("{defender} broken"), endings.defender_breaks, Tone::Good),
        Share::new("Both wiped out", endings.both_wiped_out, Tone::Ruin),
        Share::new("Still fighting", endings.fighting, Tone::Open),
        Share::new("Charge falls short", charge_fails, Tone::Even),
        Share::new(format!("{attacker} broken"), endings.attacker_breaks, Tone::Bad),
        Share::new(format!("{attacker} wiped out"), endings.attacker_wiped_out, Tone::Worst),
    ]
}

/// Where things stand once each round is over.
fn by_round(report: &CombatReport, names: &BySide<String>) -> Block {
    let settled = report.rounds.iter().position(|round| round.endings.fighting < SETTLED);
    let charted = settled.map_or(MOST_CHARTED, |last| MOST_CHARTED.min(last + 1));
    let mut so_far = Endings::default();
    let mut stacks: Vec<Vec<Share>> = Vec::new();
    for round in report.rounds.iter().take(charted) {
        so_far = so_far.then(&round.endings);
        stacks.push(shares(names, &so_far, report.outcome.charge_fails));
    }
    let seen = |index: usize| stacks.iter().any(|stack| stack[index].chance > 1e-9);
    let shown = |stack: &Vec<Share>| {
        stack
            .iter()
            .enumerate()
            .filter(|&(index, _)| seen(index))
            .map(|(_, it)| it.clone())
            .collect()
    };
    Block::Stacks {
        title: "After each round".to_owned(),
        stage: "Round".to_owned(),
        stacks: stacks.iter().map(shown).collect(),
    }
}

fn row(label: &str, format: Format, of: impl Fn(Role) -> Option<f64>) -> Vec<String> {
    [label.to_owned()].into_iter().chain(Role::BOTH.map(|role| format.print(of(role)))).collect()
}

fn score_table(report: &CombatReport, names: &BySide<String>) -> Block {
    let scores = &report.first_round_parts;
    let part = |label, of: fn(&Score<f64>) -> f64| {
        let counts = Role::BOTH.into_iter().any(|role| of(&scores[role]) != 0.0);
        counts.then(|| row(label, Format::Mean, |role| Some(of(&scores[role]))))
    };
    let rows = [
        part("Wounds", |score| score.wounds),
        part("Charge", |score| score.charge),
        part("Ranks", |score| score.ranks),
        part("Standards", |score| score.standards),
        part("Flank or rear", |score| score.flank_or_rear),
        part("Other", |score| score.other),
        Some(row("Total", Format::Mean, |role| Some(scores[role].total))),
    ];
    let columns = ["For", &names.attacker, &names.defender];
    Block::table("Mean score in round 1", &columns, rows.into_iter().flatten())
}

fn casualty_table(combat: &Combat, report: &CombatReport, names: &BySide<String>) -> Block {
    let line = |label, format, of: fn(&Casualties) -> Option<f64>| {
        row(label, format, |role| of(&report.casualties[role]))
    };
    let mut rows = vec![
        line("Models lost", Format::Mean, |side| Some(side.models_lost.mean())),
        line("Health Points lost", Format::Mean, |side| Some(side.wounds_lost.mean())),
    ];
    if has_points(combat) {
        rows.extend([
            line("Points lost", Format::Points, |side| Some(side.points_lost)),
            line("Points lost if caught", Format::Points, |side| Some(side.points_lost_if_caught)),
            line("Points taken per point spent", Format::Mean, |side| side.efficiency),
        ]);
    }
    Block::table("Mean losses", &["Loss", &names.attacker, &names.defender], rows)
}
