//! Chances by count, gathered on the stack before they become a distribution.

use oddsmith_dice::Distribution;

use crate::pool::add_scaled;
use crate::rolls::Rolls;

/// A chance for each count from 0. Danger Sense and Impervious add up to 30 dice to a pool of 40,
/// and Djem So one wound to their surges.
pub(crate) type Counts = [f64; 72];

pub(crate) const NO_CHANCE: Counts = [0.0; 72];

/// The chances up to the last that is not 0.
pub(crate) fn possible(chances: &Counts) -> &[f64] {
    &chances[..=chances.iter().rposition(|&chance| chance > 0.0).unwrap_or(0)]
}

pub(crate) fn counted(chances: &Counts) -> Distribution {
    let count = Distribution::dense(0, possible(chances).to_vec());
    // Rounding would otherwise leave a sure thing at 0.9999999999999998.
    if count.min() == count.max() { Distribution::constant(count.min()) } else { count }
}

/// How many of `dice` dice are picked, when each is with this chance.
pub(crate) fn some_of(dice: &Counts, chance: f64) -> Counts {
    let dice = possible(dice);
    let rolls = Rolls::plain(dice.len() as u8 - 1, chance);
    let mut picked = NO_CHANCE;
    for (count, &weight) in (0..).zip(dice) {
        add_scaled(&mut picked, rolls.successes(count), weight);
    }
    picked
}
