//! The combat score.

use oddsmith_dice::Signed;
use serde::Serialize;

use super::Facing;
use super::formation::Formations;
use super::grid::Grid;
use super::sides::{BySide, Role};
use super::unit::Losses;
use crate::ruleset::Ruleset;

/// One side's combat score by its parts, or the mean of each.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Score<T> {
    pub(super) wounds: T,
    pub(super) charge: T,
    pub(super) ranks: T,
    pub(super) standards: T,
    pub(super) flank_or_rear: T,
    pub(super) other: T,
    pub(super) total: T,
}

impl Formations<'_> {
    /// A side's score, with its bonuses counted as the units stand after `lost`.
    pub(super) fn score(
        &self,
        role: Role,
        lost: Losses,
        wounds: usize,
        charging: bool,
    ) -> Score<i32> {
        let (unit, block, wounds) = (&self.units[role], self.block(role, lost), wounds as i32);
        if block.models == 0 {
            return Score { wounds, total: wounds, ..Score::default() };
        }
        let (full_ranks, third) =
            (self.full_ranks(role, lost) as i32, unit.ruleset == Ruleset::Third);
        let ranks = match (third, block.in_line) {
            (true, _) => full_ranks.min(4),
            (false, true) => 0,
            (false, false) => (full_ranks - 1).clamp(0, 3),
        };
        let flank_or_rear = match self.units[role.enemy()].facing {
            Facing::Front => 0,
            _ if third => 2,
            Facing::Flank => 1 + full_ranks.min(1),
            Facing::Rear => 2 + full_ranks.min(1),
        };
        let profile = unit.profile;
        let standards = i32::from(profile.standard_bearer) + i32::from(profile.battle_standard);
        let (charge, other) = (i32::from(charging && role == Role::Attacker), profile.score_bonus);
        let total = wounds + charge + ranks + standards + flank_or_rear + other;
        Score { wounds, charge, ranks, standards, flank_or_rear, other, total }
    }

    /// The third edition counts bonuses as the round starts, and the others after the strikes.
    pub(super) fn counts_bonuses_first(&self) -> bool {
        self.units.attacker.ruleset == Ruleset::Third
    }

    /// The attacker's lead after the strikes of the first round, and each side's mean score.
    pub(super) fn first_scores(
        &self,
        after: &Grid,
        charging: bool,
    ) -> (Signed, BySide<Score<f64>>) {
        let mut means = BySide::<Score<f64>>::default();
        let leads = after.states().map(|(lost, chance)| {
            let counted = if self.counts_bonuses_first() { Losses::default() } else { lost };
            let totals = BySide::new(|role| {
                let score = self.score(role, counted, lost[role.enemy()], charging);
                means[role].add(score, chance);
                score.total
            });
            (totals.attacker - totals.defender, chance)
        });
        (leads.collect(), means)
    }
}

impl Score<f64> {
    fn add(&mut self, score: Score<i32>, chance: f64) {
        self.wounds += chance * f64::from(score.wounds);
        self.charge += chance * f64::from(score.charge);
        self.ranks += chance * f64::from(score.ranks);
        self.standards += chance * f64::from(score.standards);
        self.flank_or_rear += chance * f64::from(score.flank_or_rear);
        self.other += chance * f64::from(score.other);
        self.total += chance * f64::from(score.total);
    }
}
