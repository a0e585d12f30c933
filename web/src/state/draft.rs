//! The raw, unchecked value that a form edits, and the places in it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::core::{Choice, Fallback, Field, Layout, Read, Shape, path, words};
use serde_json::Value;

/// A form's value, its field descriptions, and what the engine last found wrong with it.
#[derive(Clone, Copy)]
pub(crate) struct Draft {
    pub value: RwSignal<Value>,
    pub layout: &'static Layout,
    pub error: RwSignal<Option<Error>>,
}

/// One field of a draft.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub draft: Draft,
    pub path: &'static str,
}

impl Draft {
    pub(crate) fn new(layout: &'static Layout, mut value: Value) -> Self {
        respell(&mut value, &Shape::Record(layout));
        Self { value: RwSignal::new(value), layout, error: RwSignal::new(None) }
    }

    /// The field at a dotted path.
    pub(crate) fn at(self, path: &str) -> Place {
        Place { draft: self, path: interned(path) }
    }

    /// A path as the form labels it: "Attacker › Strength".
    pub(crate) fn label(self, dotted: &str) -> String {
        let mut walked = String::new();
        let label = |segment: &str| {
            walked = path::join(&walked, segment);
            match segment.parse::<usize>() {
                Ok(index) => index.saturating_add(1).to_string(),
                Err(_) => self.layout.find(&walked).map_or(segment, |field| field.label).to_owned(),
            }
        };
        path::segments(dotted).map(label).collect::<Vec<_>>().join(" › ")
    }
}

impl Place {
    /// A field or an entry under this one.
    pub(crate) fn at(self, child: impl std::fmt::Display) -> Self {
        self.draft.at(&path::join(self.path, &child.to_string()))
    }

    /// Its description. A path that no field has is a mistake in a page, and shows as such.
    pub(crate) fn field(self) -> Field {
        self.draft.layout.find(self.path).unwrap_or(Field::new(self.path, self.path, Shape::NAME))
    }

    /// The fields of the record here.
    pub(crate) fn fields(self) -> Vec<&'static Field> {
        self.field().shape.layout().map(Layout::fields).unwrap_or_default()
    }

    /// What the draft holds here, if anything.
    pub(crate) fn given(self) -> Option<Value> {
        self.draft.value.with(|draft| path::get(draft, self.path).cloned())
    }

    /// Whether the draft holds anything here.
    pub(crate) fn is_given(self) -> bool {
        self.with(|value| !value.is_null())
    }

    /// Reads what the draft holds here, or `null`, without copying it.
    pub(crate) fn with<T>(self, read: impl FnOnce(&Value) -> T) -> T {
        self.draft.value.with(|draft| read(path::get(draft, self.path).unwrap_or(&Value::Null)))
    }

    /// What the draft holds here, or else the field's default.
    pub(crate) fn get(self) -> Value {
        self.given().or_else(|| self.default()).unwrap_or_default()
    }

    /// The text here, or `fallback` when there is none.
    pub(crate) fn text_or(self, fallback: &str) -> String {
        let given = self.given();
        given
            .as_ref()
            .and_then(Value::as_str)
            .filter(|text| !text.trim().is_empty())
            .unwrap_or(fallback)
            .to_owned()
    }

    /// Puts a value here. `null` and the default are left out, which keeps links short.
    pub(crate) fn set(self, value: Value) {
        let needless =
            !self.is_entry() && (value.is_null() || self.default().as_ref() == Some(&value));
        self.draft.value.update(|draft| {
            if needless {
                path::remove(draft, self.path);
            } else {
                _ = path::set(draft, self.path, value);
            }
        });
    }

    /// As [`Place::set`], for a value that came from a file or a preset.
    pub(crate) fn load(self, mut value: Value) {
        respell(&mut value, &self.field().shape);
        self.set(value);
    }

    /// Takes out the field or list entry.
    pub(crate) fn remove(self) {
        self.draft.value.update(|draft| _ = path::remove(draft, self.path));
    }

    /// How many entries the list here has.
    pub(crate) fn len(self) -> usize {
        self.with(|list| list.as_array().map_or(0, Vec::len))
    }

    /// Whether the list here can take no more.
    pub(crate) fn is_full(self) -> bool {
        matches!(self.field().shape, Shape::List { max, .. } if self.len() >= max)
    }

    /// Adds an entry to the list here, and gives its place.
    pub(crate) fn push(self, entry: Value) -> Self {
        let place = self.at(untrack(|| self.len()));
        place.set(entry);
        place
    }

    /// What is wrong with the value here, as a sentence.
    pub(crate) fn problem(self) -> Option<String> {
        self.draft.error.with(|error| {
            let fault = error.as_ref()?.faults().iter().find(|fault| fault.path == self.path)?;
            Some(words::sentence_case(&fault.problem))
        })
    }

    /// Whether leaving it out is a choice of its own.
    pub(crate) fn is_optional(self) -> bool {
        !self.is_entry() && self.field().fallback == Fallback::Absent
    }

    fn default(self) -> Option<Value> {
        if self.is_entry() { None } else { self.field().fallback.value() }
    }

    fn is_entry(self) -> bool {
        path::segments(self.path).last().is_some_and(|last| last.parse::<usize>().is_ok())
    }
}

/// A file may say "4+", 3.0 or "Heavy". Controls and pages know only 4, 3 and "heavy".
pub(crate) fn respell(value: &mut Value, shape: &Shape) {
    match (&mut *value, shape.layout()) {
        (Value::Object(members), Some(layout)) => {
            for (key, member) in members {
                if let Some(field) = layout.field(key) {
                    respell(member, &field.shape);
                }
            }
        }
        (Value::Array(entries), _) => {
            for entry in entries {
                respell(entry, shape.entry());
            }
        }
        _ => {
            if let Some(index) = Choice::position(shape.choices(), value) {
                *value = shape.choices()[index].value.into();
            } else if let Ok(whole) = i32::read(value, shape) {
                *value = whole.into();
            } else if let Some(whole) =
                value.as_f64().filter(|number| number.fract() == 0.0 && number.abs() < 1e9)
            {
                *value = (whole as i32).into();
            }
        }
    }
}

/// Forms have a few hundred paths at most, and keeping them lets a [`Place`] be `Copy`.
fn interned(path: &str) -> &'static str {
    thread_local! {
        static PATHS: RefCell<BTreeSet<&'static str>> = const { RefCell::new(BTreeSet::new()) };
    }
    PATHS.with_borrow_mut(|paths| {
        paths.get(path).copied().unwrap_or_else(|| {
            let kept: &'static str = String::from(path).leak();
            paths.insert(kept);
            kept
        })
    })
}
