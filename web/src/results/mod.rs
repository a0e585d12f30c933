//! Draws an [`Explanation`] of any kind. The games decide what it says.

mod answer;
mod distribution;
mod heat_map;
mod plot;
mod shares;
mod table;

use std::mem::discriminant;
use std::ops::Range;

use leptos::prelude::*;
use oddsmith::internal::core::{Block, Explanation, Figure, Note, Series, Step, words};

pub(crate) use answer::answer;
pub(crate) use heat_map::{HeatMap, heat_map};
pub(crate) use plot::{Scale, curve};
pub(crate) use table::{scrolling, table};

use crate::controls::{disclosure, table_fold};
use crate::reactive::{live, when};

/// Later charts and tables start closed.
const OPEN_BLOCKS: usize = 2;

/// Everything under the headline: figures, notes, charts, tables and the working.
pub(crate) fn details(explanation: Memo<Explanation>) -> AnyView {
    (overview(explanation), blocks(explanation), working(explanation)).into_any()
}

/// The figures and the notes.
pub(crate) fn overview(explanation: Memo<Explanation>) -> AnyView {
    (figures(explanation), its_notes(explanation)).into_any()
}

/// The notes alone.
pub(crate) fn its_notes(explanation: Memo<Explanation>) -> AnyView {
    let all = Memo::new(move |_| explanation.with(|all| all.notes.clone()));
    live(move || all.with(|all| notes(all)))
}

/// The few numbers worth quoting.
pub(crate) fn figures(explanation: Memo<Explanation>) -> AnyView {
    let figure = |figure: &Figure| view! { <div><dt>{figure.label.clone()}</dt><dd>{figure.print()}</dd></div> };
    let list = move |all: &Explanation| {
        (!all.figures.is_empty()).then(
            || view! { <dl class="figures">{all.figures.iter().map(figure).collect_view()}</dl> },
        )
    };
    live(move || explanation.with(list))
}

/// The headline alone, under a form that shares its page with another.
pub(crate) fn verdict(explanation: Memo<Explanation>) -> AnyView {
    view! { <p class="verdict">{live(move || explanation.with(|all| all.headline.clone()))}</p> }
        .into_any()
}

/// The details of a page's second scenario.
pub(crate) fn aside(title: &'static str, explanation: Memo<Explanation>) -> AnyView {
    view! { <section class="aside second" aria-label=title><h2>{title}</h2>{details(explanation)}</section> }.into_any()
}

/// Notes as sentences.
pub(crate) fn notes(notes: &[Note]) -> AnyView {
    let note = |note: &Note| view! { <li class="note">{note.sentence.clone()}</li> };
    (!notes.is_empty()).then(|| view! { <ul class="notes" aria-label="Notes">{notes.iter().map(note).collect_view()}</ul> }).into_any()
}

/// The charts and tables. Each keeps its view and its picked bar while its numbers change.
pub(crate) fn blocks(explanation: Memo<Explanation>) -> AnyView {
    some_blocks(explanation, 0..usize::MAX, OPEN_BLOCKS)
}

/// The blocks at these indices, for a page that puts a card of its own among them. Those
/// from the index `open` on start closed.
pub(crate) fn some_blocks(
    explanation: Memo<Explanation>,
    indices: Range<usize>,
    open: usize,
) -> AnyView {
    let outline = Memo::new(move |_| {
        let wanted = |(index, _): &(usize, _)| indices.contains(index);
        explanation.with(|all| {
            all.blocks.iter().map(discriminant).enumerate().filter(wanted).collect::<Vec<_>>()
        })
    });
    let draw = move |(index, _): (usize, _)| {
        let block = Memo::new(move |_| explanation.with(|all| all.blocks.get(index).cloned()));
        let title = Memo::new(move |_| {
            block.with(|block| {
                block.as_ref().map(|block| block.title().to_owned()).unwrap_or_default()
            })
        });
        let chart = move || live(move || block.get().map(plain));
        let body = move || match block.get_untracked() {
            Some(Block::Distribution { .. }) => distribution::chart(title, series_of(block)),
            Some(Block::Stacks { .. }) => {
                let numbers =
                    table_fold(move || block.with(|block| shares::listing(block.as_ref()?)));
                (chart(), numbers).into_any()
            }
            _ => chart(),
        };
        let open = RwSignal::new(index < open);
        disclosure(title, open, when(move || open.get(), body))
    };
    live(move || outline.get().into_iter().map(|entry| untrack(|| draw(entry))).collect_view())
}

/// The working, step by step.
pub(crate) fn working(explanation: Memo<Explanation>) -> AnyView {
    let open = RwSignal::new(true);
    let list = move || live(move || explanation.with(|all| steps(all.steps.iter())));
    when(
        move || explanation.with(|all| !all.steps.is_empty()),
        move || disclosure("The working", open, when(move || open.get(), list)),
    )
}

/// Steps, each under the name of its rule.
pub(crate) fn steps<'a>(steps: impl Iterator<Item = &'a Step>) -> AnyView {
    let step = |step: &Step| {
        // A sentence stands alone elsewhere, so it may open with the name that is beside it here.
        let rest =
            step.sentence.strip_prefix(&step.rule).and_then(|rest| rest.strip_prefix([':', ',']));
        let sentence = words::sentence_case(rest.unwrap_or(&step.sentence).trim_start());
        view! { <li><b>{step.rule.clone()}</b>" "<span>{sentence}</span></li> }
    };
    view! { <ol class="steps">{steps.map(step).collect_view()}</ol> }.into_any()
}

fn series_of(block: Memo<Option<Block>>) -> Memo<Vec<Series>> {
    Memo::new(move |_| match block.get() {
        Some(Block::Distribution { series, .. }) => series,
        _ => Vec::new(),
    })
}

/// A block that has no state of its own.
pub(crate) fn plain(block: Block) -> AnyView {
    match block {
        Block::Shares { shares, .. } => shares::bar(&shares),
        Block::Stacks { stage, stacks, .. } => shares::stacks(&stage, &stacks),
        Block::Table { title, columns, rows } => table(&title, columns, rows),
        Block::Distribution { .. } => ().into_any(),
    }
}
