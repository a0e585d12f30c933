//! Four chances side by side, so that one pass over a grid plays a round from four starts.

#![expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};

pub(super) const LANES: usize = 4;

/// The attacker's head start in the combat score is one greater in each lane than in the last.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [f64; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self::all(0.0);

    #[inline(always)]
    pub(super) const fn all(chance: f64) -> Self {
        Self([chance; LANES])
    }

    pub(super) fn only(lane: usize, chance: f64) -> Self {
        let mut lanes = Self::ZERO;
        lanes[lane] = chance;
        lanes
    }

    #[inline(always)]
    pub(super) fn sum(cells: &[Self]) -> Self {
        // Two running sums, as each addition must wait for the one before it.
        let (pairs, last) = cells.as_chunks();
        let (mut even, mut odd) = (last.first().copied().unwrap_or_default(), Self::ZERO);
        for &[first, second] in pairs {
            even += first;
            odd += second;
        }
        even + odd
    }

    #[inline(always)]
    pub(super) fn total(self) -> f64 {
        (self[0] + self[2]) + (self[1] + self[3])
    }

    /// The sum of `others`, each weighted by one of these lanes.
    #[inline(always)]
    pub(super) fn mix(self, others: [Self; LANES]) -> Self {
        (others[0] * self[0] + others[1] * self[1]) + (others[2] * self[2] + others[3] * self[3])
    }
}

/// Call this in a loop over cells. The compiler would otherwise take four cells at a time, and
/// spend most of the loop turning their lanes sideways and back.
#[inline(always)]
pub(super) fn cell_by_cell() {
    std::hint::black_box(());
}

macro_rules! lane_by_lane {
    ($operator:ident, $method:ident) => {
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    };
}

lane_by_lane!(Add, add);
lane_by_lane!(Sub, sub);
lane_by_lane!(Mul, mul);

impl Mul<f64> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn mul(self, weight: f64) -> Self {
        self * Self::all(weight)
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Index<usize> for Lanes {
    type Output = f64;

    #[inline(always)]
    fn index(&self, lane: usize) -> &f64 {
        &self.0[lane]
    }
}

impl IndexMut<usize> for Lanes {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut f64 {
        &mut self.0[lane]
    }
}
