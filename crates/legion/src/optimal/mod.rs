//! The optimal policy: every token is spent for the most wounds on average.
//!
//! [`search`] works backwards from the last token to find the best move in every position, and
//! [`follow`] then plays those moves forwards to find how often each pool comes up.

mod advice;
mod board;
mod follow;
mod hands;
mod moves;
mod search;
pub(crate) mod size;
mod stop;

pub use advice::{Advice, Token};

use self::board::Board;
use self::moves::Moves;
use self::stop::Stops;
use crate::greedy;
use crate::sequence::{Matchup, Play};

/// Moves this close in worth are equally good.
const TIE: f64 = 1e-12;

/// Best play, and its first move if the dice are already rolled.
pub(crate) fn play(matchup: &Matchup) -> (Play, Option<Advice>) {
    let attacker = matchup.attacker;
    let stops = Stops::new(matchup);
    let mut advice = Advice::stand_pat(attacker, &stops);
    if attacker.aim + attacker.observation == 0 {
        let pools = greedy::converted_pools(attacker, std::iter::empty());
        return (stops.finish(&[pools]), advice);
    }
    let board = Board::new(attacker, &stops);
    let moves = Moves::new(&board, matchup.aim_reach());
    let plan = search::best_moves(matchup, &board, &moves, &stops);
    if let (Some(advice), Some(rolled)) = (&mut advice, &attacker.rolled) {
        advice.take_first_move(&rolled.0, &board, &moves, &plan);
    }
    (stops.finish(&follow::stopped_pools(attacker, &board, &moves, plan.moves)), advice)
}
