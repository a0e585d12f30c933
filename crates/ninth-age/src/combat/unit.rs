//! The two units of a combat, with every default settled.

use super::sides::{BySide, Role};
use super::{Combat, Facing};
use crate::discipline::Nerve;
use crate::offense::{Offense, SpecialAttacks};
use crate::profile::{Height, UnitProfile};
use crate::rules::{LibraryRule, RuleSet};
use crate::ruleset::Ruleset;

/// The Health Points that each unit has lost in this combat.
pub(super) type Losses = BySide<usize>;

pub(super) struct Unit<'a> {
    pub(super) profile: &'a UnitProfile,
    pub(super) rules: RuleSet,
    pub(super) ruleset: Ruleset,
    /// Its engaged side.
    pub(super) facing: Facing,
    /// Its Health Points as the combat starts.
    pub(super) health: usize,
    pub(super) base_width: u32,
    pub(super) base_depth: u32,
    pub(super) rank_width: u32,
    pub(super) support_attacks: u32,
    /// Whether the enemy's Fear works on it.
    pub(super) daunted: bool,
    nerve: Nerve,
}

/// Something in a unit that has attacks of its own.
#[derive(Clone, Copy)]
pub(super) struct ModelPart<'a> {
    pub(super) place: Place,
    pub(super) name: Option<&'a str>,
    pub(super) offense: &'a Offense,
    pub(super) special_attacks: Option<&'a SpecialAttacks>,
}

/// Where a part stands in its profile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Main,
    Further(usize),
    Character,
}

impl Combat {
    pub(super) fn units(&self) -> BySide<Unit<'_>> {
        BySide::new(|role| Unit::new(self, role))
    }
}

impl<'a> Unit<'a> {
    fn new(combat: &'a Combat, role: Role) -> Self {
        let profile = combat.profiles()[role];
        let rules = profile.offense.library();
        let enemy = combat.profiles()[role.enemy()].offense.library();
        let (base_width, rank_width, support_attacks) = match profile.height {
            Height::Standard => (25, 5, 1),
            Height::Large => (40, 3, 3),
            Height::Gigantic => (50, 1, 5),
        };
        let base_width = profile.base_width.unwrap_or(base_width);
        Self {
            profile,
            rules,
            ruleset: combat.ruleset,
            facing: if role == Role::Defender { combat.facing } else { Facing::Front },
            health: (profile.models * profile.wounds - profile.wounds_taken) as usize,
            base_width,
            base_depth: profile.base_depth.unwrap_or(base_width),
            rank_width: profile.rank_width.unwrap_or(rank_width),
            support_attacks: profile.support_attacks.unwrap_or(support_attacks),
            daunted: enemy.has(LibraryRule::Fear)
                && !rules.has(LibraryRule::Fear)
                && !rules.has(LibraryRule::Fearless),
            nerve: Nerve::new(
                rules.has(LibraryRule::ColdBlooded),
                rules.has(LibraryRule::RallyAroundTheFlag),
            ),
        }
    }

    /// The models left after these losses. Wounds carry over from one model to the next.
    pub(super) fn models(&self, lost: usize) -> u32 {
        ((self.health - lost) as u32).div_ceil(self.profile.wounds)
    }

    /// The number that its tests need, before any penalty for losing.
    pub(super) fn discipline(&self) -> i32 {
        let lent = self.profile.character.as_ref().and_then(|character| character.discipline);
        i32::from(self.profile.discipline.max(lent.unwrap_or(0))) - i32::from(self.daunted)
    }

    /// The chance that it fails a Discipline test.
    pub(super) fn fails_test(&self, penalty: i32) -> f64 {
        self.nerve.fails(self.discipline() - penalty)
    }
}

pub(super) fn model_parts(profile: &UnitProfile) -> impl Iterator<Item = ModelPart<'_>> {
    let main = ModelPart {
        place: Place::Main,
        name: None,
        offense: &profile.offense,
        special_attacks: Some(&profile.special_attacks),
    };
    let further = profile.parts.iter().enumerate().map(|(index, part)| ModelPart {
        place: Place::Further(index),
        name: part.name.as_deref(),
        offense: &part.offense,
        special_attacks: Some(&part.special_attacks),
    });
    let character = profile.character.iter().map(|character| ModelPart {
        place: Place::Character,
        name: character.name.as_deref(),
        offense: &character.offense,
        special_attacks: None,
    });
    [main].into_iter().chain(further).chain(character)
}

impl Place {
    pub(super) fn path(self) -> String {
        match self {
            Self::Main => String::new(),
            Self::Further(index) => format!("parts.{index}"),
            Self::Character => "character".to_owned(),
        }
    }
}
