//! What the changes do to the monster on show: preview, review notes, numbers and sentences.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Figure, Format, words};
use oddsmith::internal::draw_steel::monsters::{Preview, ReviewNote, ReworkedMonster, Suggestion};
use oddsmith::internal::draw_steel::{Piece, Rewording, Status};
use serde_json::Value;

use super::monster::Workshop;
use crate::controls::{button, disclosure, icon, tick_box};
use crate::reactive::live;
use crate::results::{self, table};
use crate::state::Place;

/// The preview as a headline and figures.
pub(super) fn explanation(name: &str, preview: &Preview) -> Explanation {
    let [low, middle, high] = preview.damage;
    let figure = |(label, value): (&str, i32)| Figure::new(label, f64::from(value), Format::Whole);
    Explanation {
        headline: format!(
            "At level {}, {name} has {} Stamina and deals {low} / {middle} / {high} damage.",
            preview.target_level, preview.stamina
        ),
        figures: [
            ("EV", preview.ev),
            ("Stamina", preview.stamina),
            ("Power roll", preview.power_roll),
        ]
        .map(figure)
        .into(),
        ..Explanation::default()
    }
}

pub(super) fn cards(shop: Workshop) -> AnyView {
    let monster = Memo::new(move |_| {
        shop.result.part(|made| made.reworked.monsters.get(shop.member.get()).cloned())
    });
    let card = move |title: &str, draw: fn(&ReworkedMonster, Workshop) -> Option<AnyView>| {
        shown_if_any(title, true, move || monster.with(|monster| draw(monster.as_ref()?, shop)))
    };
    (
        card("Level Adjustment Preview", preview),
        card("Review notes", notes),
        card("Before and after", numbers),
        card("Changed sentences", sentences),
    )
        .into_any()
}

/// A card that is there only while it has something to show.
pub(super) fn shown_if_any(
    title: &str,
    open: bool,
    body: impl Fn() -> Option<AnyView> + Copy + Send + Sync + 'static,
) -> AnyView {
    let (title, open) = (title.to_owned(), RwSignal::new(open));
    let any = Memo::new(move |_| body().is_some());
    live(move || any.get().then(|| disclosure(title.clone().into(), open, body)))
}

fn preview(monster: &ReworkedMonster, shop: Workshop) -> Option<AnyView> {
    let Some(preview) = monster.relevel.as_ref().map(|relevel| &relevel.preview) else {
        return monster
            .skipped
            .clone()
            .map(|reason| view! { <p class="note">{reason}</p> }.into_any());
    };
    let [low, middle, high] = preview.damage;
    let facts = [
        ("Current Level", preview.current_level.to_string()),
        ("Target Level", preview.target_level.to_string()),
        ("New EV", preview.ev.to_string()),
        ("New Stamina", preview.stamina.to_string()),
        ("Power Roll", words::signed(preview.power_roll)),
        ("Characteristic", words::signed(preview.characteristic)),
        ("Example Damage", format!("{low} / {middle} / {high}")),
    ];
    let (class, sign, status) = match preview.status {
        _ if shop.changes.error.with(Option::is_some) => {
            ("status refused", "close", "Input errors")
        }
        Status::Ready => ("status ready", "check", preview.status.label()),
        Status::Review => ("status review", "info", preview.status.label()),
    };
    let fact = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    Some(view! { <dl class="figures">{facts.map(fact)}<div class=class><dt>"Status"</dt><dd>{icon(sign)}{status}</dd></div></dl>{results::notes(&preview.concerns)} }.into_any())
}

fn notes(monster: &ReworkedMonster, shop: Workshop) -> Option<AnyView> {
    let accept = shop.changes.at("relevel.accept");
    let of_level = monster.relevel.iter().flat_map(|relevel| relevel.notes.clone());
    let of_skin = monster
        .reskin
        .iter()
        .flat_map(|reskin| reskin.notes.clone())
        .map(|note| ReviewNote { note, suggestions: Vec::new() });
    let all: Vec<_> = of_level.chain(of_skin).collect();
    let offered = all.iter().any(|note| !note.suggestions.is_empty());
    let everything = shop.changes.at("relevel.acceptAll");
    let accept_all = offered.then(|| match everything.get() {
        Value::Bool(true) => button("reset", "Pick them one by one", move || everything.remove()),
        _ => button("check", "Accept all suggestions", move || everything.set(true.into())),
    });
    let note = |note: &ReviewNote| {
        view! { <li class="note">{note.note.sentence.clone()}<fieldset disabled=move || everything.get() == true>{note.suggestions.iter().map(|one| suggestion(one, accept)).collect_view()}</fieldset></li> }
    };
    (!all.is_empty()).then(|| view! { <ul class="notes">{all.iter().map(note).collect_view()}</ul><div class="actions">{accept_all}</div> }.into_any())
}

fn suggestion(suggestion: &Suggestion, accept: Place) -> AnyView {
    let id = Value::from(suggestion.id.as_str());
    let (own, everything) = (id.clone(), accept.draft.at("relevel.acceptAll"));
    let on = Signal::derive(move || {
        everything.get() == true || accept.get().as_array().is_some_and(|ids| ids.contains(&own))
    });
    let set = move |on: bool| {
        let others = untrack(|| accept.get())
            .as_array()
            .cloned()
            .unwrap_or_default()
            .into_iter()
            .filter(|other| *other != id);
        accept.set(others.chain(on.then(|| id.clone())).collect());
    };
    tick_box(
        format!("{}: change {} to {}", suggestion.quote, suggestion.before, suggestion.after),
        on,
        Callback::new(set),
    )
}

fn numbers(monster: &ReworkedMonster, _: Workshop) -> Option<AnyView> {
    let rows = monster.relevel.as_ref()?.rows.iter().map(|row| {
        let label = row.item.as_ref().map_or_else(
            || row.label.clone(),
            |item| format!("{item}: {}", row.label.to_ascii_lowercase()),
        );
        vec![label, row.before.clone(), row.after.clone()]
    });
    Some(table(
        "Before and after",
        ["Number", "Before", "After"].map(str::to_owned).into(),
        rows.collect(),
    ))
}

fn sentences(monster: &ReworkedMonster, _: Workshop) -> Option<AnyView> {
    let side = |pieces: &[Piece], after: bool| {
        let piece = |piece: &Piece| match (piece.before == piece.after, after) {
            (true, _) => piece.after.clone().into_any(),
            (false, false) => view! { <del>{piece.before.clone()}</del> }.into_any(),
            (false, true) => view! { <ins>{piece.after.clone()}</ins> }.into_any(),
        };
        pieces.iter().map(piece).collect_view()
    };
    let sentence = |one: &Rewording| view! { <li><b>{one.place.clone()}</b><div><p class="before">{side(&one.pieces, false)}</p><p>{side(&one.pieces, true)}</p></div></li> };
    let all = Some(&monster.reskin.as_ref()?.sentences).filter(|all| !all.is_empty())?;
    Some(view! { <ul class="steps">{all.iter().map(sentence).collect_view()}</ul> }.into_any())
}
