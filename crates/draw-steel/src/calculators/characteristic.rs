//! Echelon, the highest characteristic and potency.

use super::Formulas;
use crate::{Level, Rank};

/// The band of levels that sets a monster's highest characteristic.
pub fn echelon(level: Level, formulas: Formulas) -> i32 {
    match formulas {
        Formulas::Book | Formulas::Ladder => ((level.get() + 2) / 3).min(4),
        Formulas::Design => (level.get() / 3).min(3),
    }
}

/// A monster's highest characteristic, which is also its power roll bonus.
pub fn characteristic(rank: Rank, formulas: Formulas) -> i32 {
    let boss = i32::from(rank.organization().is_leader_or_solo());
    (1 + echelon(rank.level(), formulas) + boss).min(5)
}

/// The potency of a monster's abilities at tiers 1, 2 and 3.
pub fn potency(rank: Rank, formulas: Formulas) -> [i32; 3] {
    potency_from(characteristic(rank, formulas), rank, formulas)
}

pub(crate) fn potency_from(characteristic: i32, rank: Rank, formulas: Formulas) -> [i32; 3] {
    [2, 1, 0].map(|below| characteristic + potency_bonus(rank, formulas) - below)
}

/// At echelon 4 a leader's or solo's characteristic is capped, and its potency rises instead.
pub(crate) fn potency_bonus(rank: Rank, formulas: Formulas) -> i32 {
    (rank.organization().is_leader_or_solo() && echelon(rank.level(), formulas) == 4).into()
}
