//! Stamina.

use super::{Factor, Formulas};
use crate::{Organization, Rank};

/// A monster's standard Stamina, without [`extra_stamina`].
pub fn stamina(rank: Rank, formulas: Formulas) -> i32 {
    factor(rank, formulas).up(10 * rank.level().get() + rank.role().stamina_modifier())
}

/// What a monster that is meant to be especially tough adds to its Stamina. Minions add nothing.
pub fn extra_stamina(rank: Rank) -> i32 {
    if rank.organization() == Organization::Minion { 0 } else { 3 * rank.level().get() + 3 }
}

pub(crate) fn stamina_working(rank: Rank, formulas: Formulas) -> String {
    let (level, role) = (rank.level(), rank.role());
    let factor = factor(rank, formulas);
    format!("(10 × level {level} + {} {}) × {factor}", role.value(), role.stamina_modifier())
}

fn factor(rank: Rank, formulas: Formulas) -> Factor {
    let as_ev = formulas == Formulas::Design && !rank.is_stamina_only();
    match rank.organization() {
        Organization::Minion if as_ev => Factor(1, 2),
        Organization::Minion => Factor(1, 8),
        Organization::Horde => Factor(1, 2),
        Organization::Platoon => Factor::ONE,
        Organization::Elite | Organization::Leader => Factor(2, 1),
        Organization::Solo if as_ev => Factor(6, 1),
        Organization::Solo => Factor(5, 1),
    }
}
