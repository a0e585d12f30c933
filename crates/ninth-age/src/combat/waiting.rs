//! The chance of being in each state after each number of rounds.

use std::mem::take;
use std::ops::Range;

use oddsmith_dice::vectorised;

use super::grid::Grid;
use super::lanes::{LANES, Lanes, cell_by_cell};
use super::sides::BySide;
use super::unit::Losses;

pub(super) struct Waiting {
    /// By the attacker's loss: a row of the defender's losses for each few rounds. Here a lane is
    /// a round, so that one pass over a row serves them all.
    chances: Vec<Vec<Vec<Lanes>>>,
    row_len: usize,
    /// Rows that have been played, to use again.
    spare: Vec<Vec<Lanes>>,
    /// A row this unlikely is dropped.
    negligible: f64,
    /// For each few rounds that may be fought: which they are, and their chances from each start.
    rounds: Vec<(usize, [Lanes; LANES], Lanes)>,
}

impl Waiting {
    pub(super) fn new(health: BySide<usize>, negligible: f64) -> Self {
        let chances = vec![Vec::new(); health.attacker + 1];
        Self {
            chances,
            row_len: health.defender + 1,
            spare: Vec::new(),
            negligible,
            rounds: Vec::new(),
        }
    }

    /// The chance of this state after a round that follows `played` others.
    pub(super) fn chance(&self, lost: Losses, played: usize) -> f64 {
        let row = self.chances[lost.attacker].get(played / LANES);
        row.and_then(|row| row.get(lost.defender)).map_or(0.0, |few| few[played % LANES])
    }

    /// Fills one lane with the chance of this state after no rounds, after one, and so on.
    pub(super) fn list_arrivals(&self, lost: Losses, lane: usize, arrivals: &mut Vec<Lanes>) {
        let rows = &self.chances[lost.attacker];
        arrivals.resize(arrivals.len().max(1 + rows.len() * LANES), Lanes::ZERO);
        for (arrivals, row) in arrivals[1..].as_chunks_mut::<LANES>().0.iter_mut().zip(rows) {
            if let Some(few) = row.get(lost.defender) {
                for (arrival, chance) in arrivals.iter_mut().zip(few.0) {
                    arrival[lane] = chance;
                }
            }
        }
    }

    /// Adds the states that fight on after a round, given its chance by the rounds played before it.
    pub(super) fn add(&mut self, fighting_on: &Grid, fought: &[Lanes]) {
        self.rounds.clear();
        for (index, few) in fought.chunks(LANES).enumerate() {
            let (mut by_start, sum) = ([Lanes::ZERO; LANES], Lanes::sum(few));
            if sum.total() > 0.0 {
                for (round, chances) in few.iter().enumerate() {
                    (0..LANES).for_each(|start| by_start[start][round] = chances[start]);
                }
                self.rounds.push((index, by_start, sum));
            }
        }
        vectorised(
            #[inline(always)]
            || {
                for (attacker, row) in fighting_on.rows() {
                    let (waiting, chance) =
                        (&mut self.chances[attacker], Lanes::sum(row.chances()));
                    for &(index, by_start, sum) in &self.rounds {
                        if (chance * sum).total() <= self.negligible {
                            continue;
                        }
                        if waiting.get(index).is_none_or(Vec::is_empty) {
                            waiting.resize(waiting.len().max(index + 1), Vec::new());
                            waiting[index] = self.spare.pop().unwrap_or_default();
                            waiting[index].clear();
                            waiting[index].resize(self.row_len, Lanes::ZERO);
                        }
                        for (few, cell) in waiting[index][row.used()].iter_mut().zip(row.chances())
                        {
                            *few += cell.mix(by_start);
                            cell_by_cell();
                        }
                    }
                }
            },
        );
    }

    /// Frees the rows that have been played.
    pub(super) fn forget(&mut self, rows: Range<usize>) {
        self.spare
            .extend(self.chances[rows].iter_mut().flat_map(take).filter(|row| !row.is_empty()));
    }
}
