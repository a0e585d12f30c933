//! Tells the words of a text from its markup.

/// A run of text, or one piece of markup. Every string is a slice of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Words(&'a str),
    /// An HTML tag or comment: what stands between its angle brackets.
    Tag(&'a str),
    /// `[[body]]{label}`.
    Enricher {
        body: &'a str,
        label: Option<&'a str>,
    },
    /// `@UUID[…]{label}`.
    Link {
        label: Option<&'a str>,
    },
}

/// No enricher or link is longer, so an unclosed one is not searched for to the end of the text.
const LONGEST: usize = 400;

pub(super) fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for (start, _) in text.match_indices(['<', '[', '@']) {
        if start >= done
            && let Some((piece, rest)) = markup(&text[start..])
        {
            pieces.extend([Piece::Words(&text[done..start]), piece]);
            done = text.len() - rest.len();
        }
    }
    pieces.push(Piece::Words(&text[done..]));
    pieces
}

/// Whether a tag sits within a sentence, where the others end one.
pub(crate) fn is_inline(tag: &str) -> bool {
    let inline = ["a", "b", "code", "em", "i", "mark", "s", "span", "strong", "sub", "sup", "u"];
    inline.iter().any(|name| name.eq_ignore_ascii_case(tag_name(tag)))
}

pub(super) fn tag_name(tag: &str) -> &str {
    let name = tag.trim_start_matches('/');
    name.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// The markup that `text` opens with, and what follows it.
fn markup(text: &str) -> Option<(Piece<'_>, &str)> {
    if let Some(inner) = text.strip_prefix('<') {
        let opens = inner.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '/' | '!'));
        let (tag, rest) = inner.split_at(inner.find(['<', '>']).filter(|_| opens)?);
        Some((Piece::Tag(tag), rest.strip_prefix('>')?))
    } else if let Some(inner) = text.strip_prefix("[[") {
        let (body, rest) = until(inner, "]]").filter(|(body, _)| !body.contains("[["))?;
        let (label, rest) = label(rest);
        Some((Piece::Enricher { body, label }, rest))
    } else {
        let inner = text.strip_prefix('@')?.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let (label, rest) = label(until(inner.strip_prefix('[')?, "]")?.1);
        Some((Piece::Link { label }, rest))
    }
}

fn label(text: &str) -> (Option<&str>, &str) {
    let found = text.strip_prefix('{').and_then(|inner| until(inner, "}"));
    found
        .filter(|(label, _)| !label.starts_with('{'))
        .map_or((None, text), |(label, rest)| (Some(label), rest))
}

fn until<'a>(text: &'a str, end: &str) -> Option<(&'a str, &'a str)> {
    let length = text[..text.floor_char_boundary(LONGEST)].find(end)?;
    Some((&text[..length], &text[length + end.len()..]))
}
