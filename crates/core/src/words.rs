//! Wording that every game shares, so that all of them speak alike.

use std::fmt::Display;

use serde_json::Value;

/// A chance as a percentage that never rounds to certainty or to nothing: "62%", "0.4%", ">99.9%".
pub fn percent(chance: f64) -> String {
    let places = usize::from(!(0.0995..0.99).contains(&chance));
    percent_to(chance, places)
}

/// As [`percent`], always to one decimal place, for tables.
pub fn fine_percent(chance: f64) -> String {
    percent_to(chance, 1)
}

fn percent_to(chance: f64, places: usize) -> String {
    match chance {
        ..=0.0 => "0%".to_owned(),
        ..0.0005 => "<0.1%".to_owned(),
        ..0.9995 => format!("{}%", decimal(chance * 100.0, places)),
        // Sums of chances miss 1 by rounding alone.
        ..0.999_999_999_999 => ">99.9%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A number to so many decimal places, halves up, with a true minus sign and never "−0".
pub fn decimal(number: f64, places: usize) -> String {
    let scale = 10_u64.pow(places as u32);
    // The nudge lets 0.125 and its neighbour 0.124999999999 print alike.
    let scaled = (number.abs() * scale as f64 + 1e-9).round() as u64;
    let sign = if number < 0.0 && scaled > 0 { "−" } else { "" };
    match places {
        0 => format!("{sign}{scaled}"),
        _ => format!("{sign}{}.{:0places$}", scaled / scale, scaled % scale),
    }
}

/// A whole number with its sign: "+2", "−1", "+0".
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

/// A count with its noun: "1 wound", "3 wounds".
pub fn count(number: impl Into<i64>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

/// "a", "a or b", "a, b or c", with `last` as the joining word.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((end, rest)) if !rest.is_empty() => format!("{} {last} {end}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// As [`capitalised`], for our own English. It spares the web app Unicode's case tables.
pub fn sentence_case(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The start of a user's text, short enough to stand in a message.
pub fn clipped(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// The name that a player gave, clipped, or `otherwise` if it says nothing.
pub fn name_or(name: Option<&str>, otherwise: &str) -> String {
    clipped(name.map(str::trim).filter(|name| !name.is_empty()).unwrap_or(otherwise))
}

/// A user's text in quotes, clipped and with control characters escaped.
pub fn quoted(text: &str) -> String {
    Value::from(clipped(text)).to_string()
}

/// A value as an error names it.
pub fn found(value: &Value) -> String {
    match value {
        Value::String(text) if text.trim().is_empty() => "nothing".to_owned(),
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("a list of {}", items.len()),
        Value::Object(_) => "an object".to_owned(),
        other => other.to_string(),
    }
}

/// The name that `word` was most likely meant to be, if any is close.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = clipped(word.trim()).to_ascii_lowercase();
    let scored = names
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&word, &name.to_ascii_lowercase()), name));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|(likeness, _)| *likeness >= 0.8).map(|(_, name)| name)
}

/// The ending `; did you mean "x"?` of a message, or nothing when no name is close.
pub fn did_you_mean<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, names).map(|name| format!("; did you mean \"{name}\"?")).unwrap_or_default()
}
