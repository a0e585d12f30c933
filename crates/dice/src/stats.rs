//! What can be read off a distribution.

use serde::Serialize;

use crate::Distribution;

/// Chances this close count as equal, so that rounding never moves a mode or a percentile.
const TIE: f64 = 1e-12;

/// The spread of a distribution.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Stats {
    /// The mean squared distance from the mean.
    pub variance: f64,
    /// The least possible value.
    pub min: u32,
    /// The greatest possible value.
    pub max: u32,
    /// The least of the likeliest values.
    pub mode: u32,
    /// The least value whose cumulative chance reaches 10%.
    pub percentile10: u32,
    /// The least value whose cumulative chance reaches 50%.
    pub median: u32,
    /// The least value whose cumulative chance reaches 90%.
    pub percentile90: u32,
}

impl Distribution {
    /// The least possible value, however unlikely.
    pub fn min(&self) -> u32 {
        self.min
    }

    /// The greatest possible value, however unlikely.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        self.mean_of(f64::from)
    }

    /// The average of `worth` over every value.
    pub fn mean_of(&self, worth: impl Fn(u32) -> f64) -> f64 {
        // A fold, because an empty `sum` is -0.0.
        self.outcomes().fold(0.0, |sum, (value, chance)| sum + worth(value) * chance)
    }

    /// The chance of exactly `value`.
    pub fn chance(&self, value: u32) -> f64 {
        let index = value.checked_sub(self.first);
        index.and_then(|index| self.chances.get(index as usize)).copied().unwrap_or(0.0)
    }

    /// The chance of a value that `test` picks.
    pub fn chance_that(&self, test: impl Fn(u32) -> bool) -> f64 {
        self.mean_of(|value| f64::from(test(value))).min(1.0)
    }

    /// The chance of `value` or more.
    pub fn at_least(&self, value: u32) -> f64 {
        if value <= self.min { 1.0 } else { self.chance_that(|other| other >= value) }
    }

    /// The chance of `value` or less.
    pub fn at_most(&self, value: u32) -> f64 {
        if value >= self.max { 1.0 } else { self.chance_that(|other| other <= value) }
    }

    /// The least value whose cumulative chance reaches `share`.
    pub fn quantile(&self, share: f64) -> u32 {
        let mut so_far = 0.0;
        let reached = self.outcomes().find(|(_, chance)| {
            so_far += chance;
            so_far >= share - TIE
        });
        reached.map_or(self.max, |(value, _)| value)
    }

    /// The variance, ends, mode and percentiles.
    pub fn stats(&self) -> Stats {
        let mean = self.mean();
        let peak = self.chances.iter().copied().fold(0.0, f64::max);
        let mode = self.outcomes().find(|(_, chance)| *chance >= peak - TIE);
        Stats {
            variance: self.mean_of(|value| (f64::from(value) - mean).powi(2)),
            min: self.min,
            max: self.max,
            mode: mode.map_or(self.min, |(value, _)| value),
            percentile10: self.quantile(0.1),
            median: self.quantile(0.5),
            percentile90: self.quantile(0.9),
        }
    }
}
