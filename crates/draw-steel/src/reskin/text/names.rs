//! What prose calls a monster and its kin, worked out from its name and its text.

use std::fmt;
use std::ops::Range;

use super::english::plural;
use super::passage::{Passage, Phrase, Style};
use super::token::is_letter;
use crate::reskin::{Names, Reskin, Words};

/// Only so many words of a name are searched for its parts, whose number grows as the square.
const MOST_WORDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ShortName {
    /// "the warrior", kept without its article.
    Common(String),
    /// "Morwen"
    Personal(String),
}

impl ShortName {
    fn typed(words: &Words) -> Self {
        let typed = words.as_str();
        match typed.split_once(' ') {
            Some((the, rest)) if is(the, "the") => Self::Common(rest.trim().to_lowercase()),
            _ if typed.starts_with(char::is_lowercase) => Self::Common(typed.to_lowercase()),
            _ => Self::Personal(typed.to_owned()),
        }
    }

    pub(super) fn words(&self) -> &str {
        let (Self::Common(words) | Self::Personal(words)) = self;
        words
    }

    pub(super) fn is_personal(&self) -> bool {
        matches!(self, Self::Personal(_))
    }
}

impl fmt::Display for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_personal() { "" } else { "the " }, self.words())
    }
}

/// The three things that prose can call a monster.
#[derive(Clone, Debug)]
pub(super) struct Naming {
    /// Without an opening "The" or a bracketed ending.
    pub full: String,
    pub short: ShortName,
    pub family: Option<String>,
}

impl Naming {
    /// The names that `prose` uses for the monster called `name`, unless `change` gives them.
    pub(super) fn old(name: &str, prose: &[&str], change: &Reskin) -> Self {
        let name = Name::new(name);
        let uses = name.uses(prose);
        let family = match &change.old_family {
            Some(family) => Some(family.as_str().to_lowercase()),
            None if name.titled().is_some() => None,
            None => name.family_in(&uses),
        };
        let given = change.old_short_name.as_ref().map(ShortName::typed);
        let short = given.or_else(|| name.titled());
        let short = short.unwrap_or_else(|| name.short_name_in(&uses, family.as_deref()));
        Self { full: name.whole(), short, family }
    }

    /// The names after `change`.
    pub(super) fn changed(&self, change: &Reskin) -> Self {
        let mut new = self.clone();
        let given = change.short_name.as_ref().map(ShortName::typed);
        let name = change.name.as_ref().map(|name| Name::new(name.as_str()));
        if let Some(name) = name.filter(|name| name.whole() != self.full) {
            let default = name.titled().unwrap_or_else(|| name.short_name_after(&self.short));
            new.family = match given.as_ref().unwrap_or(&default) {
                ShortName::Personal(_) => None,
                short @ ShortName::Common(_) => {
                    name.family_of(short).or_else(|| name.family_of(&default))
                }
            };
            (new.full, new.short) = (name.whole(), default);
        }
        new.short = given.unwrap_or(new.short);
        let family = change.family.as_ref().map(|family| family.as_str().to_owned());
        new.family = family.or(new.family);
        new
    }

    pub(super) fn names(&self, new: &Self) -> Names {
        Names {
            old_short_name: self.short.to_string(),
            short_name: new.short.to_string(),
            old_family: self.family.clone(),
            family: new.family.clone(),
        }
    }

    /// The telling words of the full name, in lower case.
    pub(super) fn telling_words(&self) -> Vec<String> {
        let words = self.full.split(|c| !is_letter(c)).filter(|word| is_telling(word));
        words.map(str::to_lowercase).collect()
    }
}

fn is(word: &str, other: &str) -> bool {
    word.eq_ignore_ascii_case(other)
}

/// Whether a word could stand for the monster. "Of", "the", single letters and numbers cannot.
fn is_telling(word: &str) -> bool {
    !is(word, "of") && !is(word, "the") && word.chars().filter(|c| c.is_alphabetic()).count() > 1
}

/// One place where prose uses a part of a name.
struct Use {
    part: Range<usize>,
    plural: bool,
    counted: bool,
    after_the: bool,
    capitalised: bool,
}

/// The words of a full name.
struct Name<'a>(Vec<&'a str>);

impl<'a> Name<'a> {
    fn new(name: &'a str) -> Self {
        let name = name.trim();
        let bracket = name.rfind(['(', '[']).filter(|&at| at > 0 && name.ends_with([')', ']']));
        let mut words: Vec<_> = name[..bracket.unwrap_or(name.len())].split_whitespace().collect();
        if words.len() > 1 && is(words[0], "the") {
            words.remove(0);
        }
        Self(words)
    }

    fn part(&self, part: Range<usize>) -> String {
        self.0[part].join(" ").trim_end_matches([',', ':']).to_owned()
    }

    fn whole(&self) -> String {
        self.0.join(" ")
    }

    /// The last word before any "of". The "B" of "Predator B" only tells two apart.
    fn noun(&self) -> Range<usize> {
        let of = self.0.iter().skip(1).position(|word| is(word, "of"));
        let head = &self.0[..of.map_or(self.0.len(), |of| of + 1)];
        let end = head.iter().rposition(|word| is_telling(word)).map_or(head.len(), |at| at + 1);
        end.saturating_sub(1)..end
    }

    /// The X of "X the Y".
    fn titled(&self) -> Option<ShortName> {
        let the = self.0.iter().position(|word| is(word, "the"))?;
        let titled = the > 0 && the + 1 < self.0.len() && !is(self.0[the - 1], "of");
        titled.then(|| ShortName::Personal(self.part(0..the)))
    }

    /// Every part, the longest first, in the singular and the plural.
    fn parts(&self) -> Vec<(Range<usize>, bool, Phrase)> {
        let count = self.0.len().min(MOST_WORDS);
        let runs = (1..=count).rev().flat_map(|len| (0..=count - len).map(move |at| at..at + len));
        let telling = |part: &Range<usize>| {
            part.len() == count
                || is_telling(self.0[part.start]) && is_telling(self.0[part.end - 1])
        };
        let forms = |part: Range<usize>| {
            let words = self.part(part.clone());
            [(part.clone(), false, Phrase::new(&words)), (part, true, Phrase::new(&plural(&words)))]
        };
        runs.filter(telling).flat_map(forms).collect()
    }

    fn uses(&self, prose: &[&str]) -> Vec<Use> {
        let parts = self.parts();
        let mut uses = Vec::new();
        for passage in prose.iter().map(|text| Passage::new(text, Style::Plain)) {
            let mut at = 0;
            while at < passage.tokens.len() {
                let found = parts.iter().find(|(_, _, phrase)| passage.holds(at, phrase));
                uses.extend(found.map(|(part, plural, _)| Use {
                    part: part.clone(),
                    plural: *plural,
                    counted: passage.is_counted(at),
                    after_the: passage.preceded_by(at, &["the"]).is_some(),
                    capitalised: passage.tokens[at].text.starts_with(char::is_uppercase),
                }));
                at += found.map_or(1, |(_, _, phrase)| phrase.len());
            }
        }
        uses
    }

    /// The longest opening part, short of the noun, that follows a counting word.
    fn family_in(&self, uses: &[Use]) -> Option<String> {
        let opening = |used: &&Use| used.part.start == 0 && used.part.end < self.noun().end;
        let ends = uses.iter().filter(|used| used.counted).filter(opening);
        ends.map(|used| used.part.end).max().map(|end| self.part(0..end).to_lowercase())
    }

    fn short_name_in(&self, uses: &[Use], family: Option<&str>) -> ShortName {
        let is_family = |used: &Use| Some(&*self.part(used.part.clone()).to_lowercase()) == family;
        let own = || uses.iter().filter(|used| !used.plural && !is_family(used));
        let part = if uses.iter().any(|used| used.after_the) {
            self.commonest(own().filter(|used| used.after_the && used.part.len() < self.0.len()))
        } else if let Some(part) = self.commonest(own().filter(|used| used.capitalised)) {
            return ShortName::Personal(self.part(part));
        } else {
            None
        };
        ShortName::Common(self.part(part.unwrap_or_else(|| self.noun())).to_lowercase())
    }

    /// The part used most. A tie goes to one that ends in the noun, then to the first used.
    fn commonest<'u>(&self, uses: impl Iterator<Item = &'u Use>) -> Option<Range<usize>> {
        let mut counts: Vec<(&Range<usize>, usize)> = Vec::new();
        for used in uses {
            match counts.iter_mut().find(|(part, _)| **part == used.part) {
                Some((_, count)) => *count += 1,
                None => counts.push((&used.part, 1)),
            }
        }
        let rank = |&(part, count): &(&Range<usize>, usize)| (count, part.end == self.noun().end);
        counts.into_iter().rev().max_by_key(rank).map(|(part, _)| part.clone())
    }

    /// Where the words of `short` last stand in this name.
    fn find(&self, short: &ShortName) -> Option<Range<usize>> {
        let wanted = short.words().to_lowercase();
        let len = wanted.split_whitespace().count();
        let mut parts = (0..=self.0.len().checked_sub(len)?).rev().map(|at| at..at + len);
        parts.find(|part| self.part(part.clone()).to_lowercase() == wanted)
    }

    /// The short name of a new name, given the old short name.
    fn short_name_after(&self, old: &ShortName) -> ShortName {
        let kept = self.find(old).filter(|part| part.end == self.0.len());
        let personal = old.is_personal() && (kept.is_some() || self.0.len() == 1);
        let words = self.part(kept.unwrap_or_else(|| self.noun()));
        if personal { ShortName::Personal(words) } else { ShortName::Common(words.to_lowercase()) }
    }

    /// The words before the short name, or that name if there are none.
    fn family_of(&self, short: &ShortName) -> Option<String> {
        let part = self.find(short)?;
        Some(self.part(if part.start == 0 { part } else { 0..part.start }).to_lowercase())
    }
}
