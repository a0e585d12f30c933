//! The grids that a round is played on, and the quicker way to play each exchange on them.

use std::mem::swap;

use super::exchange::Exchange;
use super::grid::Grid;
use super::lanes::Lanes;
use super::patches::{Patches, bands};
use super::replies::Struck;
use super::sides::BySide;
use super::strips::ACROSS;
use super::unit::Losses;

/// With fewer cells in use, laying out patches costs more than it saves.
const FEWEST_CELLS: usize = 300;

/// Kept from one round to the next.
pub(super) struct Board {
    /// The chance of each state after the strikes.
    pub(super) after: Grid,
    now: Grid,
    next: Grid,
    struck: Struck,
    /// Most combats never need these.
    patches: Option<Box<Patches>>,
}

impl Board {
    pub(super) fn new(health: BySide<usize>) -> Self {
        let [after, now, next] = [(); 3].map(|()| Grid::new(health));
        Self { after, now, next, struck: Struck::new(health), patches: None }
    }

    /// Sets out these states for a round's first exchange, with this weight.
    pub(super) fn start(&mut self, starts: &[(Losses, Lanes)], weight: f64) {
        self.now.clear();
        for &(start, reached) in starts {
            *self.now.cell(start) += reached * weight;
        }
    }

    /// Plays an exchange that is not the round's last.
    pub(super) fn play(&mut self, exchange: &Exchange<'_>, faint: f64) {
        if !self.play_in_patches(exchange, faint) {
            self.next.clear();
            exchange.play(&self.now, &mut self.next, &mut self.struck, faint);
            swap(&mut self.now, &mut self.next);
        }
    }

    /// Adds what comes of a round's last exchange to `after`.
    pub(super) fn play_last(&mut self, exchange: &Exchange<'_>, faint: f64) {
        if !self.play_in_patches(exchange, faint) {
            exchange.play(&self.now, &mut self.after, &mut self.struck, faint);
        } else if self.after.used().is_empty() {
            swap(&mut self.now, &mut self.after);
        } else {
            self.after.add(&self.now);
        }
    }

    /// Does nothing, and says so, unless the patches are large and full enough to pay.
    fn play_in_patches(&mut self, exchange: &Exchange<'_>, faint: f64) -> bool {
        let now = &self.now;
        let pays = now.cells_used() >= FEWEST_CELLS
            && now.used().len() >= ACROSS * bands(exchange, now).count()
            && now.is_dense();
        if pays {
            let patches =
                self.patches.get_or_insert_with(|| Box::new(Patches::new(exchange.health)));
            patches.play(exchange, &mut self.now, faint);
        }
        pays
    }
}
