//! Which rounds a pass stands for, once those in which nothing happens are taken out.
//!
//! Say that a round leaves each state with at least the share `idle` of the chance that it had.
//! That is the same as skipping the round with that chance, whatever the state. So one pass serves
//! every round until one is not skipped, and a fight of rare wounds needs few passes.

use super::grid::Grid;
use super::lanes::Lanes;
use super::unit::Losses;

/// How nearly the idle share is found. Any smaller share gives the same figures, in more passes.
const FINEST: f64 = 0.005;

/// The chance that the pass is fought after no rounds, after one, and so on up to the last round.
pub(super) struct Calendar(Vec<f64>);

impl Calendar {
    /// For the first round.
    pub(super) fn new(most_rounds: usize) -> Self {
        let mut fought = vec![0.0; most_rounds];
        fought[0] = 1.0;
        Self(fought)
    }

    pub(super) fn fought(&self) -> &[f64] {
        &self.0
    }

    /// The chance that the pass is the last round allowed.
    pub(super) fn last(&self) -> f64 {
        self.0[self.0.len() - 1]
    }

    /// Fights the pass again after each skipped round.
    pub(super) fn repeat(&mut self, idle: f64) {
        for played in 1..self.0.len() {
            self.0[played] += self.0[played - 1] * idle;
        }
    }

    /// Moves on to the next pass, and gives the weight of the states that it starts from.
    pub(super) fn turn(&mut self) -> f64 {
        self.0.rotate_right(1);
        self.0[0] = 0.0;
        let weight: f64 = self.0.iter().sum();
        if weight > 0.0 {
            self.0.iter_mut().for_each(|chance| *chance /= weight);
        }
        weight
    }
}

/// The greatest share of `before` that is still there `after` a pass.
///
/// The faintest states have been moved about, so together they may fall short of it by `slack`.
/// A shortfall comes again in each round that is skipped, so a greater share is allowed less.
pub(super) fn idle_share(before: &[(Losses, f64)], after: &Grid, slack: f64) -> f64 {
    let shortfall = |idle: f64| -> f64 {
        before.iter().map(|&(lost, was)| (was * idle - after.chance(lost).total()).max(0.0)).sum()
    };
    let (mut idle, mut step) = (0.0, 0.5);
    while step > FINEST {
        if shortfall(idle + step) <= slack * (1.0 - (idle + step)) {
            idle += step;
        }
        step /= 2.0;
    }
    idle
}

/// Leaves in `after` only what the rounds that are not skipped lead to.
pub(super) fn take_out(before: &[(Losses, f64)], idle: f64, after: &mut Grid) {
    for &(lost, was) in before.iter().filter(|(_, was)| was * idle > 0.0) {
        let cell = after.cell(lost);
        *cell = Lanes::only(0, (cell.total() - was * idle).max(0.0));
    }
}
