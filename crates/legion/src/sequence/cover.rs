//! Apply cover.

use super::{Incoming, Matchup, Modifiers};
use crate::DefenseDie;
use crate::pool::{Pool, Pools, add_scaled};
use crate::rolls::Rolls;

const HEAVY: u8 = 2;

/// What cover does to the hits in a pool.
#[derive(Debug)]
pub(crate) struct CoverRoll {
    /// Hits that are cancelled without a roll.
    certain: u8,
    /// How many of the other hits get through. `None` when all do.
    through: Option<Rolls>,
}

impl Matchup<'_> {
    /// Cover from 0 to 2, before the attacker's keywords.
    pub(crate) fn own_cover(&self) -> u8 {
        (self.unit.cover as u8 + u8::from(self.tokens.suppressed) + self.keywords.cover_x)
            .min(HEAVY)
    }

    pub(crate) fn blasted(&self) -> bool {
        self.attacker.blast && !self.keywords.immune_blast
    }

    /// Cover from 0 to 2, as it counts against this attack.
    pub(crate) fn cover(&self) -> u8 {
        if self.ranged() && !self.blasted() {
            self.own_cover().saturating_sub(self.attacker.sharpshooter)
        } else {
            0
        }
    }

    pub(crate) fn cover_die(&self) -> DefenseDie {
        if self.keywords.dug_in { DefenseDie::Red } else { DefenseDie::White }
    }
}

impl CoverRoll {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let low_profile = u8::from(matchup.keywords.low_profile);
        match matchup.cover() {
            0 => Self { certain: 0, through: None },
            cover if matchup.legacy() => Self { certain: cover + low_profile, through: None },
            cover => {
                let through = 1.0 - matchup.cover_die().save(cover == HEAVY);
                let rolls = Rolls::plain(matchup.attacker.dice(), through);
                Self { certain: low_profile, through: Some(rolls) }
            }
        }
    }

    /// The fewest of `hits` that can get through, and the chance of that count and each one above.
    pub(crate) fn through(&self, hits: u8) -> (u8, &[f64]) {
        let hits = hits.saturating_sub(self.certain);
        self.through.as_ref().map_or((hits, &[1.0]), |rolls| (0, rolls.successes(hits)))
    }

    /// Calls `visit` with each pool that cover can leave of `pools`, and its chance.
    ///
    /// Pools that differ only in blanks which nothing will look at are merged first.
    pub(crate) fn apply(
        &self,
        pools: &Pools,
        modifiers: &Modifiers,
        mut visit: impl FnMut(Incoming, f64),
    ) {
        if self.through.is_none() {
            return pools.outcomes().for_each(|(pool, chance)| {
                visit(modifiers.incoming(pool, self.through(pool.hits).0), chance);
            });
        }
        let width = usize::from(modifiers.dice) + 1;
        let mut left = vec![0.0; (usize::from(modifiers.blanks_seen) + 1) * width * width];
        pools.outcomes().for_each(|(pool, chance)| {
            let blanks = usize::from(modifiers.incoming(pool, 0).blanks);
            let row = (blanks * width + usize::from(pool.crits)) * width;
            add_scaled(&mut left[row..], self.through(pool.hits).1, chance);
        });
        for (blanks, layer) in (0..).zip(left.chunks_exact(width * width)) {
            for (crits, row) in (0..).zip(layer.chunks_exact(width)) {
                for (hits, &chance) in (0..).zip(&row[..width - usize::from(crits)]) {
                    if chance > 0.0 {
                        visit(modifiers.begin(Pool { hits, crits }, blanks), chance);
                    }
                }
            }
        }
    }
}
