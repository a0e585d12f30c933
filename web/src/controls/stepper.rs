//! A number between a minus and a plus button. Dice such as 2d6+1 can be typed in too.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use oddsmith::internal::core::Shape;
use serde_json::Value;

use super::field::{Ids, Typing, labelled};
use super::icon;
use crate::browser::select_all;
use crate::reactive::live;
use crate::state::Place;

pub(super) fn stepper(place: Place) -> AnyView {
    labelled(place, "field", |ids| draw(place, ids, None))
}

/// A stepper whose label is not shown.
pub(crate) fn stepper_input(place: Place, label: impl Into<String>) -> AnyView {
    draw(place, &Ids::new(), Some(label.into()))
}

/// A short list of numbers, side by side under `names`. With no names, they are tiers.
pub(crate) fn numbers(list: Place, names: &'static [&'static str]) -> AnyView {
    let Shape::List { max, .. } = list.field().shape else { return ().into_any() };
    let number = move |index: usize| {
        let name =
            names.get(index).map_or_else(|| format!("Tier {}", index + 1), |&name| name.to_owned());
        let (entry, typing) = (list.at(index), Typing::new(list.at(index)));
        let typed = move |event: leptos::ev::Event| {
            if untrack(|| list.len()) < max {
                list.set(vec![""; max].into());
            }
            typing.set(event_target_value(&event));
            // With every entry blank, the list is left out.
            if untrack(|| list.is_optional() && list.get() == Value::from(vec![""; max])) {
                list.remove();
            }
        };
        view! {
            <label>
                <input type="text" autocomplete="off" data-path=entry.path aria-label=format!("{}, {name}", list.field().label) aria-invalid=move || entry.problem().map(|_| "true") prop:value=move || typing.text() on:input=typed on:focus=select_all />
                <small>{name.clone()}</small>
            </label>
        }
    };
    let problem = move || (0..max).find_map(|index| list.at(index).problem());
    labelled(list, "field wide", |_| {
        view! { <div class="numbers">{(0..max).map(number).collect_view()}</div><p class="problem">{live(problem)}</p> }.into_any()
    })
}

fn draw(place: Place, ids: &Ids, label: Option<String>) -> AnyView {
    let field = place.field();
    let typing = Typing::new(place);
    let (now, (min, max)) = (typing.value, range(field.shape));
    let is_number = matches!(field.shape, Shape::Whole { .. } | Shape::Number { .. });
    let step = move |by: i32| {
        if let Some(next) = stepped(place, now.get_untracked(), by) {
            place.set(next);
        }
    };
    let arrows = move |event: KeyboardEvent| {
        let by = match event.key().as_str() {
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        step(by);
    };
    // Phone keypads lack a minus sign and the letter d.
    let keypad = match field.shape {
        Shape::Whole { min: 0.., .. } => "numeric",
        Shape::Number { min: 0.., .. } => "decimal",
        _ => "text",
    };
    let name = label.clone().unwrap_or_else(|| field.label.to_owned());
    // The arrow keys do their job, so the buttons stay out of the tab order.
    let side = |by: i32, verb: &str, sign: &str| {
        view! {
            <button type="button" tabindex="-1" aria-label=format!("{verb} {name}") disabled=move || stepped(place, now.get(), by).is_none() on:click=move |_| step(by)>
                {icon(sign)}
            </button>
        }
    };
    view! {
        <div class="stepper" class:zero=move || now.get() == 0>
            {side(-1, "Decrease", "minus")}
            <input
                type="text"
                autocomplete="off"
                autocapitalize="off"
                id=ids.control()
                data-path=place.path
                role=is_number.then_some("spinbutton")
                inputmode=keypad
                placeholder=place.is_optional().then_some(field.unset)
                aria-label=label
                aria-valuemin=is_number.then(|| min.to_string())
                aria-valuemax=is_number.then(|| max.to_string())
                aria-valuenow=move || Some(now.get()).filter(|now| is_number && now.is_number()).map(|now| now.to_string())
                aria-describedby=ids.described_by()
                aria-invalid=move || place.problem().map(|_| "true")
                prop:value=move || typing.text()
                on:input=move |event| typing.set(event_target_value(&event))
                on:focus=select_all
                on:keydown=arrows
            />
            {side(1, "Increase", "plus")}
        </div>
    }
    .into_any()
}

fn range(shape: Shape) -> (i32, i32) {
    match shape {
        Shape::Whole { min, max } | Shape::Number { min, max } => (min, max),
        Shape::Dice { max } => (0, max as i32),
        Shape::Either([first, ..]) => range(*first),
        _ => (0, 0),
    }
}

/// The value one step up or down, if there is one. Dice have none.
fn stepped(place: Place, now: Value, by: i32) -> Option<Value> {
    let shape = place.field().shape;
    let (min, max) = range(shape);
    let now = match now {
        Value::String(text) if !text.trim().is_empty() => shape.typed(&text).as_f64()?,
        Value::Number(number) => number.as_f64()?,
        _ => return (by > 0).then(|| 1.clamp(min, max).into()),
    };
    let next = if by > 0 { now.floor() + 1.0 } else { now.ceil() - 1.0 } as i32;
    if next < min && by < 0 {
        return place.is_optional().then_some(Value::Null);
    }
    (next <= max || by < 0).then(|| next.clamp(min, max).into())
}
