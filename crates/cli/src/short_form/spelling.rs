//! How keys and named values are spelled on a command line.

use oddsmith::internal::core::{Choice, Field, Shape};
use serde_json::Value;

/// `armorPenetration` as `armor-penetration`, and `Great Weapon` as `great-weapon`.
pub(crate) fn kebab(name: &str) -> String {
    let mut spelled = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        let new_word = letter.is_uppercase() && (last.is_lowercase() || last.is_ascii_digit());
        if new_word {
            spelled.push('-');
        }
        spelled.push(if letter == ' ' { '-' } else { letter.to_ascii_lowercase() });
        last = letter;
    }
    spelled
}

/// Whether two names differ only in letter case and in how their words are joined.
pub(super) fn alike(a: &str, b: &str) -> bool {
    let letters = |name: &str| name.replace(['-', '_', ' ', '\''], "").to_lowercase();
    !a.is_empty() && letters(a) == letters(b)
}

/// The shortest way to name a field.
pub(super) fn key(field: &Field) -> String {
    if field.short.is_empty() { kebab(field.key) } else { field.short.to_lowercase() }
}

/// The named value that `word` spells.
pub(super) fn choice(shape: &Shape, word: &str) -> Option<&'static Choice> {
    let spells = |choice: &&Choice| {
        alike(word, choice.value) || choice.aliases.iter().any(|alias| alike(word, alias))
    };
    shape.choices().iter().find(spells)
}

/// What was typed as a draft value, with each named value as a scenario spells it.
pub(super) fn value(shape: &Shape, text: &str) -> Value {
    match shape {
        Shape::List { item, .. } if text.trim().is_empty() => item.typed(text),
        Shape::List { item, .. } => text.split([',', '/']).map(|part| value(item, part)).collect(),
        _ => choice(shape, text).map_or_else(|| shape.typed(text), |choice| choice.value.into()),
    }
}
