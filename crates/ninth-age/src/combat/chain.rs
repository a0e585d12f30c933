//! Follows a combat through all of its rounds.

use oddsmith_dice::Signed;

use super::formation::Formations;
use super::grid::add_scaled;
use super::round::{Board, Melee};
use super::score::Score;
use super::sides::{BySide, Role};
use super::unit::Losses;
use super::verdict::{Referee, Verdict};
use super::{Combat, Timing};

/// The allowance, times the dearest unit's points. Only a small part of it is used, and a misplaced
/// chance is off by a wound or so, which leaves every figure, points included, within 1e-9.
const POINTS_MISPLACED: f64 = 3e-8;

/// A small combat is quick anyway, so it shares the allowance as if it had this many states.
const FEWEST_SHARES: usize = 2000;

/// Dropping a chance does more harm than moving it by a wound, so it gets this part of the allowance.
const DROPPED: f64 = 1e-2;

/// The rounds that it would take to wipe out a unit, below which a fight counts as short.
const SHORT_FIGHT: f64 = 30.0;

/// Play stops after a round that leaves less than this still fighting.
pub(super) const OVER: f64 = 1e-12;

/// A combat played out.
pub(super) struct History {
    pub(super) rounds: Vec<Verdict>,
    /// The chance of each loss when play stops.
    pub(super) losses: BySide<Vec<f64>>,
    pub(super) first_lead: Signed,
    pub(super) first_scores: BySide<Score<f64>>,
}

/// The two orders in which to play the rounds after the first. They give the same figures.
#[derive(Clone, Copy)]
pub(super) enum Route {
    ByState,
    ByRound,
}

/// A combat being played.
pub(super) struct Chain<'a> {
    pub(super) formations: &'a Formations<'a>,
    pub(super) melee: Melee<'a>,
    pub(super) referee: Referee,
    pub(super) board: Board,
    pub(super) most_rounds: usize,
    /// Each state's share of the allowance.
    faint: f64,
    /// A state or a row this unlikely is dropped.
    pub(super) negligible: f64,
    pub(super) rounds: Vec<Verdict>,
    losses: BySide<Vec<f64>>,
}

/// The chance that a step may misplace, over all states. Errors show most in the dearest unit.
pub(super) fn allowance(combat: &Combat) -> f64 {
    POINTS_MISPLACED / combat.attacker.points.max(combat.defender.points).max(200.0)
}

/// Plays a combat that starts with the chance `arrives`.
pub(super) fn play(
    combat: &Combat,
    formations: &Formations<'_>,
    arrives: f64,
    allowance: f64,
    route: Option<Route>,
) -> History {
    let (start, health) = (Losses::default(), formations.health());
    let faint = allowance / FEWEST_SHARES.max(health.attacker * health.defender) as f64;
    let mut chain = Chain {
        formations,
        melee: Melee::new(combat, formations),
        referee: Referee::new(formations),
        board: Board::new(health),
        most_rounds: combat.rounds,
        faint,
        negligible: faint * DROPPED,
        rounds: Vec::new(),
        losses: BySide::new(|role| vec![0.0; health[role] + 1]),
    };
    // The first round's score is reported whether or not the charge is likely to arrive.
    chain.melee.play(&[(start, 1.0)], Timing::First, chain.negligible, &mut chain.board);
    let (first_lead, first_scores) = formations.first_scores(&chain.board.after, combat.charging);
    let verdict = chain.referee.judge(start, combat.charging, &mut chain.board.after);
    chain.stop(start, 1.0 - arrives);
    chain.record(0, &verdict, arrives);
    chain.record_endings(arrives);
    match route.unwrap_or_else(|| chain.quicker_route(&verdict)) {
        Route::ByState => chain.play_by_state(arrives),
        Route::ByRound => chain.play_by_round(arrives),
    }

    let Chain { mut rounds, losses, .. } = chain;
    if let Some(last) = rounds.iter().position(|round| round.fighting < OVER) {
        rounds.truncate(last + 1);
    }
    History { rounds, losses, first_lead, first_scores }
}

impl Chain<'_> {
    /// Going by round pays in a short, bloody fight, once a round has steps enough to be slow.
    fn quicker_route(&self, first: &Verdict) -> Route {
        let health = self.formations.health();
        let short =
            Role::BOTH.into_iter().any(|role| first.lost[role] * SHORT_FIGHT > health[role] as f64);
        if short && self.melee.steps() >= 3 { Route::ByRound } else { Route::ByState }
    }

    /// The chance that a step may misplace, in a round that is fought with the chance `reached`.
    ///
    /// However rare, it keeps the bulk of its rolls: cut down to no wounds, it would never end.
    pub(super) fn faint_for(&self, reached: f64) -> f64 {
        self.faint.min(reached * 0.01)
    }

    /// Counts a round that follows `played` others and is fought with this chance.
    #[inline]
    pub(super) fn record(&mut self, played: usize, verdict: &Verdict, chance: f64) {
        if self.rounds.len() <= played {
            self.rounds.resize(played + 1, Verdict::default());
        }
        self.rounds[played].add(verdict, chance);
    }

    /// Counts the losses of the combats that end in the round just judged.
    pub(super) fn record_endings(&mut self, fought: f64) {
        for role in Role::BOTH {
            let endings = &self.referee.endings[role];
            add_scaled(&mut self.losses[role][endings.start()..], endings.chances(), fought);
        }
    }

    /// Counts a combat that stops in this state without an ending.
    pub(super) fn stop(&mut self, lost: Losses, chance: f64) {
        for role in Role::BOTH {
            self.losses[role][lost[role]] += chance;
        }
    }
}
