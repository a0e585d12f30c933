//! Rewords text in one pass, so that two words can trade places. It knows no file format.

mod conditions;
mod english;
mod list;
mod names;
mod passage;
mod swap;
mod token;

use self::english::{Capitals, article, plural};
use self::list::{Entry, drop_repeats, lists};
use self::names::Naming;
use self::passage::Passage;
pub(super) use self::passage::Style;
use self::swap::{Sort, Swap};
use self::token::{Kind, is_letter};
use super::{Condition, DamageType, Names, Piece, Reskin};

/// The words that make a damage type of the word before them.
const TYPED: [&str; 5] = ["damage", "immunity", "immunities", "weakness", "weaknesses"];

/// Every word is tried against every title, so a file of thousands of items would crawl.
const MOST_TITLES: usize = 200;

/// Every swap of one reskin, ready to apply to any of the monster's texts.
pub(super) struct Rewriter<'a> {
    change: &'a Reskin,
    names: Names,
    swaps: Vec<Swap>,
    /// Words that should be gone afterwards: swapped damage types, and the old name's.
    stale: Vec<String>,
}

/// One text after its swaps.
#[derive(Debug, Default)]
pub(super) struct Rewritten {
    pub text: String,
    pub sentences: Vec<Vec<Piece>>,
    /// The damage types and conditions that it named before.
    pub damage_types: Vec<DamageType>,
    pub conditions: Vec<Condition>,
    /// The words in it that should be gone, but that no rule could safely swap.
    pub leftovers: Vec<String>,
}

impl<'a> Rewriter<'a> {
    /// The swaps for the monster called `name`, whose whole `prose` shows what else it is called.
    pub(super) fn new(name: &str, prose: &[&str], change: &'a Reskin) -> Self {
        let old = Naming::old(name, prose, change);
        let new = old.changed(change);
        let mut swaps = Vec::new();
        for (sort, pairs) in [(Sort::Ability, &change.abilities), (Sort::Listed, &change.words)] {
            swaps
                .extend(pairs.iter().map(|(old, new)| Swap::new(sort, old.as_str(), new.as_str())));
        }
        if old.full != new.full || old.short != new.short {
            swaps.extend(Swap::of_names(&old, &new));
        }
        if let (Some(old), Some(new)) = (&old.family, &new.family)
            && old != new
        {
            swaps.push(Swap::new(Sort::Family, old, new));
        }
        let kept = new.telling_words();
        let gone = old.telling_words().into_iter().filter(|word| !kept.contains(word));
        let mut stale: Vec<_> = gone.flat_map(|word| [plural(&word), word]).collect();
        let types = change.damage_types.iter().filter(|(old, new)| old != new);
        stale.extend(types.map(|(old, _)| old.value().to_owned()));
        Self { change, names: old.names(&new), swaps, stale }
    }

    pub(super) fn into_names(self) -> Names {
        self.names
    }

    /// Has text follow the items' names, whether the other swaps change them or leave them.
    ///
    /// "The Dragon Breath ability" then survives the renaming of the dragon. A name of one word is
    /// passed over, as it may only be opening a sentence.
    pub(super) fn follow_titles<'t>(&mut self, titles: impl Iterator<Item = &'t str>) {
        let follow =
            |title| Swap::new(Sort::Ability, title, &self.rewrite(title, Style::Title).text);
        let titles = titles.filter(|title| title.contains(' ')).take(MOST_TITLES);
        let followed: Vec<_> = titles.map(follow).collect();
        self.swaps.extend(followed);
    }

    pub(super) fn damage_type(&self, old: DamageType) -> DamageType {
        swapped(&self.change.damage_types, old)
    }

    pub(super) fn condition(&self, old: Condition) -> Condition {
        swapped(&self.change.conditions, old)
    }

    /// One of the monster's keywords after the family's swap and the listed words'.
    pub(super) fn keyword(&self, keyword: &str) -> String {
        let plain = |swap: &&Swap| swap.is_word();
        let swaps: Vec<_> = self.swaps.iter().filter(plain).cloned().collect();
        let mut passage = Passage::new(keyword, Style::Title);
        let mut at = 0;
        while at < passage.tokens.len() {
            let found = Swap::find(&swaps, &passage, at);
            at += found.inspect(|found| found.write(&mut passage, at)).map_or(1, |found| found.len);
        }
        passage.after(0..passage.tokens.len())
    }

    pub(super) fn rewrite(&self, text: &str, style: Style) -> Rewritten {
        let mut passage = Passage::new(text, style);
        let mut done = Rewritten::default();
        let mut type_lists = type_lists(&passage);
        let mut conditions = Vec::new();
        let mut is_type = vec![false; passage.tokens.len()];
        type_lists.iter().flatten().for_each(|entry| is_type[entry.at] = true);
        let mut at = 0;
        while at < passage.tokens.len() {
            let kind = passage.tokens[at].kind;
            let is_term = is_type[at] || Condition::named(passage.key(at)).is_some();
            // Of two matches of one word, a damage type or a condition wins if it is swapped.
            let term_wins = is_term && self.swaps_term(passage.key(at));
            let found =
                Swap::find(&self.swaps, &passage, at).filter(|found| found.len > 1 || !term_wins);
            if let Some(found) = found {
                found.write(&mut passage, at);
                is_type[at..at + found.len].fill(false);
            } else if is_type[at] || kind == Kind::Damage {
                let swap = |old| self.damage_type(old).value();
                done.damage_types.extend(swap_terms(&mut passage, at, DamageType::named, swap));
            } else if is_term || kind == Kind::Apply {
                let swap = |old| self.condition(old).value();
                let named = swap_terms(&mut passage, at, Condition::named, swap);
                conditions.extend(named.first().map(|&old| conditions::entry(&passage, at, old)));
                done.conditions.extend(named);
            }
            mend_article(&mut passage, at);
            at += found.map_or(1, |found| found.len);
        }
        type_lists.retain(|list| list.iter().all(|entry| is_type[entry.at]));
        for list in &type_lists {
            drop_repeats(&mut passage, list);
        }
        for list in lists(&passage, conditions) {
            conditions::mend(&mut passage, &list, |old| self.condition(old));
        }
        Rewritten {
            text: passage.after(0..passage.tokens.len()),
            sentences: passage.changed_sentences(),
            leftovers: self.leftovers(&passage),
            ..done
        }
    }

    fn swaps_term(&self, word: &str) -> bool {
        DamageType::named(word).is_some_and(|old| self.damage_type(old) != old)
            || Condition::named(word).is_some_and(|old| self.condition(old) != old)
    }

    fn leftovers(&self, passage: &Passage<'_>) -> Vec<String> {
        let kept = passage.tokens.iter().enumerate().filter(|(at, token)| {
            matches!(token.kind, Kind::Word | Kind::Link) && !passage.is_changed(*at)
        });
        let kept: Vec<_> = kept.map(|(_, token)| token.shown().to_lowercase()).collect();
        let words = kept.iter().flat_map(|text| text.split(|c| !is_letter(c))).map(str::to_owned);
        words.filter(|word| self.stale.contains(word)).collect()
    }
}

/// `new` with the capitals of `old`.
pub(super) fn in_capitals_of(old: &str, new: &str) -> String {
    Capitals::of(old, false).apply(new)
}

fn swapped<T: Copy + PartialEq>(swaps: &[(T, T)], term: T) -> T {
    swaps.iter().find(|(old, _)| *old == term).map_or(term, |&(_, new)| new)
}

/// The words that name a damage type: those before "damage" and its like, and those in a list.
fn type_lists(passage: &Passage<'_>) -> Vec<Vec<Entry<DamageType>>> {
    let entry = |at| Some(Entry { old: DamageType::named(passage.key(at))?, at, span: at..at + 1 });
    let mut found = lists(passage, (0..passage.tokens.len()).filter_map(entry).collect());
    found.retain(|list| list.len() > 1 || passage.followed_by(list[0].span.end, &TYPED).is_some());
    found
}

/// Swaps each term in the token at `at`, which is one word or an enricher. Returns the old terms.
fn swap_terms<T: Copy>(
    passage: &mut Passage<'_>,
    at: usize,
    named: fn(&str) -> Option<T>,
    swap: impl Fn(T) -> &'static str,
) -> Vec<T> {
    let mut terms = Vec::new();
    let mut text = String::new();
    for part in passage.tokens[at].text.split_inclusive(|c| !is_letter(c)) {
        let word = part.trim_end_matches(|c| !is_letter(c));
        let old = named(word).inspect(|&old| terms.push(old));
        text += &old.map_or_else(|| word.to_owned(), |old| in_capitals_of(word, swap(old)));
        text += &part[word.len()..];
    }
    passage.replace(at..at + 1, text);
    terms
}

fn mend_article(passage: &mut Passage<'_>, at: usize) {
    if passage.is_changed(at)
        && passage.tokens[at].kind == Kind::Word
        && let Some(place) = passage.preceded_by(at, &["a", "an"])
    {
        let next = passage.after(at..at + 1);
        let capitals = match passage.capitals(place..place + 1) {
            Capitals::None => Capitals::None,
            _ if Capitals::of(&next, false) == Capitals::All => Capitals::All,
            _ => Capitals::First,
        };
        passage.replace(place..place + 1, capitals.apply(article(&next)));
    }
}

impl Reskin {
    /// One text after this reskin, as if it were the whole prose of the monster called `monster`.
    pub fn reword(&self, monster: &str, prose: &str) -> String {
        Rewriter::new(monster, &[prose], self).rewrite(prose, Style::Html).text
    }
}
