//! Scenarios written in TOML.

use oddsmith_core::{Error, path, text, words};
use serde_json::{Number, Value};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// Reads a TOML file as the JSON object that means the same.
pub(super) fn parse(source: &str) -> Result<Value, Error> {
    let root = DeTable::parse(source).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let problem = match error.message() {
            "duplicate key" => {
                let key = words::clipped(source.get(span.clone()).unwrap_or_default());
                Error::at(key, "given twice; keep one")
            }
            reason if source.contains('=') => Error::new(format!("not valid TOML: {reason}")),
            _ => Error::new("not a scenario; expected JSON, JSON Lines, TOML or a share link"),
        };
        problem.on_line(text::line_at(source, span.start))
    })?;
    table(root.get_ref()).map_err(|error| error.located(|fault| Some(line_of(source, &fault.path))))
}

/// The line of the value at a dotted path, or of its nearest parent that `source` holds.
pub(super) fn line_of(source: &str, dotted: &str) -> usize {
    let Ok(root) = DeTable::parse(source) else { return 1 };
    let root = Spanned::new(0..0, DeValue::Table(root.into_inner()));
    let mut place = &root;
    for segment in path::segments(dotted) {
        let child = match place.get_ref() {
            DeValue::Array(items) => segment.parse().ok().and_then(|index: usize| items.get(index)),
            other => other.get(segment),
        };
        let Some(child) = child else { break };
        place = child;
    }
    text::line_at(source, place.span().start)
}

fn table(members: &DeTable<'_>) -> Result<Value, Error> {
    let member = |(key, given): (&Spanned<_>, &Spanned<DeValue<'_>>)| {
        let key = ToString::to_string(key.get_ref());
        let value = value(given.get_ref()).map_err(|error| error.within(&key))?;
        Ok((key, value))
    };
    members.iter().map(member).collect()
}

fn value(given: &DeValue<'_>) -> Result<Value, Error> {
    let number = match given {
        DeValue::String(text) => return Ok(text.as_ref().into()),
        DeValue::Boolean(flag) => return Ok((*flag).into()),
        DeValue::Datetime(date) => return Ok(date.to_string().into()),
        DeValue::Table(members) => return table(members),
        DeValue::Array(items) => {
            let entries = items.iter().enumerate();
            return entries
                .map(|(index, item)| value(item.get_ref()).map_err(|error| error.within(index)))
                .collect();
        }
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(Number::from)
        }
        DeValue::Float(number) => number.as_str().parse().ok().and_then(Number::from_f64),
    };
    number.map(Value::Number).ok_or_else(|| Error::new("expected a number of ordinary size"))
}
