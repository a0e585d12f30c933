//! Every way that a handful of like dice can fall.

use crate::pool::add_scaled;

/// For each number of dice up to a limit, the chance of each count of successes and kept surges.
///
/// Only so many surges are worth keeping; any more count as misses.
#[derive(Debug)]
pub(crate) struct Rolls {
    most_kept: usize,
    width: usize,
    /// By dice, then kept surges, then successes.
    chances: Vec<f64>,
}

impl Rolls {
    /// Dice that only succeed or miss.
    pub(crate) fn plain(most_dice: u8, success: f64) -> Self {
        Self::with_surges(most_dice, success, 0.0, 0)
    }

    pub(crate) fn with_surges(most_dice: u8, success: f64, surge: f64, most_kept: u8) -> Self {
        let (most_kept, width) =
            (usize::from(most_kept.min(most_dice)), usize::from(most_dice) + 1);
        let layer = (most_kept + 1) * width;
        let mut chances = vec![0.0; width * layer];
        chances[0] = 1.0;
        for dice in 1..width {
            let (fewer, more) = chances[(dice - 1) * layer..].split_at_mut(layer);
            for kept in 0..=most_kept.min(dice - 1) {
                let row = &fewer[kept * width..][..dice - kept];
                let surge = if kept < most_kept { surge } else { 0.0 };
                add_scaled(&mut more[kept * width..], row, 1.0 - success - surge);
                add_scaled(&mut more[kept * width + 1..], row, success);
                if kept < most_kept {
                    add_scaled(&mut more[(kept + 1) * width..], row, surge);
                }
            }
        }
        Self { most_kept, width, chances }
    }

    /// The most surges that `dice` dice can keep.
    pub(crate) fn most_kept(&self, dice: usize) -> usize {
        self.most_kept.min(dice)
    }

    /// The chance of `kept` kept surges together with each count of successes.
    pub(crate) fn row(&self, dice: usize, kept: usize) -> &[f64] {
        &self.chances[(dice * (self.most_kept + 1) + kept) * self.width..][..=dice - kept]
    }

    /// The chance of each count of successes, for [plain](Self::plain) dice.
    pub(crate) fn successes(&self, dice: u8) -> &[f64] {
        self.row(dice.into(), 0)
    }

    /// Each count of kept surges with its [row](Self::row).
    pub(crate) fn rows(&self, dice: usize) -> impl Iterator<Item = (usize, &[f64])> {
        (0..=self.most_kept(dice)).map(move |kept| (kept, self.row(dice, kept)))
    }
}
