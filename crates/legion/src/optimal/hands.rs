//! The ways that dice of one colour can lie.

use crate::pool::Faces;
use crate::{Attacker, Face};

/// Every hand up to some number of dice.
///
/// A hand is listed by its faces other than blanks, and the fewer of those the earlier. So the
/// hands of fewer dice are the start of the list, and a blank more or less leaves a hand's rank
/// alone. That keeps most of the search in long straight runs of memory.
#[derive(Debug)]
pub(super) struct Hands {
    /// What a surge counts as.
    surge: Face,
    listed: Vec<Faces>,
    /// How many hands there are of each number of dice.
    counts: Vec<usize>,
    /// For each hand short of the most dice, its rank with one more of each face.
    with_face: Vec<[u32; 4]>,
}

/// The face that every surge ends up as, if they all end up alike; otherwise a surge.
pub(super) fn surge_counts_as(attacker: &Attacker) -> Face {
    let dice = attacker.dice();
    match attacker.convert(Faces([0, dice, 0, 0])) {
        pool if pool.successes() == 0 => Face::Blank,
        pool if pool.hits == dice => Face::Hit,
        pool if pool.crits == dice => Face::Crit,
        _ => Face::Surge,
    }
}

impl Hands {
    pub(super) fn new(most_dice: u8, surge: Face) -> Self {
        let (mut listed, mut counts) = (Vec::new(), Vec::new());
        for marked in 0..=most_dice {
            for surges in 0..=if surge == Face::Surge { marked } else { 0 } {
                let rest = marked - surges;
                listed.extend((0..=rest).map(|crits| Faces([0, surges, rest - crits, crits])));
            }
            counts.push(listed.len());
        }
        let mut hands = Self { surge, listed, counts, with_face: Vec::new() };
        let short = most_dice.checked_sub(1).map_or(0, |dice| hands.count(dice));
        hands.with_face = (hands.listed[..short].iter())
            .map(|&hand| std::array::from_fn(|face| hands.with(hand, Face::ALL[face])))
            .map(|larger: [Faces; 4]| larger.map(|hand| hands.rank(hand) as u32))
            .collect();
        hands
    }

    pub(super) fn count(&self, dice: u8) -> usize {
        self.counts[usize::from(dice)]
    }

    /// The face that stands for `face` in a hand.
    pub(super) fn merged(&self, face: Face) -> Face {
        if face == Face::Surge { self.surge } else { face }
    }

    pub(super) fn with(&self, mut hand: Faces, face: Face) -> Faces {
        hand[self.merged(face)] += 1;
        hand
    }

    pub(super) fn rank(&self, Faces([_, surges, hits, crits]): Faces) -> usize {
        let marked = surges + hits + crits;
        let fewer_marked = marked.checked_sub(1).map_or(0, |dice| self.count(dice));
        let fewer_surges: usize = (0..surges).map(|surges| usize::from(marked - surges) + 1).sum();
        fewer_marked + fewer_surges + usize::from(crits)
    }

    /// The hand of `dice` dice that has this rank.
    pub(super) fn at(&self, dice: u8, rank: usize) -> Faces {
        let mut hand = self.listed[rank];
        hand[Face::Blank] = dice - hand.0.iter().sum::<u8>();
        hand
    }

    /// The hands of `dice` dice in rank order, without their blanks.
    pub(super) fn all(&self, dice: u8) -> &[Faces] {
        &self.listed[..self.count(dice)]
    }

    /// For each hand of `dice` dice, its rank with one more of each face.
    pub(super) fn with_face(&self, dice: u8) -> &[[u32; 4]] {
        &self.with_face[..self.count(dice)]
    }
}
