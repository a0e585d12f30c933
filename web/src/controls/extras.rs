//! The rarer fields of a record: added from a list, then shown as removable chips.

use leptos::prelude::*;
use oddsmith::internal::core::{Choice, Fallback, Field, Shape, path};
use serde_json::{Value, json};

use super::field::{control, problem};
use super::stepper::stepper_input;
use super::tip::tip;
use super::{Offer, icon_button, picker, unique_id};
use crate::reactive::when;
use crate::state::Place;

/// Every field of `record` but the `shown` ones, which the page draws itself.
pub(crate) fn extras(record: Place, add: &'static str, shown: &[&str]) -> AnyView {
    let rest: Vec<_> =
        record.fields().into_iter().filter(|field| !shown.contains(&field.key)).collect();
    let rest = StoredValue::new(rest);
    // A chip whose value is stepped back to its default stays for as long as it has the focus.
    let in_hand = RwSignal::new("");
    let is_on = move |field: &Field| {
        let is_set = |given: &Value| Some(given) != field.fallback.value().as_ref();
        record.with(|record| path::get(record, field.key).is_some_and(is_set))
            || in_hand.get() == field.key
    };
    let offers = Signal::derive(move || {
        let offer = |field: &Field| Offer {
            key: field.key,
            label: field.label,
            aliases: &[],
            help: field.help,
            group: field.group,
        };
        rest.get_value().into_iter().filter(|field| !is_on(field)).map(offer).collect()
    });
    let pick = Callback::new(move |key: &'static str| {
        record.at(key).set(first_value(&record.at(key).field()));
    });
    let draw = move |key: &'static str| {
        let remove = move || {
            in_hand.set("");
            record.at(key).remove();
        };
        view! {
            <div class="extra" on:focusin=move |_| in_hand.set(key) on:focusout=move |_| _ = in_hand.try_set("")>
                {extra(record.at(key), remove)}
            </div>
        }
    };
    let one = move |field: &'static Field| when(move || is_on(field), move || draw(field.key));
    view! {
        <div class="extras">
            {rest.get_value().into_iter().map(one).collect_view()}
            {picker(add, offers, "It may be on the form already, belong to the other side, or not be modelled.", pick)}
        </div>
    }
    .into_any()
}

/// A removable chip. `inside` stands between its label and its tooltip.
fn chip(label: &str, help: &str, inside: AnyView, remove: impl Fn() + 'static) -> AnyView {
    view! {
        <div class="chip">
            <b>{label.to_owned()}</b>
            <div class="chip-controls">
                {inside}
                {tip(unique_id(), label, help, &[])}
                {icon_button("close", format!("Remove {label}"), remove)}
            </div>
        </div>
    }
    .into_any()
}

fn extra(place: Place, remove: impl Fn() + 'static) -> AnyView {
    let field = place.field();
    let inside = match field.shape {
        Shape::Flag if !place.is_optional() => ().into_any(),
        Shape::Whole { .. } | Shape::Number { .. } | Shape::Dice { .. } => stepper_input(place, field.label),
        Shape::Record(_) => {
            return view! { <div class="inset" role="group" aria-label=field.label>{chip(field.label, field.help, ().into_any(), remove)}{control(place)}{problem(place)}</div> }.into_any();
        }
        _ => return view! { <div class="inset beside">{control(place)}{icon_button("close", format!("Remove {}", field.label), remove)}</div> }.into_any(),
    };
    (chip(field.label, field.help, inside, remove), problem(place)).into_any()
}

/// What a field holds once it is added: the least that differs from its default.
fn first_value(field: &Field) -> Value {
    let default = field.fallback.value().unwrap_or_default();
    let above = default.as_i64().map(|number| number + 1);
    match field.shape {
        Shape::Flag => (field.fallback != Fallback::Flag(true)).into(),
        Shape::Whole { min, max } | Shape::Number { min, max } => {
            above.unwrap_or(1).clamp(min.into(), max.into()).into()
        }
        Shape::Dice { .. } => above.unwrap_or(1).into(),
        Shape::Target(_) => 5.into(),
        Shape::Choice(choices) => {
            let is_default = |choice: &&Choice| default == choice.value;
            choices.iter().rfind(|choice| !is_default(choice)).map(|choice| choice.value).into()
        }
        Shape::List { .. } => json!([]),
        Shape::Record(_) | Shape::Pairs { .. } => json!({}),
        Shape::Text { .. } | Shape::Either(_) => "".into(),
    }
}
