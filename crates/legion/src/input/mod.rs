//! What a player enters: the two units and the options of the game.

mod attacker;
mod defender;
mod options;
mod pool;

pub use attacker::{AttackSurge, Attacker};
pub use defender::{Cover, Defender, DefenseSurge, Keywords, Tokens, Unit};
pub use options::{Options, Policy, Ruleset};
pub use pool::{DiceCount, Fixed, MOST_DICE, Rolled};

use oddsmith_core::{Field, Shape};

/// The headings that fields are listed under.
pub mod group {
    /// A unit's dice and surge chart.
    pub const DICE: &str = "Dice";
    /// Tokens to spend.
    pub const TOKENS: &str = "Tokens";
    /// Keywords of a unit or its weapons.
    pub const KEYWORDS: &str = "Keywords";
    /// Range and cover.
    pub const SITUATION: &str = "Situation";
    /// A unit's size and cost.
    pub const UNIT: &str = "Unit";
    /// Dice that are already rolled.
    pub const ON_THE_TABLE: &str = "On the table";
}

const fn count(key: &'static str, label: &'static str) -> Field {
    Field::new(key, label, Shape::whole(0, 10)).or(0).lever()
}

const fn tokens(key: &'static str, label: &'static str) -> Field {
    count(key, label).group(group::TOKENS)
}

const fn keyword_x(key: &'static str, label: &'static str) -> Field {
    count(key, label).group(group::KEYWORDS)
}

const fn keyword(key: &'static str, label: &'static str) -> Field {
    Field::flag(key, label).group(group::KEYWORDS).lever()
}
