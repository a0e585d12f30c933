//! Plays each state once.
//!
//! Losses only grow, and every round after the first has the same rules. So a state can be played
//! after all those that lead to it, and its result serves every round that can start there.

use oddsmith_dice::vectorised;

use super::Timing;
use super::chain::Chain;
use super::grid::{Grid, Row, total};
use super::unit::Losses;

/// Rounds are stored this many abreast, so that one pass over a row serves them all.
const ABREAST: usize = 4;

/// The chance of being in each state after each number of rounds.
struct Waiting {
    /// By the attacker's loss: a row of the defender's losses for each few rounds.
    chances: Vec<Vec<[f64; ABREAST]>>,
    /// As in a [`Row`], three cells are spare.
    row_len: usize,
    negligible: f64,
}

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_state(&mut self, arrives: f64) {
        let health = self.formations.health();
        let mut waiting = Waiting {
            chances: vec![Vec::new(); health.attacker + 1],
            row_len: health.defender + 4,
            negligible: self.negligible,
        };
        let mut starts = vec![0.0; ABREAST];
        starts[0] = arrives;
        waiting.add(&self.board.after, &self.referee.fighting, &starts);
        let last = self.most_rounds - 1;
        for lost in self.formations.states() {
            waiting.arrivals(lost, last, &mut starts);
            let reached = total(&starts);
            if reached > self.negligible {
                let faint = self.faint_for(reached) / reached;
                self.melee.play(&[(lost, 1.0)], Timing::Later, faint, &mut self.board);
                let verdict = self.referee.judge(lost, false, &mut self.board.after);
                self.add_repeats(self.board.after.chance(lost), &mut starts);
                waiting.add(&self.board.after, &self.referee.fighting, &starts);
                for (played, &chance) in starts.iter().enumerate().filter(|it| *it.1 > 0.0) {
                    self.record(played, &verdict, chance);
                }
                self.record_endings(total(&starts));
            }
            self.stop(lost, waiting.chance(lost, last));
            if lost.defender == health.defender {
                waiting.chances[lost.attacker] = Vec::new();
            }
        }
    }

    /// Adds the rounds that start in a state because a round there `stays` there.
    fn add_repeats(&self, stays: f64, starts: &mut Vec<f64>) {
        let mut chance = 0.0;
        for start in starts.iter_mut() {
            chance = chance * stays + *start;
            *start = if chance > self.negligible { chance } else { 0.0 };
        }
        while starts.len() < self.most_rounds && chance * stays > self.negligible {
            chance *= stays;
            starts.push(chance);
        }
        starts.resize(starts.len().next_multiple_of(ABREAST), 0.0);
    }
}

impl Waiting {
    /// The chance of this state after a round that follows `played` others.
    fn chance(&self, lost: Losses, played: usize) -> f64 {
        let index = played / ABREAST * self.row_len + lost.defender;
        self.chances[lost.attacker].get(index).map_or(0.0, |few| few[played % ABREAST])
    }

    /// Lists the chance of this state after no rounds, after one, and so on up to `most`.
    fn arrivals(&self, lost: Losses, most: usize, arrivals: &mut Vec<f64>) {
        arrivals.clear();
        arrivals.push(0.0);
        for few in self.chances[lost.attacker].iter().skip(lost.defender).step_by(self.row_len) {
            arrivals.extend_from_slice(few);
        }
        arrivals.truncate(most + 1);
    }

    /// Adds the states that fight on, given the sum of each row and, by the rounds played before
    /// it, the chance that the round is fought.
    fn add(&mut self, fighting_on: &Grid, sums: &Row, starts: &[f64]) {
        vectorised(
            #[inline(always)]
            || {
                for (index, &starts) in starts.as_chunks::<ABREAST>().0.iter().enumerate() {
                    let (offset, fought) = (index * self.row_len, total(&starts));
                    if fought == 0.0 {
                        continue;
                    }
                    for (attacker, sum) in (sums.start()..).zip(sums.chances()) {
                        if sum * fought <= self.negligible {
                            continue;
                        }
                        let (waiting, row) =
                            (&mut self.chances[attacker], fighting_on.row(attacker));
                        if waiting.len() <= offset {
                            waiting.resize(offset + self.row_len, [0.0; ABREAST]);
                        }
                        add_abreast(&mut waiting[offset + row.start()..], row, starts);
                    }
                }
            },
        );
    }
}

/// Adds each cell of a row to each round's. Taken in fours, the lanes need no shuffling.
#[inline]
fn add_abreast(sums: &mut [[f64; ABREAST]], row: &Row, starts: [f64; ABREAST]) {
    for (sums, chances) in sums.as_chunks_mut::<4>().0.iter_mut().zip(row.used_fours()) {
        for (few, chance) in sums.iter_mut().zip(*chances) {
            *few = std::array::from_fn(|lane| few[lane] + chance * starts[lane]);
        }
    }
}
