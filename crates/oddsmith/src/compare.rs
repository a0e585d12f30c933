//! Two answers of one kind, side by side.

use oddsmith_core::{Better, Block, Explanation, Figure, Note, Series};

/// Figures this close are level.
const LEVEL: f64 = 1e-9;

/// One explanation of both: a table of A, B and B − A, and each chart with the two overlaid.
pub fn compare(names: [&str; 2], [a, b]: [&Explanation; 2]) -> Explanation {
    let pairs: Vec<_> = a
        .figures
        .iter()
        .filter_map(|first| {
            Some([first, b.figures.iter().find(|second| second.label == first.label)?])
        })
        .collect();
    let row = |pair: &[&Figure; 2]| {
        let change =
            pair[0].value.zip(pair[1].value).map(|(a, b)| pair[0].format.print_change(b - a));
        let cell = |side: usize| {
            format!("{}{}", if better(*pair) == Some(side) { "★ " } else { "" }, pair[side].print())
        };
        vec![pair[0].label.clone(), cell(0), cell(1), change.unwrap_or_else(|| "–".to_owned())]
    };
    let difference = format!("{} − {}", names[1], names[0]);
    let table = Block::table(
        "Side by side (★ is better)",
        &["Figure", names[0], names[1], &difference],
        pairs.iter().map(row),
    );
    let charts = a.blocks.iter().filter_map(|first| {
        overlay(names, first, b.blocks.iter().find(|second| second.title() == first.title())?)
    });
    let notes = names.into_iter().zip([a, b]).flat_map(|(name, side)| {
        side.notes.iter().map(move |note| Note {
            sentence: format!("{name}: {}", note.sentence),
            ..note.clone()
        })
    });
    Explanation {
        headline: pairs.first().map(|pair| headline(names, *pair)).unwrap_or_default(),
        blocks: [table].into_iter().chain(charts).collect(),
        notes: notes.collect(),
        ..Explanation::default()
    }
}

/// The index of the better figure, unless they are level or neither way is good.
fn better([a, b]: [&Figure; 2]) -> Option<usize> {
    let gain = b.value? - a.value?;
    (gain.abs() > LEVEL && a.better != Better::Neither)
        .then(|| usize::from((gain > 0.0) == (a.better == Better::Higher)))
}

fn headline(names: [&str; 2], pair: [&Figure; 2]) -> String {
    let label = pair[0].label.to_ascii_lowercase();
    match better(pair) {
        Some(side) => format!(
            "{} is ahead on {label}: {} against {}.",
            names[side],
            pair[side].print(),
            pair[1 - side].print()
        ),
        None => {
            format!("Neither is ahead on {label}: {} against {}.", pair[0].print(), pair[1].print())
        }
    }
}

fn overlay(names: [&str; 2], a: &Block, b: &Block) -> Option<Block> {
    let (Block::Distribution { title, series: a }, Block::Distribution { series: b, .. }) = (a, b)
    else {
        return None;
    };
    let ([a], [b]) = (&a[..], &b[..]) else { return None };
    let label =
        |(name, series): (&str, &Series)| Series { name: name.to_owned(), ..series.clone() };
    Some(Block::Distribution {
        title: title.clone(),
        series: names.into_iter().zip([a, b]).map(label).collect(),
    })
}
