//! What one rule, as a file words it, means for a profile.

use oddsmith_dice::Expression;
use serde_json::{Value, json};

use super::names;
use crate::{LibraryRule, RuleGroup};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Effect {
    Library(LibraryRule),
    /// A member of the command group, by its flag.
    Command(&'static str),
    Swiftstride,
    /// A special save: its field, and the face that it needs.
    Save(&'static str, u8),
    /// A field of the part, with the terms in its brackets that were not understood.
    Field(&'static str, Value, Vec<String>),
    /// Structured rules of the part, with the terms that were not understood.
    Structured(Vec<Value>, Vec<String>),
    /// Plain equipment, or a rule that the part's stats already show.
    Nothing,
}

/// A rule that needs a value in brackets.
#[derive(Clone, Copy)]
enum Valued {
    Save(&'static str),
    Dice(&'static str),
    Breath,
    Charge,
}

const VALUED: [(&str, Valued); 9] = [
    ("Aegis", Valued::Save("aegisSave")),
    ("Fortitude", Valued::Save("regenerationSave")),
    ("Regeneration", Valued::Save("regenerationSave")),
    ("Multiple Wounds", Valued::Dice("multipleWounds")),
    ("Impact Hits", Valued::Dice("impactHits")),
    ("Stomp Attacks", Valued::Dice("stompAttacks")),
    ("Grind Attacks", Valued::Dice("grindAttacks")),
    ("Breath Attack", Valued::Breath),
    ("Devastating Charge", Valued::Charge),
];

const PLAIN: [(&str, Effect); 8] = [
    ("Champion", Effect::Command("champion")),
    ("Standard Bearer", Effect::Command("standardBearer")),
    ("Battle Standard Bearer", Effect::Command("battleStandard")),
    ("BSB", Effect::Command("battleStandard")),
    ("Swiftstride", Effect::Swiftstride),
    ("Hand Weapon", Effect::Nothing),
    ("Unarmoured", Effect::Nothing),
    ("Inanimate", Effect::Nothing),
];

const STATS: [(&str, &str); 10] = [
    ("Att", "attacks"),
    ("Attack", "attacks"),
    ("Off", "offensiveSkill"),
    ("Offensive Skill", "offensiveSkill"),
    ("Str", "strength"),
    ("Strength", "strength"),
    ("AP", "armorPenetration"),
    ("Armour Penetration", "armorPenetration"),
    ("Agi", "agility"),
    ("Agility", "agility"),
];

/// `None` for a rule that is unknown, or that holds only on some condition.
pub(super) fn read(text: &str) -> Option<Effect> {
    let (head, inside) = names::bracketed(text);
    if inside.is_empty() {
        return library(head).map(Effect::Library).or_else(|| find(&PLAIN, head));
    }
    let terms = names::split(inside, ",");
    match find(&VALUED, head)? {
        _ if terms.iter().any(|term| is_condition(term)) => None,
        Valued::Save(key) => {
            Some(Effect::Save(key, inside.strip_suffix('+')?.trim().parse().ok()?))
        }
        Valued::Dice(key) => {
            let dice = inside.parse::<Expression>().ok()?;
            let value = dice.as_fixed().map_or_else(|| dice.to_string().into(), Value::from);
            Some(Effect::Field(key, value, Vec::new()))
        }
        Valued::Breath => breath(&terms),
        Valued::Charge => charge(&terms),
    }
}

/// Whether brackets after this name change the rule, as opposed to listing an item's enchantments.
pub(super) fn takes_brackets(name: &str) -> bool {
    find(&VALUED, name).is_some() || library(name).is_some_and(|rule| !is_equipment(rule))
}

pub(super) fn library(name: &str) -> Option<LibraryRule> {
    let key = names::key(name);
    LibraryRule::ALL.iter().copied().find(|rule| {
        [rule.value()].iter().chain(rule.aliases()).any(|spelling| names::has_key(spelling, &key))
    })
}

/// The suits of armour, of which a model wears one, lightest first.
pub(super) const SUITS: [LibraryRule; 3] =
    [LibraryRule::LightArmour, LibraryRule::HeavyArmour, LibraryRule::PlateArmour];

pub(super) fn is_equipment(rule: LibraryRule) -> bool {
    rule.group() == RuleGroup::Weapon || rule == LibraryRule::Shield || SUITS.contains(&rule)
}

/// Whether it belongs to one part of a model.
pub(super) fn is_on_part(rule: LibraryRule) -> bool {
    matches!(rule.group(), RuleGroup::Attack | RuleGroup::Weapon)
        || matches!(rule, LibraryRule::Harnessed | LibraryRule::FightInExtraRank)
}

impl Effect {
    /// Whether it is about the unit as a whole, and neither its attacks nor its protection.
    pub(super) fn is_on_unit(&self) -> bool {
        match *self {
            Self::Library(rule) => rule.group() == RuleGroup::Unit && !is_on_part(rule),
            Self::Swiftstride => true,
            _ => false,
        }
    }
}

fn find<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    let key = names::key(name);
    table.iter().find(|(known, _)| names::has_key(known, &key)).map(|(_, found)| found.clone())
}

fn is_condition(term: &str) -> bool {
    let is_word =
        |word: &str| ["against", "vs", "if", "when", "only", "unless", "except"].contains(&word);
    names::bracketed(term).0.to_ascii_lowercase().split([' ', '.']).any(is_word)
}

/// `Str 4, AP 1, Flaming Attacks`. Without both numbers it is not used.
fn breath(terms: &[&str]) -> Option<Effect> {
    let (mut breath, mut rest) = (json!({}), Vec::new());
    for &term in terms {
        let stat = term
            .rsplit_once(' ')
            .and_then(|(stat, value)| find(&STATS, stat).zip(value.parse::<u8>().ok()));
        match stat {
            Some((key @ ("strength" | "armorPenetration"), value)) => breath[key] = value.into(),
            _ if library(term) == Some(LibraryRule::FlamingAttacks) => {
                breath["flaming"] = true.into();
            }
            _ => rest.push(term.to_owned()),
        }
    }
    let complete = breath.get("strength").and(breath.get("armorPenetration")).is_some();
    complete.then_some(Effect::Field("breath", breath, rest))
}

/// `+1 Str, +1 AP`: one modifier for each stat, on the charge.
fn charge(terms: &[&str]) -> Option<Effect> {
    let (mut rules, mut rest) = (Vec::new(), Vec::new());
    for &term in terms {
        let change = term.split_once(' ').filter(|_| term.starts_with(['+', '-']));
        match change.and_then(|(value, stat)| value.parse::<i8>().ok().zip(find(&STATS, stat))) {
            Some((value, stat)) => rules.push(json!({
                "name": format!("Devastating Charge ({term})"),
                "when": "charging",
                "effect": {"type": "modifier", "modifier": {"operation": "add", "value": value, "stat": stat}},
            })),
            None => rest.push(term.to_owned()),
        }
    }
    (!rules.is_empty()).then_some(Effect::Structured(rules, rest))
}
