//! The lines of a printed stat block that a reskin changes: "Fly, hover" and "Fire 5, cold 2".

use oddsmith_core::Value;
use oddsmith_core::words::capitalised;

use super::editor::Editor;
use crate::reskin::{DamageType, Movement};

/// The entries of a list of texts, or of one line with commas.
pub(super) fn entries(value: Option<&Value>) -> Vec<String> {
    match value {
        Some(Value::Array(list)) => {
            list.iter().filter_map(Value::as_str).map(str::to_owned).collect()
        }
        Some(Value::String(line)) => split(line),
        _ => Vec::new(),
    }
}

/// A dash stands for no entries.
fn split(line: &str) -> Vec<String> {
    let entries = line.split(',').map(str::trim);
    entries.filter(|entry| entry.contains(char::is_alphanumeric)).map(str::to_owned).collect()
}

/// Entries as one line, with a capital on the first alone.
pub(super) fn line(entries: &[String]) -> String {
    if entries.is_empty() {
        "-".to_owned()
    } else {
        capitalised(&entries.join(", ").to_lowercase())
    }
}

/// The new ways of moving, if they differ. A stat block lists all of them but walking.
pub(super) fn modes(editor: &mut Editor<'_>, old: &[String]) -> Option<Vec<String>> {
    let is_hover = |mode: &str| mode.eq_ignore_ascii_case("hover");
    let words =
        || old.iter().flat_map(|mode| mode.split([' ', '(', ')'])).filter(|word| !word.is_empty());
    let held: Vec<_> =
        [Movement::Walk].into_iter().chain(words().filter_map(Movement::named)).collect();
    let hovered = words().any(is_hover);
    let ways = editor.movement(held.clone(), hovered).unwrap_or_else(|| held.clone());
    let hovers = editor.change.hover.unwrap_or(hovered);
    if !ways.contains(&Movement::Walk) {
        editor.cannot_hold("a monster that cannot walk");
    }
    let listed = |ways: &[Movement]| {
        let listed = Movement::ALL[1..].iter().filter(|way| ways.contains(way));
        listed.map(|way| way.value().to_owned()).collect::<Vec<_>>()
    };
    let mut new = listed(&ways);
    if new == listed(&held) && hovers == hovered {
        return None;
    }
    let is_known = |word: &str| is_hover(word) || Movement::named(word).is_some();
    new.extend(hovers.then(|| "hover".to_owned()));
    new.extend(old.iter().filter(|mode| !mode.split(' ').any(is_known)).cloned());
    Some(new)
}

/// Immunities or weaknesses such as "Fire 5" after the swaps, if they differ. In a clash, the
/// larger wins.
pub(super) fn amounts_by_type(editor: &mut Editor<'_>, old: &[String]) -> Option<Vec<String>> {
    let swap = |entry: &String| {
        entry.split(' ').map(|word| editor.type_word(word)).collect::<Vec<_>>().join(" ")
    };
    let swapped: Vec<_> = old.iter().map(swap).collect();
    let read = |entry: &str| {
        let (word, amount) = entry.split_once(' ')?;
        Some((DamageType::named(word)?, amount.trim().parse::<i64>().ok()?))
    };
    if swapped == old {
        return None;
    }
    // An entry takes the capitals of its place in the line, not those of the place that it left.
    let kept = keep_largest(swapped, |entry| read(entry)).into_iter().zip(old);
    let in_place = |(new, old): (String, &String)| {
        if old.starts_with(char::is_uppercase) { capitalised(&new) } else { new.to_lowercase() }
    };
    Some(kept.map(in_place).collect())
}

/// Of entries that `read` gives the same key, keeps only the largest, in the place of the first.
pub(super) fn keep_largest<T, K: PartialEq>(
    entries: Vec<T>,
    read: impl Fn(&T) -> Option<(K, i64)>,
) -> Vec<T> {
    let mut kept: Vec<T> = Vec::new();
    for entry in entries {
        let rival = read(&entry).and_then(|(key, amount)| {
            kept.iter_mut().find_map(|rival| {
                let (_, held) = read(rival).filter(|(other, _)| *other == key)?;
                Some((rival, amount > held))
            })
        });
        match rival {
            Some((rival, true)) => *rival = entry,
            Some(_) => {}
            None => kept.push(entry),
        }
    }
    kept
}
