//! Plays each state once.
//!
//! Losses only grow, and every round after the first has the same rules. So a state can be played
//! after all those that lead to it, and its result serves every round that can start there.

use super::Timing;
use super::chain::Chain;
use super::grid::{Grid, add_scaled};
use super::unit::Losses;

/// The chance of being in each state after each number of rounds.
struct Waiting {
    /// By the attacker's loss: a row of the defender's losses for each round.
    chances: Vec<Vec<f64>>,
    row_len: usize,
    negligible: f64,
}

/// The rounds played before a round, and the chance that it is fought.
type Start = (usize, f64);

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_state(&mut self, arrives: f64) {
        let health = self.formations.health();
        let mut waiting = Waiting {
            chances: vec![Vec::new(); health.attacker + 1],
            row_len: health.defender + 1,
            negligible: self.negligible,
        };
        waiting.add(&self.board.after, &[(0, arrives)]);
        let mut starts = Vec::new();
        for lost in self.formations.states() {
            let reached: f64 = waiting.at(lost).take(self.most_rounds - 1).sum();
            if reached > self.negligible {
                self.melee.play(
                    &[(lost, 1.0)],
                    Timing::Later,
                    self.faint_for(reached) / reached,
                    &mut self.board,
                );
                let verdict = self.referee.judge(lost, false, &mut self.board.after);
                waiting.starts(lost, self.board.after.chance(lost), self.most_rounds, &mut starts);
                waiting.add(&self.board.after, &starts);
                for &(played, chance) in &starts {
                    self.record(played, &verdict, chance);
                }
                self.record_endings(starts.iter().map(|(_, chance)| chance).sum());
            }
            self.stop(lost, waiting.at(lost).nth(self.most_rounds - 1).unwrap_or(0.0));
            if lost.defender == health.defender {
                waiting.chances[lost.attacker] = Vec::new();
            }
        }
    }
}

impl Waiting {
    /// The chance of this state after one round, after two, and so on.
    fn at(&self, lost: Losses) -> impl Iterator<Item = f64> {
        self.chances[lost.attacker].chunks_exact(self.row_len).map(move |row| row[lost.defender])
    }

    /// Lists the rounds that start in a state, to which a round returns with the chance `stays`.
    fn starts(&self, lost: Losses, stays: f64, most_rounds: usize, starts: &mut Vec<Start>) {
        starts.clear();
        let (mut arrivals, mut chance) = (self.at(lost), 0.0);
        for played in 1..most_rounds {
            let arriving = arrivals.next();
            chance = chance * stays + arriving.unwrap_or(0.0);
            if chance > self.negligible {
                starts.push((played, chance));
            } else if arriving.is_none() {
                break;
            }
        }
    }

    /// Adds the states that fight on after each of these rounds.
    fn add(&mut self, fighting_on: &Grid, starts: &[Start]) {
        for (attacker, row) in fighting_on.rows() {
            let (waiting, sum) = (&mut self.chances[attacker], row.total());
            for &(played, chance) in
                starts.iter().filter(|(_, chance)| sum * chance > self.negligible)
            {
                let offset = played * self.row_len;
                if waiting.len() <= offset {
                    waiting.resize(offset + self.row_len, 0.0);
                }
                add_scaled(&mut waiting[offset + row.start()..], row.chances(), chance);
            }
        }
    }
}
