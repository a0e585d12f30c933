//! What a chart reads off a series, so that every front end draws the same one.

use std::ops::RangeInclusive;

use crate::Series;

/// A tail this unlikely is left off a chart.
const UNSEEN: f64 = 0.0005;

impl Series {
    /// A series from outcomes in rising order.
    pub fn new<N: Into<i64>>(
        name: impl Into<String>,
        outcomes: impl IntoIterator<Item = (N, f64)>,
    ) -> Self {
        let mut series = Self { name: name.into(), first: 0, chances: Vec::new() };
        for (value, chance) in outcomes {
            let value = value.into() as i32;
            if series.chances.is_empty() {
                series.first = value;
            }
            series.chances.resize((value - series.first) as usize, 0.0);
            series.chances.push(chance);
        }
        series
    }

    /// The chance of a value in `values`.
    pub fn between(&self, values: RangeInclusive<i32>) -> f64 {
        let inside = self.outcomes().filter(|(value, _)| values.contains(value));
        inside.fold(0.0, |sum, (_, chance)| sum + chance)
    }

    /// The chance of `value` or more.
    pub fn at_least(&self, value: i32) -> f64 {
        self.between(value..=i32::MAX)
    }

    /// The chance of `value` or less.
    pub fn at_most(&self, value: i32) -> f64 {
        self.between(i32::MIN..=value)
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        self.outcomes().fold(0.0, |sum, (value, chance)| sum + f64::from(value) * chance)
    }

    /// At most `most` runs of equal width that cover all but the faintest tails of these series.
    pub fn bins(all: &[Self], most: usize) -> Vec<RangeInclusive<i32>> {
        let low = all.iter().filter_map(|series| past_tail(series.outcomes())).min().unwrap_or(0);
        let high =
            all.iter().filter_map(|series| past_tail(series.outcomes().rev())).max().unwrap_or(0);
        // Counts read best from 0, where there is room.
        let low = if low > 0 && high < most as i32 { 0 } else { low };
        let width = ((high - low + 1) as usize).div_ceil(most.max(1));
        (low..=high).step_by(width).map(|start| start..=start + width as i32 - 1).collect()
    }

    fn outcomes(&self) -> impl DoubleEndedIterator<Item = (i32, f64)> + '_ {
        self.chances.iter().enumerate().map(|(index, &chance)| (self.first + index as i32, chance))
    }
}

fn past_tail(mut outcomes: impl Iterator<Item = (i32, f64)>) -> Option<i32> {
    let mut tail = 0.0;
    let seen = outcomes.find(|(_, chance)| {
        tail += chance;
        tail >= UNSEEN
    });
    seen.map(|(value, _)| value)
}
