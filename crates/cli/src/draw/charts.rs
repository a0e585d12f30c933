//! Distributions, shares and stacks.

use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};
use oddsmith::internal::core::words::{decimal, fine_percent};
use oddsmith::internal::core::{Series, Share, Tone};

use super::bars::{Bar, LONGEST, with_bars};
use crate::terminal::{FAINT, paint, safe, table, width};

const MOST_ROWS: usize = 24;
const MOST_STAGES: usize = 6;

/// Blue against yellow stays distinct for colour-blind readers.
const SIDES: [AnsiColor; 2] = [AnsiColor::Blue, AnsiColor::Yellow];

/// The parts of a stack differ without colour too.
const TEXTURES: [&str; 8] = ["█", "▓", "▒", "·", "░", "#", "=", "+"];

/// A row for each count that can happen: its chance, the chance of at least that many, and a bar.
pub(super) fn distribution(all: &[Series]) -> String {
    let overlaid = all.len() > 1;
    let mut bars = Vec::new();
    let possible = |bin: &RangeInclusive<i32>| all.iter().any(|one| one.between(bin.clone()) > 0.0);
    for bin in Series::bins(all, MOST_ROWS).into_iter().filter(possible) {
        for (index, series) in all.iter().enumerate() {
            let size = series.between(bin.clone());
            let mut cells = vec![if index == 0 { counts(&bin) } else { String::new() }];
            cells.extend(overlaid.then(|| series.name.clone()));
            cells.extend([size, series.at_least(*bin.start())].map(fine_percent));
            bars.push(Bar { cells, size, style: SIDES[index % SIDES.len()].on_default() });
        }
    }
    with_bars(&["", "", "Chance", "At least"][usize::from(!overlaid)..], &bars)
}

fn counts(bin: &RangeInclusive<i32>) -> String {
    let [start, end] = [bin.start(), bin.end()].map(|&count| decimal(count.into(), 0));
    match bin.start() {
        _ if start == end => start,
        0.. => format!("{start}–{end}"),
        _ => format!("{start} to {end}"),
    }
}

pub(super) fn shares(shares: &[Share]) -> String {
    let bar = |share: &Share| Bar {
        cells: vec![share.label.clone(), fine_percent(share.chance)],
        size: share.chance,
        style: colour(share.tone),
    };
    with_bars(&[], &shares.iter().map(bar).collect::<Vec<_>>())
}

/// A stacked bar for each of the first stages and the last, over a table that is also their key.
pub(super) fn stacks(stage: &str, stacks: &[Vec<Share>]) -> String {
    let shown: Vec<_> = (1..)
        .zip(stacks)
        .filter(|&(number, _)| number < MOST_STAGES || number == stacks.len())
        .collect();
    let digits = stacks.len().to_string().len();
    let bars = shown.iter().map(|(number, stack)| {
        format!("  {} {number:>digits$}  {}\n", safe(stage), stacked(stack))
    });
    let outcomes = stacks.first().into_iter().flatten().zip(TEXTURES.iter().cycle()).enumerate();
    let rows = outcomes.map(|(index, (share, texture))| {
        let chances = shown.iter().filter_map(|(_, stack)| stack.get(index));
        let label = format!("{texture} {}", share.label);
        [label].into_iter().chain(chances.map(|share| fine_percent(share.chance))).collect()
    });
    let numbers = shown.iter().map(|(number, _)| number.to_string());
    let columns: Vec<_> = [stage.to_owned()].into_iter().chain(numbers).collect();
    bars.chain(["\n".to_owned(), table(&columns, &rows.collect::<Vec<_>>())]).collect()
}

/// Each part ends at its rounded running total, so that every bar is as long as the next.
fn stacked(stack: &[Share]) -> String {
    let length = LONGEST.min(width().saturating_sub(14)) as f64;
    let mut total = 0.0;
    let parts = stack.iter().zip(TEXTURES.iter().cycle()).map(|(share, texture)| {
        let start = f64::round(total * length);
        total += share.chance;
        paint(colour(share.tone), texture.repeat((f64::round(total * length) - start) as usize))
    });
    parts.collect()
}

fn colour(tone: Tone) -> Style {
    match tone {
        Tone::Best => SIDES[0].on_default(),
        Tone::Good => AnsiColor::Cyan.on_default(),
        Tone::Even => Style::new(),
        Tone::Ruin => AnsiColor::Magenta.on_default(),
        Tone::Open => FAINT,
        Tone::Bad => SIDES[1].on_default(),
        Tone::Worst => AnsiColor::Red.on_default(),
    }
}
