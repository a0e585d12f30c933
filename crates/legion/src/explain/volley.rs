//! Puts a volley into words.

use oddsmith_core::{Block, Explanation, Format, Note, Record, Share, Step, Tone, words};

use super::headline::{damage, how_often};
use super::{chart, counts_models, ignored, mean};
use crate::{Tokens, Volley, VolleyReport, VolleyStage, measures, policy};

pub(crate) fn volley(volley: &Volley, report: &VolleyReport) -> Explanation {
    let unit = volley.defender.unit;
    let mut figures = Vec::from_iter(report.unit_defeated.map(|p| measures::UNIT_DEFEATED.of(p)));
    figures.push(measures::WOUNDS.of(report.wounds.mean()));
    let mut blocks = vec![table(report)];
    blocks.extend(defeat_chart(report));
    blocks.push(chart("Wounds", &report.wounds));
    if counts_models(unit) {
        figures.push(measures::MODELS_DEFEATED.of(report.models_defeated.mean()));
        blocks.push(chart("Models defeated", &report.models_defeated));
    }
    let headline = match report.unit_defeated {
        Some(chance) if chance > 0.0 => format!("Defeats the unit {}.", how_often(chance)),
        Some(_) if report.wounds.max() > 0 => {
            format!("Cannot defeat the unit. {}", damage(unit, &report.wounds))
        }
        _ => damage(unit, &report.wounds),
    };
    Explanation { headline, figures, blocks, steps: Vec::new(), notes: notes(volley, report) }
}

pub(crate) fn volley_steps(report: &VolleyReport) -> Vec<Step> {
    let step = |(index, stage): (usize, &VolleyStage)| {
        let (title, wounds) = (title(index, stage), mean(stage.wounds.mean()));
        let defeated = (stage.unit_defeated.filter(|&chance| chance > 0.0))
            .map(|chance| format!("; by then the unit is defeated {}", how_often(chance)));
        let sentence =
            format!("{title} deals {wounds} wounds on average{}.", defeated.unwrap_or_default());
        Step::new(format!("attacks.{index}"), title, sentence)
    };
    report.attacks.iter().enumerate().map(step).collect()
}

fn title(index: usize, stage: &VolleyStage) -> String {
    words::name_or(stage.name.as_deref(), &format!("Attack {}", index + 1))
}

fn table(report: &VolleyReport) -> Block {
    let rows = report.attacks.iter().enumerate().map(|(index, stage)| {
        let (wounds, models) = (mean(stage.wounds.mean()), mean(stage.models_defeated.mean()));
        vec![title(index, stage), wounds, models, Format::Chance.print(stage.unit_defeated)]
    });
    let columns = ["Attack", "Its wounds", "Models so far", "Unit defeated"];
    Block::table("After each attack", &columns, rows)
}

fn defeat_chart(report: &VolleyReport) -> Option<Block> {
    let stack = |stage: &VolleyStage| {
        let defeated = stage.unit_defeated?;
        let standing = Share::new("Still standing", 1.0 - defeated, Tone::Open);
        Some(vec![Share::new("Defeated", defeated, Tone::Best), standing])
    };
    let stacks = report.attacks.iter().map(stack).collect::<Option<_>>()?;
    Some(Block::Stacks { title: "Is it defeated?".to_owned(), stage: "Attack".to_owned(), stacks })
}

fn notes(volley: &Volley, report: &VolleyReport) -> Vec<Note> {
    let mut notes = Vec::new();
    if !report.warnings.is_empty() {
        notes.push(policy::greedy_shown(volley.check_optimal().is_ok()));
    }
    if report.unit_defeated.is_none() {
        let sentence = "Give the defender's models to see the chance of defeating it.";
        notes.push(Note::new("noModels", sentence));
    }
    notes.extend(ignored_notes(volley, report));
    notes
}

/// What each attack ignores of its own, and what they all ignore of the defender's.
fn ignored_notes(volley: &Volley, report: &VolleyReport) -> Vec<Note> {
    let by_attack: Vec<_> =
        volley.attacks.iter().map(|attack| ignored::notes(&volley.matchup(attack))).collect();
    let mut notes = Vec::new();
    for (index, (ignored, stage)) in by_attack.iter().zip(&report.attacks).enumerate() {
        for note in ignored {
            if let Some(field) = within_attack(&note.arguments["field"]) {
                let sentence = format!("{}. {}", title(index, stage), note.sentence);
                let field = format!("attacks.{index}.{field}");
                notes.push(Note::new(&note.code, sentence).with("field", field));
            } else if index == 0 && by_attack.iter().all(|others| others.contains(note)) {
                notes.push(note.clone());
            }
        }
    }
    notes
}

/// Where a field of a single attack is given in a volley's attack, if it is given there.
fn within_attack(field: &str) -> Option<String> {
    match field.strip_prefix("defender.") {
        Some(key) => Tokens::LAYOUT.field(key).map(|_| format!("defenderTokens.{key}")),
        None => Some(field.to_owned()),
    }
}
