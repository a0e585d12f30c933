//! The dice of one colour, as the greedy policy sees them.

use std::ops::Range;

use oddsmith_dice::vectorised;

use crate::pool::add_scaled;
use crate::rolls::Rolls;
use crate::{Colour, Face};

/// So many dice of one colour. Their hands are ranked by kept surges, then by successes, so a
/// reroll never lowers a hand's rank.
#[derive(Debug)]
pub(super) struct Dice {
    pub count: usize,
    pub most_kept: usize,
    /// The share of successes that are more than a plain hit.
    pub special: f64,
    rolls: Rolls,
}

/// How the dice of one colour lie. The rest of them are misses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    /// Surges that Critical or a surge token will convert.
    pub kept: usize,
    pub successes: usize,
}

impl Dice {
    /// With a surge chart, a surge counts as a success.
    pub(super) fn new(colour: Colour, count: u8, charted: bool, usable_surges: u8) -> Self {
        let surge = colour.chance(Face::Surge);
        let special = colour.chance(Face::Crit) + f64::from(charted) * surge;
        let success = colour.chance(Face::Hit) + special;
        Self {
            count: count.into(),
            most_kept: usable_surges.min(count).into(),
            special: special / success,
            rolls: Rolls::with_surges(count, success, surge, usable_surges),
        }
    }

    pub(super) fn hand_count(&self) -> usize {
        self.keeping(self.most_kept).end
    }

    /// Every hand, in rank order.
    pub(super) fn hands(&self) -> impl DoubleEndedIterator<Item = Hand> {
        (0..=self.most_kept).flat_map(move |kept| {
            (0..=self.count - kept).map(move |successes| Hand { kept, successes })
        })
    }

    /// The ranks of the hands with this many kept surges.
    pub(super) fn keeping(&self, kept: usize) -> Range<usize> {
        let start = kept * (2 * self.count + 3 - kept) / 2;
        start..start + self.count + 1 - kept
    }

    pub(super) fn rank(&self, hand: Hand) -> usize {
        self.keeping(hand.kept).start + hand.successes
    }

    pub(super) fn misses(&self, hand: Hand) -> usize {
        self.count - hand.kept - hand.successes
    }

    /// The chance of each hand when all the dice are rolled.
    pub(super) fn first_roll(&self) -> Vec<f64> {
        let mut chances = Vec::with_capacity(self.hand_count());
        self.rolls.rows(self.count).for_each(|(_, row)| chances.extend(row));
        chances
    }

    /// The chance of each hand when the dice show these surges and otherwise blanks.
    pub(super) fn showing(&self, surges: u8) -> Vec<f64> {
        let mut chances = vec![0.0; self.hand_count()];
        chances[self.keeping(self.most_kept.min(surges.into())).start] = 1.0;
        chances
    }

    /// Rerolls up to `reach` misses of each hand that keeps at most `most_kept` surges, in place.
    pub(super) fn reroll(&self, chances: &mut [f64], reach: usize, most_kept: usize) {
        for hand in self.hands_down_from(most_kept) {
            let chance = std::mem::take(&mut chances[self.rank(hand)]);
            if chance > 0.0 {
                for (first, row) in self.landings(hand, reach) {
                    add_scaled(&mut chances[first..], row, chance);
                }
            }
        }
    }

    /// As [`Dice::reroll`], where `chances` has a run of equal length for each hand.
    pub(super) fn reroll_runs(&self, chances: &mut [f64], reach: usize, most_kept: usize) {
        let run = chances.len() / self.hand_count();
        for hand in self.hands_down_from(most_kept).filter(|&hand| self.misses(hand) > 0) {
            let rank = self.rank(hand);
            let (own, higher) = chances[rank * run..].split_at_mut(run);
            if own.iter().all(|&chance| chance <= 0.0) {
                continue;
            }
            vectorised(
                #[inline(always)]
                || {
                    let mut unchanged = 0.0;
                    for (first, row) in self.landings(hand, reach) {
                        for (rise, &chance) in (first - rank..).zip(row) {
                            match rise {
                                0 => unchanged += chance,
                                _ => add_scaled(&mut higher[(rise - 1) * run..], own, chance),
                            }
                        }
                    }
                    for chance in own {
                        *chance *= unchanged;
                    }
                },
            );
        }
    }

    /// Highest rank first, so that no hand is rerolled twice.
    fn hands_down_from(&self, most_kept: usize) -> impl Iterator<Item = Hand> {
        self.hands().rev().filter(move |hand| hand.kept <= most_kept)
    }

    /// What a reroll makes of `hand`: the chances of runs of hands, each with its first rank.
    fn landings(&self, hand: Hand, reach: usize) -> impl Iterator<Item = (usize, &[f64])> {
        self.rolls.rows(self.misses(hand).min(reach)).map(move |(surges, row)| {
            (self.rank(Hand { kept: self.most_kept.min(hand.kept + surges), ..hand }), row)
        })
    }
}
