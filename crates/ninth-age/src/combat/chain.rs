//! Follows a combat through all of its rounds.
//!
//! Losses only grow, and every round after the first has the same rules. So each state is played
//! once, after all those that lead to it, and its result serves every round that can start there.

use oddsmith_dice::Signed;

use super::formation::Formations;
use super::grid::{Grid, add_scaled};
use super::round::{Board, Melee};
use super::score::Score;
use super::sides::{BySide, Role};
use super::unit::Losses;
use super::verdict::{Referee, Verdict};
use super::{Combat, Timing};

/// The chance that a whole combat may misplace at each step, shared equally among its states.
pub(super) const ALLOWANCE: f64 = 1e-11;

/// Dropping a chance does more harm than moving it by a wound, so it gets this part of the allowance.
const DROPPED: f64 = 1e-3;

/// Play stops after a round that leaves less than this still fighting.
const OVER: f64 = 1e-12;

/// A combat played out.
pub(super) struct History {
    pub(super) rounds: Vec<Verdict>,
    /// The chance of each loss when play stops.
    pub(super) losses: BySide<Vec<f64>>,
    pub(super) first_lead: Signed,
    pub(super) first_scores: BySide<Score<f64>>,
}

struct Chain {
    most_rounds: usize,
    /// The cells in one row of a grid.
    row_len: usize,
    negligible: f64,
    /// The chance of being in each state after each round: by attacker's loss, then a row a round.
    waiting: Vec<Vec<f64>>,
    rounds: Vec<Verdict>,
    losses: BySide<Vec<f64>>,
    /// The whole chance in each row of the grid being spread.
    row_sums: Vec<f64>,
}

/// Plays a combat that starts with the chance `arrives`.
pub(super) fn play(
    combat: &Combat,
    formations: &Formations<'_>,
    arrives: f64,
    allowance: f64,
) -> History {
    let health = formations.health();
    let share = allowance / (health.attacker * health.defender) as f64;
    let melee = Melee::new(combat, formations);
    let (mut referee, mut board) = (Referee::new(formations), Board::new(health));
    let mut chain = Chain::new(health, combat.rounds, share * DROPPED);

    let start = Losses::default();
    melee.play(start, Timing::First, share, &mut board);
    let (first_lead, first_scores) = formations.first_scores(&board.after, combat.charging);
    let verdict = referee.judge(start, combat.charging, &mut board.after);
    chain.stop(start, 1.0 - arrives);
    chain.measure(&board.after);
    chain.advance(0, arrives, &verdict, &board.after);
    chain.end(&referee, arrives);

    for lost in formations.states() {
        let reached: f64 = (1..chain.horizon(lost)).map(|played| chain.chance(lost, played)).sum();
        if reached > chain.negligible {
            melee.play(lost, Timing::Later, share / reached, &mut board);
            let verdict = referee.judge(lost, false, &mut board.after);
            let fought = chain.advance_every_round(lost, &verdict, &board.after);
            chain.end(&referee, fought);
        }
        chain.leave(lost);
    }
    let Chain { mut rounds, losses, .. } = chain;
    if let Some(last) = rounds.iter().position(|round| round.fighting < OVER) {
        rounds.truncate(last + 1);
    }
    History { rounds, losses, first_lead, first_scores }
}

impl Chain {
    fn new(health: BySide<usize>, most_rounds: usize, negligible: f64) -> Self {
        Self {
            most_rounds,
            row_len: health.defender + 1,
            negligible,
            waiting: vec![Vec::new(); health.attacker + 1],
            rounds: Vec::new(),
            losses: BySide::new(|role| vec![0.0; health[role] + 1]),
            row_sums: Vec::new(),
        }
    }

    /// The chance of being in this state after `played` rounds.
    fn chance(&self, lost: Losses, played: usize) -> f64 {
        let index = (played - 1) * self.row_len + lost.defender;
        self.waiting[lost.attacker].get(index).copied().unwrap_or(0.0)
    }

    /// No round starts in this state after so many have been played.
    fn horizon(&self, lost: Losses) -> usize {
        self.most_rounds.min(self.waiting[lost.attacker].len() / self.row_len + 1)
    }

    fn measure(&mut self, fighting_on: &Grid) {
        self.row_sums.clear();
        self.row_sums.extend(fighting_on.rows().map(|(_, row)| row.chances().iter().sum::<f64>()));
    }

    /// Gives the mean number of rounds fought from this state.
    fn advance_every_round(&mut self, lost: Losses, verdict: &Verdict, fighting_on: &Grid) -> f64 {
        self.measure(fighting_on);
        let (mut fought, mut played) = (0.0, 1);
        // A round without losses leads back here, and so moves the horizon on.
        while played < self.horizon(lost) {
            let chance = self.chance(lost, played);
            if chance > self.negligible {
                self.advance(played, chance, verdict, fighting_on);
                fought += chance;
            }
            played += 1;
        }
        fought
    }

    /// Fights the round after `played` others, with this chance.
    fn advance(&mut self, played: usize, chance: f64, verdict: &Verdict, fighting_on: &Grid) {
        if self.rounds.len() <= played {
            self.rounds.resize(played + 1, Verdict::default());
        }
        self.rounds[played].add(verdict, chance);
        let offset = played * self.row_len;
        for ((attacker, row), sum) in fighting_on.rows().zip(&self.row_sums) {
            if sum * chance > self.negligible {
                let waiting = &mut self.waiting[attacker];
                if waiting.len() <= offset {
                    waiting.resize(offset + self.row_len, 0.0);
                }
                add_scaled(&mut waiting[offset + row.start()..], row.chances(), chance);
            }
        }
    }

    /// Counts the losses of the combats that end in the round just judged.
    fn end(&mut self, referee: &Referee, fought: f64) {
        for role in Role::BOTH {
            let endings = &referee.endings[role];
            add_scaled(&mut self.losses[role][endings.start()..], endings.chances(), fought);
        }
    }

    fn stop(&mut self, lost: Losses, chance: f64) {
        for role in Role::BOTH {
            self.losses[role][lost[role]] += chance;
        }
    }

    /// Nothing else can reach this state, so whatever is here when the rounds run out, stays.
    fn leave(&mut self, lost: Losses) {
        self.stop(lost, self.chance(lost, self.most_rounds));
        if lost.defender + 1 == self.row_len {
            self.waiting[lost.attacker] = Vec::new();
        }
    }
}
