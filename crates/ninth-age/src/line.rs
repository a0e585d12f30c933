//! Attacks whose target numbers the player already knows.

use oddsmith_core::{Field, Shape, choice, record};

use crate::amount::Amount;
use crate::attack::{Ability, Attack};
use crate::roll::{FailureReroll, Roll, SuccessReroll, Target};

/// The most attacks that one line or one profile may make.
pub(crate) const MOST_ATTACKS: u32 = 500;

choice! {
    /// The two special saves.
    pub enum SpecialSaveType {
        /// Allowed against every wound.
        Aegis = "aegis", "Aegis";
        /// Not allowed against a Lethal Strike.
        Regeneration = "regeneration" | "regen" | "fortitude", "Regeneration";
    }
}

const fn failures(key: &'static str, label: &'static str) -> Field {
    Field::new(key, label, FailureReroll::SHAPE).group("Rerolls")
}

const fn successes(key: &'static str, label: &'static str) -> Field {
    Field::new(key, label, SuccessReroll::SHAPE).group("Rerolls")
}

const fn ability(ability: Ability) -> Field {
    Field::flag(ability.value(), ability.label()).group("Special rules").lever()
}

record! {
    /// Attacks that share their rolls and rules.
    pub struct Line {
        /// What to call these attacks.
        pub name: Option<String> = Field::name(),
        /// How many attacks are made: a number, or dice such as 2d6.
        pub num_attacks: Amount = Field::new("numAttacks", "Attacks", Shape::Dice { max: MOST_ATTACKS }).or(10).short("att").group("Rolls").lever(),
        /// The face that hits.
        pub to_hit: Target = Field::new("toHit", "To hit", Target::SHAPE).or(4).short("hit").group("Rolls").lever(),
        /// The face that wounds.
        pub to_wound: Target = Field::new("toWound", "To wound", Target::SHAPE).or(4).short("wound").group("Rolls").lever(),
        /// The face that the armor save needs, after penetration.
        pub armor_save: Target = Field::new("armorSave", "Armor save", Target::SHAPE).or_word("none").short("save").group("Rolls").lever(),
        /// The face that the Aegis or Regeneration save needs.
        pub special_save: Target = Field::new("specialSave", "Special save", Target::SHAPE).or_word("none").short("special").group("Rolls").lever(),
        /// Which special save it is. This matters only against Lethal Strike.
        pub special_save_type: SpecialSaveType = Field::new("specialSaveType", "Special save type", SpecialSaveType::SHAPE).group("Rolls"),
        /// Which misses are rolled again.
        pub reroll_hit_failures: FailureReroll = failures("rerollHitFailures", "Reroll failed hits").lever(),
        /// Which hits are rolled again.
        pub reroll_hit_successes: SuccessReroll = successes("rerollHitSuccesses", "Reroll successful hits"),
        /// Which failed rolls to wound are rolled again.
        pub reroll_wound_failures: FailureReroll = failures("rerollWoundFailures", "Reroll failed wounds").lever(),
        /// Which successful rolls to wound are rolled again.
        pub reroll_wound_successes: SuccessReroll = successes("rerollWoundSuccesses", "Reroll successful wounds"),
        /// Which failed armor saves are rolled again.
        pub reroll_armor_save_failures: FailureReroll = failures("rerollArmorSaveFailures", "Reroll failed armor saves"),
        /// Which passed armor saves are rolled again.
        pub reroll_armor_save_successes: SuccessReroll = successes("rerollArmorSaveSuccesses", "Reroll successful armor saves"),
        /// Which failed special saves are rolled again.
        pub reroll_special_save_failures: FailureReroll = failures("rerollSpecialSaveFailures", "Reroll failed special saves"),
        /// Which passed special saves are rolled again.
        pub reroll_special_save_successes: SuccessReroll = successes("rerollSpecialSaveSuccesses", "Reroll successful special saves"),
        /// A hit on a 6 wounds without a roll.
        pub poison: bool = ability(Ability::Poison),
        /// A hit on a 5 or 6 wounds without a roll.
        pub poison_on_5_plus: bool = ability(Ability::PoisonOn5Plus),
        /// A wound on a 6 allows no armor save and no Regeneration.
        pub lethal_strike: bool = ability(Ability::LethalStrike),
        /// A hit on a 6 scores a second hit. Also called Battle Focus.
        pub fury: bool = ability(Ability::Fury),
        /// Each unsaved wound earns one more attack, which earns none itself.
        pub red_fury: bool = ability(Ability::RedFury),
        /// The Health Points that each unsaved wound costs: a number, or dice such as d3.
        pub multiple_wounds: Amount = Field::new("multipleWounds", "Multiple Wounds", Shape::Dice { max: 20 }).or(1).short("mw").group("Special rules"),
        /// The Health Points of one target model. No single wound costs more.
        pub target_max_wounds: Option<u32> = Field::new("targetMaxWounds", "Target's Health Points", Shape::whole(1, 20)).unset("No cap").short("hp").group("Special rules"),
    }
}

impl Line {
    /// One of its attacks.
    pub fn attack(&self) -> Attack {
        let roll = |target, failures, successes| Roll { target, failures, successes };
        let special_save = roll(
            self.special_save,
            self.reroll_special_save_failures,
            self.reroll_special_save_successes,
        );
        let abilities = [
            (self.poison, Ability::Poison),
            (self.poison_on_5_plus, Ability::PoisonOn5Plus),
            (self.lethal_strike, Ability::LethalStrike),
            (self.fury, Ability::Fury),
            (self.red_fury, Ability::RedFury),
        ];
        Attack {
            hit: roll(self.to_hit, self.reroll_hit_failures, self.reroll_hit_successes),
            wound: roll(self.to_wound, self.reroll_wound_failures, self.reroll_wound_successes),
            armor_save: roll(
                self.armor_save,
                self.reroll_armor_save_failures,
                self.reroll_armor_save_successes,
            ),
            special_save,
            aegis: match self.special_save_type {
                SpecialSaveType::Aegis => special_save,
                SpecialSaveType::Regeneration => Roll::NONE,
            },
            abilities: abilities.into_iter().filter_map(|(on, it)| on.then_some(it)).collect(),
            multiple_wounds: self.multiple_wounds,
            wound_cap: self.target_max_wounds.unwrap_or(u32::MAX),
        }
    }
}
