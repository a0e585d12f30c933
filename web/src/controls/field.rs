//! What every control shares: its label, tooltip and error, and the choice of control by shape.

use leptos::prelude::*;
use oddsmith::internal::core::Shape;
use serde_json::Value;

use super::choice::{checkbox, segments, select};
use super::stepper::{numbers, stepper};
use super::tip::tip;
use super::unique_id;
use crate::reactive::live;
use crate::state::Place;

/// The most named values, and the longest label, that fit side by side on a phone.
const MOST_SEGMENTS: usize = 3;
const LONGEST_SEGMENT: usize = 12;

/// The usual control for a field's shape.
pub(crate) fn control(place: Place) -> AnyView {
    match place.field().shape {
        Shape::Flag if !place.is_optional() => checkbox(place),
        Shape::Choice(choices)
            if !place.is_optional()
                && choices.len() <= MOST_SEGMENTS
                && choices.iter().all(|choice| choice.label.len() <= LONGEST_SEGMENT) =>
        {
            segments(place)
        }
        Shape::Flag | Shape::Choice(_) | Shape::Target(_) => select(place),
        // A modifier's value is a number or the word "auto".
        Shape::Whole { .. }
        | Shape::Number { .. }
        | Shape::Dice { .. }
        | Shape::Either([Shape::Number { .. }, ..]) => stepper(place),
        Shape::Record(layout) => {
            let keys: Vec<_> = layout.fields().iter().map(|field| field.key).collect();
            fields(place, &keys)
        }
        Shape::List { item: Shape::Whole { .. }, min, max } if min == max => numbers(place, &[]),
        _ => text_field(place, Signal::default()),
    }
}

/// The usual controls for some fields of a record, in a grid.
pub(crate) fn fields(record: Place, keys: &[&str]) -> AnyView {
    view! { <div class="fields">{keys.iter().map(|key| control(record.at(key))).collect_view()}</div> }.into_any()
}

/// As [`fields`], two to a row at any width.
pub(crate) fn paired(record: Place, keys: &[&str]) -> AnyView {
    view! { <div class="pair">{fields(record, keys)}</div> }.into_any()
}

/// Free text. While it is empty it shows what will be used in its place.
pub(crate) fn text_field(place: Place, placeholder: Signal<String>) -> AnyView {
    labelled(place, "field wide", |ids| text_input(place, ids, placeholder, None))
}

/// A name that is typed where a heading would stand.
pub(crate) fn name_input(place: Place, label: impl Into<String>, placeholder: &str) -> AnyView {
    let ids = Ids::new();
    view! { <div class="name">{text_input(place, &ids, placeholder.to_owned().into(), Some(label.into()))}{problem_with(place, Some(ids.problem()))}</div> }.into_any()
}

/// The error of a field that has no control of its own, such as a list or a whole side.
pub(crate) fn problem(place: Place) -> AnyView {
    problem_with(place, None)
}

/// The ids that tie a control to its label, tooltip and error.
pub(super) struct Ids(String);

impl Ids {
    pub(super) fn new() -> Self {
        Self(unique_id())
    }

    pub(super) fn control(&self) -> String {
        self.0.clone()
    }

    pub(super) fn label(&self) -> String {
        format!("{}-label", self.0)
    }

    pub(super) fn tip(&self) -> String {
        format!("{}-tip", self.0)
    }

    pub(super) fn problem(&self) -> String {
        format!("{}-problem", self.0)
    }

    pub(super) fn described_by(&self) -> String {
        format!("{} {}", self.problem(), self.tip())
    }
}

/// A control under its label and tooltip, and over its error.
pub(super) fn labelled(
    place: Place,
    class: &'static str,
    control: impl FnOnce(&Ids) -> AnyView,
) -> AnyView {
    let ids = Ids::new();
    let control = control(&ids);
    framed(place, class, &ids, control)
}

fn framed(place: Place, class: &'static str, ids: &Ids, control: AnyView) -> AnyView {
    let field = place.field();
    view! {
        <div class=class data-key=field.key>
            <div class="caption">
                <label id=ids.label() for=ids.control()>{field.label}</label>
                {tip(ids.tip(), field.label, field.help, field.shape.choices())}
            </div>
            {control}
            {problem_with(place, Some(ids.problem()))}
        </div>
    }
    .into_any()
}

pub(super) fn problem_with(place: Place, id: Option<String>) -> AnyView {
    view! { <p class="problem" id=id>{live(move || place.problem())}</p> }.into_any()
}

/// The text of an input that is bound to a place. What was typed stays as typed while it still
/// means the draft's value, so that "1." does not jump to "1".
#[derive(Clone, Copy)]
pub(super) struct Typing {
    place: Place,
    /// The place's value. An edit elsewhere in the draft does not wake what reads this.
    pub value: Memo<Value>,
    typed: RwSignal<Option<String>>,
}

impl Typing {
    pub(super) fn new(place: Place) -> Self {
        Self { place, value: Memo::new(move |_| place.get()), typed: RwSignal::new(None) }
    }

    pub(super) fn text(self) -> String {
        let value = self.value.get();
        self.typed.get().filter(|typed| self.meaning(typed) == value).unwrap_or_else(|| match value
        {
            Value::Null => String::new(),
            Value::String(text) => text,
            other => other.to_string(),
        })
    }

    pub(super) fn set(self, text: String) {
        self.place.set(self.meaning(&text));
        self.typed.set(Some(text));
    }

    fn meaning(self, text: &str) -> Value {
        let shape = self.place.field().shape;
        let may_be_blank = self.place.is_optional() || self.place.path == "name";
        if text.is_empty() && may_be_blank { Value::Null } else { shape.typed(text) }
    }
}

fn text_input(
    place: Place,
    ids: &Ids,
    placeholder: Signal<String>,
    label: Option<String>,
) -> AnyView {
    let typing = Typing::new(place);
    view! {
        <input
            type="text"
            autocomplete="off"
            id=ids.control()
            data-path=place.path
            placeholder=placeholder
            aria-label=label
            aria-describedby=ids.problem()
            aria-invalid=move || place.problem().map(|_| "true")
            prop:value=move || typing.text()
            on:input=move |event| typing.set(event_target_value(&event))
        />
    }
    .into_any()
}
