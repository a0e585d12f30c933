//! A profile being written, with the list of what could not go into it.

use std::collections::HashSet;

use oddsmith_core::{Record, words};
use serde_json::{Map, Value, json};

use super::names;
use super::rule_text::{self, Effect, SUITS};
use crate::{LibraryRule, RuleGroup, UnitProfile};

/// The index of the main part, which also holds the fields of the whole unit.
pub(super) const MAIN: usize = 0;

/// A stat that nobody gave. Leaving it out would let the unit fight with the field's default.
pub(super) const BLANK: &str = "";

/// What a unit cannot fight without, in the order of its card.
const STATS: [&str; 12] = [
    "height",
    "baseWidth",
    "discipline",
    "wounds",
    "defensiveSkill",
    "resilience",
    "armor",
    "attacks",
    "offensiveSkill",
    "strength",
    "armorPenetration",
    "agility",
];

/// The fields of a preset that each army list gives anew.
const CHOSEN: [&str; 7] =
    ["name", "models", "points", "champion", "standardBearer", "battleStandard", "woundsTaken"];

#[derive(Default)]
pub(super) struct Draft {
    parts: Vec<PartDraft>,
    unused: Vec<String>,
    /// The keys of the rules met so far, used or not, without their brackets.
    seen: HashSet<String>,
    /// The preset's equipment that no option has confirmed or replaced.
    inherited: Option<Vec<LibraryRule>>,
}

#[derive(Default)]
struct PartDraft {
    fields: Map<String, Value>,
    rules: Vec<Value>,
    /// Whether its weapon is a chosen option, which no other displaces.
    has_chosen_weapon: bool,
}

pub(super) struct Finished {
    pub(super) profile: Value,
    pub(super) unused: Vec<String>,
    pub(super) notes: Vec<String>,
}

impl Draft {
    pub(super) fn new(name: &str, models: u32, points: Value) -> Self {
        let mut draft = Self::default();
        draft.set(MAIN, "name", Some(name));
        draft.set(MAIN, "models", Some(models));
        draft.set(MAIN, "points", Some(points));
        draft
    }

    /// Whether a profile may hold these fields.
    pub(super) fn allows(fields: &Value) -> bool {
        UnitProfile::from_draft(fields).is_ok()
    }

    fn part(&mut self, index: usize) -> &mut PartDraft {
        self.parts.resize_with(self.parts.len().max(index + 1), PartDraft::default);
        &mut self.parts[index]
    }

    /// Sets a field, or leaves it blank.
    pub(super) fn set(&mut self, part: usize, key: &str, value: Option<impl Into<Value>>) {
        self.part(part).fields.insert(key.to_owned(), value.map_or(BLANK.into(), Into::into));
    }

    pub(super) fn has_field(&self, key: &str) -> bool {
        self.parts.iter().any(|part| part.fields.contains_key(key))
    }

    /// Copies a preset's stats and rules. Without a preset, every stat is blank.
    pub(super) fn take_stats_from(&mut self, preset: Option<&Value>) {
        let Some(preset) = preset.and_then(Value::as_object) else {
            return STATS.into_iter().for_each(|key| self.set(MAIN, key, None::<u32>));
        };
        for (key, value) in preset.iter().filter(|(key, _)| !CHOSEN.contains(&key.as_str())) {
            match value {
                Value::Array(rules) if key == "specialRules" => {
                    self.part(MAIN).rules.clone_from(rules);
                }
                _ => self.set(MAIN, key, Some(value.clone())),
            }
        }
        self.inherited = Some(
            self.parts[MAIN].library().filter(|&rule| rule_text::is_equipment(rule)).collect(),
        );
    }

    /// Adds a rule of the profile. One that needs a part is unused without it.
    pub(super) fn add(&mut self, text: &str, part: Option<usize>) {
        self.mark_seen(text);
        let effect = rule_text::read(text);
        if effect.and_then(|effect| self.apply(effect, text, part)).is_none() {
            self.leave(text);
        }
    }

    /// Adds a chosen option. A chosen weapon displaces the one that the part came with.
    pub(super) fn choose(&mut self, text: &str, part: usize) {
        let rule = rule_text::library(text);
        if let Some(weapon) =
            rule.filter(|&rule| is_weapon(rule)).filter(|_| !self.part(part).has_chosen_weapon)
        {
            self.part(part).has_chosen_weapon = true;
            let old = self.parts[part].library().find(|&old| is_weapon(old) && old != weapon);
            self.parts[part].remove(|rule| Some(rule) == old);
            if let Some(old) = old.filter(|_| self.inherited.is_none()) {
                self.leave_second_weapon(old.value());
            }
            // A preset's Parry came from fighting with its shield alone.
            if self.inherited.is_some()
                && self.parts[part].library().any(|rule| rule == LibraryRule::Shield)
            {
                self.parts[part].remove(|rule| rule == LibraryRule::Parry);
            }
        }
        self.add(text, Some(part));
    }

    fn apply(&mut self, effect: Effect, text: &str, part: Option<usize>) -> Option<()> {
        let rest = match effect {
            Effect::Library(rule) => return self.add_library(rule, text, part),
            Effect::Nothing => return Some(()),
            Effect::Command(key) => return self.set_allowed(MAIN, key, true.into()),
            Effect::Swiftstride => return self.set_allowed(MAIN, "swiftstride", true.into()),
            Effect::Save(key, face) => {
                let old = self.parts[MAIN].fields.get(key).and_then(Value::as_u64);
                return self.set_allowed(
                    MAIN,
                    key,
                    old.unwrap_or(u64::MAX).min(face.into()).into(),
                );
            }
            Effect::Field(key, value, rest) => {
                let old = self.part(part?).fields.get(key);
                old.is_none_or(|old| *old == value).then_some(())?;
                self.set_allowed(part?, key, value)?;
                rest
            }
            Effect::Structured(rules, rest) => {
                Self::allows(&json!({"specialRules": rules})).then_some(())?;
                let own = &mut self.part(part?).rules;
                own.retain(|rule| !rules.contains(rule));
                own.extend(rules);
                rest
            }
        };
        for term in rest {
            self.leave(&format!("{} ({term})", names::bracketed(text).0));
        }
        Some(())
    }

    fn set_allowed(&mut self, part: usize, key: &str, value: Value) -> Option<()> {
        Self::allows(&json!({key: value})).then(|| self.set(part, key, Some(value)))
    }

    fn add_library(&mut self, rule: LibraryRule, text: &str, part: Option<usize>) -> Option<()> {
        let index = if rule_text::is_on_part(rule) { part? } else { MAIN };
        let held: Vec<_> = self.part(index).library().collect();
        let weight = |suit| SUITS.iter().position(|&other| other == suit);
        self.inherited.iter_mut().for_each(|kept| kept.retain(|&kept| kept != rule));
        if held.contains(&rule) && rule != LibraryRule::FightInExtraRank {
            return Some(());
        } else if is_weapon(rule) && held.iter().copied().any(is_weapon) {
            self.leave_second_weapon(text);
            return Some(());
        } else if weight(rule).is_some() {
            self.parts[index].remove(|old| weight(old).is_some());
        }
        // The file's own name for a rule is kept where the library knows it.
        let alias = rule.aliases().iter().find(|alias| alias.eq_ignore_ascii_case(text));
        self.parts[index].rules.push(alias.map_or(rule.value(), |alias| alias).into());
        Some(())
    }

    fn leave_second_weapon(&mut self, name: &str) {
        self.leave(&format!("{name} (one weapon is used at a time)"));
    }

    /// Whether the main part has a shield, and no weapon of the library's.
    pub(super) fn has_shield_alone(&self) -> bool {
        let rules = || self.parts[MAIN].library();
        rules().any(|rule| rule == LibraryRule::Shield) && !rules().any(is_weapon)
    }

    /// Lists a rule or option as unused.
    pub(super) fn leave(&mut self, text: &str) {
        self.mark_seen(text);
        self.unused.push(text.to_owned());
    }

    /// Lists a characteristic as unused, if it says anything.
    pub(super) fn leave_value(&mut self, name: &str, value: &str) {
        if !["", "-"].contains(&value) {
            self.unused.push(format!("{name} {value}"));
        }
    }

    pub(super) fn mark_seen(&mut self, text: &str) {
        self.seen.insert(seen_key(text));
    }

    pub(super) fn has_seen(&self, text: &str) -> bool {
        self.seen.contains(&seen_key(text))
    }

    pub(super) fn finish(mut self) -> Finished {
        let mut listed = HashSet::new();
        self.unused.retain(|text| listed.insert(text.clone()));
        let notes = self.notes_on_preset();
        let mut parts = self.parts.into_iter().map(PartDraft::finish);
        let mut profile = parts.next().unwrap_or_default();
        let others: Vec<_> = parts.collect();
        if !others.is_empty() {
            profile["parts"] = others.into();
        }
        Finished { profile, unused: self.unused, notes }
    }

    /// A preset cannot tell the equipment that a unit always has from what it once bought.
    fn notes_on_preset(&self) -> Vec<String> {
        let Some(inherited) = &self.inherited else { return Vec::new() };
        let main = &self.parts[MAIN];
        let kept: Vec<_> = main
            .library()
            .filter(|rule| inherited.contains(rule))
            .map(LibraryRule::value)
            .collect();
        let keeps = (!kept.is_empty())
            .then(|| format!("It keeps the preset's {}.", words::list(kept, "and")));
        let may_parry = self.has_shield_alone()
            && !main.fields.contains_key("parts")
            && !main.library().any(|rule| rule == LibraryRule::Parry);
        keeps
            .into_iter()
            .chain(may_parry.then(|| "Add Parry if it is Infantry.".to_owned()))
            .collect()
    }
}

impl PartDraft {
    fn library(&self) -> impl Iterator<Item = LibraryRule> {
        self.rules.iter().filter_map(|rule| LibraryRule::named(rule.as_str()?))
    }

    fn remove(&mut self, unwanted: impl Fn(LibraryRule) -> bool) {
        self.rules
            .retain(|rule| !rule.as_str().and_then(LibraryRule::named).is_some_and(&unwanted));
    }

    fn finish(mut self) -> Value {
        if !self.rules.is_empty() {
            self.fields.insert("specialRules".to_owned(), self.rules.into());
        }
        self.fields.into()
    }
}

fn is_weapon(rule: LibraryRule) -> bool {
    rule.group() == RuleGroup::Weapon
}

fn seen_key(text: &str) -> String {
    names::key(text.split('(').next().unwrap_or(text))
}
