//! Ability scaling: more targets take less damage each.

use super::{Factor, Formulas};
use crate::Organization;

const ONE_FEWER: Factor = Factor(12, 10);

/// Scales finished damage for an ability with this many targets.
pub fn scale(damage: u16, targets: u8, organization: Organization, formulas: Formulas) -> i32 {
    match target_factor(targets, organization) {
        ONE_FEWER if formulas == Formulas::Ladder => ONE_FEWER.down(damage.into()),
        factor => factor.up(damage.into()),
    }
}

pub(crate) fn target_factor(targets: u8, organization: Organization) -> Factor {
    match i32::from(targets) - organization.expected_targets() {
        ..0 => ONE_FEWER,
        0 => Factor::ONE,
        1 => Factor(8, 10),
        2.. => Factor(5, 10),
    }
}
