//! The attack pool, and the chance of each pool.

use std::ops::{Add, Index, IndexMut};

use crate::Face;

/// How many dice show each face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Faces(pub [u8; 4]);

/// The successes in a pool whose surges are converted. Its other dice are blanks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pool {
    pub hits: u8,
    pub crits: u8,
}

/// The average of many pools.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct MeanPool {
    pub hits: f64,
    pub crits: f64,
}

/// The chance of each pool of so many dice. The chances may sum to less than 1.
#[derive(Clone, Debug)]
pub(crate) struct Pools {
    dice: u8,
    /// A row for each number of successes, and in it a place for each number of crits.
    chances: Vec<f64>,
}

impl Index<Face> for Faces {
    type Output = u8;

    fn index(&self, face: Face) -> &u8 {
        &self.0[face as usize]
    }
}

impl IndexMut<Face> for Faces {
    fn index_mut(&mut self, face: Face) -> &mut u8 {
        &mut self.0[face as usize]
    }
}

impl Add for Faces {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|face| self.0[face] + other.0[face]))
    }
}

impl Pool {
    /// Every pool of `dice` dice, in the order of [`Pool::rank`].
    pub(crate) fn all(dice: u8) -> impl Iterator<Item = Self> {
        (0..=dice).flat_map(|all| (0..=all).map(move |crits| Self { hits: all - crits, crits }))
    }

    /// How many pools of `dice` dice there are.
    pub(crate) fn count(dice: u8) -> usize {
        row_start(dice + 1)
    }

    /// Its place in a table of pools.
    pub(crate) fn rank(self) -> usize {
        row_start(self.successes()) + usize::from(self.crits)
    }

    pub(crate) fn successes(self) -> u8 {
        self.hits + self.crits
    }
}

fn row_start(successes: u8) -> usize {
    usize::from(successes) * (usize::from(successes) + 1) / 2
}

impl MeanPool {
    pub(crate) fn add(&mut self, pool: Pool, chance: f64) {
        self.hits += f64::from(pool.hits) * chance;
        self.crits += f64::from(pool.crits) * chance;
    }

    pub(crate) fn of(pools: impl Iterator<Item = (Pool, f64)>) -> Self {
        let mut mean = Self::default();
        pools.for_each(|(pool, chance)| mean.add(pool, chance));
        mean
    }
}

impl Pools {
    /// No chance of anything yet.
    pub(crate) fn new(dice: u8) -> Self {
        Self { dice, chances: vec![0.0; Pool::count(dice)] }
    }

    /// From chances in the order of [`Pool::rank`].
    pub(crate) fn from_ranked(dice: u8, chances: Vec<f64>) -> Self {
        Self { dice, chances }
    }

    pub(crate) fn add(&mut self, pool: Pool, chance: f64) {
        self.chances[pool.rank()] += chance;
    }

    /// Adds `base` plus some more successes, where `crits` has the chance of each count of crits
    /// among those.
    pub(crate) fn add_split(&mut self, base: Pool, crits: &[f64], chance: f64) {
        let none = Pool { hits: base.hits + crits.len() as u8 - 1, ..base };
        add_scaled(&mut self.chances[none.rank()..], crits, chance);
    }

    /// Moves all of `other`'s chances into this.
    pub(crate) fn absorb(&mut self, other: &mut Self) {
        add_scaled(&mut self.chances, &other.chances, 1.0);
        other.chances.fill(0.0);
    }

    /// Gives every pool one more success, which is a crit with this chance.
    pub(crate) fn add_success(&mut self, crit: f64) {
        for successes in (1..=self.dice).rev() {
            let (lower, upper) = self.chances.split_at_mut(row_start(successes));
            let from = &lower[row_start(successes - 1)..];
            let to = &mut upper[..=from.len()];
            to[0] = from[0] * (1.0 - crit);
            for (to, from) in to[1..].iter_mut().zip(from.windows(2)) {
                *to = from[0] * crit + from[1] * (1.0 - crit);
            }
            to[from.len()] = from[from.len() - 1] * crit;
        }
        self.chances[0] = 0.0;
    }

    /// Each pool that has a chance, with that chance.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (Pool, f64)> {
        let ranked = Pool::all(self.dice).map(|pool| (pool, self.chances[pool.rank()]));
        ranked.filter(|(_, chance)| *chance > 0.0)
    }

    /// Changes each pool into one of at most `dice` dice.
    pub(crate) fn map(&self, dice: u8, change: impl Fn(Pool) -> Pool) -> Self {
        let mut changed = Self::new(dice);
        self.outcomes().for_each(|(pool, chance)| changed.add(change(pool), chance));
        changed
    }
}

/// Adds `weight` times each of `parts` to the start of `sums`.
#[inline]
pub(crate) fn add_scaled(sums: &mut [f64], parts: &[f64], weight: f64) {
    for (sum, part) in sums[..parts.len()].iter_mut().zip(parts) {
        *sum += weight * part;
    }
}
