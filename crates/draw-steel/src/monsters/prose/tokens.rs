//! A text as the words and marks that a reader sees.

use super::pieces::{Piece, is_inline, pieces};
use crate::DamageType;

/// Every string is a slice of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A run of letters and digits.
    Word(&'a str),
    /// Punctuation. A link or the end of a paragraph is a full stop.
    Mark(char),
    /// The body of an enricher. The tokens of its label follow it.
    Enricher(&'a str),
}

impl<'a> Token<'a> {
    pub(super) fn word(self) -> &'a str {
        if let Self::Word(word) = self { word } else { "" }
    }

    pub(super) fn is_damage_type(self) -> bool {
        DamageType::named(self.word()).is_some()
    }

    pub(super) fn is_any(self, words: &[&str]) -> bool {
        words.iter().any(|word| word.eq_ignore_ascii_case(self.word()))
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for piece in pieces(text) {
        match piece {
            Piece::Words(words) => split(words, &mut tokens),
            Piece::Tag(tag) if is_inline(tag) => {}
            Piece::Tag(_) | Piece::Link { .. } => tokens.push(Token::Mark('.')),
            Piece::Enricher { body, label } => {
                tokens.push(Token::Enricher(body));
                split(label.unwrap_or_default(), &mut tokens);
            }
        }
    }
    tokens
}

fn split<'a>(mut text: &'a str, tokens: &mut Vec<Token<'a>>) {
    while let Some(first) = text.chars().next() {
        let length = if first.is_alphanumeric() {
            let word = &text[..word_length(text)];
            tokens.push(Token::Word(word));
            word.len()
        } else if let Some((letter, length)) = entity(text) {
            tokens.extend((!letter.is_whitespace()).then_some(Token::Mark(letter)));
            length
        } else {
            // Asterisks and underscores are Markdown's emphasis, and a backslash its escape.
            let unseen = first.is_whitespace() || matches!(first, '*' | '_' | '\\');
            tokens.extend((!unseen).then_some(Token::Mark(first)));
            first.len_utf8()
        };
        text = &text[length..];
    }
}

/// "1,000" and "2.5" are one word each.
fn word_length(text: &str) -> usize {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let ends = |&(at, c): &(usize, char)| {
        !(c.is_alphanumeric() || matches!(c, '.' | ',') && is_digit(at - 1) && is_digit(at + 1))
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// The character of the HTML entity that `text` opens with, and the entity's length.
pub(crate) fn entity(text: &str) -> Option<(char, usize)> {
    let inner = text.strip_prefix('&')?;
    let name = &inner[..inner.bytes().take(10).position(|byte| byte == b';')?];
    let letter = match name {
        "amp" => '&',
        "apos" => '\'',
        "gt" => '>',
        "hellip" => '…',
        "ldquo" => '“',
        "le" => '≤',
        "lsquo" => '‘',
        "lt" => '<',
        "mdash" => '—',
        "minus" => '−',
        "nbsp" => ' ',
        "ndash" => '–',
        "quot" => '"',
        "rdquo" => '”',
        "rsquo" => '’',
        "times" => '×',
        _ => {
            let code = name.strip_prefix('#')?;
            let hex = code.strip_prefix(['x', 'X']).map(|hex| u32::from_str_radix(hex, 16));
            char::from_u32(hex.unwrap_or_else(|| code.parse()).ok()?)?
        }
    };
    Some((letter, name.len() + 2))
}

/// An enricher's command in lower case, and its arguments without any `name=`.
pub(super) fn command(body: &str) -> (String, Vec<&str>) {
    let mut words = body.split_whitespace();
    let name = words.next().unwrap_or_default().trim_start_matches('/').to_ascii_lowercase();
    let value = |word| str::rsplit(word, '=').next().unwrap_or_default().trim_matches('"');
    (name, words.map(value).collect())
}
