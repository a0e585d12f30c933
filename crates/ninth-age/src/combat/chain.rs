//! Follows a combat through all of its rounds.

use oddsmith_dice::Signed;

use super::board::Board;
use super::formation::Formations;
use super::lanes::{LANES, Lanes};
use super::ledger::Ledger;
use super::referee::Referee;
use super::round::Melee;
use super::score::Score;
use super::sides::{BySide, Role};
use super::unit::Losses;
use super::verdict::Verdict;
use super::{Combat, Timing};
use crate::profile::UnitProfile;

/// The allowance, times the dearest unit's points. Only a small part of it is used, and a misplaced
/// chance is off by a wound or so, which leaves every figure, points included, within 1e-9.
const POINTS_MISPLACED: f64 = 2e-8;

/// A small combat is quick anyway, so it shares the allowance as if it had this many starts.
const FEWEST_SHARES: usize = 2000;

/// Dropping a chance does more harm than moving it by a wound, so it gets this part of the allowance.
const DROPPED: f64 = 1e-3;

/// Where the first round spreads over more states than this, going by round is the quicker.
const WIDE_SPREAD: usize = 2000;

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
    combat: &'a Combat,
    pub(super) formations: &'a Formations<'a>,
    pub(super) melee: Melee<'a>,
    pub(super) referee: Referee,
    pub(super) board: Board,
    pub(super) most_rounds: usize,
    pub(super) allowance: f64,
    /// The steps of a later round that have strikes.
    steps: usize,
    /// A state or a row this unlikely is dropped.
    pub(super) negligible: f64,
}

/// The chance that may be misplaced, over all steps and starts. Errors show most in the dearest
/// unit's points, or else in the mean loss of the unit with the most Health Points.
pub(super) fn allowance(combat: &Combat) -> f64 {
    let scale = |unit: &UnitProfile| unit.points.max(4.0 * f64::from(unit.models * unit.wounds));
    POINTS_MISPLACED / scale(&combat.attacker).max(scale(&combat.defender)).max(200.0)
}

/// What each of so many starts gets of the allowance.
fn share(allowance: f64, starts: usize) -> f64 {
    allowance / starts.max(FEWEST_SHARES) as f64
}

/// Plays a combat that starts with the chance `arrives`.
pub(super) fn play(
    combat: &Combat,
    formations: &Formations<'_>,
    arrives: f64,
    allowance: f64,
    route: Option<Route>,
) -> History {
    let mut chain = Chain::new(combat, formations, allowance);
    // The first round's score is reported whether or not the charge is likely to arrive.
    let start = Losses::default();
    let starts = [(start, Lanes::only(0, 1.0))];
    chain.melee.play(&starts, Timing::First, chain.negligible, &mut chain.board);
    let (first_lead, first_scores) = formations.first_scores(&chain.board.after, combat.charging);
    let head_start = chain.referee.head_start(start) + i32::from(combat.charging);
    let verdict = chain.referee.judge(&starts, head_start, &mut chain.board.after);
    let mut ledger = Ledger::new(formations.health());
    ledger.stop(start, 1.0 - arrives);
    ledger.record(0, &verdict, Lanes::all(arrives));
    ledger.record_endings(&chain.referee.endings, Lanes::all(arrives));
    match route.unwrap_or_else(|| chain.quicker_route()) {
        Route::ByState => chain.play_by_state(arrives, &mut ledger),
        Route::ByRound => chain.play_by_round(arrives, &mut ledger),
    }
    let (rounds, losses) = ledger.close();
    History { rounds, losses, first_lead, first_scores }
}

impl<'a> Chain<'a> {
    fn new(combat: &'a Combat, formations: &'a Formations<'a>, allowance: f64) -> Self {
        let (health, melee) = (formations.health(), Melee::new(combat, formations));
        Self {
            combat,
            formations,
            steps: melee.strikers().count().max(1),
            melee,
            referee: Referee::new(formations),
            board: Board::new(health),
            most_rounds: combat.rounds,
            allowance,
            negligible: share(allowance, health.attacker * health.defender) * DROPPED,
        }
    }

    /// The same combat, with nothing played yet.
    pub(super) fn afresh(&self) -> Self {
        Self::new(self.combat, self.formations, self.allowance)
    }

    fn quicker_route(&self) -> Route {
        if self.board.after.cells_used() > WIDE_SPREAD { Route::ByRound } else { Route::ByState }
    }

    /// The chance that a step may misplace, in a round that is fought with the chance `reached`,
    /// if the whole combat plays rounds from as many as `starts`.
    ///
    /// However rare, it keeps the bulk of its rolls: cut down to no wounds, it would never end.
    pub(super) fn faint_for(&self, reached: f64, starts: usize) -> f64 {
        (share(self.allowance, starts) * LANES as f64 / self.steps as f64).min(reached * 0.01)
    }

    /// Plays and judges a later round. The states that fight on are left on the board.
    pub(super) fn play_round(
        &mut self,
        starts: &[(Losses, Lanes)],
        head_start: i32,
        faint: f64,
    ) -> Verdict<Lanes> {
        self.melee.play(starts, Timing::Later, faint, &mut self.board);
        self.referee.judge(starts, head_start, &mut self.board.after)
    }

    /// All that a later round needs to know about its start, besides the losses.
    pub(super) fn footing(&self, start: Losses) -> (i32, [bool; 2]) {
        let pressing = Role::BOTH.map(|role| self.formations.is_pressing(role, start));
        (self.referee.head_start(start), pressing)
    }
}
