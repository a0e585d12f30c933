//! Controls that pick one of a few values.

use leptos::prelude::*;
use oddsmith::internal::core::Shape;
use serde_json::Value;

use super::field::{Ids, labelled, problem_with};
use super::tip::tip;
use super::{icon, unique_id};
use crate::reactive::when;
use crate::state::Place;

/// A field's values side by side, one tap each.
pub(crate) fn segments(place: Place) -> AnyView {
    let (labels, picked, pick) = bind(place);
    let class = if labels.len() > 2 { "field wide" } else { "field" };
    labelled(place, class, |ids| {
        view! {
            <div class="segments" role="radiogroup" aria-labelledby=ids.label() aria-describedby=ids.described_by() data-path=place.path tabindex="-1">
                {radios(labels, picked, pick)}
            </div>
        }
        .into_any()
    })
}

/// A field's values in a menu.
pub(crate) fn select(place: Place) -> AnyView {
    let (labels, picked, pick) = bind(place);
    let class = if labels.iter().any(|label| label.len() > 15) { "field long" } else { "field" };
    labelled(place, class, |ids| {
        view! {
            <select
                id=ids.control()
                data-path=place.path
                aria-describedby=ids.described_by()
                aria-invalid=move || place.problem().map(|_| "true")
                on:change=move |event| on_menu(&event, pick)
            >
                {options(labels, picked)}
            </select>
        }
        .into_any()
    })
}

/// A flag.
pub(crate) fn checkbox(place: Place) -> AnyView {
    let (field, ids) = (place.field(), Ids::new());
    view! {
        <div class="field flag" data-key=field.key>
            <div class="caption">
                {check(field.label, Signal::derive(move || place.get() == true), Callback::new(move |on: bool| place.set(on.into())), Some(ids.described_by()))}
                {tip(ids.tip(), field.label, field.help, &[])}
            </div>
            {problem_with(place, Some(ids.problem()))}
        </div>
    }
    .into_any()
}

/// A checkbox that stands for no one field.
pub(crate) fn tick_box(label: impl Into<String>, on: Signal<bool>, set: Callback<bool>) -> AnyView {
    check(&label.into(), on, set, None)
}

/// A checkbox that puts `entry` in a list, or takes it out. A list that is left out holds `unset`.
pub(crate) fn entry_box(label: &str, list: Place, entry: Value, unset: Vec<Value>) -> AnyView {
    let held = Signal::derive(move || match list.given() {
        Some(Value::Array(given)) => given,
        _ => unset.clone(),
    });
    let own = entry.clone();
    let set = move |on: bool| {
        let others = held.get_untracked().into_iter().filter(|other| *other != entry);
        list.set(others.chain(on.then(|| entry.clone())).collect());
    };
    tick_box(
        label,
        Signal::derive(move || held.with(|held| held.contains(&own))),
        Callback::new(set),
    )
}

/// A checkbox that adds the record at `place` as `fresh`, and its `form` while it is there.
pub(crate) fn optional(
    label: &str,
    place: Place,
    fresh: impl Fn() -> Value + Send + Sync + 'static,
    form: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let set = Callback::new(move |on: bool| place.set(on.then(&fresh).into()));
    let present = move || place.is_given();
    (tick_box(label, Signal::derive(present), set), when(present, form)).into_any()
}

fn check(
    label: &str,
    on: Signal<bool>,
    set: Callback<bool>,
    described_by: Option<String>,
) -> AnyView {
    view! {
        <label class="check">
            <input type="checkbox" aria-describedby=described_by prop:checked=move || on.get() on:change=move |event| set.run(event_target_checked(&event)) />
            <span class="box">{icon("check")}</span>
            <span>{label.to_owned()}</span>
        </label>
    }
    .into_any()
}

/// Segments that choose how something is shown, rather than a field's value.
pub(crate) fn switcher(
    label: impl Into<String>,
    labels: &[&str],
    picked: RwSignal<usize>,
) -> AnyView {
    let labels = labels.iter().map(|&label| label.to_owned()).collect();
    let radios = radios(
        labels,
        Signal::derive(move || Some(picked.get())),
        Callback::new(move |index| picked.set(index)),
    );
    view! { <div class="segments" role="radiogroup" aria-label=label.into()>{radios}</div> }
        .into_any()
}

/// A menu that chooses how something is shown, rather than a field's value.
pub(crate) fn dropdown(label: &str, labels: Vec<String>, picked: RwSignal<usize>) -> AnyView {
    menu(
        label,
        labels,
        Signal::derive(move || Some(picked.get())),
        Callback::new(move |index| picked.set(index)),
    )
}

/// A menu that stands for no one field.
pub(crate) fn menu(
    label: &str,
    labels: Vec<String>,
    picked: Signal<Option<usize>>,
    pick: Callback<usize>,
) -> AnyView {
    let id = unique_id();
    view! {
        <div class="field">
            <div class="caption"><label for=id.clone()>{label.to_owned()}</label></div>
            <select id=id on:change=move |event| on_menu(&event, pick)>{options(labels, picked)}</select>
        </div>
    }
    .into_any()
}

/// A field's values as labels, the index of the one that it holds, and how to pick another.
fn bind(place: Place) -> (Vec<String>, Signal<Option<usize>>, Callback<usize>) {
    let field = place.field();
    let mut values: Vec<Value> = place.is_optional().then_some(Value::Null).into_iter().collect();
    match field.shape {
        Shape::Flag => values.extend([Value::from(true), false.into()]),
        Shape::Target(_) => values.extend((2..=6).map(Value::from)),
        _ => {}
    }
    values.extend(field.shape.choices().iter().map(|choice| Value::from(choice.value)));
    let labels = values.iter().map(|value| field.word(value)).collect();
    let values = StoredValue::new(values);
    let picked = Memo::new(move |_| {
        let now = place.get();
        values.with_value(|values| values.iter().position(|value| *value == now))
    });
    (
        labels,
        picked.into(),
        Callback::new(move |index: usize| {
            place.set(values.with_value(|values| values[index].clone()));
        }),
    )
}

fn radios(labels: Vec<String>, picked: Signal<Option<usize>>, pick: Callback<usize>) -> AnyView {
    let group = unique_id();
    let radio = |(index, label): (usize, String)| {
        view! {
            <label data-value=label.to_ascii_lowercase()>
                <input type="radio" name=group.clone() prop:checked=move || picked.get() == Some(index) on:change=move |_| pick.run(index) />
                <span>{label.clone()}</span>
            </label>
        }
    };
    labels.into_iter().enumerate().map(radio).collect_view().into_any()
}

fn options(labels: Vec<String>, picked: Signal<Option<usize>>) -> AnyView {
    let option = |(index, label): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || picked.get() == Some(index)>{label}</option> }
    };
    // A value that is none of these must not look like the first of them.
    let unknown = when(
        move || picked.get().is_none(),
        || view! { <option value="" disabled prop:selected=true>"Choose…"</option> },
    );
    (unknown, labels.into_iter().enumerate().map(option).collect_view()).into_any()
}

fn on_menu(event: &leptos::ev::Event, pick: Callback<usize>) {
    if let Ok(index) = event_target_value(event).parse() {
        pick.run(index);
    }
}
