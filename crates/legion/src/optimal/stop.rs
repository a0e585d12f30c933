//! What a pool is worth once the rerolls stop.

use super::TIE;
use crate::pool::{MeanPool, Pool, Pools};
use crate::sequence::{CoverRoll, DefenseRoll, Matchup, Modifiers, Play};

/// The best use of Marksman, Jar'Kai and Lethal, by aim tokens left and then by pool.
#[derive(Debug)]
pub(super) struct Stops {
    dice: u8,
    by_aims: Vec<Vec<Stop>>,
}

/// How one pool goes on to face cover.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    /// Mean wounds.
    pub worth: f64,
    pool: Pool,
    added_pierce: u8,
}

impl Stops {
    pub(super) fn new(matchup: &Matchup) -> Self {
        let dice = matchup.attacker.dice();
        let worths = mean_wounds(matchup);
        let with_aims =
            |aims| Pool::all(dice).map(|pool| best_changes(matchup, &worths, pool, aims)).collect();
        Self { dice, by_aims: (0..=matchup.attacker.aim).map(with_aims).collect() }
    }

    /// Every pool's stop with so many aim tokens left, in the order of [`Pool::rank`].
    pub(super) fn with_aims(&self, aims: u8) -> &[Stop] {
        &self.by_aims[usize::from(aims)]
    }

    /// Whether `better` is worth as much as `worse`, however many aim tokens are left.
    pub(super) fn never_worse(&self, better: Pool, worse: Pool) -> bool {
        let (better, worse) = (better.rank(), worse.rank());
        self.by_aims.iter().all(|stops| stops[better].worth >= stops[worse].worth - TIE / 10.0)
    }

    /// Makes the best changes to the pools that stopped with each count of aim tokens left.
    pub(super) fn finish(&self, stopped: &[Pools]) -> Play {
        let mut play = Play { converted: MeanPool::default(), pools: Vec::new() };
        for (stops, pools) in self.by_aims.iter().zip(stopped) {
            for (pool, chance) in pools.outcomes() {
                play.converted.add(pool, chance);
                let Stop { pool, added_pierce, .. } = stops[pool.rank()];
                let known = play.pools.iter().position(|(added, _)| *added == added_pierce);
                let place = known.unwrap_or_else(|| {
                    play.pools.push((added_pierce, Pools::new(self.dice)));
                    play.pools.len() - 1
                });
                play.pools[place].1.add(pool, chance);
            }
        }
        play
    }
}

/// The mean wounds of each pool that faces cover, by added Pierce and then by pool.
fn mean_wounds(matchup: &Matchup) -> Vec<Vec<f64>> {
    let attacker = matchup.attacker;
    let (cover, modifiers) = (CoverRoll::new(matchup), Modifiers::new(matchup));
    let with_pierce = |added| {
        let defense = DefenseRoll::new(matchup, added);
        let wounds: Vec<f64> = (0..=modifiers.dice)
            .map(|dice| defense.blocks(dice).mean_of(|blocks| defense.wounds(dice, blocks).into()))
            .collect();
        let worth = |pool: Pool| {
            let (fewest, chances) = cover.through(pool.hits);
            (fewest..).zip(chances).fold(0.0, |sum, (hits, chance)| {
                let left = modifiers.apply_all(modifiers.incoming(pool, hits)).pool;
                sum + chance * wounds[usize::from(left.successes())]
            })
        };
        Pool::all(modifiers.dice).map(worth).collect()
    };
    let most_added = u8::from(matchup.dueling()) + attacker.lethal.min(attacker.aim);
    (0..=most_added).map(with_pierce).collect()
}

/// Tries every change that can be paid for. Of equals, the fewest changes win.
fn best_changes(matchup: &Matchup, worths: &[Vec<f64>], pool: Pool, aims: u8) -> Stop {
    let attacker = matchup.attacker;
    let duelist = u8::from(matchup.dueling() && aims < attacker.aim);
    let free = matchup.free_changes();
    let blanks = attacker.dice() - pool.successes();
    let stop = |to_hits, changes: u8| {
        let added_pierce = duelist + attacker.lethal.min(aims - changes.saturating_sub(free));
        let pool = pool.changed(to_hits, changes - to_hits);
        Stop { worth: worths[usize::from(added_pierce)][pool.rank()], pool, added_pierce }
    };
    let mut best = stop(0, 0);
    for changes in 1..=free + if attacker.marksman { aims } else { 0 } {
        // Only a hit can become a crit, so some changes may have to make hits first.
        let fewest = changes.saturating_sub(pool.hits).div_ceil(2);
        for to_hits in (fewest..=changes.min(blanks)).rev() {
            let other = stop(to_hits, changes);
            if other.worth > best.worth + TIE {
                best = other;
            }
        }
    }
    best
}
