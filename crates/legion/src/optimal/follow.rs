//! Plays the best moves forwards, to find how often each pool comes up.

use super::board::{Axis, Board};
use super::moves::{Move, Moves, STOP};
use crate::Attacker;
use crate::pool::{Pool, Pools};

/// Dice that have been picked up and not yet rolled.
struct InHand<'a> {
    board: &'a Board,
    moves: &'a Moves,
    /// For each reroll, the positions that it leaves on the table and their chances.
    pending: Vec<Vec<(u32, f64)>>,
    /// Tables to use again, as fresh memory costs more than the arithmetic does.
    spare: Vec<Vec<f64>>,
}

/// The pools with which the rerolls stop, by aim tokens left.
pub(super) fn stopped_pools(
    attacker: &Attacker,
    board: &Board,
    moves: &Moves,
    mut plan: Vec<Vec<Move>>,
) -> Vec<Pools> {
    let (dice, observations) = (attacker.dice(), usize::from(attacker.observation));
    let pending = vec![Vec::new(); moves.rerolls.len()];
    let mut in_hand = InHand { board, moves, pending, spare: Vec::new() };
    // The chance of each position, by observation tokens left. An empty table is never reached.
    let mut reached = vec![Vec::new(); observations];
    reached.push(first_roll(attacker, board));
    let mut by_aims = Vec::new();
    for _ in 0..=attacker.aim {
        let mut stopped = vec![0.0; Pool::count(dice)];
        for observations_left in (0..=observations).rev() {
            let best = plan.pop().unwrap_or_default();
            let positions = reached[observations_left].drain(..).zip(best).zip(&board.pools);
            for ((chance, best), &pool) in positions {
                if best == STOP {
                    stopped[usize::from(pool)] += chance;
                } else if chance > 0.0 {
                    let (reroll, position) = moves.find(best);
                    in_hand.pending[reroll].push((position, chance));
                }
            }
            in_hand.land(moves.aim, &mut reached[observations_left]);
            if let Some(fewer) = observations_left.checked_sub(1) {
                in_hand.land(moves.observation, &mut reached[fewer]);
            }
        }
        by_aims.push(Pools::from_ranked(dice, stopped));
    }
    by_aims.reverse();
    by_aims
}

fn first_roll(attacker: &Attacker, board: &Board) -> Vec<f64> {
    if let Some(rolled) = &attacker.rolled {
        let mut chances = vec![0.0; board.pools.len()];
        chances[board.position_of(&rolled.0)] = 1.0;
        return chances;
    }
    let (mut chances, mut down) = (vec![1.0], [0; 3]);
    for axis in [Axis::Inner, Axis::Middle, Axis::Outer] {
        for _ in 0..board.dice[axis as usize] {
            let mut landed = Vec::new();
            board.roll(&chances, down, axis, &mut landed);
            chances = landed;
            down[axis as usize] += 1;
        }
    }
    chances
}

impl InHand<'_> {
    /// Adds to `chances`, a table of the dice that a reroll leaves, all that is pending for it and
    /// for the rerolls that pick up more, whose extra dice are rolled on the way.
    fn land(&mut self, index: usize, chances: &mut Vec<f64>) {
        let reroll = &self.moves.rerolls[index];
        let mut theirs = self.spare.pop().unwrap_or_default();
        for further in reroll.further.clone() {
            self.land(further, &mut theirs);
            if !theirs.is_empty() {
                let more = &self.moves.rerolls[further];
                self.board.roll(&theirs, more.left, more.axis, chances);
                theirs.clear();
            }
        }
        self.spare.push(theirs);
        if !self.pending[index].is_empty() {
            chances.resize(self.board.positions(reroll.left), 0.0);
            for (position, chance) in std::mem::take(&mut self.pending[index]) {
                chances[position as usize] += chance;
            }
        }
    }
}
