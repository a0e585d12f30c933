//! Outcomes that sum to 1: as one bar, or as a column for each stage.

use leptos::prelude::*;
use oddsmith::internal::core::{Block, Format, Share, Tone, words};

use super::plot::{Scale, legend, plot, share};
use super::table;

/// A share of a column that comes to no part of a pixel.
const TOO_THIN: f64 = 1e-4;

pub(super) fn bar(shares: &[Share]) -> AnyView {
    let part = |one: &Share| view! { <i class=colour(one.tone) style:width=share(one.chance)></i> };
    let entry = |one: &Share| {
        view! { <div><dt><i class=format!("swatch {}", colour(one.tone))></i>{one.label.clone()}</dt><dd>{words::fine_percent(one.chance)}</dd></div> }
    };
    view! {
        <div class="split">{shares.iter().filter(|one| one.chance > 0.0).map(part).collect_view()}</div>
        <dl class="shares">{shares.iter().map(entry).collect_view()}</dl>
    }
    .into_any()
}

pub(super) fn stacks(stage: &str, stacks: &[Vec<Share>]) -> AnyView {
    let outcomes = stacks.first().into_iter().flatten();
    let scale = Scale::over(
        stacks.iter().map(|stack| stack.iter().map(|one| one.chance).sum()),
        Format::Chance,
    );
    let column = |(index, stack): (usize, &Vec<Share>)| {
        let part = |one: &Share| view! { <i class=colour(one.tone) style:height=share(scale.height(one.chance))></i> };
        (
            (index + 1).to_string(),
            view! { <div class="stack">{stack.iter().filter(|one| one.chance > TOO_THIN).map(part).collect_view()}</div> }.into_any(),
        )
    };
    (
        legend(outcomes.map(|one| (colour(one.tone), one.label.clone()))),
        plot(
            [stage, "Chance"],
            scale,
            stacks.iter().enumerate().map(column).collect(),
            ().into_any(),
        ),
    )
        .into_any()
}

/// The numbers of a [`Block::Stacks`].
pub(super) fn listing(block: &Block) -> Option<AnyView> {
    let Block::Stacks { title, stage, stacks } = block else { return None };
    let row = |(index, stack): (usize, &Vec<Share>)| {
        [(index + 1).to_string()]
            .into_iter()
            .chain(stack.iter().map(|one| words::fine_percent(one.chance)))
            .collect()
    };
    let columns =
        [stage].into_iter().chain(stacks.first()?.iter().map(|one| &one.label)).cloned().collect();
    Some(table(title, columns, stacks.iter().enumerate().map(row).collect()))
}

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Best => "best",
        Tone::Good => "good",
        Tone::Even => "even",
        Tone::Ruin => "ruin",
        Tone::Open => "open",
        Tone::Bad => "bad",
        Tone::Worst => "worst",
    }
}
