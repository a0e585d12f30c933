//! What the changes do to the monster on show: preview, review notes, numbers and sentences.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Figure, Format, words};
use oddsmith::internal::draw_steel::monsters::{Preview, ReviewNote, ReworkedMonster, Suggestion};
use oddsmith::internal::draw_steel::{Piece, Rewording, Status};

use super::workshop::Workshop;
use crate::controls::{button, disclosure, entry_box, icon, tick_box};
use crate::reactive::{live, when};
use crate::results::{self, table};

/// The preview as a headline and figures.
pub(super) fn explanation(name: &str, preview: &Preview) -> Explanation {
    let [low, middle, high] = preview.damage;
    let figure = |(label, value): (&str, i32)| Figure::new(label, f64::from(value), Format::Whole);
    let Preview { target_level, stamina, .. } = preview;
    let deals =
        if preview.signature.is_some() { " and deals" } else { ". A standard strike deals" };
    Explanation {
        headline: format!(
            "At level {target_level}, {name} has {stamina} Stamina{deals} {low} / {middle} / {high} damage."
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
    let previewed = shop.made(|monster| {
        let preview = monster.relevel.as_ref().map(|relevel| Ok(relevel.preview.clone()));
        preview.or_else(|| monster.skipped.clone().map(Err))
    });
    let all_accepted = Memo::new(move |_| shop.changes.at("relevel.acceptAll").get() == true);
    let reworded = shop.made(|monster| {
        Some(monster.reskin.as_ref()?.sentences.clone()).filter(|all| !all.is_empty())
    });
    (
        card_of("Level Adjustment Preview", true, previewed, move |previewed| match previewed {
            Ok(one) => preview(one, shop),
            Err(reason) => view! { <p class="note">{reason.clone()}</p> }.into_any(),
        }),
        card_of("Review notes", true, shop.made(review_notes), move |all| {
            notes(all, shop, all_accepted.get())
        }),
        card_of("Before and after", true, shop.made(numbers), |rows| {
            table(
                "Before and after",
                ["Number", "Before", "After"].map(str::to_owned).into(),
                rows.clone(),
            )
        }),
        card_of("Changed sentences", true, reworded, |all| sentences(all)),
    )
        .into_any()
}

/// A card that is there only while there is a `part` to show, and is drawn only while it is open.
pub(super) fn card_of<T: Send + Sync + 'static>(
    title: &'static str,
    open: bool,
    part: Memo<Option<T>>,
    draw: impl Fn(&T) -> AnyView + Copy + Send + 'static,
) -> AnyView {
    let open = RwSignal::new(open);
    let body = move || open.get().then(|| part.with(|part| part.as_ref().map(draw)));
    when(move || part.with(Option::is_some), move || disclosure(title, open, live(body)))
}

fn preview(preview: &Preview, shop: Workshop) -> AnyView {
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
    view! { <dl class="figures">{facts.map(fact)}<div class=class><dt>"Status"</dt><dd>{icon(sign)}{status}</dd></div></dl>{results::notes(&preview.concerns)} }.into_any()
}

fn review_notes(monster: &ReworkedMonster) -> Option<Vec<ReviewNote>> {
    let of_level = monster.relevel.iter().flat_map(|relevel| relevel.notes.clone());
    let of_skin = monster
        .reskin
        .iter()
        .flat_map(|reskin| reskin.notes.clone())
        .map(|note| ReviewNote { note, suggestions: Vec::new() });
    Some(of_level.chain(of_skin).collect::<Vec<_>>()).filter(|all| !all.is_empty())
}

fn notes(all: &[ReviewNote], shop: Workshop, all_accepted: bool) -> AnyView {
    let (accept, everything) =
        (shop.changes.at("relevel.accept"), shop.changes.at("relevel.acceptAll"));

    let offered = all.iter().any(|note| !note.suggestions.is_empty());
    let accept_all = offered.then(|| {
        if all_accepted {
            button("reset", "Pick them one by one", move || everything.remove())
        } else {
            button("check", "Accept all suggestions", move || everything.set(true.into()))
        }
    });
    let suggestion = |one: &Suggestion| {
        let label = format!("{}: change {} to {}", one.quote, one.before, one.after);
        if all_accepted {
            tick_box(label, Signal::stored(true), Callback::new(drop))
        } else {
            entry_box(&label, accept, one.id.as_str().into(), Vec::new())
        }
    };
    let note = |note: &ReviewNote| {
        view! { <li class="note">{note.note.sentence.clone()}<fieldset disabled=all_accepted>{note.suggestions.iter().map(suggestion).collect_view()}</fieldset></li> }
    };
    view! { <ul class="notes">{all.iter().map(note).collect_view()}</ul><div class="actions">{accept_all}</div> }.into_any()
}

fn numbers(monster: &ReworkedMonster) -> Option<Vec<Vec<String>>> {
    let rows = monster.relevel.as_ref()?.rows.iter().map(|row| {
        let label = row.item.as_ref().map_or_else(
            || row.label.clone(),
            |item| format!("{item}: {}", row.label.to_ascii_lowercase()),
        );
        vec![label, row.before.clone(), row.after.clone()]
    });
    Some(rows.collect())
}

fn sentences(all: &[Rewording]) -> AnyView {
    let side = |pieces: &[Piece], after: bool| {
        let piece = |piece: &Piece| match (piece.before == piece.after, after) {
            (true, _) => piece.after.clone().into_any(),
            (false, false) => view! { <del>{piece.before.clone()}</del> }.into_any(),
            (false, true) => view! { <ins>{piece.after.clone()}</ins> }.into_any(),
        };
        pieces.iter().map(piece).collect_view()
    };
    let sentence = |one: &Rewording| view! { <li><b>{one.place.clone()}</b><div><p class="before">{side(&one.pieces, false)}</p><p>{side(&one.pieces, true)}</p></div></li> };
    view! { <ul class="steps">{all.iter().map(sentence).collect_view()}</ul> }.into_any()
}
