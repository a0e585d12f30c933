//! The values that a field takes.

use serde_json::Value;

use crate::{Choice, Error, Layout, words};

/// The type and range of a field.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "each variant's summary covers its bounds")]
pub enum Shape {
    /// `true` or `false`.
    Flag,
    /// A whole number from `min` to `max`.
    Whole { min: i32, max: i32 },
    /// Any number from `min` to `max`.
    Number { min: i32, max: i32 },
    /// Free text of up to `max` characters.
    Text { max: usize },
    /// One of these named values.
    Choice(&'static [Choice]),
    /// The face that a die needs, 2 to 6 or `"4+"`, or one of these named values.
    Target(&'static [Choice]),
    /// A number or a dice expression whose greatest result is `max` at most.
    Dice { max: u32 },
    /// An object with these fields.
    Record(&'static Layout),
    /// From `min` to `max` entries of `item`.
    List { item: &'static Shape, min: usize, max: usize },
    /// An object of up to `max` entries whose keys and values are the user's.
    Pairs { key: &'static Shape, value: &'static Shape, max: usize },
    /// Any one of these.
    Either(&'static [Shape]),
}

impl Shape {
    /// A name that people give something.
    pub const NAME: Self = Self::Text { max: 1000 };

    /// A whole number from `min` to `max`.
    pub const fn whole(min: i32, max: i32) -> Self {
        Self::Whole { min, max }
    }

    /// From `min` to `max` entries of `item`.
    pub const fn list(item: &'static Self, min: usize, max: usize) -> Self {
        Self::List { item, min, max }
    }

    /// What is allowed, in words: "a whole number from 0 to 10".
    pub fn allowed(&self) -> String {
        let named =
            |choices: &'static [Choice]| choices.iter().map(|choice| words::quoted(choice.value));
        match *self {
            Self::Flag => "true or false".to_owned(),
            Self::Whole { min, max } => format!("a whole number from {min} to {max}"),
            Self::Number { min, max } => format!("a number from {min} to {max}"),
            Self::Text { max } => format!("text of up to {max} characters"),
            Self::Choice(choices) => words::list(named(choices), "or"),
            Self::Target(choices) => {
                words::list(["2 to 6".to_owned()].into_iter().chain(named(choices)), "or")
            }
            Self::Dice { max } => format!("a number or dice such as d3 or 2d6+1, up to {max}"),
            Self::Record(_) => "an object".to_owned(),
            Self::List { min, max, .. } if min == max => format!("a list of {max} entries"),
            Self::List { min: 0, max, .. } => format!("a list of up to {max} entries"),
            Self::List { min, max, .. } => format!("a list of {min} to {max} entries"),
            Self::Pairs { max, .. } => format!("an object of up to {max} entries"),
            Self::Either(shapes) => words::list(shapes.iter().map(Self::allowed), "or"),
        }
    }

    /// The error for a value that does not fit: what is allowed, what was found, the nearest name.
    pub fn refuse(&self, found: &Value) -> Error {
        let names = self.choices().iter().map(|choice| choice.value);
        let hint = found.as_str().map(|word| words::did_you_mean(word, names)).unwrap_or_default();
        Error::new(format!("expected {}, found {}{hint}", self.allowed(), words::found(found)))
    }

    /// The named values that it takes.
    pub fn choices(&self) -> &'static [Choice] {
        match *self {
            Self::Choice(choices) | Self::Target(choices) => choices,
            Self::Either(shapes) => {
                shapes.iter().map(Self::choices).find(|some| !some.is_empty()).unwrap_or(&[])
            }
            _ => &[],
        }
    }

    /// The fields of the object that it takes, if it takes one.
    pub fn layout(&self) -> Option<&'static Layout> {
        match *self {
            Self::Record(layout) => Some(layout),
            Self::Either(shapes) => shapes.iter().find_map(Self::layout),
            _ => None,
        }
    }

    /// The shape of a list's entries. Any other shape gives itself.
    pub fn entry(&self) -> &Self {
        if let Self::List { item, .. } = self { item } else { self }
    }

    /// Turns what was typed in a flag or a form into a draft value.
    ///
    /// Text that does not fit stays text, so that reading the draft reports it and nothing is lost.
    pub fn typed(&self, text: &str) -> Value {
        let word = text.trim();
        match *self {
            Self::Text { .. } => text.into(),
            Self::Choice(_) => word.into(),
            Self::Flag => match word.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" => true.into(),
                "false" | "no" | "off" => false.into(),
                _ => text.into(),
            },
            Self::List { item, .. } => word
                .split([',', '/'])
                .filter(|part| !part.is_empty())
                .map(|part| item.typed(part))
                .collect(),
            // Distances are in inches already.
            _ => number(word.trim_end_matches(['"', '″', '”'])).unwrap_or_else(|| text.into()),
        }
    }
}

/// Decimals go through the JSON reader, which spares the web app a second parser.
fn number(word: &str) -> Option<Value> {
    let word = word.replace('−', "-");
    let decimal = || {
        let (whole, fraction) = word.split_once('.')?;
        let sign = if whole.starts_with('-') { "-" } else { "" };
        let whole = match whole.strip_prefix(['-', '+']).unwrap_or(whole) {
            "" if !fraction.is_empty() => 0,
            digits => digits.parse::<u32>().ok()?,
        };
        crate::json::parse(&format!("{sign}{whole}.{fraction}0"))
            .ok()
            .filter(|_| fraction.bytes().all(|digit| digit.is_ascii_digit()))
    };
    word.parse::<i64>().ok().map(Value::from).or_else(decimal)
}
