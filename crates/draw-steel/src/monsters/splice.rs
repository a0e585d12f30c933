//! Writes a changed JSON tree over the text that it came from, touching only what differs.

use std::collections::{BTreeMap, HashMap};

use oddsmith_core::json::{children, span};
use serde_json::Value;

/// `source`, which holds `old`, changed as little as it takes to hold `new`.
pub(super) fn rewrite(source: &str, old: &Value, new: &Value) -> String {
    let whole = span(source, source.trim());
    let mut written = source[..whole.start].to_owned();
    value(&mut written, &source[whole.clone()], old, new);
    written + &source[whole.end..]
}

fn value(written: &mut String, source: &str, old: &Value, new: &Value) {
    match (old, new) {
        _ if old == new => written.push_str(source),
        (Value::String(old), Value::String(new)) => string(written, source, old, new),
        (Value::Array(_), Value::Array(_)) | (Value::Object(_), Value::Object(_)) => {
            container(written, source, &entries(old), &entries(new));
        }
        _ => written.push_str(&new.to_string()),
    }
}

/// A member of an object, or an entry of a list with no key.
type Entry<'a> = (Option<&'a str>, &'a Value);

fn entries(container: &Value) -> Vec<Entry<'_>> {
    let members = container.as_object().into_iter().flatten();
    let listed = container.as_array().into_iter().flatten();
    let members = members.map(|(key, value)| (Some(key.as_str()), value));
    members.chain(listed.map(|value| (None, value))).collect()
}

/// How one entry is written: `lead` is its comma and indentation, and `colon` follows its key.
#[derive(Clone, Copy)]
struct Written<'a> {
    lead: &'a str,
    key: &'a str,
    colon: &'a str,
    value: &'a str,
}

/// The entries of a container's text, and what follows the last.
fn layout(source: &str) -> (Vec<Written<'_>>, &str) {
    let mut done = 1;
    let mut entries = Vec::new();
    for (_, value) in children(source) {
        let place = span(source, value);
        let gap = &source[done..place.start];
        let key = gap.find('"').zip(gap.rfind('"'));
        let key = key.map_or(gap.len()..gap.len(), |(open, close)| open..close + 1);
        let (lead, colon) = (&gap[..key.start], &gap[key.end..]);
        entries.push(Written { lead, key: &gap[key], colon, value });
        done = place.end;
    }
    (entries, &source[done..])
}

fn container(written: &mut String, source: &str, old: &[Entry<'_>], new: &[Entry<'_>]) {
    let (laid, tail) = layout(source);
    let by_key: HashMap<_, _> =
        old.iter().enumerate().filter_map(|(index, (key, _))| Some(((*key)?, index))).collect();
    let colon = laid.first().map_or(":", |first| first.colon);
    written.push_str(&source[..1]);
    for (index, &(key, new)) in new.iter().enumerate() {
        match laid.get(index).or(laid.last()) {
            Some(model) if index < laid.len() || laid.len() > 1 => written.push_str(model.lead),
            model => {
                written.extend([if index > 0 { "," } else { "" }, model.map_or("", |m| m.lead)]);
            }
        }
        let kept = key.and_then(|key| by_key.get(key).copied());
        match (kept, key) {
            (Some(kept), _) => written.extend([laid[kept].key, laid[kept].colon]),
            (None, Some(key)) => written.extend([&Value::from(key).to_string(), colon]),
            (None, None) => {}
        }
        // A new key takes the layout of the value that stood in its place: it may be a rename.
        let model = kept.unwrap_or(index);
        match laid.get(model).zip(old.get(model)) {
            Some((laid, (_, old))) => value(written, laid.value, old, new),
            None => written.push_str(&new.to_string()),
        }
    }
    written.push_str(if new.is_empty() { tail.trim_start() } else { tail });
}

/// Writes each character as the old string spelled it, so that escapes survive.
fn string(written: &mut String, source: &str, old: &str, new: &str) {
    let mut spellings = BTreeMap::new();
    let mut rest = &source[1..];
    for letter in old.chars() {
        let length = match rest.as_bytes() {
            [b'\\', b'u', ..] => 6 * letter.len_utf16(),
            [b'\\', ..] => 2,
            _ => letter.len_utf8(),
        };
        spellings.entry(letter).or_insert(&rest[..length]);
        rest = &rest[length..];
    }
    written.push('"');
    for letter in new.chars() {
        if let Some(spelling) = spellings.get(&letter) {
            written.push_str(spelling);
        } else {
            let quoted = Value::from(letter.to_string()).to_string();
            written.push_str(&quoted[1..quoted.len() - 1]);
        }
    }
    written.push('"');
}
