//! Exact maths for The Ninth Age.
//!
//! The modules build on each other in the order of the rules: a `roll`, one `attack`, the special
//! `rules` that bear on it, the `matchup` of two profiles, and a whole `combat`.

mod amount;
mod army;
mod attack;
mod battle;
mod charge;
mod combat;
mod dice;
mod discipline;
#[cfg(feature = "import")]
pub mod import;
mod line;
mod magic;
mod matchup;
mod offense;
mod profile;
mod profiles;
mod roll;
mod rules;
mod ruleset;
mod versus;
mod warning;
mod wording;

use oddsmith_core::Kind;

pub use amount::Amount;
pub use army::{Army, UnitDraft};
pub use attack::{Abilities, Ability, Attack};
pub use battle::{Holder, Match, Player, ScoredUnit, Status};
pub use charge::Charge;
pub use combat::{Combat, Facing};
pub use dice::Dice;
pub use discipline::DisciplineTest;
pub use line::{Line, SpecialSaveType};
pub use magic::{CastingReroll, DispelReroll, Magic};
pub use matchup::Situation;
pub use offense::{Breath, Offense, SpecialAttacks};
pub use profile::{Character, Height, Part, UnitProfile};
pub use profiles::Profiles;
pub use roll::{FailureReroll, Roll, SuccessReroll, Target};
pub use rules::{
    Bound, CustomRule, EffectType, LibraryRule, ModifierValue, Operation, Phase, Reroll,
    Restriction, RuleEffect, RuleEntry, RuleGroup, RuleModifier, Saves, Side, Special, SpecialRule,
    Stat, When,
};
pub use ruleset::Ruleset;
pub use versus::{Setup, Versus};

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[
    Kind::of::<Dice>(),
    Kind::of::<Versus>(),
    Kind::of::<Profiles>(),
    Kind::of::<Combat>(),
    Kind::of::<Charge>(),
    Kind::of::<DisciplineTest>(),
    Kind::of::<Magic>(),
    Kind::of::<Match>(),
];

/// Those of [`KINDS`] that need no unit profile and no rule library.
pub const DICE_KINDS: &[Kind] = &[Kind::of::<Dice>(), Kind::of::<Versus>()];
