//! Stat blocks as one page to print. It has no script and loads nothing.

use super::{Fact, Feature, Passage, StatBlock, TIER_RANGES};
use crate::LICENCE_NOTICE;

const STYLE: &str = include_str!("page.css");

/// A whole HTML document with one stat block to a sheet of paper.
pub fn printable_page(blocks: &[StatBlock]) -> String {
    let title = match blocks {
        [only] => &only.name,
        _ => "Stat blocks",
    };
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         {}<style>\n{STYLE}</style>\n</head>\n<body>\n{}{}</body>\n</html>\n",
        text("title", title),
        element("main", &blocks.iter().map(article).collect::<String>()),
        text("footer", LICENCE_NOTICE),
    )
}

fn article(block: &StatBlock) -> String {
    let header = [
        text("h1", &block.name),
        text("p class=\"rank\"", &block.rank),
        text("p", &block.keywords),
        text("p class=\"ev\"", &block.ev),
    ];
    let features = |all: &[Feature]| {
        element("div class=\"features\"", &all.iter().map(feature).collect::<String>())
    };
    let parts = [
        element("header", &header.concat()),
        facts("dl class=\"stats\"", &block.stats),
        facts("dl class=\"stats\"", &block.characteristics),
        facts("dl class=\"details\"", &block.details),
        text("h2", if block.features.is_empty() { "" } else { "Abilities and traits" }),
        features(&block.features),
        text("h2", if block.malice.is_empty() { "" } else { "Malice features" }),
        features(&block.malice),
    ];
    element("article", &parts.concat())
}

fn facts(tag: &str, facts: &[Fact]) -> String {
    element(tag, &facts.iter().map(|fact| term(&fact.label, &fact.value)).collect::<String>())
}

fn term(label: &str, value: &str) -> String {
    element("div", &(text("dt", label) + &text("dd", value)))
}

fn feature(feature: &Feature) -> String {
    let heading = element("h3", &(text("span", &feature.name) + &text("small", &feature.cost)));
    let facts = text("p class=\"facts\"", &feature.facts.join(" · "));
    let passages: String = feature.passages.iter().map(passage).collect();
    element("section", &[heading, facts, passages].concat())
}

fn passage(passage: &Passage) -> String {
    match passage {
        Passage::Text { label, text: words } if label.is_empty() => text("p", words),
        Passage::Text { label, text: words } => {
            element("p", &(text("b", &format!("{label}:")) + &escaped(words)))
        }
        Passage::Roll { heading, tiers } => {
            let rows: String =
                TIER_RANGES.iter().zip(tiers).map(|(range, tier)| term(range, tier)).collect();
            element("p", &text("b", heading)) + &element("dl class=\"tiers\"", &rows)
        }
    }
}

fn text(tag: &str, words: &str) -> String {
    element(tag, &escaped(words))
}

/// Nothing, if there is nothing inside.
fn element(tag: &str, inner: &str) -> String {
    let name = tag.split(' ').next().unwrap_or(tag);
    if inner.is_empty() { String::new() } else { format!("<{tag}>{inner}</{name}>\n") }
}

/// A potency such as "M < 2" is also kept on one line.
fn escaped(words: &str) -> String {
    words
        .replace('&', "&amp;")
        .replace(" < ", "&nbsp;<&nbsp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
