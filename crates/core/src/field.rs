//! The description of one input. Validation, flags, forms, schemas and docs all derive from it.

use serde_json::{Map, Value};

use crate::{Choice, Layout, Shape};

/// One member of a record.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The camelCase key. Empty for an [inline](Field::inline) record.
    pub key: &'static str,
    /// The name on a form.
    pub label: &'static str,
    /// A sentence or two for a player. [`record!`](crate::record) takes it from the doc comment.
    pub help: &'static str,
    /// The heading that it is listed under. May be empty.
    pub group: &'static str,
    /// Its abbreviation on a unit's card, such as `att`, which short forms accept. May be empty.
    pub short: &'static str,
    /// The values that it takes.
    pub shape: Shape,
    /// What it is when left out.
    pub fallback: Fallback,
    /// How a form words leaving it out, for a field that may be [absent](Fallback::Absent).
    pub unset: &'static str,
    /// Whether one step of it is something a player could choose, and so is worth ranking.
    pub lever: bool,
    /// The lasting name of a default whose meaning may move on. Links and saved files use it.
    pub pinned: &'static str,
}

/// What a field is when left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fallback {
    /// It must be given.
    Required,
    /// It has no value.
    Absent,
    /// This number.
    Whole(i32),
    /// On or off.
    Flag(bool),
    /// This named value or text.
    Word(&'static str),
    /// A list with no entries.
    EmptyList,
    /// A record with all of its own defaults.
    EmptyRecord,
}

impl Field {
    /// A flag starts off, a choice on its first value, a record or list empty. Others are required.
    pub const fn new(key: &'static str, label: &'static str, shape: Shape) -> Self {
        let fallback = match shape {
            Shape::Flag => Fallback::Flag(false),
            Shape::Choice([first, ..]) => Fallback::Word(first.value),
            Shape::List { min: 0, .. } => Fallback::EmptyList,
            Shape::Record(_) | Shape::Pairs { .. } => Fallback::EmptyRecord,
            _ => Fallback::Required,
        };
        Self {
            key,
            label,
            help: "",
            group: "",
            short: "",
            shape,
            fallback,
            unset: "None",
            lever: false,
            pinned: "",
        }
    }

    /// A flag that starts off.
    pub const fn flag(key: &'static str, label: &'static str) -> Self {
        Self::new(key, label, Shape::Flag)
    }

    /// The `name` that people give a side, line or rule.
    pub const fn name() -> Self {
        Self::new("name", "Name", Shape::NAME)
    }

    /// A record whose fields stand directly in the record that holds it.
    pub const fn inline(shape: Shape) -> Self {
        Self::new("", "", shape)
    }

    /// Defaults to this number.
    pub const fn or(self, number: i32) -> Self {
        Self { fallback: Fallback::Whole(number), ..self }
    }

    /// Defaults to this named value or text.
    pub const fn or_word(self, word: &'static str) -> Self {
        Self { fallback: Fallback::Word(word), ..self }
    }

    /// A flag that starts on.
    pub const fn or_on(self) -> Self {
        Self { fallback: Fallback::Flag(true), ..self }
    }

    /// Has no default.
    pub const fn required(self) -> Self {
        Self { fallback: Fallback::Required, ..self }
    }

    /// Sets [`Field::group`].
    pub const fn group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    /// Sets [`Field::short`].
    pub const fn short(self, short: &'static str) -> Self {
        Self { short, ..self }
    }

    /// Sets [`Field::unset`].
    pub const fn unset(self, unset: &'static str) -> Self {
        Self { unset, ..self }
    }

    /// Sets [`Field::lever`].
    pub const fn lever(self) -> Self {
        Self { lever: true, ..self }
    }

    /// Sets [`Field::pinned`].
    pub const fn pinned(self, pinned: &'static str) -> Self {
        Self { pinned, ..self }
    }

    /// Adds what the struct member says: its doc comment, and whether it is an `Option`.
    #[doc(hidden)]
    pub const fn declared(self, help: &'static str, optional: bool) -> Self {
        let fallback = if optional { Fallback::Absent } else { self.fallback };
        Self { help: help.trim_ascii(), fallback, ..self }
    }

    /// One of its values as a form words it: "4+", "Heavy", "On".
    pub fn word(&self, value: &Value) -> String {
        let choices = self.shape.choices();
        match (value, Choice::position(choices, value)) {
            (_, Some(index)) => choices[index].label.to_owned(),
            (Value::Null, _) => self.unset.to_owned(),
            (Value::Bool(on), _) => if *on { "On" } else { "Off" }.to_owned(),
            (Value::String(text), _) => text.clone(),
            (Value::Number(face), _) if matches!(self.shape, Shape::Target(_)) => {
                format!("{face}+")
            }
            (other, _) => other.to_string(),
        }
    }

    /// The record whose fields stand in this one's place, if it is inline.
    pub fn inlined(&self) -> Option<&'static Layout> {
        match self.shape {
            Shape::Record(layout) if self.key.is_empty() => Some(layout),
            _ => None,
        }
    }
}

impl Fallback {
    /// The default as it would be written in a scenario.
    pub fn value(self) -> Option<Value> {
        match self {
            Self::Required | Self::Absent => None,
            Self::Whole(number) => Some(number.into()),
            Self::Flag(on) => Some(on.into()),
            Self::Word(word) => Some(word.into()),
            Self::EmptyList => Some(Value::Array(Vec::new())),
            Self::EmptyRecord => Some(Value::Object(Map::new())),
        }
    }
}
