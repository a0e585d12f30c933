//! Plays a round at a time.
//!
//! The end of a round needs to know little about its start. States that agree in that little can
//! go through the strikes together, which saves most where each round spreads wide.
//! A pass plays them all once, and its `calendar` says which rounds that stands for.

use std::collections::BTreeMap;
use std::iter::once;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::calendar::{Calendar, idle_share, take_out};
use super::chain::Chain;
use super::grid::Grid;
use super::lanes::{LANES, Lanes};
use super::ledger::{Ledger, OVER};
use super::unit::Losses;

/// States that share a pass, and the head start of its first lane.
type Group = (i32, Vec<(Losses, Lanes)>);

/// With this many states a round is worth sharing out among the cores.
const MANY_STATES: usize = 10_000;

/// The shares do not follow the number of cores, so that every machine adds in the same order.
const SHARES: usize = if cfg!(feature = "parallel") { 8 } else { 1 };

/// The part of the allowance that a pass may make up, where the idle share is a little too great.
const SLACK: f64 = 4e-4;

/// A pass this unlikely is not played. It is well below `OVER`, as part of it may come rounds earlier.
const LAST_PASS: f64 = OVER / 100.0;

/// Plays some of each pass's groups, and gathers what comes of them.
struct Share<'a, 'b> {
    chain: &'b mut Chain<'a>,
    /// The states that fight on.
    next: Grid,
    /// The pass, as if it were the only round.
    ledger: Ledger,
}

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_round(&mut self, arrives: f64, ledger: &mut Ledger) {
        let (health, negligible) = (self.formations.health(), self.negligible);
        let slack = self.allowance * SLACK;
        let weighted = |grid: &Grid, weight: f64| -> Vec<_> {
            let states = grid.states().map(|(lost, chance)| (lost, chance * weight));
            states.filter(|&(_, chance)| chance > negligible).collect()
        };
        let mut calendar = Calendar::new(self.most_rounds);
        ledger.stop_all(&self.board.after, arrives * calendar.last());
        let mut fighting = weighted(&self.board.after, arrives * calendar.turn());
        let count = if health.attacker * health.defender < MANY_STATES { 1 } else { SHARES };
        let mut copies: Vec<_> = (1..count).map(|_| self.afresh()).collect();
        let share = |chain| Share { chain, next: Grid::new(health), ledger: Ledger::new(health) };
        let mut shares: Vec<_> = once(self).chain(&mut copies).map(share).collect();
        while fighting.iter().map(|(_, chance)| chance).sum::<f64>() >= LAST_PASS {
            let Share { next, ledger: pass, .. } = play_shared(&mut shares, &fighting);
            let idle = idle_share(&fighting, next, slack);
            calendar.repeat(idle);
            ledger.add(pass, calendar.fought());
            ledger.stop_all(next, calendar.last());
            take_out(&fighting, idle, next);
            fighting = weighted(next, calendar.turn());
        }
        for (lost, chance) in fighting {
            ledger.stop(lost, chance);
        }
    }

    fn grouped(&self, states: &[(Losses, f64)]) -> Vec<Group> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &(lost, chance) in states {
            let (head_start, pressing) = self.footing(lost);
            let lane = head_start.rem_euclid(LANES as i32);
            let start = (lost, Lanes::only(lane as usize, chance));
            groups.entry((head_start - lane, pressing)).or_default().push(start);
        }
        groups.into_iter().map(|((head_start, _), starts)| (head_start, starts)).collect()
    }
}

impl Share<'_, '_> {
    fn play<'g>(&mut self, groups: impl Iterator<Item = &'g Group>) {
        let Self { chain, next, ledger } = self;
        next.clear();
        ledger.clear();
        let health = chain.formations.health();
        // Each head start can be played in every round.
        let plays = (health.attacker + health.defender) * chain.most_rounds;
        for (head_start, starts) in groups {
            let reached = starts.iter().map(|(_, chance)| chance.total()).sum();
            let faint = chain.faint_for(reached, plays);
            ledger.record(0, &chain.play_round(starts, *head_start, faint), Lanes::all(1.0));
            ledger.record_endings(&chain.referee.endings, Lanes::all(1.0));
            next.add(&chain.board.after);
        }
    }
}

/// Plays a pass from these states, and gathers all of it in one share.
fn play_shared<'s, 'a, 'b>(
    shares: &'s mut [Share<'a, 'b>],
    fighting: &[(Losses, f64)],
) -> &'s mut Share<'a, 'b> {
    let (groups, count) = (shares[0].chain.grouped(fighting), shares.len());
    let play = |(index, share): (usize, &mut Share<'_, '_>)| {
        share.play(groups.iter().skip(index).step_by(count));
    };
    match count {
        #[cfg(feature = "parallel")]
        SHARES => shares.par_iter_mut().enumerate().for_each(play),
        _ => shares.iter_mut().enumerate().for_each(play),
    }
    let (first, others) = shares.split_first_mut().expect("a pass has a share");
    for other in others {
        first.next.add(&other.next);
        first.ledger.add(&other.ledger, &[1.0]);
    }
    first
}
