//! Encounter value.

use super::Factor;
use crate::{Level, Organization};

/// What a monster costs from an encounter's budget. A minion's EV buys four minions.
pub fn ev(level: Level, organization: Organization) -> i32 {
    factor(organization).up(2 * level.get() + 4)
}

pub(crate) fn ev_working(level: Level, organization: Organization) -> String {
    format!("(2 × level {level} + 4) × {}", factor(organization))
}

fn factor(organization: Organization) -> Factor {
    match organization {
        Organization::Minion | Organization::Horde => Factor(1, 2),
        Organization::Platoon => Factor::ONE,
        Organization::Elite | Organization::Leader => Factor(2, 1),
        Organization::Solo => Factor(6, 1),
    }
}
