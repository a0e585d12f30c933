//! The little English that a swap needs: plurals, capitals and articles.

use oddsmith_core::words::capitalised;

use super::token::is_letter;

/// The words after which a noun stands for one or more of its kind.
pub(super) const COUNTING: [&str; 11] =
    ["a", "an", "each", "any", "all", "one", "two", "another", "other", "more", "this"];

/// Words that stay in lower case inside a title.
const MINOR: [&str; 8] = ["a", "an", "and", "in", "of", "or", "the", "von"];

/// The words with their noun, the last before any "of", in the plural.
pub(super) fn plural(words: &str) -> String {
    let of = words.to_ascii_lowercase().find(" of ").unwrap_or(words.len());
    let (head, tail) = words.split_at(of);
    let lower = head.to_ascii_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    let (cut, ending) = if ends(&["folk", "undead"]) || !lower.ends_with(is_letter) {
        (0, "")
    } else if ends(&["lf", "rf"]) {
        (1, "ves")
    } else if ends(&["y"]) && !ends(&["ay", "ey", "iy", "oy", "uy"]) {
        (1, "ies")
    } else if ends(&["s", "x", "z", "sh", "ch"]) && !ends(&["arch"]) {
        (0, "es")
    } else {
        (0, "s")
    };
    [&head[..head.len() - cut], ending, tail].concat()
}

/// "a" or "an", by the first letter of what follows.
pub(super) fn article(next: &str) -> &'static str {
    let first = next.chars().find(|&c| is_letter(c)).and_then(|c| c.to_lowercase().next());
    if first.is_some_and(|c| "aeiouáàâäæéèêëíîïóôöúû".contains(c)) {
        "an"
    } else {
        "a"
    }
}

/// How some words use capitals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Capitals {
    /// war dog
    None,
    /// War dog
    First,
    /// War Dog
    Title,
    /// WAR DOG
    All,
}

impl Capitals {
    /// The capitals of `words`. One capitalised word is a title, unless it opens a sentence.
    pub(super) fn of(words: &str, opens_sentence: bool) -> Self {
        let capital = |word: &str| word.starts_with(char::is_uppercase);
        let mut later = words.split_whitespace().skip(1).peekable();
        if !capital(words) {
            Self::None
        } else if !words.contains(char::is_lowercase) && words.chars().count() > 1 {
            Self::All
        } else if later.peek().is_none() && !opens_sentence || later.any(capital) {
            Self::Title
        } else {
            Self::First
        }
    }

    pub(super) fn apply(self, words: &str) -> String {
        match self {
            Self::None => words.to_lowercase(),
            Self::First => capitalised(&words.to_lowercase()),
            Self::Title => {
                let word = |word: &str| {
                    if MINOR.contains(&word) { word.to_owned() } else { capitalised(word) }
                };
                capitalised(&words.split(' ').map(word).collect::<Vec<_>>().join(" "))
            }
            Self::All => words.to_uppercase(),
        }
    }
}
