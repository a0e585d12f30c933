//! Cuts text into words, the marks between them, and the markup that no swap may touch.

use std::borrow::Cow;

use crate::monsters::prose;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A run of letters and digits.
    Word,
    Space,
    /// One sign, or one HTML entity.
    Mark,
    /// An HTML tag inside a sentence, such as `<strong>`.
    InlineTag,
    /// Any other HTML tag. It ends a sentence.
    BlockTag,
    /// `[[/damage …]]`
    Damage,
    /// `[[/apply …]]`
    Apply,
    /// `@UUID[…]{label}` and its like.
    Link,
    /// `{{…}}`, any other `[[…]]`, a roll variable, an address or an image path.
    Sealed,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// What it is compared by: a word in lower case, one space for any, one apostrophe for any.
    pub key: Cow<'a, str>,
}

const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];

const IMAGE_ENDINGS: [&str; 8] = ["avif", "gif", "jpeg", "jpg", "png", "svg", "webm", "webp"];

pub(super) fn scan(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut may_start_path = true;
    while let Some(first) = rest.chars().next() {
        let path = || may_start_path.then(|| path(rest)).flatten().map(|len| (Kind::Sealed, len));
        let (kind, len) = markup(rest).or_else(path).unwrap_or_else(|| plain(rest, first));
        let (text, after) = rest.split_at(len);
        tokens.push(Token::new(kind, text));
        may_start_path = text.ends_with(ends_path);
        rest = after;
    }
    tokens
}

impl<'a> Token<'a> {
    fn new(kind: Kind, text: &'a str) -> Self {
        let key = match kind {
            Kind::Word if text.contains(char::is_uppercase) => text.to_lowercase().into(),
            Kind::Space => " ".into(),
            Kind::Mark if decoded(text).starts_with(APOSTROPHES) => "'".into(),
            Kind::Mark => decoded(text),
            _ => text.into(),
        };
        Self { kind, text, key }
    }

    /// Whether a swap may replace it.
    pub(super) fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Space | Kind::Mark)
    }

    /// Whether it only spaces or styles the words around it.
    pub(super) fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::Space | Kind::InlineTag) || matches!(&*self.key, "*" | "_")
    }

    /// What a reader sees of it.
    pub(super) fn shown(&self) -> Cow<'a, str> {
        let shown = match self.kind {
            Kind::InlineTag | Kind::BlockTag => "",
            Kind::Space => " ",
            Kind::Mark if self.text == "*" => "",
            Kind::Mark => return decoded(self.text),
            Kind::Link => {
                let label = self.text.split_once("]{").map(|(_, label)| label);
                label.map_or(self.text, |label| label.trim_end_matches('}'))
            }
            _ => self.text,
        };
        shown.into()
    }
}

/// Unicode counts `ʼ` as a letter, but prose uses it as an apostrophe.
pub(super) fn is_letter(c: char) -> bool {
    (c.is_alphanumeric() && c != 'ʼ') || ('\u{300}'..='\u{36f}').contains(&c)
}

fn decoded(mark: &str) -> Cow<'_, str> {
    prose::entity(mark).map_or(mark.into(), |(sign, _)| sign.to_string().into())
}

fn run(text: &str, of: impl Fn(char) -> bool) -> usize {
    text.find(|c| !of(c)).unwrap_or(text.len())
}

fn plain(rest: &str, first: char) -> (Kind, usize) {
    if is_letter(first) {
        (Kind::Word, run(rest, is_letter))
    } else if first.is_whitespace() {
        (Kind::Space, run(rest, char::is_whitespace))
    } else {
        (Kind::Mark, first.len_utf8())
    }
}

fn markup(rest: &str) -> Option<(Kind, usize)> {
    match rest.as_bytes() {
        [b'<', ..] => tag(rest),
        [b'&', ..] => entity(rest),
        [b'@', ..] => reference(rest),
        [b'[', b'[', ..] => enricher(rest),
        [b'{', b'{', ..] => Some((Kind::Sealed, enclosed(rest, "{{", "}}")?)),
        // The target of a Markdown link.
        [b']', b'(', ..] => Some((Kind::Sealed, enclosed(rest, "](", ")")?)),
        _ => None,
    }
}

/// The length of `open…close` at the start of `rest`, unless `open` comes again first.
fn enclosed(rest: &str, open: &str, close: &str) -> Option<usize> {
    let inside = rest.strip_prefix(open)?;
    let inside = &inside[..inside.find(open).unwrap_or(inside.len())];
    Some(open.len() + inside.find(close)? + close.len())
}

fn enricher(rest: &str) -> Option<(Kind, usize)> {
    let len = enclosed(rest, "[[", "]]")?;
    let command = rest[2..len - 2].split_whitespace().next().unwrap_or_default();
    let kind = match command.to_ascii_lowercase().as_str() {
        "/damage" => Kind::Damage,
        "/apply" => Kind::Apply,
        _ => Kind::Sealed,
    };
    Some((kind, len))
}

fn reference(rest: &str) -> Option<(Kind, usize)> {
    let variable = &rest[..=run(&rest[1..], |c| c.is_ascii_alphanumeric() || c == '.')];
    let name = variable.trim_end_matches('.').len();
    let Some(target) = enclosed(&rest[name..], "[", "]") else {
        return (name > 1).then_some((Kind::Sealed, name));
    };
    let label = enclosed(&rest[name + target..], "{", "}").unwrap_or(0);
    Some((Kind::Link, name + target + label))
}

fn entity(rest: &str) -> Option<(Kind, usize)> {
    let name = run(&rest[1..], |c| c.is_ascii_alphanumeric() || c == '#');
    let is_space = prose::entity(rest).is_some_and(|(sign, _)| sign.is_whitespace());
    let kind = if is_space { Kind::Space } else { Kind::Mark };
    (name > 0 && rest[1 + name..].starts_with(';')).then_some((kind, name + 2))
}

/// A tag or a comment. The `<` of a potency, as in `M < 2` or `M<2`, starts neither.
fn tag(rest: &str) -> Option<(Kind, usize)> {
    if rest.starts_with("<!--") {
        return Some((Kind::BlockTag, enclosed(rest, "<!--", "-->")?));
    }
    let named = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    if !named.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let mut at = 1;
    loop {
        at += rest[at..].find(['<', '>', '='])?;
        at += match rest.as_bytes()[at..] {
            [b'>', ..] => break,
            [b'=', quote @ (b'"' | b'\''), ..] => 3 + rest[at + 2..].find(char::from(quote))?,
            [b'=', ..] => 1,
            _ => return None,
        };
    }
    Some((if prose::is_inline(named) { Kind::InlineTag } else { Kind::BlockTag }, at + 1))
}

fn ends_path(c: char) -> bool {
    c.is_whitespace() || "<>()[]{}\"".contains(c)
}

fn path(rest: &str) -> Option<usize> {
    let path = rest[..run(rest, |c| !ends_path(c))].trim_end_matches(['.', ',', ';']);
    let (_, ending) = path.rsplit_once('.')?;
    let is_image = IMAGE_ENDINGS.iter().any(|image| image.eq_ignore_ascii_case(ending));
    (is_image || path.contains("://")).then_some(path.len())
}
