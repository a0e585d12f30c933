//! Distributions that reach below zero, such as the gap between two scores.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::Distribution;

/// The chance of each whole number, negative ones included.
#[derive(Clone, Debug, PartialEq)]
pub struct Signed {
    /// The distribution of the value plus `lift`.
    lifted: Distribution,
    lift: i32,
}

impl Distribution {
    /// This roll less an independent one.
    pub fn minus(&self, other: &Self) -> Signed {
        let lift = other.first + other.chances.len() as u32 - 1;
        let mirrored = Self::dense(0, other.chances.iter().rev().copied().collect());
        Signed { lifted: self.plus(&mirrored), lift: lift as i32 }
    }
}

impl Signed {
    /// Each value that has a chance, with that chance, from the least up.
    pub fn outcomes(&self) -> impl Iterator<Item = (i32, f64)> + Clone + '_ {
        self.lifted.outcomes().map(|(value, chance)| (value as i32 - self.lift, chance))
    }

    /// The average value.
    pub fn mean(&self) -> f64 {
        self.lifted.mean_of(|value| f64::from(value as i32 - self.lift))
    }

    /// The chance of a value that `test` picks.
    pub fn chance_that(&self, test: impl Fn(i32) -> bool) -> f64 {
        self.lifted.chance_that(|value| test(value as i32 - self.lift))
    }

    /// P(0), then the chance of each step away from 0 in the direction of `sign`.
    fn side(&self, sign: i32) -> Vec<f64> {
        let reach = self.outcomes().map(|(value, _)| value * sign).fold(0, i32::max);
        let chance =
            |value: i32| u32::try_from(value + self.lift).map_or(0.0, |v| self.lifted.chance(v));
        (0..=reach).map(|step| chance(step * sign)).collect()
    }
}

/// Adds up the chances of repeated values.
impl FromIterator<(i32, f64)> for Signed {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(outcomes: I) -> Self {
        let outcomes: Vec<_> = outcomes.into_iter().collect();
        let lift = -outcomes.iter().map(|&(value, _)| value).min().unwrap_or(0);
        let lifted =
            outcomes.iter().map(|&(value, chance)| ((value + lift) as u32, chance)).collect();
        Self { lifted, lift }
    }
}

impl Serialize for Signed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Signed", 3)?;
        fields.serialize_field("mean", &self.mean())?;
        fields.serialize_field("plus", &self.side(1))?;
        fields.serialize_field("minus", &self.side(-1))?;
        fields.end()
    }
}
