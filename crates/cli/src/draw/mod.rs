//! Draws an explanation for a terminal. It knows no game.

mod bars;
mod charts;

use oddsmith::internal::core::{Block, Explanation, Note, Step};

use crate::terminal::{HEADING, WARNING, hanging, paint, table};
pub(crate) use bars::{Bar, to_scale};

const NO_HEADINGS: &[&str] = &[];

/// The headline, figures, charts, working and notes, as painted text.
pub(crate) fn explanation(explanation: &Explanation) -> String {
    let Explanation { headline, figures, blocks, steps, notes } = explanation;
    let known = figures.iter().filter(|figure| figure.value.is_some());
    let figures: Vec<_> = known.map(|figure| vec![figure.label.clone(), figure.print()]).collect();
    let step = |step: &Step| vec![step.rule.clone(), step.sentence.clone()];

    let mut parts = vec![paint(HEADING, headline) + "\n"];
    if !figures.is_empty() {
        parts.push(table(NO_HEADINGS, &figures));
    }
    parts.extend(blocks.iter().map(|shown| section(shown.title(), &block(shown))));
    if !steps.is_empty() {
        parts.push(section(
            "Working",
            &table(NO_HEADINGS, &steps.iter().map(step).collect::<Vec<_>>()),
        ));
    }
    if !notes.is_empty() {
        parts.push(notes.iter().map(note).collect());
    }
    parts.join("\n")
}

/// Painted text under a heading.
pub(crate) fn section(title: &str, body: &str) -> String {
    format!("{}\n{body}", paint(HEADING, title))
}

fn note(note: &Note) -> String {
    hanging(&paint(WARNING.bold(), "Note:"), &note.sentence) + "\n"
}

fn block(block: &Block) -> String {
    match block {
        Block::Distribution { series, .. } => charts::distribution(series),
        Block::Shares { shares, .. } => charts::shares(shares),
        Block::Stacks { stage, stacks, .. } => charts::stacks(stage, stacks),
        Block::Table { columns, rows, .. } => table(columns, rows),
    }
}
