//! The new monster as a stat block to read at the table, and where it is off the ladder.

use leptos::prelude::*;
use oddsmith::internal::draw_steel::monsters::{Fact, Feature, Passage, StatBlock, TIER_RANGES};
use oddsmith::internal::monsters::ReworkedFile;

use super::changes::card_of;
use super::workshop::Workshop;
use crate::browser::{clipboard, files};
use crate::controls::button;
use crate::results;

pub(super) fn cards(shop: Workshop) -> AnyView {
    let block = Memo::new(move |_| {
        shop.result.part(|made| made.stat_blocks.get(shop.member.get()).cloned())
    });
    let findings =
        Memo::new(move |_| shop.result.part(|made| made.lint.get(shop.member.get())?.clone()));
    (
        card_of("Stat block", true, block, move |block| (stat_block(block), exports(shop)).into_any()),
        card_of("Against the ladder", false, findings, |findings| {
            let on_ladder = findings.is_empty().then(|| view! { <p class="hint">"Its numbers are those of a typical published monster."</p> });
            (on_ladder, results::notes(findings)).into_any()
        }),
    )
        .into_any()
}

fn exports(shop: Workshop) -> AnyView {
    let save = move |extension: &str, media_type: &str, text: fn(&ReworkedFile) -> &String| {
        shop.result.part(|made| {
            let stem = made.file_name.rsplit_once('.').map_or(&*made.file_name, |(stem, _)| stem);
            files::download(
                &format!("{stem}-stat-block.{extension}"),
                media_type,
                text(made).as_bytes(),
            );
        });
    };
    let copy = move || shop.result.part(|made| clipboard::copy_text("Markdown", &made.markdown));
    view! {
        <div class="actions">
            {button("print", "Print", || _ = window().print())}
            {button("copy", "Copy Markdown", copy)}
            {button("download", "Download Markdown", move || save("md", "text/markdown", |made| &made.markdown))}
            {button("download", "Download page", move || save("html", "text/html", |made| &made.page))}
        </div>
    }
    .into_any()
}

fn stat_block(block: &StatBlock) -> AnyView {
    let fact = |fact: &Fact| view! { <div><dt>{fact.label.clone()}</dt><dd>{fact.value.clone()}</dd></div> };
    let facts = |class: &'static str, facts: &[Fact]| {
        (!facts.is_empty())
            .then(|| view! { <dl class=class>{facts.iter().map(fact).collect_view()}</dl> })
    };
    view! {
        <article class="stat-block">
            <header>
                <h3>{block.name.clone()}</h3>
                <b>{block.rank.clone()}</b>
                <small>{block.keywords.clone()}</small>
                <small>{block.ev.clone()}</small>
            </header>
            {facts("scores", &block.stats)}
            {facts("details", &block.details)}
            {facts("scores", &block.characteristics)}
            {block.features.iter().chain(&block.malice).map(feature).collect_view()}
        </article>
    }
    .into_any()
}

fn feature(feature: &Feature) -> AnyView {
    let passage = |passage: &Passage| {
        match passage {
        Passage::Text { label, text } => view! { <p>{(!label.is_empty()).then(|| view! { <b>{format!("{label}: ")}</b> })}{text.clone()}</p> }.into_any(),
        Passage::Roll { heading, tiers } => {
            let tier = |(range, text): (&'static str, &String)| view! { <li><b>{range}</b>" "<span>{text.clone()}</span></li> };
            view! { <p><b>{heading.clone()}</b></p><ul class="tiers">{TIER_RANGES.into_iter().zip(tiers).map(tier).collect_view()}</ul> }.into_any()
        }
    }
    };
    view! {
        <div class="feature">
            <h4>{feature.name.clone()}" "<small>{feature.cost.clone()}</small></h4>
            <p class="hint">{feature.facts.join(" · ")}</p>
            {feature.passages.iter().map(passage).collect_view()}
        </div>
    }
    .into_any()
}
