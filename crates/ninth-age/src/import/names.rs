//! Names and comma-separated rules as people and list builders write them.

/// Text without invisible characters, and with plain spaces, quotes and dashes.
pub(super) fn tidy(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => None,
        '‘' | '’' | '′' => Some('\''),
        '“' | '”' | '″' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        _ if char::is_control(letter) => Some(' '),
        _ => Some(letter),
    };
    let text: String = uncoloured(text).chars().filter_map(plain).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text copied from a terminal may bring its colour codes along.
fn uncoloured(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next();
    let is_parameter = |letter: char| letter.is_ascii_digit() || letter == ';';
    let rest = pieces
        .map(|piece| piece.trim_start_matches(is_parameter).strip_prefix('m').unwrap_or(piece));
    first.into_iter().chain(rest).collect()
}

/// Whether a name of ours has this key. Most differ in their first letter, which is quick to see.
pub(super) fn has_key(ours: &str, wanted: &str) -> bool {
    ours.get(..1).zip(wanted.get(..1)).is_some_and(|(one, other)| one.eq_ignore_ascii_case(other))
        && key(ours) == wanted
}

/// What two spellings of one name share: case, accents, punctuation and plurals are left out.
pub(super) fn key(name: &str) -> String {
    let letters: String = name.to_lowercase().chars().filter_map(unaccented).collect();
    let words = letters.split(|letter: char| !letter.is_alphanumeric() && letter != '+');
    words.map(|word| if word == "armor" { "armour" } else { word.trim_end_matches('s') }).collect()
}

fn unaccented(letter: char) -> Option<char> {
    Some(match letter {
        '\u{300}'..='\u{36f}' => return None,
        'à'..='å' => 'a',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'ç' => 'c',
        'ñ' => 'n',
        _ => letter,
    })
}

/// The pieces of `text` between the separators that stand outside brackets.
pub(super) fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (index, letter) in text.char_indices() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth == 0 && index >= start && text[index..].starts_with(separator) => {
                pieces.push(text[start..index].trim());
                start = index + separator.len();
            }
            _ => {}
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// `Aegis (5+)` as `Aegis` and `5+`. Without closing brackets, the second is empty.
pub(super) fn bracketed(text: &str) -> (&str, &str) {
    let pieces = text.strip_suffix(')').and_then(|open| open.split_once('('));
    pieces.map_or((text, ""), |(head, inside)| (head.trim(), inside.trim()))
}

/// An option without the label that some catalogues sort by, as in `Melee: Halberd`.
pub(super) fn unlabelled(name: &str) -> &str {
    name.split_once(": ").filter(|(label, _)| !label.contains(' ')).map_or(name, |(_, rest)| rest)
}
