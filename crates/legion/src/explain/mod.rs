//! Puts reports into words.

mod headline;
mod ignored;
mod steps;
mod volley;

pub(crate) use steps::steps;
pub(crate) use volley::{volley, volley_steps};

use oddsmith_core::{Block, Explanation, Figure, Format, words};
use oddsmith_dice::Distribution;

use crate::optimal::size;
use crate::sequence::Matchup;
use crate::{AttackReport, Unit, measures, policy};

pub(crate) fn attack(matchup: &Matchup, report: &AttackReport) -> Explanation {
    let mut notes = ignored::notes(matchup);
    let mut headline = headline::attack(matchup, report);
    if !report.warnings.is_empty() {
        headline.push_str(" That is without best play.");
        notes.insert(0, policy::greedy_shown(size::check([matchup.attacker]).is_ok()));
    }
    Explanation {
        headline,
        figures: figures(matchup.unit, report),
        blocks: charts(matchup.unit, report),
        steps: Vec::new(),
        notes,
    }
}

fn figures(unit: Unit, report: &AttackReport) -> Vec<Figure> {
    let mut figures = vec![
        measures::WOUNDS.of(report.wounds.mean()),
        measures::HITS.of(report.hits.mean()),
        measures::CRITS.of(report.crits.mean()),
        measures::SUCCESSES.of(report.successes.mean()),
        measures::POINTS_PER_WOUND.of(report.points_per_wound),
        measures::POINTS_PER_SUCCESS.of(report.points_per_success),
    ];
    if counts_models(unit) {
        figures.push(measures::MODELS_DEFEATED.of(report.models_defeated.mean()));
    }
    figures.extend(report.unit_defeated.map(|chance| measures::UNIT_DEFEATED.of(chance)));
    if report.attacker_wounds.max() > 0 {
        figures.push(measures::ATTACKER_WOUNDS.of(report.attacker_wounds.mean()));
    }
    if let Some(gain) = report.gain_over_greedy.filter(|&gain| gain >= VISIBLE) {
        figures.push(Figure::new("Gain from best play", gain, Format::Mean));
    }
    figures
}

fn charts(unit: Unit, report: &AttackReport) -> Vec<Block> {
    // The models defeated would only repeat the chart of wounds.
    let one_wound_each = unit.wounds_per_model == 1;
    let charts = [
        ("Wounds", &report.wounds, true),
        ("Successes", &report.successes, true),
        ("Models defeated", &report.models_defeated, counts_models(unit) && !one_wound_each),
        ("Wounds to the attacker", &report.attacker_wounds, report.attacker_wounds.max() > 0),
        ("Wounds to the guardian", &report.guardian_wounds, report.guardian_wounds.max() > 0),
    ];
    let shown = charts.into_iter().filter(|(.., applies)| *applies);
    shown.map(|(title, count, _)| chart(title, count)).collect()
}

fn chart(title: &str, count: &Distribution) -> Block {
    Block::distribution(title, count.outcomes())
}

/// Whether models defeated say anything that wounds and the chance of defeat do not.
fn counts_models(unit: Unit) -> bool {
    unit.models.map_or(unit.wounds_per_model > 1, |models| models > 1)
}

/// The least mean that does not print as 0.00.
const VISIBLE: f64 = 0.005;

fn mean(value: f64) -> String {
    words::decimal(value, 2)
}
