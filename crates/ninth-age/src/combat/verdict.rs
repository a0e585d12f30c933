//! What happens in a round.

use super::lanes::Lanes;
use super::sides::{BySide, Role};
use super::unit::Losses;

/// Chances, and Health Points weighted by them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Verdict<T = f64> {
    pub(super) wins: BySide<T>,
    pub(super) draw: T,
    pub(super) breaks: BySide<T>,
    pub(super) wiped_out: BySide<T>,
    pub(super) both_wiped_out: T,
    pub(super) fighting: T,
    pub(super) lost: BySide<T>,
    /// The Health Points left in a unit that breaks.
    pub(super) fled: BySide<T>,
}

impl<T> Verdict<T> {
    /// Changes each figure by the same one of another verdict.
    #[inline]
    pub(super) fn with<U: Copy>(&mut self, other: &Verdict<U>, change: impl Fn(&mut T, U)) {
        change(&mut self.draw, other.draw);
        change(&mut self.both_wiped_out, other.both_wiped_out);
        change(&mut self.fighting, other.fighting);
        for role in Role::BOTH {
            change(&mut self.wins[role], other.wins[role]);
            change(&mut self.breaks[role], other.breaks[role]);
            change(&mut self.wiped_out[role], other.wiped_out[role]);
            change(&mut self.lost[role], other.lost[role]);
            change(&mut self.fled[role], other.fled[role]);
        }
    }
}

impl Verdict<Lanes> {
    /// Counts the Health Points between two states as lost, with this chance.
    #[inline]
    pub(super) fn count_losses(&mut self, from: Losses, to: Losses, chance: Lanes) {
        for role in Role::BOTH {
            self.lost[role] += chance * f64::from(to[role] as i32 - from[role] as i32);
        }
    }

    pub(super) fn total(&self) -> Verdict {
        let mut total = Verdict::default();
        total.with(self, |figure, lanes| *figure = lanes.total());
        total
    }
}
