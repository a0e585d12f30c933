//! The chance of every way that the three colours can lie, through the rerolls.

use super::dice::{Dice, Hand};

/// A chance for each red, black and white hand together.
#[derive(Debug)]
pub(super) struct Table {
    pub dice: [Dice; 3],
    /// How many surges the whole pool can keep.
    pub usable_surges: usize,
    /// By red hand, then black, then white.
    chances: Vec<f64>,
}

impl Table {
    /// From the chance of each hand of each colour.
    pub(super) fn new(dice: [Dice; 3], hands: &[Vec<f64>; 3], usable_surges: u8) -> Self {
        let mut chances = Vec::with_capacity(hands.iter().map(Vec::len).product());
        for red in &hands[0] {
            for black in &hands[1] {
                chances.extend(hands[2].iter().map(|white| red * black * white));
            }
        }
        let mut table = Self { dice, usable_surges: usable_surges.into(), chances };
        table.give_up_spare_surges();
        table
    }

    /// The chance of each white hand, together with these red and black hands.
    pub(super) fn row(&self, red: Hand, black: Hand) -> &[f64] {
        &self.chances[row_start(&self.dice, red, black)..][..self.dice[2].hand_count()]
    }

    /// Rerolls up to `reach` misses: red ones first, then black, then white.
    ///
    /// A colour's share of the reroll depends on the stronger colours' misses, so it is rolled
    /// before those change.
    pub(super) fn reroll(&mut self, reach: usize) {
        let [reds, blacks, whites] = &self.dice;
        let usable = self.usable_surges;
        let planes = self.chances.chunks_exact_mut(blacks.hand_count() * whites.hand_count());
        for (red, plane) in reds.hands().zip(planes).filter(|(red, _)| reds.misses(*red) < reach) {
            let (reach, usable) = (reach - reds.misses(red), usable - red.kept);
            for (black, row) in blacks.hands().zip(plane.chunks_exact_mut(whites.hand_count())) {
                if blacks.misses(black) < reach && black.kept <= usable {
                    whites.reroll(row, reach - blacks.misses(black), usable - black.kept);
                }
            }
            blacks.reroll_runs(plane, reach, usable);
        }
        reds.reroll_runs(&mut self.chances, reach, usable);
        self.give_up_spare_surges();
    }

    /// Counts surges past the usable number as misses, red ones first.
    ///
    /// The pool never has fewer surges to keep than it has now, so a spare one stays spare.
    fn give_up_spare_surges(&mut self) {
        let [reds, blacks, whites] = &self.dice;
        if reds.most_kept + blacks.most_kept + whites.most_kept <= self.usable_surges {
            return;
        }
        for red in reds.hands() {
            for black in blacks.hands() {
                let row = row_start(&self.dice, red, black);
                let crowded = (self.usable_surges + 1).saturating_sub(red.kept + black.kept);
                for white_kept in crowded..=whites.most_kept {
                    let room = self.usable_surges - white_kept;
                    let black = Hand { kept: black.kept.min(room), ..black };
                    let red = Hand { kept: room - black.kept, ..red };
                    let run = whites.keeping(white_kept);
                    let (lower, own) = self.chances.split_at_mut(row);
                    let to = &mut lower[row_start(&self.dice, red, black)..][run.clone()];
                    for (to, from) in to.iter_mut().zip(&mut own[run]) {
                        *to += std::mem::take(from);
                    }
                }
            }
        }
    }
}

fn row_start([reds, blacks, whites]: &[Dice; 3], red: Hand, black: Hand) -> usize {
    (reds.rank(red) * blacks.hand_count() + blacks.rank(black)) * whites.hand_count()
}
