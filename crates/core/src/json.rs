//! The one place where JSON text becomes values, and where a path is traced back to its text.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ops::Range;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::{Error, path, text, words};

/// What to say of a file whose JSON was pasted along with what stood around it.
pub const SURROUNDED: &str =
    "a comment or code fence surrounds the JSON; keep only the first { to the last }";

/// The most values in one file. Each takes about a hundred bytes once read, however short its text.
const MOST_VALUES: usize = 500_000;

/// Reads one JSON value. A key given twice is refused, as is nesting past 127 levels.
pub fn parse(source: &str) -> Result<Value, Error> {
    parse_within(source, usize::MAX)
}

/// As [`parse`], for a user's whole file: one with more values than any real one is refused.
pub fn parse_file(source: &str) -> Result<Value, Error> {
    parse_within(source, MOST_VALUES)
}

fn parse_within(source: &str, most_values: usize) -> Result<Value, Error> {
    let (trail, room) = (RefCell::new(Vec::new()), Cell::new(most_values));
    let mut reader = serde_json::Deserializer::from_str(source);
    let value = Strict { trail: &trail, room: &room }.deserialize(&mut reader);
    let value = value.and_then(|value| reader.end().map(|()| value));
    value.map_err(|error| {
        let message = error.to_string();
        let reason = message.split(" at line ").next().unwrap_or_default();
        let fault = match error.classify() {
            Category::Data if room.get() == 0 => Error::new(reason),
            Category::Data => trail
                .borrow()
                .iter()
                .fold(Error::new(reason), |fault, parent| fault.within(words::clipped(parent))),
            Category::Eof => Error::new(
                "the JSON stops short; look for a missing bracket or quote, or a file cut off",
            ),
            _ if reason.starts_with("recursion") => {
                Error::new("nested deeper than the limit of 127 levels")
            }
            _ => {
                let reason = slip(source, &error).unwrap_or(reason);
                Error::new(format!("not valid JSON: {reason} (column {})", error.column()))
            }
        };
        fault.on_line(error.line().max(1))
    })
}

/// What a person most likely did, told from the character that the parser stopped at.
fn slip(source: &str, error: &serde_json::Error) -> Option<&'static str> {
    let line = source.lines().nth(error.line().checked_sub(1)?)?;
    match line.get(error.column().checked_sub(1)?..)?.chars().next()? {
        '/' | '#' => Some("JSON has no comments; remove this one"),
        '`' => Some("remove the Markdown fence"),
        '\'' | '“' | '”' | '‘' | '’' => Some("use straight double quotes"),
        '\u{a0}' => Some("this is a no-break space; type a plain one"),
        _ => None,
    }
}

/// Appends one of our own values to `json`. Their keys are all text, so writing them cannot fail.
pub fn write(json: &mut Vec<u8>, value: &impl serde::Serialize) {
    _ = serde_json::to_writer(json, value);
}

/// The members of an object, or the entries of a list under their indices, each with its text.
///
/// Each text is a slice of `source`. Anything else, invalid JSON too, has no children.
pub fn children(source: &str) -> Vec<(String, &str)> {
    serde_json::from_str::<Children<'_>>(source).map_or_else(|_| Vec::new(), |found| found.0)
}

/// Where `part`, a slice of `source`, lies in it.
pub fn span(source: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - source.as_ptr().addr();
    start..start + part.len()
}

/// The line of the value at a dotted path, or of its nearest parent that `source` holds.
pub fn line_of(source: &str, dotted: &str) -> usize {
    let mut part = source.trim_start();
    for segment in path::segments(dotted) {
        match children(part).into_iter().find(|(key, _)| key == segment) {
            Some((_, child)) => part = child,
            None => break,
        }
    }
    text::line_at(source, span(source, part).start)
}

/// Builds a value.
#[derive(Clone, Copy)]
struct Strict<'a> {
    /// After a fault, the path to it, innermost segment first.
    trail: &'a RefCell<Vec<String>>,
    /// How many more values may be read.
    room: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for Strict<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Value, D::Error> {
        let full =
            || de::Error::custom(format!("more than the limit of {MOST_VALUES} JSON values"));
        self.room.set(self.room.get().checked_sub(1).ok_or_else(full)?);
        from.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident: $type:ty),+) => {$(
        fn $visit<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )+};
}

impl<'de> Visitor<'de> for Strict<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = entries
            .next_element_seed(self)
            .inspect_err(|_| self.trail.borrow_mut().push(items.len().to_string()))?
        {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut members = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            let value = if members.contains_key(&key) {
                Err(de::Error::custom("given twice; keep one"))
            } else {
                entries.next_value_seed(self)
            };
            let value = value.inspect_err(|_| self.trail.borrow_mut().push(key.clone()))?;
            members.insert(key, value);
        }
        Ok(Value::Object(members))
    }
}

struct Children<'a>(Vec<(String, &'a str)>);

impl<'de> Deserialize<'de> for Children<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Children<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(item) = entries.next_element::<&RawValue>()? {
            self.0.push((self.0.len().to_string(), item.get()));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = entries.next_entry::<String, &RawValue>()? {
            self.0.push((key, value.get()));
        }
        Ok(self)
    }
}
