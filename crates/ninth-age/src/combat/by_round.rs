//! Plays a round at a time.
//!
//! The end of a round needs to know little about its start. States that agree in that little can
//! go through the strikes together, which saves most where each round spreads wide.

use std::collections::BTreeMap;
use std::iter::once;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::chain::Chain;
use super::grid::Grid;
use super::lanes::{LANES, Lanes};
use super::ledger::OVER;
use super::unit::Losses;

/// States that share a pass, and the head start of its first lane.
type Group = (i32, Vec<(Losses, Lanes)>);

/// With this many states a round is worth sharing out among the cores.
const MANY_STATES: usize = 10_000;

/// The shares do not follow the number of cores, so that every machine adds in the same order.
const SHARES: usize = if cfg!(feature = "parallel") { 8 } else { 1 };

/// Plays some of each round's groups, and gathers the states that fight on.
struct Share<'a, 'b> {
    chain: &'b mut Chain<'a>,
    next: Grid,
}

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_round(&mut self, arrives: f64) {
        let health = self.formations.health();
        let mut fighting: Vec<_> =
            self.board.after.states().map(|(lost, chance)| (lost, chance * arrives)).collect();
        let count = if health.attacker * health.defender < MANY_STATES { 1 } else { SHARES };
        let mut copies: Vec<_> = (1..count).map(|_| self.afresh()).collect();
        let later_rounds = 1..self.most_rounds;
        let chains = once(&mut *self).chain(&mut copies);
        let mut shares: Vec<_> =
            chains.map(|chain| Share { chain, next: Grid::new(health) }).collect();
        for played in later_rounds {
            if fighting.iter().map(|(_, chance)| chance).sum::<f64>() < OVER {
                break;
            }
            fighting = play_shared(&mut shares, played, &fighting);
        }
        for copy in &copies {
            self.ledger.add(&copy.ledger);
        }
        for (lost, chance) in fighting {
            self.ledger.stop(lost, chance);
        }
    }

    fn grouped(&self, states: &[(Losses, f64)]) -> Vec<Group> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &(lost, chance) in states.iter().filter(|(_, chance)| *chance > self.negligible) {
            let (head_start, pressing) = self.footing(lost);
            let lane = head_start.rem_euclid(LANES as i32);
            let start = (lost, Lanes::only(lane as usize, chance));
            groups.entry((head_start - lane, pressing)).or_default().push(start);
        }
        groups.into_iter().map(|((head_start, _), starts)| (head_start, starts)).collect()
    }

    fn play_together(&mut self, played: usize, (head_start, starts): &Group) {
        let faint = self.faint_for(starts.iter().map(|(_, chance)| chance.total()).sum());
        let verdict = self.play_round(starts, *head_start, faint);
        self.ledger.record(played, &verdict, Lanes::all(1.0));
        self.ledger.record_endings(&self.referee.endings, Lanes::all(1.0));
    }
}

/// Plays the round that follows `played` others, and gives the states that fight on.
fn play_shared(
    shares: &mut [Share<'_, '_>],
    played: usize,
    fighting: &[(Losses, f64)],
) -> Vec<(Losses, f64)> {
    let (groups, count) = (shares[0].chain.grouped(fighting), shares.len());
    let play = |(index, Share { chain, next }): (usize, &mut Share<'_, '_>)| {
        next.clear();
        for group in groups.iter().skip(index).step_by(count) {
            chain.play_together(played, group);
            next.add(&chain.board.after);
        }
    };
    match count {
        #[cfg(feature = "parallel")]
        SHARES => shares.par_iter_mut().enumerate().for_each(play),
        _ => shares.iter_mut().enumerate().for_each(play),
    }
    let (first, others) = shares.split_at_mut(1);
    for other in others {
        first[0].next.add(&other.next);
    }
    first[0].next.states().collect()
}
