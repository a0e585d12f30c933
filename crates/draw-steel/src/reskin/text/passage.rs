//! A piece of text being reworded: its tokens, and what each is to become.

use std::ops::Range;

use super::english::{COUNTING, Capitals};
use super::token::{Kind, Token, is_letter, scan};
use crate::reskin::Piece;

/// What a piece of text is, which decides how new words are written into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::reskin) enum Style {
    Html,
    Markdown,
    Plain,
    /// What one tier of a power roll does. It is no sentence, and it states durations.
    Tier,
    /// The name of an item or an effect.
    Title,
}

/// A run of tokens to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Phrase {
    /// Each token's key, and its spelling if it is a word.
    tokens: Vec<(String, String)>,
}

impl Phrase {
    pub(super) fn new(words: &str) -> Self {
        let token = |token: Token<'_>| (token.key.into_owned(), token.text.to_owned());
        Self { tokens: scan(words.trim()).into_iter().map(token).collect() }
    }

    pub(super) fn len(&self) -> usize {
        self.tokens.len()
    }
}

pub(super) struct Passage<'a> {
    pub style: Style,
    pub tokens: Vec<Token<'a>>,
    edits: Vec<Option<String>>,
}

impl<'a> Passage<'a> {
    pub(super) fn new(text: &'a str, style: Style) -> Self {
        let tokens = scan(text);
        Self { style, edits: vec![None; tokens.len()], tokens }
    }

    /// The key of the token at `at`, or nothing past the end.
    pub(super) fn key(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.key)
    }

    /// Whether `phrase` stands at `at`, in any case.
    pub(super) fn holds(&self, at: usize, phrase: &Phrase) -> bool {
        let here = self.tokens.get(at..at + phrase.len()).unwrap_or_default();
        let same =
            |(token, (key, _)): (&Token<'_>, &(String, _))| token.key == *key && token.is_text();
        !here.is_empty() && here.iter().zip(&phrase.tokens).all(same)
    }

    /// Whether `phrase` stands at `at` in the same case.
    pub(super) fn holds_exactly(&self, at: usize, phrase: &Phrase) -> bool {
        let same = |(token, (_, word)): (&Token<'_>, &(_, String))| {
            token.kind != Kind::Word || token.text == word
        };
        self.holds(at, phrase) && self.tokens[at..].iter().zip(&phrase.tokens).all(same)
    }

    /// The token before `at`, past any spaces and styling.
    pub(super) fn previous(&self, at: usize) -> Option<usize> {
        self.tokens[..at].iter().rposition(|token| !token.is_filler())
    }

    /// The first token from `at` on, past any spaces and styling.
    pub(super) fn next(&self, at: usize) -> Option<usize> {
        (at..self.tokens.len()).find(|&at| !self.tokens[at].is_filler())
    }

    /// Where one of `words` stands just before `at`, unless a swap has taken it.
    pub(super) fn preceded_by(&self, at: usize, words: &[&str]) -> Option<usize> {
        self.previous(at).filter(|&at| words.contains(&self.key(at)) && self.edits[at].is_none())
    }

    /// Where one of `words` stands next from `at` on.
    pub(super) fn followed_by(&self, at: usize, words: &[&str]) -> Option<usize> {
        self.next(at).filter(|&at| words.contains(&self.key(at)))
    }

    pub(super) fn is_counted(&self, at: usize) -> bool {
        self.previous(at).is_some_and(|at| COUNTING.contains(&self.key(at)))
    }

    /// Whether a sentence starts at `at`. One does after a label such as "Effect:".
    pub(super) fn opens_sentence(&self, at: usize) -> bool {
        for token in self.tokens[..at].iter().rev() {
            if self.breaks_line(token) {
                return true;
            }
            if !token.is_filler() && !"\"'“”‘()>#|-".contains(&*token.key) {
                return matches!(&*token.key, "." | "!" | "?" | ":");
            }
        }
        true
    }

    fn breaks_line(&self, token: &Token<'_>) -> bool {
        let new_line = token.kind == Kind::Space && token.text.contains('\n');
        token.kind == Kind::BlockTag || new_line && self.style != Style::Html
    }

    pub(super) fn capitals(&self, span: Range<usize>) -> Capitals {
        let opens = self.style != Style::Title && self.opens_sentence(span.start);
        Capitals::of(&self.before(span), opens)
    }

    /// The text of `span` as it was.
    pub(super) fn before(&self, span: Range<usize>) -> String {
        self.tokens[span].iter().map(|token| token.text).collect()
    }

    /// The text of `span` as it now stands.
    pub(super) fn after(&self, span: Range<usize>) -> String {
        span.map(|at| self.edits[at].as_deref().unwrap_or(self.tokens[at].text)).collect()
    }

    pub(super) fn is_changed(&self, at: usize) -> bool {
        self.edits[at].is_some()
    }

    /// Puts `text` in the place of `span`. Tags stay, so that they remain balanced.
    pub(super) fn replace(&mut self, span: Range<usize>, text: String) {
        if self.after(span.clone()) == text {
            return;
        }
        let mut text = Some(text);
        for at in span {
            let token = &self.tokens[at];
            if token.kind == Kind::Space || !token.is_filler() {
                self.edits[at] = Some(text.take().unwrap_or_default());
            }
        }
    }

    /// Puts `word` in the place of the word at `at`, with the same capitals.
    pub(super) fn replace_word(&mut self, at: usize, word: &str) {
        self.replace(at..at + 1, self.capitals(at..at + 1).apply(word));
    }

    /// A user's words, written so that they stay text.
    pub(super) fn escaped(&self, words: &str) -> String {
        self.style.escaped(words)
    }

    /// Each changed sentence, as alternating kept and changed pieces.
    pub(super) fn changed_sentences(&self) -> Vec<Vec<Piece>> {
        let mut sentences = Vec::new();
        let mut start = 0;
        for (at, token) in self.tokens.iter().enumerate() {
            let stops = token.kind == Kind::Space
                && at > 0
                && !self.is_changed(at)
                && matches!(self.key(at - 1), "." | "!" | "?");
            if stops || self.breaks_line(token) {
                sentences.push(start..at);
                start = at + 1;
            }
        }
        sentences.push(start..self.tokens.len());
        let changed = sentences.into_iter().map(|sentence| self.pieces(sentence));
        changed.filter(|pieces| pieces.iter().any(|piece| piece.before != piece.after)).collect()
    }

    fn pieces(&self, sentence: Range<usize>) -> Vec<Piece> {
        let shown = |at: &usize| !self.tokens[*at].shown().trim().is_empty();
        let ends = sentence.clone().find(shown).zip(sentence.rev().find(shown));
        let mut pieces: Vec<(bool, Piece)> = Vec::new();
        for at in ends.into_iter().flat_map(|(first, last)| first..=last) {
            let before = self.tokens[at].shown();
            let after = self.edits[at].as_ref().map(|new| self.style.unescaped(new));
            for (before, after) in narrowed(&before, after.as_deref().unwrap_or(&before)) {
                let changed = before != after;
                let mut piece = pieces.pop_if(|(last, _)| *last == changed).unwrap_or_default().1;
                piece.before += before;
                piece.after += after;
                pieces.push((changed, piece));
            }
        }
        pieces.into_iter().map(|(_, piece)| piece).collect()
    }
}

/// A token before and after. An enricher goes word by word, so that only its swap stands out.
fn narrowed<'a>(before: &'a str, after: &'a str) -> Vec<(&'a str, &'a str)> {
    let words = |text: &'a str| {
        let parts = text.split_inclusive(|c| !is_letter(c));
        let parts = parts.map(|part| part.split_at(part.trim_end_matches(|c| !is_letter(c)).len()));
        parts.flat_map(<[&str; 2]>::from).filter(|part| !part.is_empty()).collect::<Vec<_>>()
    };
    let [old, new] = [before, after].map(words);
    if before.starts_with("[[") && old.len() == new.len() {
        old.into_iter().zip(new).collect()
    } else {
        vec![(before, after)]
    }
}

impl Style {
    fn escapes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Html => &[("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")],
            Self::Markdown => &[
                ("\\", "\\\\"),
                ("*", "\\*"),
                ("_", "\\_"),
                ("|", "\\|"),
                ("<", "\\<"),
                ("[", "\\["),
                ("`", "\\`"),
            ],
            // Foundry shows a tier as HTML, but the other formats do not.
            Self::Tier => &[("<", "&lt;")],
            Self::Plain | Self::Title => &[],
        }
    }

    pub(in crate::reskin) fn escaped(self, words: &str) -> String {
        self.escapes().iter().fold(words.to_owned(), |text, (sign, safe)| text.replace(sign, safe))
    }

    fn unescaped(self, text: &str) -> String {
        let escapes = self.escapes().iter().rev();
        escapes.fold(text.to_owned(), |text, (sign, safe)| text.replace(safe, sign))
    }
}
