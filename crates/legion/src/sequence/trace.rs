//! The mean pool at each point of the sequence, for the working.

use super::{CoverRoll, Matchup, Modifier, Modifiers, Play};
use crate::pool::MeanPool;

#[derive(Debug, Default)]
pub(crate) struct Trace {
    /// After Marksman and Jar'Kai.
    pub changed: MeanPool,
    pub covered: MeanPool,
    /// After each of [`Modifier::IN_ORDER`].
    pub modified: [MeanPool; Modifier::IN_ORDER.len()],
    /// The least and the most Pierce that the attack ends up with.
    pub pierce: (u8, u8),
}

impl Trace {
    pub(crate) fn of(matchup: &Matchup, play: &Play) -> Self {
        let (cover, modifiers) = (CoverRoll::new(matchup), Modifiers::new(matchup));
        let mut trace = Self { pierce: (u8::MAX, 0), ..Self::default() };
        for (added_pierce, pools) in &play.pools {
            let pierce = matchup.pierce(*added_pierce);
            trace.pierce = (trace.pierce.0.min(pierce), trace.pierce.1.max(pierce));
            pools.outcomes().for_each(|(pool, chance)| trace.changed.add(pool, chance));
            cover.apply(pools, &modifiers, |mut dice, chance| {
                trace.covered.add(dice.pool, chance);
                for (modifier, mean) in Modifier::IN_ORDER.into_iter().zip(&mut trace.modified) {
                    modifiers.apply(modifier, &mut dice);
                    mean.add(dice.pool, chance);
                }
            });
        }
        trace
    }
}
