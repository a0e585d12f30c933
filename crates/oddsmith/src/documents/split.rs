//! Tells the formats apart, and cuts a file into one document for each scenario.

use std::iter::once;

use oddsmith_core::{Error, json, text};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Document, Form};
use crate::link::is_link;

type Documents<'a> = Box<dyn Iterator<Item = Document> + 'a>;

/// The documents of a whole file, in order.
pub fn documents(source: &str) -> impl Iterator<Item = Document> {
    let found: Documents<'_> = if source.contains('\r') && !source.contains('\n') {
        Box::new(cut(&source.replace('\r', "\n")).collect::<Vec<_>>().into_iter())
    } else {
        cut(source)
    };
    found
}

/// Whether a file that starts with these lines has one scenario to a line, and so can be streamed.
pub fn opens_lines(start: &[u8]) -> bool {
    let ends_in_cr = |lines: &str| lines.lines().any(|line| line.trim().contains('\r'));
    // UTF-16 has zero bytes, and cannot be cut at single bytes.
    !start.contains(&0)
        && text::decode(start).is_ok_and(|lines| has_lines(&lines) && !ends_in_cr(&lines))
}

/// What one line of JSON Lines holds.
pub(super) fn line(line: &str, number: usize) -> Vec<Document> {
    match line.trim_end() {
        "" => Vec::new(),
        line if holds_link(line) => Document::from_link(line, Some(number)),
        line => vec![Document::new(line, number, Form::Json)],
    }
}

/// A bare fragment is left out, since a TOML comment looks like one.
fn holds_link(line: &str) -> bool {
    is_link(line) && !line.trim_start().starts_with('#')
}

fn cut(source: &str) -> Documents<'_> {
    if source.trim().is_empty() {
        let error = Error::new("it is empty; give a scenario as JSON or TOML");
        return Box::new(once(Document::refused(error)));
    }
    if let Some(values) = json_values(source) {
        return Box::new(numbered(source, values));
    }
    if has_lines(source) {
        return Box::new(source.lines().zip(1..).flat_map(|(text, number)| line(text, number)));
    }
    #[cfg(feature = "toml")]
    if !looks_like_json(source) {
        return Box::new(once(Document::new(source, 1, Form::Toml)));
    }
    Box::new(once(broken_json(source)))
}

/// The entries of an array, or values that follow each other as `jq` prints them.
fn json_values(source: &str) -> Option<Vec<&RawValue>> {
    serde_json::from_str(source).ok().or_else(|| {
        serde_json::Deserializer::from_str(source).into_iter().collect::<Result<_, _>>().ok()
    })
}

fn numbered<'a>(source: &'a str, values: Vec<&'a RawValue>) -> impl Iterator<Item = Document> + 'a {
    values.into_iter().scan((0, 1), |(counted, line), value| {
        let start = json::span(source, value.get()).start;
        *line += source[*counted..start].matches('\n').count();
        *counted = start;
        Some(Document::new(value.get(), *line, Form::Json))
    })
}

/// Whether text is JSON Lines, though some of its lines may be bad.
fn has_lines(source: &str) -> bool {
    #[derive(Deserialize)]
    struct Headed {
        #[serde(rename = "kind")]
        _kind: IgnoredAny,
    }
    let is_scenario = |line: &str| {
        holds_link(line) || line.starts_with('{') && serde_json::from_str::<Headed>(line).is_ok()
    };
    let mut lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let opens_value = matches!(first, "{" | "[") || first.starts_with('[') && first.ends_with(',');
    let goes_on = || serde_json::from_str::<IgnoredAny>(first).is_err_and(|error| error.is_eof());
    let whole_object = first.starts_with('{') && first.ends_with('}') && !goes_on();
    whole_object || holds_link(first) || !opens_value && lines.any(is_scenario)
}

#[cfg(feature = "toml")]
fn looks_like_json(source: &str) -> bool {
    let start = source.trim_start();
    match start.strip_prefix('[') {
        // A TOML table's heading has a name here.
        Some(inside) => !inside.trim_start_matches('[').starts_with(char::is_alphabetic),
        None => start.starts_with(['{', '/', '`']),
    }
}

/// A long array with a slip in it is refused for the slip, not for its length.
fn broken_json(source: &str) -> Document {
    match serde_json::from_str::<IgnoredAny>(source) {
        Err(error) if source.len() > super::MOST_SCENARIO_BYTES => {
            Document::refused(Error::new(format!("not valid JSON: {error}")).on_line(error.line()))
        }
        _ => Document::new(source, 1, Form::Json),
    }
}
