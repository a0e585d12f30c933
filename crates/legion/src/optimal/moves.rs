//! Every reroll that a token allows, each with a number.

use std::ops::Range;

use super::Token;
use super::board::{Axis, Board, OnTable};

/// A move is known by its token and the position that it leaves on the table. Of two equally good
/// moves the lower number is played: stopping, then an observation token, then the fewest dice.
/// It is signed because vector instructions compare those directly.
pub(super) type Move = i32;

/// Ends the rerolls.
pub(super) const STOP: Move = 0;

/// The rerolls that pick up so many dice of each colour.
#[derive(Clone, Debug)]
pub(super) struct Reroll {
    pub token: Token,
    pub left: OnTable,
    /// The axis of the die that was picked up last.
    pub axis: Axis,
    /// The move that leaves the first position of the dice `left`. The others follow it.
    pub first: Move,
    /// The rerolls that pick up one die more.
    pub further: Range<usize>,
}

/// A tree of rerolls for each kind of token. Its root picks up no dice.
#[derive(Debug)]
pub(super) struct Moves {
    pub rerolls: Vec<Reroll>,
    pub observation: usize,
    pub aim: usize,
}

impl Moves {
    pub(super) fn new(board: &Board, aim_reach: u8) -> Self {
        let mut rerolls = Vec::new();
        let observation = grow(&mut rerolls, board, Token::Observation, 1);
        let aim = grow(&mut rerolls, board, Token::Aim, aim_reach);
        let mut next = STOP + 1;
        for reroll in &mut rerolls {
            reroll.first = next;
            next += board.positions(reroll.left) as Move;
        }
        Self { rerolls, observation, aim }
    }

    /// The reroll that a move other than [`STOP`] belongs to, and the position that it leaves.
    pub(super) fn find(&self, number: Move) -> (usize, u32) {
        let reroll = self.rerolls.partition_point(|reroll| reroll.first <= number) - 1;
        (reroll, (number - self.rerolls[reroll].first) as u32)
    }
}

/// Adds one token's tree, fewest dice first, and says where its root is.
fn grow(rerolls: &mut Vec<Reroll>, board: &Board, token: Token, reach: u8) -> usize {
    let root = rerolls.len();
    let reroll = |left, axis| Reroll { token, left, axis, first: STOP, further: 0..0 };
    rerolls.push(reroll(board.dice, Axis::Outer));
    let mut level = root..root + 1;
    for _ in 0..reach {
        for parent in level.clone() {
            let (left, last, start) = (rerolls[parent].left, rerolls[parent].axis, rerolls.len());
            for &axis in may_follow(last).iter().filter(|&&axis| left[axis as usize] > 0) {
                let mut left = left;
                left[axis as usize] -= 1;
                rerolls.push(reroll(left, axis));
            }
            rerolls[parent].further = start..rerolls.len();
        }
        level = level.end..rerolls.len();
    }
    root
}

/// Dice are picked up in a fixed order, so that there is one way to reach each reroll.
///
/// Outer dice go first, which lets the rest work on a few outer hands at a time. The inner axis is
/// the only one whose entries are not in runs, so it goes next, while there are few branches.
fn may_follow(axis: Axis) -> &'static [Axis] {
    match axis {
        Axis::Outer => &[Axis::Outer, Axis::Middle, Axis::Inner],
        Axis::Inner => &[Axis::Middle, Axis::Inner],
        Axis::Middle => &[Axis::Middle],
    }
}
