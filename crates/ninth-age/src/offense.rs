//! What a model part strikes with.

use oddsmith_core::{Field, Shape, record};

use crate::amount::Amount;
use crate::line::MOST_ATTACKS;
use crate::rules::{LibraryRule, RuleEntry, RuleSet};

/// A stat from 0 to 10.
pub(crate) const fn stat(key: &'static str, label: &'static str, short: &'static str) -> Field {
    Field::new(key, label, Shape::whole(0, 10)).short(short).lever()
}

const fn flag(rule: LibraryRule) -> Field {
    Field::flag(rule.flag().expect("the rule has a flag"), rule.label()).group("Special rules")
}

const fn hits(key: &'static str, label: &'static str, short: &'static str) -> Field {
    Field::new(key, label, Shape::Dice { max: 20 }).or(0).short(short).group("Special attacks")
}

record! {
    /// The stats and rules of a model part's ordinary attacks.
    pub struct Offense {
        /// The attacks that each model makes: a number, or dice such as d6+1.
        pub attacks: Amount = Field::new("attacks", "Attacks per model", Shape::Dice { max: MOST_ATTACKS }).or(1).short("att").group("Offensive").lever(),
        /// Compared with the target's Defensive Skill to find the roll to hit.
        pub offensive_skill: u8 = stat("offensiveSkill", "Offensive Skill", "off").or(4).group("Offensive"),
        /// Compared with the target's Resilience to find the roll to wound.
        pub strength: u8 = stat("strength", "Strength", "str").or(4).group("Offensive"),
        /// Taken off the target's Armor.
        pub armor_penetration: u8 = stat("armorPenetration", "Armor Penetration", "ap").or(0).group("Offensive"),
        /// In a combat, higher Agility strikes first. Charging adds 1.
        pub agility: u8 = stat("agility", "Agility", "agi").or(3).group("Offensive"),
        /// The Health Points that each unsaved wound costs, up to one model's: a number, or dice.
        pub multiple_wounds: Amount = Field::new("multipleWounds", "Multiple Wounds", Shape::Dice { max: 20 }).or(1).short("mw").group("Offensive"),
        /// A hit on a 6 wounds without a roll.
        pub poison: bool = flag(LibraryRule::Poison).lever(),
        /// A hit on a 5 or 6 wounds without a roll.
        pub poison_on_5_plus: bool = flag(LibraryRule::PoisonOn5Plus),
        /// A wound on a 6 allows no armor save and no Regeneration.
        pub lethal_strike: bool = flag(LibraryRule::LethalStrike).lever(),
        /// A hit on a 6 scores a second hit. Also called Battle Focus.
        pub fury: bool = flag(LibraryRule::Fury).lever(),
        /// Each unsaved wound earns one more attack, which earns none itself.
        pub red_fury: bool = flag(LibraryRule::RedFury),
        /// Misses are rolled again in the first round.
        pub hatred: bool = flag(LibraryRule::Hatred).lever(),
        /// Passed Aegis saves are rolled again. The standard ruleset allows no Aegis at all.
        pub divine_attacks: bool = flag(LibraryRule::DivineAttacks).lever(),
        /// 1s are rolled again, to hit and to wound.
        pub blessed_inscriptions: bool = flag(LibraryRule::BlessedInscriptions).lever(),
        /// The target gets no Regeneration.
        pub flaming_attacks: bool = flag(LibraryRule::FlamingAttacks).lever(),
        /// The target gets no Regeneration, in the standard ruleset only.
        pub magical_attacks: bool = flag(LibraryRule::MagicalAttacks),
        /// Every attack hits without a roll.
        pub auto_hit: bool = flag(LibraryRule::AutoHit),
        /// Every hit wounds without a roll.
        pub auto_wound: bool = flag(LibraryRule::AutoWound),
        /// Weapons, armour and other rules: names from the library, or structured rules of your own.
        pub special_rules: Vec<RuleEntry> = Field::new("specialRules", "Special rules", Shape::list(&RuleEntry::SHAPE, 0, 20)).short("rules").group("Special rules"),
    }
}

record! {
    /// A Breath Attack: one model uses it, in the first round.
    pub struct Breath {
        /// How many hits it causes.
        pub hits: Amount = Field::new("hits", "Hits", Shape::Dice { max: 20 }).or_word("2d6"),
        /// The Strength of its hits.
        pub strength: u8 = stat("strength", "Strength", "str").or(4),
        /// The Armor Penetration of its hits.
        pub armor_penetration: u8 = stat("armorPenetration", "Armor Penetration", "ap").or(0),
        /// Its hits are Flaming Attacks.
        pub flaming: bool = Field::flag("flaming", "Flaming"),
    }
}

record! {
    /// Attacks that hit automatically and use none of the part's rules.
    pub struct SpecialAttacks {
        /// Hits from each model in contact when it charges, at Agility 10.
        pub impact_hits: Amount = hits("impactHits", "Impact Hits", "impact"),
        /// Hits from each model in contact on a standard-height enemy, at the end of each round.
        pub stomp_attacks: Amount = hits("stompAttacks", "Stomp Attacks", "stomp"),
        /// Hits from each model in contact, in each round in which it makes no Impact Hits.
        pub grind_attacks: Amount = hits("grindAttacks", "Grind Attacks", "grind"),
        /// Hits from one model, in the first round only.
        pub breath: Option<Breath> = Field::new("breath", "Breath Attack", Breath::SHAPE).group("Special attacks"),
    }
}

impl Offense {
    /// What a special attack strikes with: two stats and no rules.
    pub(crate) fn bare(strength: u8, armor_penetration: u8) -> Self {
        Self {
            attacks: Amount::ONE,
            offensive_skill: 0,
            strength,
            armor_penetration,
            agility: 0,
            multiple_wounds: Amount::ONE,
            poison: false,
            poison_on_5_plus: false,
            lethal_strike: false,
            fury: false,
            red_fury: false,
            hatred: false,
            divine_attacks: false,
            blessed_inscriptions: false,
            flaming_attacks: false,
            magical_attacks: false,
            auto_hit: false,
            auto_wound: false,
            special_rules: Vec::new(),
        }
    }

    /// Its library rules, whether given by flag or by name.
    pub(crate) fn library(&self) -> RuleSet {
        let flags = [
            (self.poison, LibraryRule::Poison),
            (self.poison_on_5_plus, LibraryRule::PoisonOn5Plus),
            (self.lethal_strike, LibraryRule::LethalStrike),
            (self.fury, LibraryRule::Fury),
            (self.red_fury, LibraryRule::RedFury),
            (self.hatred, LibraryRule::Hatred),
            (self.divine_attacks, LibraryRule::DivineAttacks),
            (self.blessed_inscriptions, LibraryRule::BlessedInscriptions),
            (self.flaming_attacks, LibraryRule::FlamingAttacks),
            (self.magical_attacks, LibraryRule::MagicalAttacks),
            (self.auto_hit, LibraryRule::AutoHit),
            (self.auto_wound, LibraryRule::AutoWound),
        ];
        let flagged = flags.into_iter().filter_map(|(on, rule)| on.then_some(rule));
        flagged.chain(self.named_rules()).collect()
    }

    /// The library rules that it lists by name, repeats included.
    pub fn named_rules(&self) -> impl Iterator<Item = LibraryRule> {
        self.special_rules.iter().filter_map(|entry| match entry {
            RuleEntry::Library(rule) => Some(*rule),
            RuleEntry::Custom(_) => None,
        })
    }
}
