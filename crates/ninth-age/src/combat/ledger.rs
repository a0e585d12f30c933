//! The running totals of a combat. Lanes are kept apart until the end.

use super::grid::Row;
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

    /// Counts all that another ledger has.
    pub(super) fn add(&mut self, other: &Self) {
        for (played, verdict) in other.rounds.iter().enumerate() {
            self.record(played, verdict, Lanes::all(1.0));
        }
        self.record_endings(&other.losses, Lanes::all(1.0));
    }

    /// Counts a combat that stops in this state without an ending.
    pub(super) fn stop(&mut self, lost: Losses, chance: f64) {
        for role in Role::BOTH {
            self.losses[role].cell(lost[role])[0] += chance;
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
