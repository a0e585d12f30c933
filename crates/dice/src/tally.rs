//! Collects weighted outcomes into a distribution.

use crate::Distribution;

/// A distribution under construction, for solvers that find outcomes in any order.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    chances: Vec<f64>,
    /// The least and greatest possible values of the distributions added whole.
    ends: Option<(u32, u32)>,
}

impl Tally {
    /// Adds `chance` to the chance of `value`.
    #[inline]
    pub fn add(&mut self, value: u32, chance: f64) {
        self.reach(value as usize + 1);
        self.chances[value as usize] += chance;
    }

    /// Adds a whole roll that happens with `chance`.
    pub fn add_all(&mut self, roll: &Distribution, chance: f64) {
        if chance <= 0.0 {
            return;
        }
        let first = roll.first as usize;
        self.reach(first + roll.chances.len());
        for (sum, part) in self.chances[first..].iter_mut().zip(&roll.chances) {
            *sum += chance * part;
        }
        let (min, max) = self.ends.unwrap_or((roll.min, roll.max));
        self.ends = Some((min.min(roll.min), max.max(roll.max)));
    }

    /// The distribution so far. An empty tally is always 0.
    pub fn finish(self) -> Distribution {
        let mut whole = Distribution::dense(0, self.chances);
        if let Some((min, max)) = self.ends {
            whole.min = whole.min.min(min);
            whole.max = whole.max.max(max);
        }
        whole
    }

    #[inline]
    fn reach(&mut self, len: usize) {
        if self.chances.len() < len {
            self.chances.resize(len, 0.0);
        }
    }
}
