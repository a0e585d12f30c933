//! Exact maths for Draw Steel.

pub mod calculators;
mod encounter;
mod fit;
mod level;
#[cfg(feature = "monsters")]
pub mod monsters;
mod organization;
mod power_roll;
mod rank;
mod relevel;
mod reskin;
mod role;
mod stats;
mod wording;

use oddsmith_core::Kind;

pub use calculators::{Attack, Formulas};
pub use encounter::{Budget, Difficulty, Encounter, EncounterReport, Foes, Party, Warning};
pub use fit::{Fit, FitEntry, FitReport, Fitted, Remedy};
pub use level::Level;
pub use organization::{Organization, OrganizationEntry};
pub use power_roll::PowerRoll;
pub use rank::Rank;
pub use relevel::{Method, Relevel, Status};
pub use reskin::{
    Condition, DamageType, Movement, Names, Piece, Reskin, Reskinned, Rewording, Skin, Words,
};
pub use role::Role;
pub use stats::Stats;

/// What the DRAW STEEL Creator License asks every product to show.
pub const LICENCE_NOTICE: &str = "Oddsmith is an independent product published under the DRAW STEEL \
    Creator License and is not affiliated with MCDM Productions, LLC. DRAW STEEL © 2024 MCDM \
    Productions, LLC.";

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[Kind::of::<Stats>(), Kind::of::<PowerRoll>(), Kind::of::<Encounter>()];
