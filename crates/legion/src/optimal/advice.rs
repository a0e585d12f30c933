//! The best next move with the dice on the table.

use oddsmith_core::choice;
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::moves::{Moves, STOP};
use super::search::Plan;
use super::stop::Stops;
use crate::{Attacker, RolledDie};

choice! {
    /// The token to spend on a reroll.
    pub enum Token {
        /// Reroll nothing more.
        None = "none", "None";
        /// An aim token.
        Aim = "aim", "Aim";
        /// An observation token.
        Observation = "observation", "Observation";
    }
}

/// What to do with the dice that were rolled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// The token to spend.
    pub token: Token,
    /// The dice to pick up, in order. Duelist may spend an aim token on none.
    pub reroll: Vec<RolledDie>,
    /// The mean wounds with no more rerolls.
    pub stand_pat_mean: f64,
    /// The mean wounds that this move, and best play after it, add to that.
    pub gain: f64,
}

impl Advice {
    /// Keeping the roll, if there is one.
    pub(super) fn stand_pat(attacker: &Attacker, stops: &Stops) -> Option<Self> {
        let pool = attacker.rolled.is_some().then(|| attacker.convert(attacker.known_faces()))?;
        let stand_pat_mean = stops.with_aims(attacker.aim)[pool.rank()].worth;
        Some(Self { token: Token::None, reroll: Vec::new(), stand_pat_mean, gain: 0.0 })
    }

    /// Advises the plan's move instead, unless that is to stop.
    pub(super) fn take_first_move(
        &mut self,
        rolled: &[RolledDie],
        board: &Board,
        moves: &Moves,
        plan: &Plan,
    ) {
        let position = board.position_of(rolled);
        let best = plan.moves.last().map_or(STOP, |moves| moves[position]);
        if best == STOP {
            return;
        }
        let (reroll, leaving) = moves.find(best);
        let reroll = &moves.rerolls[reroll];
        let mut staying = board.hands_at(reroll.left, leaving as usize);
        // Of faces that count alike, the better-looking ones stay.
        let mut dice = rolled.to_vec();
        dice.sort_unstable();
        for die in dice.into_iter().rev() {
            match &mut staying[board.axis_of(die.colour())][board.hands.merged(die.face())] {
                0 => self.reroll.insert(0, die),
                stay => *stay -= 1,
            }
        }
        self.token = reroll.token;
        self.gain = plan.worths[position] - self.stand_pat_mean;
    }
}
