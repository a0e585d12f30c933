//! Finds the best move in every position, for every count of tokens left.
//!
//! The mean after a reroll depends only on the dice left on the table. So both that mean and the
//! best dice to pick up are taken one die at a time, over tables that all positions share.

use std::hint::{black_box, select_unpredictable};

use oddsmith_dice::vectorised;

use super::TIE;
use super::board::{Axis, Blocks, Board};
use super::moves::{Move, Moves, Reroll, STOP};
use super::stop::Stops;
use crate::sequence::Matchup;

/// Tables of about this many positions stay in the processor's cache while they are worked on.
const IN_CACHE: usize = 4096;

/// The best play from every position.
#[derive(Debug)]
pub(super) struct Plan {
    /// The move in each position, by aim tokens left and then by observation tokens left.
    pub moves: Vec<Vec<Move>>,
    /// The mean wounds from each position with every token in hand.
    pub worths: Vec<f64>,
}

/// The best move found so far in each position of a table.
#[derive(Default)]
struct Best {
    worths: Vec<f64>,
    moves: Vec<Move>,
}

struct Search<'a> {
    board: &'a Board,
    rerolls: &'a [Reroll],
    /// Tables to use again, as fresh memory costs more than the arithmetic does.
    spare: Vec<(Vec<f64>, Best)>,
    /// The same for a few outer hands, kept apart so that they stay small.
    spare_parts: Vec<Best>,
}

pub(super) fn best_moves(matchup: &Matchup, board: &Board, moves: &Moves, stops: &Stops) -> Plan {
    let (aims, observations) = (matchup.attacker.aim, usize::from(matchup.attacker.observation));
    let mut search =
        Search { board, rerolls: &moves.rerolls, spare: Vec::new(), spare_parts: Vec::new() };
    let (aim, observation) = (&moves.rerolls[moves.aim], &moves.rerolls[moves.observation]);
    let (mut plan, mut spare) = (Vec::new(), Vec::new());
    // By observation tokens left. Each holds the worths with one aim fewer until it is replaced.
    let mut worths = vec![Vec::new(); observations + 1];
    for aims_left in 0..=aims {
        let stops = stops.with_aims(aims_left);
        for observations_left in 0..=observations {
            let mut best = Best { worths: spare, moves: vec![STOP; board.pools.len()] };
            best.worths.clear();
            best.worths.extend(board.pools.iter().map(|&pool| stops[usize::from(pool)].worth));
            if observations_left > 0 {
                search.try_more(&mut best, observation, &worths[observations_left - 1]);
            }
            if aims_left > 0 {
                search.try_more(&mut best, aim, &worths[observations_left]);
            }
            if aims_left > 0 && aims_left == aims && matchup.dueling() {
                let worths = std::mem::take(&mut worths[observations_left]);
                let mut on_no_dice = Best { worths, ..Best::default() };
                on_no_dice.number_from(aim.first);
                best.improve(0, &on_no_dice, 0, board.pools.len());
            }
            spare = std::mem::replace(&mut worths[observations_left], best.worths);
            plan.push(best.moves);
        }
    }
    Plan { moves: plan, worths: worths.swap_remove(observations) }
}

impl Search<'_> {
    /// Tries every reroll that picks up more than `reroll`, which takes outer dice only.
    /// `worths` has what each position of the dice that it leaves is worth if no more are taken.
    fn try_more(&mut self, best: &mut Best, reroll: &Reroll, worths: &[f64]) {
        for more in &self.rerolls[reroll.further.clone()] {
            if more.axis == Axis::Outer {
                let (mut means, mut theirs) = self.spare.pop().unwrap_or_default();
                self.board.before_roll(worths, more.left, more.axis, &mut means);
                theirs.worths.clone_from(&means);
                theirs.number_from(more.first);
                self.try_more(&mut theirs, more, &means);
                self.pick_up(best, 0, more, &theirs);
                self.spare.push((means, theirs));
                continue;
            }
            let per_hand = self.board.per_outer_hand(reroll.left);
            let at_once = IN_CACHE.div_ceil(per_hand);
            for (outer_hand, worths) in
                (0..).step_by(at_once).zip(worths.chunks(at_once * per_hand))
            {
                let theirs = self.best_of(more, outer_hand, worths);
                self.pick_up(best, outer_hand * per_hand, more, &theirs);
                self.spare_parts.push(theirs);
            }
        }
    }

    /// The best of `reroll` and of those that pick up more, for some outer hands from `outer_hand` on.
    /// `landed` has their worths once its last die has been rolled.
    fn best_of(&mut self, reroll: &Reroll, outer_hand: usize, landed: &[f64]) -> Best {
        let mut best = self.spare_parts.pop().unwrap_or_default();
        self.board.before_roll(landed, reroll.left, reroll.axis, &mut best.worths);
        // The deepest branch comes first, while no other's table is in memory.
        let further = self.rerolls[reroll.further.clone()].iter().rev();
        let further: Vec<_> =
            further.map(|more| (more, self.best_of(more, outer_hand, &best.worths))).collect();
        let skipped = outer_hand * self.board.per_outer_hand(reroll.left);
        best.number_from(reroll.first + skipped as Move);
        for (more, theirs) in further {
            self.pick_up(&mut best, 0, more, &theirs);
            self.spare_parts.push(theirs);
        }
        best
    }

    /// Offers positions from `start` on the moves that open up if they give up `reroll`'s last die.
    fn pick_up(&self, best: &mut Best, start: usize, reroll: &Reroll, theirs: &Best) {
        let Blocks { run, without_die, with_die } = self.board.blocks(reroll.left, reroll.axis);
        vectorised(
            #[inline(always)]
            || {
                for block in 0..theirs.worths.len() / without_die {
                    for hands in self.board.pickups(reroll.left, reroll.axis) {
                        let from = start + block * with_die + hands.from * run;
                        let leaving = block * without_die + hands.leaving * run;
                        best.improve(from, theirs, leaving, hands.len * run);
                    }
                }
            },
        );
    }
}

impl Best {
    /// Plays one reroll as it stands, whichever position it leaves.
    fn number_from(&mut self, first: Move) {
        self.moves.clear();
        self.moves.extend(first..first + self.worths.len() as Move);
    }

    /// Takes over the better moves from a run of `other`'s.
    #[expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]
    #[inline(always)]
    fn improve(&mut self, start: usize, other: &Self, other_start: usize, len: usize) {
        let (worths, moves) = (&mut self.worths[start..][..len], &mut self.moves[start..][..len]);
        let (their_worths, their_moves) =
            (&other.worths[other_start..][..len], &other.moves[other_start..][..len]);
        // Without these the compiler writes only the entries that change, by masked stores, which
        // are several times slower on AMD processors.
        let (no_worth, no_move) = black_box((0.0, 0));
        for i in 0..len {
            let (worth, theirs) = (worths[i], their_worths[i]);
            let better = theirs - worth > if their_moves[i] < moves[i] { -TIE } else { TIE };
            // No branch, so that the loop vectorises.
            worths[i] = select_unpredictable(theirs > worth, theirs, worth) + no_worth;
            moves[i] = select_unpredictable(better, their_moves[i], moves[i]) + no_move;
        }
    }
}
