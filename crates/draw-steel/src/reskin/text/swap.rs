//! Swaps of names, ability names and listed words.

use std::ops::Range;

use super::english::{Capitals, plural};
use super::names::{Naming, ShortName};
use super::passage::{Passage, Phrase, Style};

/// Where old words are swapped, and for what. Of two matches of one length, the earlier sort wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sort {
    /// An ability's name, in the same case only. The new one is written as typed.
    Ability,
    /// The full or short name after "the", which becomes the new short name.
    AfterThe,
    /// A word that the user listed, anywhere.
    Listed,
    /// A personal short name, anywhere, which becomes the new short name.
    Personal,
    /// A full name of several words, anywhere.
    FullName,
    /// A one-word name or a common short name, after a counting word.
    Counted,
    /// The family, anywhere.
    Family,
}

#[derive(Clone, Debug)]
pub(super) struct Swap {
    sort: Sort,
    old: Phrase,
    old_plural: Phrase,
    new: String,
    /// Whether the new words are a personal name, which stays as typed and takes no article.
    personal: bool,
}

/// A swap whose old words stand at some place.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    swap: &'a Swap,
    plural: bool,
    pub len: usize,
}

impl Swap {
    pub(super) fn new(sort: Sort, old: &str, new: &str) -> Self {
        let (old, old_plural) = (Phrase::new(old), Phrase::new(&plural(old)));
        Self { sort, old, old_plural, new: new.to_owned(), personal: false }
    }

    /// The swaps that turn one monster's names into another's.
    pub(super) fn of_names(old: &Naming, new: &Naming) -> Vec<Self> {
        let personal = new.short.is_personal();
        let name = |sort, old: &str, new: &str| Self { personal, ..Self::new(sort, old, new) };
        let (old_short, new_short) = (old.short.words(), new.short.words());
        let full = if old.full.contains(' ') { Sort::FullName } else { Sort::Counted };
        let short = match old.short {
            ShortName::Common(_) => Sort::Counted,
            ShortName::Personal(_) => Sort::Personal,
        };
        vec![
            name(Sort::AfterThe, &old.full, new_short),
            name(Sort::AfterThe, old_short, new_short),
            name(full, &old.full, &new.full),
            name(short, old_short, new_short),
        ]
    }

    /// Whether it swaps a word, rather than a name.
    pub(super) fn is_word(&self) -> bool {
        matches!(self.sort, Sort::Listed | Sort::Family)
    }

    /// The longest of `swaps` that applies at `at`.
    pub(super) fn find<'a>(
        swaps: &'a [Self],
        passage: &Passage<'_>,
        at: usize,
    ) -> Option<Found<'a>> {
        let found = swaps.iter().filter_map(|swap| swap.at(passage, at));
        found.min_by_key(|found| (usize::MAX - found.len, found.swap.sort, found.plural))
    }

    fn at(&self, passage: &Passage<'_>, at: usize) -> Option<Found<'_>> {
        let found = |plural, old: &Phrase| Found { swap: self, plural, len: old.len() };
        let found = if self.sort == Sort::Ability {
            passage.holds_exactly(at, &self.old).then(|| found(false, &self.old))
        } else if passage.holds(at, &self.old) {
            Some(found(self.old == self.old_plural && counts_many(passage, at), &self.old))
        } else {
            passage.holds(at, &self.old_plural).then(|| found(true, &self.old_plural))
        };
        found.filter(|_| match self.sort {
            Sort::AfterThe => passage.preceded_by(at, &["the"]).is_some(),
            Sort::Counted => passage.is_counted(at),
            _ => true,
        })
    }
}

/// Whether the word before `at` makes a plural of a word such as "undead", which shows none.
fn counts_many(passage: &Passage<'_>, at: usize) -> bool {
    passage
        .preceded_by(at, &["all", "two", "three", "more", "other"])
        .is_some_and(|word| passage.preceded_by(word, &["one", "each", "any", "every"]).is_none())
}

impl Found<'_> {
    /// Writes the new words in the place of the old.
    pub(super) fn write(self, passage: &mut Passage<'_>, at: usize) {
        let span = at..at + self.len;
        let Swap { sort, personal, .. } = *self.swap;
        let new = if self.plural { plural(&self.swap.new) } else { self.swap.new.clone() };
        if sort == Sort::Ability && self.swap.old == Phrase::new(&new) {
            // The text keeps its own spelling of a name that stays, apostrophes and all.
            return;
        }
        let capitals = passage.capitals(span.clone());
        let is_short_name = match sort {
            Sort::AfterThe => true,
            Sort::Personal => !passage.is_counted(at),
            _ => false,
        };
        let new = if personal || sort == Sort::Ability {
            new
        } else if is_short_name {
            common_short_name(passage, at, &new, capitals, sort)
        } else if sort == Sort::Personal {
            new
        } else {
            capitals.apply(&new)
        };
        passage.replace(span.clone(), passage.escaped(&new));
        if sort == Sort::AfterThe && passage.is_changed(at) {
            self.mend_the(passage, at);
        }
        mend_possessive(passage, span, &new);
    }

    fn mend_the(self, passage: &mut Passage<'_>, at: usize) {
        let Some(the) = passage.previous(at) else { return };
        let after_label = passage.preceded_by(the, &[":"]).is_some();
        let is_sentence = matches!(passage.style, Style::Html | Style::Markdown | Style::Plain);
        if self.swap.personal && !self.plural {
            passage.replace(the..at, String::new());
        } else if is_sentence
            && !after_label
            && passage.key(the) == passage.tokens[the].text
            && passage.opens_sentence(the)
        {
            passage.replace(the..the + 1, "The".to_owned());
        }
    }
}

/// A common short name is in lower case, outside titles. One that was personal gains its "the".
fn common_short_name(
    passage: &Passage<'_>,
    at: usize,
    new: &str,
    old: Capitals,
    sort: Sort,
) -> String {
    let the = match sort {
        Sort::Personal if passage.opens_sentence(at) => "The ",
        Sort::Personal => "the ",
        _ => "",
    };
    let keeps_capitals = passage.style == Style::Title || old == Capitals::All;
    [the, &if keeps_capitals { old.apply(new) } else { new.to_owned() }].concat()
}

/// "Goblins' spears" becomes "lizardfolk's spears".
fn mend_possessive(passage: &mut Passage<'_>, span: Range<usize>, new: &str) {
    let mark = span.end;
    let bare = passage.key(mark) == "'" && passage.key(mark + 1) == " ";
    if !bare || !passage.key(mark - 1).ends_with('s') || new.ends_with(['s', 'S']) {
        return;
    }
    // Only the nearest single quote can be the one that this closes.
    let quote = (0..span.start).rfind(|&at| matches!(passage.key(at), "'" | "‘"));
    if !quote.is_some_and(|at| at == 0 || passage.key(at - 1) == " " || passage.key(at) == "‘") {
        passage.replace(mark..mark + 1, [passage.tokens[mark].text, "s"].concat());
    }
}
