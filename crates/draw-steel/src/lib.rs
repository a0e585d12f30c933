//! Exact maths for Draw Steel.

pub mod calculators;
mod level;
#[cfg(feature = "monsters")]
pub mod monsters;
mod organization;
mod rank;
mod relevel;
mod role;
mod stats;
mod wording;

use oddsmith_core::Kind;

pub use calculators::{Attack, Formulas};
pub use level::Level;
pub use organization::{Organization, OrganizationEntry};
pub use rank::Rank;
pub use relevel::{Method, Relevel, Status};
pub use role::Role;
pub use stats::Stats;

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[Kind::of::<Stats>()];
