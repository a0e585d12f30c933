//! Dotted paths into drafts and reports, such as `attacker.aim` or `lines.0.toHit`.

use serde_json::{Map, Value};

use crate::Error;

/// The keys and list indices of a path.
pub fn segments(path: &str) -> impl Iterator<Item = &str> + Clone {
    path.split(['.', '[', ']']).filter(|segment| !segment.is_empty())
}

/// `child` under `parent`. Either may be empty.
pub fn join(parent: &str, child: &str) -> String {
    let dot = if parent.is_empty() || child.is_empty() { "" } else { "." };
    [parent, dot, child].concat()
}

/// The value at `path`. `null` counts as absent.
pub fn get<'a>(root: &'a Value, path: &str) -> Option<&'a Value> {
    let found = segments(path).try_fold(root, |value, segment| match value {
        Value::Array(items) => items.get(segment.parse::<usize>().ok()?),
        other => other.get(segment),
    });
    found.filter(|value| !value.is_null())
}

/// The value at `path`, for changing in place.
pub fn get_mut<'a>(root: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    segments(path).try_fold(root, |value, segment| match value {
        Value::Array(items) => items.get_mut(segment.parse::<usize>().ok()?),
        other => other.get_mut(segment),
    })
}

/// Puts `value` at `path`, making the objects on the way. A list may grow by one entry.
pub fn set(root: &mut Value, path: &str, value: Value) -> Result<(), Error> {
    let mut place = root;
    for segment in segments(path) {
        let index = segment.parse::<usize>().ok();
        if place.is_null() {
            *place =
                if index.is_some() { Value::Array(Vec::new()) } else { Value::Object(Map::new()) };
        }
        place = match (place, index) {
            (Value::Object(members), _) => members.entry(segment).or_insert(Value::Null),
            (Value::Array(items), Some(index)) if index <= items.len() => {
                if index == items.len() {
                    items.push(Value::Null);
                }
                &mut items[index]
            }
            _ => return Err(Error::at(path, format!("the scenario has no \"{segment}\" there"))),
        };
    }
    *place = value;
    Ok(())
}

/// Takes out the member or list entry at `path`, keeping the order of the rest.
pub fn remove(root: &mut Value, path: &str) -> Option<Value> {
    let (parent, last) = path.rsplit_once('.').unwrap_or(("", path));
    match get_mut(root, parent)? {
        Value::Object(members) => members.shift_remove(last),
        Value::Array(items) => {
            let index = last.parse().ok().filter(|&index| index < items.len())?;
            Some(items.remove(index))
        }
        _ => None,
    }
}
