//! From two ten-sided dice to a tier.

use super::PowerRoll;

/// The lowest totals of tiers 2 and 3.
pub(super) const THRESHOLDS: [i32; 2] = [12, 17];

/// The lowest natural roll that is always tier 3.
const CRITICAL: i32 = 19;

/// How many of the 100 rolls of two ten-sided dice sum to `natural`.
fn ways(natural: i32) -> i32 {
    10 - (natural - 11).abs()
}

impl PowerRoll {
    /// Edges less banes, from −2 to 2. No more than two of either count.
    pub(super) fn net_edges(&self) -> i32 {
        self.edges.min(2) - self.banes.min(2)
    }

    /// All that is added to the dice.
    pub(super) fn modifier(&self) -> i32 {
        self.bonus + if self.net_edges().abs() == 1 { 2 * self.net_edges() } else { 0 }
    }

    /// The tier of a natural roll, counted from 0.
    fn tier(&self, natural: i32) -> usize {
        if let Some(tier) = self.automatic_tier {
            return tier - 1;
        }
        if natural >= CRITICAL {
            return 2;
        }
        let reached =
            THRESHOLDS.iter().filter(|&&least| natural + self.modifier() >= least).count();
        (reached as i32 + self.net_edges() / 2).clamp(0, 2) as usize
    }

    pub(super) fn tiers(&self) -> [f64; 3] {
        let mut rolls = [0; 3];
        for natural in 2..=20 {
            rolls[self.tier(natural)] += ways(natural);
        }
        rolls.map(|rolls| f64::from(rolls) / 100.0)
    }

    pub(super) fn critical(&self) -> f64 {
        let rolls: i32 = (CRITICAL..=20).map(ways).sum();
        if self.main_action { f64::from(rolls) / 100.0 } else { 0.0 }
    }
}
