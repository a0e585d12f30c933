//! The verbs that add independent rolls together.

use crate::{Distribution, Tally, vectorised};

/// A tail entry below this is dropped. Millions of such drops stay far inside the 1e-9 promise.
const NEGLIGIBLE: f64 = 1e-20;

/// Distributions this short keep their tails, so that a small pool is listed in full.
const ALWAYS_KEPT: usize = 48;

impl Distribution {
    /// The sum of this roll and an independent one.
    pub fn plus(&self, other: &Self) -> Self {
        let (long, short) = if self.chances.len() >= other.chances.len() {
            (&self.chances, &other.chances)
        } else {
            (&other.chances, &self.chances)
        };
        let mut chances = vec![0.0; long.len() + short.len() - 1];
        let (fours, rest) = short.as_chunks::<4>();
        for (index, weights) in fours.iter().enumerate() {
            add_four_shifts(&mut chances[4 * index..], long, weights);
        }
        add_shifts(&mut chances[4 * fours.len()..], long, rest);
        let first = self.first + other.first;
        Self { first, chances, min: self.min + other.min, max: self.max + other.max }.trimmed()
    }

    /// The sum of independent rolls. With none it is always 0.
    pub fn sum(rolls: impl IntoIterator<Item = Self>) -> Self {
        rolls.into_iter().reduce(|sum, roll| sum.plus(&roll)).unwrap_or_else(|| Self::constant(0))
    }

    /// The sum of `times` independent rolls of this.
    pub fn repeat(&self, times: u32) -> Self {
        if times == 0 {
            return Self::constant(0);
        }
        if let [low, high] = self.chances[..] {
            let (first, min, max) = (self.first * times, self.min * times, self.max * times);
            return Self { first, chances: binomial(times, low, high), min, max }.trimmed();
        }
        let mut sum = self.clone();
        for bit in (0..times.ilog2()).rev() {
            sum = sum.plus(&sum);
            if times >> bit & 1 == 1 {
                sum = sum.plus(self);
            }
        }
        sum
    }

    /// Rolls this to see how many times `each` is rolled, and sums those rolls.
    pub fn rolls_of(&self, each: &Self) -> Self {
        let mut sum = each.repeat(self.first);
        if self.chances.len() > 1 {
            let mut tally = Tally::default();
            tally.add_all(&sum, self.chances[0]);
            for &chance in &self.chances[1..] {
                sum = sum.plus(each);
                tally.add_all(&sum, chance);
            }
            sum = tally.finish();
        }
        Self { min: self.min * each.min, max: self.max * each.max, ..sum }.trimmed()
    }

    /// The sum of the highest `keep` of `rolls` rolls. It lists every roll, so keep `rolls` small.
    pub fn highest(&self, keep: usize, rolls: usize) -> Self {
        self.sorted_sum(rolls, rolls.saturating_sub(keep)..rolls)
    }

    /// The sum of the lowest `keep` of `rolls` rolls. It lists every roll, so keep `rolls` small.
    pub fn lowest(&self, keep: usize, rolls: usize) -> Self {
        self.sorted_sum(rolls, 0..keep.min(rolls))
    }

    fn sorted_sum(&self, rolls: usize, kept: std::ops::Range<usize>) -> Self {
        let mut hands = vec![(Vec::new(), 1.0)];
        for _ in 0..rolls {
            let longer = hands.iter().flat_map(|(hand, so_far): &(Vec<u32>, f64)| {
                self.outcomes().map(move |(face, chance)| {
                    let mut hand = hand.clone();
                    hand.insert(hand.partition_point(|&held| held < face), face);
                    (hand, so_far * chance)
                })
            });
            hands = longer.collect();
        }
        hands.iter().map(|(hand, chance)| (hand[kept.clone()].iter().sum(), *chance)).collect()
    }

    fn trimmed(mut self) -> Self {
        if self.chances.len() > ALWAYS_KEPT {
            let matters = |&chance: &f64| chance >= NEGLIGIBLE;
            let end = self.chances.iter().rposition(matters).map_or(1, |last| last + 1);
            self.chances.truncate(end);
            let start = self.chances.iter().position(matters).unwrap_or(0);
            self.chances.drain(..start);
            self.first += start as u32;
        }
        self
    }
}

/// Adds `chances` once for each weight, one place further along each time.
fn add_shifts(sums: &mut [f64], chances: &[f64], weights: &[f64]) {
    for (shift, &weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
        for (sum, chance) in sums[shift..].iter_mut().zip(chances) {
            *sum += weight * chance;
        }
    }
}

/// As [`add_shifts`], but a long list takes one pass where all four weights matter.
fn add_four_shifts(sums: &mut [f64], chances: &[f64], weights: &[f64; 4]) {
    if chances.len() <= ALWAYS_KEPT || weights.contains(&0.0) {
        return add_shifts(sums, chances, weights);
    }
    let ([a, b, c, d], len) = (*weights, chances.len());
    let inner = &mut sums[3..];
    vectorised(
        #[inline(always)]
        move || {
            for (sum, four) in inner.iter_mut().zip(chances.windows(4)) {
                *sum += (a * four[3] + b * four[2]) + (c * four[1] + d * four[0]);
            }
        },
    );
    // The three sums at either end have fewer than four terms.
    for (shift, weight) in weights.iter().enumerate() {
        for index in (0..3 - shift).chain(len - shift..len) {
            sums[index + shift] += weight * chances[index];
        }
    }
}

/// The chance of each count of `high` results. It starts at the mode, where nothing can underflow.
fn binomial(trials: u32, low: f64, high: f64) -> Vec<f64> {
    let n = trials as usize;
    let mode = ((f64::from(trials + 1) * high / (low + high)) as usize).min(n);
    let mut chances = vec![0.0; n + 1];
    chances[mode] = 1.0;
    let (up, down) = (high / low, low / high);
    for k in mode..n {
        chances[k + 1] = chances[k] * (up * (n - k) as f64 / (k + 1) as f64);
    }
    for k in (0..mode).rev() {
        chances[k] = chances[k + 1] * (down * (k + 1) as f64 / (n - k) as f64);
    }
    let scale = chances.iter().sum::<f64>().recip();
    for chance in &mut chances {
        *chance *= scale;
    }
    chances
}
