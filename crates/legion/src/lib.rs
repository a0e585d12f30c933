//! Exact maths for Star Wars: Legion.
//!
//! ```
//! use oddsmith_core::{Job, Record};
//! use oddsmith_legion::Attack;
//! use serde_json::json;
//!
//! let attack = Attack::from_draft(&json!({
//!     "attacker": {"fixed": {"crits": 2}},
//!     "defender": {"die": "red", "dodge": 1, "outmaneuver": true},
//! }))?;
//! assert_eq!(attack.evaluate().wounds.pmf(), [0.5, 0.5]);
//! # Ok::<(), oddsmith_core::Error>(())
//! ```
//!
//! A policy (`greedy` or `optimal`) turns the attack dice into the chance of each pool. The files
//! of `sequence` take those pools through cover, dodges, keywords and the defense roll.

mod attack;
mod counts;
mod dice;
mod explain;
mod greedy;
mod input;
mod measures;
mod optimal;
mod policy;
mod pool;
mod report;
mod roller;
mod rolls;
mod sequence;
mod volley;

use oddsmith_core::Kind;

pub use attack::Attack;
pub use dice::{Colour, DefenseDie, DefenseFace, Face, RolledDie};
pub use input::{
    AttackSurge, Attacker, Cover, Defender, DefenseSurge, DiceCount, Fixed, Keywords, MOST_DICE,
    Options, Policy, Rolled, Ruleset, Tokens, Unit, group,
};
pub use optimal::{Advice, Token};
pub use report::AttackReport;
pub use roller::RollerLink;
pub use volley::{Target, Volley, VolleyAttack, VolleyReport, VolleyStage};

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[Kind::of::<Attack>(), Kind::of::<Volley>()];
