//! Numbers that know where they are written, and the edits that rewrite them there.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;

use super::node::{Node, Pointer};

/// The largest number that counts as one. It keeps every sum far inside `i32`.
const LARGEST: f64 = 999_999.0;

/// A whole value of the tree, or a part of one of its strings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub(crate) at: Pointer,
    pub(crate) span: Option<Range<usize>>,
}

/// A whole number of the file, with every spot that repeats it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) value: i32,
    pub(crate) spots: Vec<Spot>,
}

impl Number {
    pub(super) fn checked(value: f64, spot: Spot) -> Option<Self> {
        (value.fract() == 0.0 && value.abs() <= LARGEST)
            .then(|| Self { value: value as i32, spots: vec![spot] })
    }

    /// The number that starts at `from` in a string, and what follows it. A plus sign stays put.
    pub(super) fn starting<'t>(at: &str, text: &'t str, from: usize) -> Option<(Self, &'t str)> {
        let written = text[from..].trim_start();
        let signed = written.strip_prefix('+').unwrap_or(written);
        let digits = signed.strip_prefix(['-', '−']).unwrap_or(signed);
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let size: f64 = digits[..digits.len() - rest.len()].parse().ok()?;
        let goes_on =
            rest.strip_prefix(['.', ',']).is_some_and(|r| r.starts_with(char::is_numeric));
        if goes_on || rest.starts_with(char::is_alphanumeric) {
            return None;
        }
        let span = text.len() - signed.len()..text.len() - rest.len();
        let value = if digits.len() < signed.len() { -size } else { size };
        Some((Self::checked(value, Spot { at: at.to_owned(), span: Some(span) })?, rest))
    }

    /// The number at the first of these places that is present, to be written to them all.
    pub(super) fn first(places: &[Node<'_>]) -> Option<Self> {
        let value = places.iter().find(|place| place.is_present())?.whole()?;
        let spots = places.iter().filter_map(Node::number).flat_map(|number| number.spots);
        Some(Self { value, spots: spots.collect() })
    }
}

/// Changes to a tree. They are made together, because several may fall in one string.
#[derive(Debug, Default)]
pub(super) struct Edits {
    numbers: Vec<(Pointer, i32)>,
    parts: BTreeMap<Pointer, Vec<(Range<usize>, String)>>,
}

impl Edits {
    pub(super) fn set(&mut self, number: &Number, value: i32) {
        // One spot that keeps its value keeps its spelling; of several, a later one may be stale.
        if value != number.value || number.spots.len() > 1 {
            number.spots.iter().for_each(|spot| self.write(spot, &value.to_string()));
        }
    }

    /// Moves each of `numbers` by `rule`.
    pub(super) fn map<'a>(
        &mut self,
        numbers: impl IntoIterator<Item = &'a Number>,
        rule: impl Fn(i32) -> i32,
    ) {
        for number in numbers {
            self.set(number, rule(number.value));
        }
    }

    pub(super) fn write(&mut self, spot: &Spot, new: &str) {
        let at = spot.at.clone();
        match &spot.span {
            Some(span) => self.parts.entry(at).or_default().push((span.clone(), new.to_owned())),
            None => self.numbers.extend(new.parse().ok().map(|number| (at, number))),
        }
    }

    /// Whether they would change anything in `tree`.
    pub(super) fn change(&self, tree: &Value) -> bool {
        let differs = |(at, parts): (&Pointer, &Vec<(Range<usize>, String)>)| {
            let text = tree.pointer(at).and_then(Value::as_str).unwrap_or_default();
            parts.iter().any(|(span, new)| text.get(span.clone()) != Some(new))
        };
        self.numbers.iter().any(|(at, new)| Node::pointed(tree, at).whole() != Some(*new))
            || self.parts.iter().any(differs)
    }

    /// Every value keeps its JSON type.
    pub(super) fn apply(self, tree: &mut Value) {
        for (at, number) in self.numbers {
            if let Some(value) = tree.pointer_mut(&at) {
                *value = if value.is_f64() { f64::from(number).into() } else { number.into() };
            }
        }
        for (at, parts) in self.parts {
            if let Some(Value::String(text)) = tree.pointer_mut(&at) {
                *text = spliced(text, parts);
            }
        }
    }
}

/// `text` with these parts replaced. Of two that overlap, the first wins.
pub(super) fn spliced(text: &str, mut parts: Vec<(Range<usize>, String)>) -> String {
    parts.sort_by_key(|(span, _)| span.start);
    let mut written = String::with_capacity(text.len());
    let mut done = 0;
    for (span, new) in parts {
        if span.start >= done {
            written.extend([&text[done..span.start], &new]);
            done = span.end;
        }
    }
    written + &text[done..]
}
