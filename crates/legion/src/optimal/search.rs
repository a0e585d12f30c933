//! Finds the best move in every position, for every count of tokens left.
//!
//! The mean after a reroll depends only on the dice left on the table. So both that mean and the
//! best dice to pick up are taken one die at a time, over tables that all positions share.

use super::TIE;
use super::board::{Blocks, Board};
use super::moves::{Move, Moves, Reroll, STOP};
use super::stop::Stops;
use crate::sequence::Matchup;

/// The best play from every position.
#[derive(Debug)]
pub(super) struct Plan {
    /// The move in each position, by aim tokens left and then by observation tokens left.
    pub moves: Vec<Vec<Move>>,
    /// The mean wounds from each position with every token in hand.
    pub worths: Vec<f64>,
}

/// The best move found so far in each position of a table.
struct Best {
    worths: Vec<f64>,
    moves: Vec<Move>,
}

struct Search<'a> {
    board: &'a Board,
    rerolls: &'a [Reroll],
}

pub(super) fn best_moves(matchup: &Matchup, board: &Board, moves: &Moves, stops: &Stops) -> Plan {
    let (aims, observations) = (matchup.attacker.aim, usize::from(matchup.attacker.observation));
    let search = Search { board, rerolls: &moves.rerolls };
    let mut plan = Vec::new();
    // By observation tokens left. Each holds the worths with one aim fewer until it is replaced.
    let mut worths = vec![Vec::new(); observations + 1];
    for aims_left in 0..=aims {
        for observations_left in 0..=observations {
            let stops = stops.with_aims(aims_left);
            let mut best = Best {
                worths: board.pools.iter().map(|&pool| stops[usize::from(pool)].worth).collect(),
                moves: vec![STOP; board.pools.len()],
            };
            if observations_left > 0 {
                search.try_token(&mut best, moves.observation, &worths[observations_left - 1]);
            }
            if aims_left > 0 {
                let after = std::mem::take(&mut worths[observations_left]);
                search.try_token(&mut best, moves.aim, &after);
                if aims_left == aims && matchup.dueling() {
                    let on_no_dice = Best::leaving_each(&moves.rerolls[moves.aim], after);
                    best.improve(0, &on_no_dice, 0, board.pools.len());
                }
            }
            worths[observations_left] = best.worths;
            plan.push(best.moves);
        }
    }
    Plan { moves: plan, worths: worths.swap_remove(observations) }
}

impl Search<'_> {
    /// Tries one token on one die or more. `after` is what each position is worth without it.
    fn try_token(&self, best: &mut Best, root: usize, after: &[f64]) {
        for reroll in self.further(&self.rerolls[root]) {
            self.pick_up(best, reroll, &self.best_of(reroll, after));
        }
    }

    /// The best of `reroll` and of those that pick up more, for each position that it leaves.
    /// `landed` has the worths once its last die has been rolled.
    fn best_of(&self, reroll: &Reroll, landed: &[f64]) -> Best {
        let worths = self.board.before_roll(landed, reroll.left, reroll.colour);
        let further: Vec<_> =
            self.further(reroll).map(|more| (more, self.best_of(more, &worths))).collect();
        let mut best = Best::leaving_each(reroll, worths);
        for (more, theirs) in further {
            self.pick_up(&mut best, more, &theirs);
        }
        best
    }

    /// The deepest branch comes first, while no other's table is in memory.
    fn further(&self, reroll: &Reroll) -> impl Iterator<Item = &Reroll> {
        self.rerolls[reroll.further.clone()].iter().rev()
    }

    /// Offers each position the moves that open up once it gives up the last die of `reroll`.
    fn pick_up(&self, best: &mut Best, reroll: &Reroll, theirs: &Best) {
        let Blocks { run, without_die, with_die } = self.board.blocks(reroll.left, reroll.colour);
        for block in 0..theirs.worths.len() / without_die {
            for hands in self.board.pickups(reroll.left, reroll.colour) {
                let from = block * with_die + hands.from * run;
                let leaving = block * without_die + hands.leaving * run;
                best.improve(from, theirs, leaving, hands.len * run);
            }
        }
    }
}

impl Best {
    /// Plays `reroll` as it stands, whichever position it leaves.
    fn leaving_each(reroll: &Reroll, worths: Vec<f64>) -> Self {
        Self { moves: (reroll.first..reroll.first + worths.len() as Move).collect(), worths }
    }

    /// Takes over the better moves from a run of `other`'s.
    #[inline]
    fn improve(&mut self, start: usize, other: &Self, other_start: usize, len: usize) {
        let (worths, moves) = (&mut self.worths[start..][..len], &mut self.moves[start..][..len]);
        let (their_worths, their_moves) =
            (&other.worths[other_start..][..len], &other.moves[other_start..][..len]);
        for i in 0..len {
            let gain = their_worths[i] - worths[i];
            let better = gain > if their_moves[i] < moves[i] { -TIE } else { TIE };
            // No branch, so that the loop vectorises.
            worths[i] = std::hint::select_unpredictable(better, their_worths[i], worths[i]);
            moves[i] = std::hint::select_unpredictable(better, their_moves[i], moves[i]);
        }
    }
}
