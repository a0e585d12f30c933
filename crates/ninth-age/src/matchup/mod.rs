//! From two profiles to the rolls of one attack.

mod acting;
mod steps;

use oddsmith_core::{Error, choice};
use oddsmith_dice::Distribution;
use serde::Serialize;

use crate::attack::Attack;
use crate::line::SpecialSaveType;
use crate::offense::Offense;
use crate::profile::UnitProfile;
use crate::roll::{Roll, Target};
use crate::rules::{LibraryRule, Subject};
use crate::ruleset::Ruleset;
use crate::warning::{Warning, Warnings};
use acting::ActingRules;

const MOST_ARMOR: i64 = 6;

choice! {
    /// The round of combat, from one side's point of view.
    pub enum Situation {
        /// The first round, with neither side charging.
        First = "first", "First round";
        /// The first round, and the attacker has charged.
        Charging = "charging", "Charging";
        /// The first round, and the attacker has been charged.
        Charged = "charged", "Charged";
        /// Any round after the first.
        Later = "later", "Later round";
    }
}

/// The two parties to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Party {
    Striker,
    Target,
}

/// All that bears on an attack besides the two profiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Setting {
    pub(crate) ruleset: Ruleset,
    /// The striker's situation.
    pub(crate) situation: Situation,
    /// Who is engaged in its flank or rear.
    pub(crate) flanked: Option<Party>,
    /// Who has failed a Fear test.
    pub(crate) afraid: Option<Party>,
    /// Whether the striker has the third edition's bonus for being steadfast and solid.
    pub(crate) pressing: bool,
}

/// The stats after every modifier.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Effective {
    offensive_skill: i64,
    strength: i64,
    armor_penetration: i64,
    pub(crate) agility: i64,
    defensive_skill: i64,
    resilience: i64,
    armor: i64,
}

/// One part's attacks on one target, worked out.
pub(crate) struct Matchup<'a> {
    striker: &'a Offense,
    target: &'a UnitProfile,
    ruleset: Ruleset,
    rules: ActingRules<'a>,
    regeneration: Roll,
    pub(crate) effective: Effective,
    pub(crate) attack: Attack,
    /// The special save that the target takes against an ordinary wound.
    pub(crate) save_type: Option<SpecialSaveType>,
}

impl Situation {
    /// The same round from the enemy's point of view.
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Charging => Self::Charged,
            Self::Charged => Self::Charging,
            Self::First | Self::Later => self,
        }
    }
}

impl<'a> Matchup<'a> {
    /// Call [`Matchup::check`] on unchecked profiles first: it bounds the work done here.
    pub(crate) fn new(striker: &'a Offense, target: &'a UnitProfile, setting: Setting) -> Self {
        let rules = ActingRules::new(striker, &target.offense, setting);
        let effective = Effective::new(striker, target, &rules);
        let special = |subject, face: Option<u8>| {
            face.map_or(Roll::NONE, |face| rules.roll(subject, face.into(), as_save))
        };
        let aegis = special(Subject::Aegis, target.aegis_save);
        let regeneration = special(Subject::Regeneration, target.regeneration_save);
        let save_type = choose_save(aegis, regeneration, target.prefer_aegis);
        let attack = Attack {
            hit: rules.roll(Subject::Hit, setting.ruleset.to_hit(effective.skill_gap()), as_strike),
            wound: rules.roll(Subject::Wound, effective.to_wound(), as_strike),
            armor_save: rules.roll(Subject::ArmorSave, effective.armor_save(), as_save),
            special_save: match save_type {
                Some(SpecialSaveType::Aegis) => aegis,
                Some(SpecialSaveType::Regeneration) => regeneration,
                None => Roll::NONE,
            },
            aegis,
            abilities: rules.abilities(),
            multiple_wounds: striker.multiple_wounds,
            wound_cap: target.wounds,
        };
        let ruleset = setting.ruleset;
        Self { striker, target, ruleset, rules, regeneration, effective, attack, save_type }
    }

    /// Refuses too many restricted modifiers, and gives the most attacks that one model can make.
    ///
    /// The error's path is `specialRules`, and it comes with the party that has one too many.
    pub(crate) fn check(
        striker: &Offense,
        target: &UnitProfile,
        setting: Setting,
    ) -> Result<i64, (Party, Error)> {
        let rules = ActingRules::new(striker, &target.offense, setting);
        rules.check()?;
        Ok(rules.stat(Subject::Attacks, striker.attacks.max()))
    }

    /// The attacks of a model that has rolled `printed`.
    pub(crate) fn attacks(&self, printed: u32) -> u32 {
        self.rules.stat(Subject::Attacks, printed) as u32
    }

    /// The attacks of one model.
    pub(crate) fn attacks_per_model(&self) -> Distribution {
        match self.striker.attacks.as_fixed() {
            Some(printed) => Distribution::constant(self.attacks(printed)),
            None => self.striker.attacks.roll().map(|rolled| self.attacks(rolled)),
        }
    }

    pub(crate) fn warnings(&self) -> Warnings {
        let standard = self.ruleset == Ruleset::Standard;
        let has = |rule| self.rules.striker.has(rule);
        let denied = (has(LibraryRule::DivineAttacks) && self.target.aegis_save.is_some())
            || (has(LibraryRule::MagicalAttacks) && self.target.regeneration_save.is_some());
        let gap = self.effective.skill_gap();
        let disputed = Ruleset::Standard.to_hit(gap) != Ruleset::Second.to_hit(gap);
        self.rules.warnings
            | self.attack.warnings()
            | Warning::SaveDiffers.when(standard && denied)
            | Warning::ToHitDiffers.when(standard && disputed)
    }
}

impl Effective {
    fn new(striker: &Offense, target: &UnitProfile, rules: &ActingRules<'_>) -> Self {
        let offensive_skill = rules.stat(Subject::OffensiveSkill, striker.offensive_skill);
        let mut defensive_skill = rules.stat(Subject::DefensiveSkill, target.defensive_skill);
        if rules.parried {
            defensive_skill = offensive_skill.max(defensive_skill + 1);
        }
        Self {
            offensive_skill,
            strength: rules.stat(Subject::Strength, striker.strength),
            armor_penetration: rules.stat(Subject::ArmorPenetration, striker.armor_penetration),
            agility: rules.stat(Subject::Agility, striker.agility),
            defensive_skill,
            resilience: rules.stat(Subject::Resilience, target.resilience),
            armor: rules.stat(Subject::Armor, target.armor).min(MOST_ARMOR),
        }
    }

    fn skill_gap(&self) -> i64 {
        self.offensive_skill - self.defensive_skill
    }

    fn to_wound(self) -> i64 {
        (4 - self.strength + self.resilience).clamp(2, 6)
    }

    fn armor_save(&self) -> i64 {
        7 - (self.armor - self.armor_penetration).max(0)
    }
}

/// To hit and to wound, a 1 always fails and a 6 always passes.
fn as_strike(number: i64) -> Target {
    Target::Face(number.clamp(2, 6) as u8)
}

/// A 1 always fails a save, but a 6 need not pass one.
fn as_save(number: i64) -> Target {
    if number > 6 { Target::None } else { as_strike(number) }
}

fn choose_save(
    aegis: Roll,
    regeneration: Roll,
    prefer_aegis: Option<bool>,
) -> Option<SpecialSaveType> {
    let takes_aegis = match (aegis.target, regeneration.target) {
        (Target::None, Target::None) => return None,
        (_, Target::None) => true,
        (Target::None, _) => false,
        _ => prefer_aegis.unwrap_or_else(|| aegis.passes() >= regeneration.passes()),
    };
    Some(if takes_aegis { SpecialSaveType::Aegis } else { SpecialSaveType::Regeneration })
}
