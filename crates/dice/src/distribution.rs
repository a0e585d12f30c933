//! The distribution type and the verbs that work on one roll at a time.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Tally;

/// The chance of each whole number from 0 up. No verb changes one in place.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// The value that `chances[0]` belongs to.
    pub(crate) first: u32,
    /// Never empty. A large pool drops its negligible tails, so this may not reach `min` or `max`.
    pub(crate) chances: Vec<f64>,
    pub(crate) min: u32,
    pub(crate) max: u32,
}

impl Distribution {
    /// Always `value`.
    pub fn constant(value: u32) -> Self {
        Self::dense(value, vec![1.0])
    }

    /// A fair die numbered from 1 to `sides`.
    pub fn die(sides: u32) -> Self {
        let sides = sides.max(1);
        Self::dense(1, vec![1.0 / f64::from(sides); sides as usize])
    }

    /// The chances of `first`, `first + 1` and so on. With no chance at all it is always 0.
    pub fn dense(first: u32, mut chances: Vec<f64>) -> Self {
        let Some(last) = chances.iter().rposition(|&chance| chance > 0.0) else {
            return Self::constant(0);
        };
        chances.truncate(last + 1);
        let leading = chances.iter().take_while(|&&chance| chance <= 0.0).count();
        chances.drain(..leading);
        let min = first + leading as u32;
        Self { first: min, chances, min, max: first + last as u32 }
    }

    /// Each value that has a chance, with that chance, from the least up.
    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = (u32, f64)> + Clone + '_ {
        let values = self.chances.iter().enumerate();
        values
            .filter(|(_, chance)| **chance > 0.0)
            .map(|(i, &chance)| (self.first + i as u32, chance))
    }

    /// Changes each value. The least and greatest values stay exact if `change` keeps their order.
    pub fn map(&self, change: impl Fn(u32) -> u32) -> Self {
        let mut mapped: Self =
            self.outcomes().map(|(value, chance)| (change(value), chance)).collect();
        for end in [change(self.min), change(self.max)] {
            mapped.min = mapped.min.min(end);
            mapped.max = mapped.max.max(end);
        }
        mapped
    }

    /// Counts every value above `limit` as `limit`.
    pub fn capped(mut self, limit: u32) -> Self {
        let last = limit.saturating_sub(self.first) as usize;
        if last < self.chances.len() {
            self.chances[last] = self.chances[last..].iter().rev().sum();
            self.chances.truncate(last + 1);
        }
        let [first, min, max] = [self.first, self.min, self.max].map(|value| value.min(limit));
        Self { first, min, max, ..self }
    }

    /// Rolls again, once, on the values that `again` picks. The second roll stands.
    pub fn reroll(&self, again: impl Fn(u32) -> bool) -> Self {
        let second = self.chance_that(&again);
        self.outcomes()
            .map(|(value, chance)| (value, chance * (second + f64::from(!again(value)))))
            .collect()
    }

    /// Rolls this, then rolls whatever `next` gives for the value.
    pub fn then(&self, mut next: impl FnMut(u32) -> Self) -> Self {
        let mut tally = Tally::default();
        for (value, chance) in self.outcomes() {
            tally.add_all(&next(value), chance);
        }
        tally.finish()
    }

    /// The same distribution, listed up to its greatest possible value even where tails were dropped.
    pub fn listed_to_max(mut self) -> Self {
        self.chances.resize((self.max - self.first) as usize + 1, 0.0);
        self
    }

    /// P(0), P(1) and so on.
    pub fn pmf(&self) -> Vec<f64> {
        let mut pmf = vec![0.0; self.first as usize];
        pmf.extend(&self.chances);
        pmf
    }
}

/// Adds up the chances of repeated values.
impl FromIterator<(u32, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (u32, f64)>>(outcomes: I) -> Self {
        let mut tally = Tally::default();
        for (value, chance) in outcomes {
            tally.add(value, chance);
        }
        tally.finish()
    }
}

impl Serialize for Distribution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pmf = self.pmf();
        // Summing from the far end keeps small tail chances accurate.
        let mut at_least = vec![1.0; pmf.len()];
        let mut tail = 0.0;
        for value in (self.min as usize + 1..pmf.len()).rev() {
            tail += pmf[value];
            at_least[value] = tail.min(1.0);
        }
        let mut fields = serializer.serialize_struct("Distribution", 3)?;
        fields.serialize_field("mean", &self.mean())?;
        fields.serialize_field("pmf", &pmf)?;
        fields.serialize_field("atLeast", &at_least)?;
        fields.end()
    }
}
