//! Finds one figure in a report's JSON. Reading it all would cost more than most answers do.

use oddsmith_core::{Error, json, path, words};
use serde_json::Value;

/// The lists of a distribution, which go on in zeros.
const OF_CHANCES: [&str; 4] = ["pmf", "atLeast", "plus", "minus"];

/// The value at a dotted path. A figure that this report leaves empty is `null`, and one that no
/// report has is an error.
pub(crate) fn pick(report: &str, dotted: &str) -> Result<Value, Error> {
    let (mut part, mut parent) = (report, "");
    for segment in path::segments(dotted) {
        let children = json::children(part);
        part = match (part.as_bytes(), segment.parse::<usize>()) {
            (b"null", _) => break,
            ([b'[', ..], Ok(index)) => {
                let past_the_end = if OF_CHANCES.contains(&parent) { "0.0" } else { "null" };
                children.get(index).map_or(past_the_end, |(_, entry)| entry)
            }
            _ => {
                let member = children.iter().find(|(key, _)| key == segment);
                member.ok_or_else(|| missing(part, segment, dotted))?.1
            }
        };
        parent = segment;
    }
    json::parse(part)
}

fn missing(within: &str, segment: &str, dotted: &str) -> Error {
    let members = if within.starts_with('{') { json::children(within) } else { Vec::new() };
    let keys = members.iter().map(|(key, _)| key.as_str());
    let mut cure = words::did_you_mean(segment, keys.clone());
    if cure.is_empty() && !members.is_empty() {
        cure = format!("; it has {}", words::list(keys, "and"));
    }
    Error::at("pick", format!("the report has no {}{cure}", words::quoted(dotted)))
}
