//! A scenario and its answer as plain text, for a chat.

use oddsmith::internal::core::{Block, Explanation, Field, Layout, Shape};
use serde_json::Value;

/// The headline, the figures, the set-up and the link.
pub(super) fn text(explanation: &Explanation, setup: &[String], link: &str) -> String {
    let mut lines = vec![explanation.headline.clone()];
    lines.extend(
        explanation.figures.iter().map(|figure| format!("{}: {}", figure.label, figure.print())),
    );
    if let Some(Block::Table { columns, rows, .. }) = explanation.blocks.first() {
        lines.extend([columns].into_iter().chain(rows).map(|cells| cells.join(" | ")));
    }
    [lines.join("\n"), setup.join("\n"), link.to_owned()].join("\n\n")
}

/// What a document sets: a line for each side or list entry, then one for the rest.
pub(crate) fn setup(layout: &Layout, document: &Value) -> Vec<String> {
    if let Value::Array(scenarios) = document {
        let of_one = |(scenario, letter): (&Value, &str)| {
            let name = scenario["name"].as_str().unwrap_or(letter).to_owned();
            setup(layout, scenario).into_iter().map(move |line| format!("{name} · {line}"))
        };
        return scenarios.iter().zip(["A", "B"]).flat_map(of_one).collect();
    }
    let (mut lines, mut rest) = (Vec::new(), Vec::new());
    for field in layout.fields() {
        let value = &document[field.key];
        match (field.shape, value) {
            (Shape::Record(inner), Value::Object(_)) => {
                lines.push(format!("{}: {}", field.label, record(inner, value)));
            }
            (Shape::List { item: Shape::Record(inner), .. }, Value::Array(entries)) => {
                lines.extend(entries.iter().map(|entry| record(inner, entry)));
            }
            _ => rest.extend(phrase(field, value)),
        }
    }
    lines.extend((!rest.is_empty()).then(|| rest.join(", ")));
    lines
}

/// What a record sets, in a line.
pub(crate) fn record(layout: &Layout, value: &Value) -> String {
    let phrases: Vec<_> =
        layout.fields().into_iter().filter_map(|field| phrase(field, &value[field.key])).collect();
    if phrases.is_empty() { "all defaults".to_owned() } else { phrases.join(", ") }
}

fn phrase(field: &Field, value: &Value) -> Option<String> {
    match (value, field.shape) {
        (Value::Null, _) => None,
        (Value::Bool(true), _) => Some(field.label.to_owned()),
        (Value::String(text), Shape::Text { .. }) => Some(text.clone()),
        (Value::Object(_), shape) => {
            Some(format!("{} ({})", field.label, record(shape.layout()?, value)))
        }
        (Value::Array(entries), Shape::List { item, .. }) => {
            let entry = |entry: &Value| match (entry, item.layout()) {
                (Value::Object(_), Some(layout)) => {
                    entry["name"].as_str().map_or_else(|| record(layout, entry), str::to_owned)
                }
                _ => Field { shape: *item, ..*field }.word(entry),
            };
            (!entries.is_empty()).then(|| {
                format!(
                    "{} ({})",
                    field.label,
                    entries.iter().map(entry).collect::<Vec<_>>().join("; ")
                )
            })
        }
        _ => Some(format!("{} {}", field.label, field.word(value))),
    }
}
