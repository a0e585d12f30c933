//! The YAML of a stat block: scalars and lists of scalars, one key to a line.
//!
//! A general YAML library would not say where each value lies, which writing in place needs.

use oddsmith_core::json::{self, span};
use oddsmith_core::{Error, text, words};
use serde_json::{Map, Value};

use super::{Reader, Style, one_line};
use crate::monsters::node::Node;

pub(super) fn read(reader: &mut Reader<'_>, lines: &[&str]) -> Result<Map<String, Value>, Error> {
    let mut tree = Map::new();
    for (index, line) in lines.iter().enumerate() {
        let is_key = |key: &str| key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let Some((key, rest)) = line.split_once(':').filter(|(key, _)| is_key(key)) else {
            continue;
        };
        let rest = without_comment(rest);
        let below =
            lines[index + 1..].iter().map_while(|line| line.trim_start().strip_prefix("- "));
        let entries: Vec<_> = below.map(without_comment).collect();
        let value = match rest.trim().strip_prefix('[').and_then(|list| list.strip_suffix(']')) {
            Some(list) => {
                list.split(',').filter(|one| !one.trim().is_empty()).map(scalar).collect()
            }
            None if entries.is_empty() => scalar(rest),
            None => entries.iter().copied().map(scalar).collect(),
        };
        let end = span(reader.source, entries.last().unwrap_or(&rest)).end;
        let whole = &reader.source[span(reader.source, rest).start..end];
        let key = if key == "item_name" { "name" } else { key };
        reader.bind(format!("/{key}"), whole, Style::Yaml);
        if tree.insert(key.to_owned(), value).is_some() && key != "name" {
            let line = text::line_at(reader.source, span(reader.source, line).start);
            return Err(Error::at(words::clipped(key), "given twice; keep one").on_line(line));
        }
    }
    Ok(tree)
}

fn without_comment(written: &str) -> &str {
    let quoted = written.trim_start().starts_with(['\'', '"']);
    let from = if quoted { written.rfind(['\'', '"']).unwrap_or(0) } else { 0 };
    written[from..].find(" #").map_or(written, |comment| written[..from + comment].trim_end())
}

fn scalar(written: &str) -> Value {
    let written = written.trim();
    match written.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')) {
        Some(inner) => inner.replace("''", "'").into(),
        None if written.is_empty() => Value::Null,
        None => json::parse(written).unwrap_or_else(|_| written.into()),
    }
}

/// The value as it follows its key's colon, in the manner of `was`.
pub(super) fn write(value: &Node<'_>, was: &str) -> String {
    let entries = value.children();
    let first = was.find("- ").filter(|_| was.contains(['\r', '\n']));
    match (value.value, first) {
        (Value::Array(_), Some(dash)) if !entries.is_empty() => {
            let (lead, model) = was.split_at(dash + 2);
            entries.iter().flat_map(|entry| [lead.to_owned(), quoted(entry, model)]).collect()
        }
        (Value::Array(_), _) => {
            let entries: Vec<_> = entries.iter().map(|entry| quoted(entry, "")).collect();
            format!(" [{}]", entries.join(", "))
        }
        _ => format!(" {}", quoted(value, was.trim_start())),
    }
}

/// Quotes a string if the old one was quoted, or if YAML would read it as something else.
fn quoted(value: &Node<'_>, was: &str) -> String {
    let text = one_line(&value.printed());
    let reserved = ["true", "false", "null", "yes", "no", "on", "off"];
    let plain = text.starts_with(char::is_alphanumeric)
        && !text.contains([':', '#', ',', '[', ']', '{', '}'])
        && text.parse::<f64>().is_err()
        && !reserved.contains(&text.to_lowercase().as_str());
    match was.chars().next() {
        _ if !value.value.is_string() => text,
        Some('"') => Value::from(text).to_string(),
        first if plain && first != Some('\'') => text,
        _ => format!("'{}'", text.replace('\'', "''")),
    }
}
