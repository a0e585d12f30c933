//! The running totals of a combat. Lanes are kept apart until the end.

use super::grid::{Grid, Row};
use super::lanes::Lanes;
use super::sides::{BySide, Role};
use super::unit::Losses;
use super::verdict::Verdict;

/// Play stops after a round that leaves less than this still fighting.
pub(super) const OVER: f64 = 1e-12;

pub(super) struct Ledger {
    rounds: Vec<Verdict<Lanes>>,
    /// The chance of each loss when play stops.
    losses: BySide<Row>,
}

impl Ledger {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self { rounds: Vec::new(), losses: BySide::new(|role| Row::new(health[role])) }
    }

    /// Counts a round that follows `played` others and is fought with this chance.
    #[inline]
    pub(super) fn record(&mut self, played: usize, verdict: &Verdict<Lanes>, chance: Lanes) {
        if self.rounds.len() <= played {
            self.rounds.resize(played + 1, Verdict::default());
        }
        self.rounds[played].with(verdict, |sum, figure| *sum += figure * chance);
    }

    /// Counts the losses of the combats that end in a round fought with this chance.
    pub(super) fn record_endings(&mut self, endings: &BySide<Row>, chance: Lanes) {
        for role in Role::BOTH {
            self.losses[role].add(&endings[role], chance);
        }
    }

    /// Counts a ledger of one round, which is fought with these chances after no rounds, after
    /// one, and so on.
    pub(super) fn add(&mut self, other: &Self, fought: &[f64]) {
        let Some(verdict) = other.rounds.first() else { return };
        for (played, &chance) in fought.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            self.record(played, verdict, Lanes::all(chance));
        }
        self.record_endings(&other.losses, Lanes::all(fought.iter().sum()));
    }

    pub(super) fn clear(&mut self) {
        self.rounds.clear();
        for role in Role::BOTH {
            self.losses[role].clear();
        }
    }

    /// Counts a combat that stops in this state without an ending.
    pub(super) fn stop(&mut self, lost: Losses, chance: f64) {
        for role in Role::BOTH {
            self.losses[role].cell(lost[role])[0] += chance;
        }
    }

    /// Counts combats that stop in all these states, with this weight.
    pub(super) fn stop_all(&mut self, states: &Grid, weight: f64) {
        if weight > 0.0 {
            states.states().for_each(|(lost, chance)| self.stop(lost, chance * weight));
        }
    }

    /// Each round up to the last that matters, and the chance of each loss.
    pub(super) fn close(&self) -> (Vec<Verdict>, BySide<Vec<f64>>) {
        let mut rounds: Vec<_> = self.rounds.iter().map(Verdict::total).collect();
        if let Some(last) = rounds.iter().position(|round| round.fighting < OVER) {
            rounds.truncate(last + 1);
        }
        let losses = |row: &Row| row.at(0..row.used().end).iter().map(|it| it.total()).collect();
        (rounds, BySide::new(|role| losses(&self.losses[role])))
    }
}
