//! Carries a reskin through one monster, and keeps the record of what it met and changed.

use oddsmith_core::{Note, Value, words};

use crate::reskin::text::{Rewriter, Style, in_capitals_of};
use crate::reskin::{Condition, DamageType, Movement, Reskin, Reskinned, Rewording, Skin, Words};

/// How far back a repeated sentence is looked for. No real ability changes more.
const RECENT: usize = 50;

/// An ability, a trait, an effect or the monster itself: whatever a note can name.
#[derive(Default)]
struct Place {
    name: String,
    leftovers: Vec<String>,
    /// Swaps to or from a condition that has no duration.
    retimed: Vec<(Condition, Condition)>,
}

pub(super) struct Editor<'a> {
    pub change: &'a Reskin,
    rewriter: Rewriter<'a>,
    skin: Skin,
    place: Place,
    sentences: Vec<Rewording>,
    notes: Vec<Note>,
}

pub(super) fn add_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl<'a> Editor<'a> {
    /// An editor for the monster with this `name`, these `abilities` and this whole `prose`.
    pub(super) fn new(
        change: &'a Reskin,
        name: &str,
        abilities: Vec<String>,
        prose: &[&str],
    ) -> Self {
        let mut rewriter = Rewriter::new(name, prose, change);
        rewriter.follow_titles(abilities.iter().map(String::as_str).filter(|&title| title != name));
        let new_name = change.name.as_ref().map_or(name, Words::as_str);
        Self {
            change,
            rewriter,
            skin: Skin { name: name.to_owned(), abilities, ..Skin::default() },
            place: Place { name: new_name.to_owned(), ..Place::default() },
            sentences: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub(super) fn finish(mut self) -> Reskinned {
        self.leave();
        let Self { mut skin, sentences, notes, rewriter, .. } = self;
        skin.damage_types.sort();
        skin.conditions.sort();
        skin.movement.sort();
        Reskinned { skin, names: rewriter.into_names(), sentences, notes }
    }

    /// Moves on to the ability, trait or effect that is called `name` so far.
    pub(super) fn enter(&mut self, name: &str) {
        self.leave();
        self.place.name = self.rewriter.rewrite(name, Style::Title).text;
    }

    fn leave(&mut self) {
        let Place { name, leftovers, retimed } = std::mem::take(&mut self.place);
        if !leftovers.is_empty() {
            let held = words::list(leftovers.iter().map(|word| format!("“{word}”")), "and");
            let note = Note::new("leftoverWords", format!("{name} still says {held}."));
            add_once(&mut self.notes, note.with("item", &name).with("words", held));
        }
        if !retimed.is_empty() {
            let swap =
                |(old, new): &(Condition, Condition)| format!("{} → {}", old.value(), new.value());
            let swaps = words::list(retimed.iter().map(swap), "and");
            let sentence = format!("{name}: check how the condition ends after {swaps}.");
            let note = Note::new("conditionDuration", sentence);
            add_once(&mut self.notes, note.with("item", name).with("swaps", swaps));
        }
    }

    pub(super) fn reword(&mut self, text: &str, style: Style) -> String {
        let done = self.rewriter.rewrite(text, style);
        for old in done.damage_types {
            self.damage_type(old);
        }
        for old in done.conditions {
            self.condition(old);
        }
        for word in done.leftovers {
            add_once(&mut self.place.leftovers, word);
        }
        for pieces in done.sentences {
            let sentence = Rewording { place: self.place.name.clone(), pieces };
            // Three tiers often say the same.
            let recent = self.sentences.iter().rev().take(RECENT);
            if !recent.take_while(|said| said.place == sentence.place).any(|said| *said == sentence)
            {
                self.sentences.push(sentence);
            }
        }
        done.text
    }

    pub(super) fn damage_type(&mut self, old: DamageType) -> DamageType {
        add_once(&mut self.skin.damage_types, old);
        self.rewriter.damage_type(old)
    }

    pub(super) fn condition(&mut self, old: Condition) -> Condition {
        add_once(&mut self.skin.conditions, old);
        let new = self.rewriter.condition(old);
        if new != old && !(old.has_duration() && new.has_duration()) {
            add_once(&mut self.place.retimed, (old, new));
        }
        new
    }

    /// A word after the swap of damage types, if it names one.
    pub(super) fn type_word(&mut self, word: &str) -> String {
        let new = DamageType::named(word).map(|old| self.damage_type(old).value());
        new.map_or_else(|| word.to_owned(), |new| in_capitals_of(word, new))
    }

    /// A word after the swap of conditions, if it names one.
    pub(super) fn condition_word(&mut self, word: &str) -> String {
        let new = Condition::named(word).map(|old| self.condition(old).value());
        new.map_or_else(|| word.to_owned(), |new| in_capitals_of(word, new))
    }

    /// One of the monster's keywords after the swaps of words.
    pub(super) fn keyword(&mut self, keyword: &str) -> String {
        self.rewriter.keyword(keyword)
    }

    /// Swaps each word of a list by `swap`, and drops the repeats that this makes.
    pub(super) fn word_list(
        &mut self,
        list: Option<&mut Value>,
        swap: fn(&mut Self, &str) -> String,
    ) {
        let Some(list) = list.and_then(Value::as_array_mut) else { return };
        let swapped = |entry: &Value| {
            entry.as_str().map_or_else(|| entry.clone(), |word| swap(self, word).into())
        };
        let swapped: Vec<_> = list.iter().map(swapped).collect();
        if swapped != *list {
            list.clear();
            for entry in swapped {
                add_once(list, entry);
            }
        }
    }

    /// Records how the monster moves, and gives the new ways if they were asked for.
    pub(super) fn movement(&mut self, old: Vec<Movement>, hover: bool) -> Option<Vec<Movement>> {
        self.skin.hover = hover;
        for movement in old {
            add_once(&mut self.skin.movement, movement);
        }
        let new = self.change.movement.as_ref()?;
        Some(Movement::ALL.iter().copied().filter(|movement| new.contains(movement)).collect())
    }

    /// Records the monster's image, and gives the new one if one was asked for.
    pub(super) fn image(&mut self, old: &Value) -> Option<&'a str> {
        self.skin.image = Some(old.as_str().unwrap_or_default().to_owned());
        self.change.image.as_ref().map(Words::as_str)
    }

    /// Notes that the file's format has no place for something that was asked for.
    pub(super) fn cannot_hold(&mut self, what: &str) {
        let note = Note::new("notInFormat", format!("This file's format has no place for {what}."));
        add_once(&mut self.notes, note.with("what", what));
    }
}
