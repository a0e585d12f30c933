//! The figures of a combat.

use oddsmith_core::Job;
use oddsmith_dice::{Distribution, Signed};
use serde::Serialize;

use super::formation::{Formation, Formations};
use super::score::Score;
use super::sides::{BySide, Role};
use super::unit::{Unit, model_parts};
use super::verdict::Verdict;
use super::{Combat, Timing, chain};
use crate::matchup::Matchup;
use crate::warning::Warnings;

/// How a combat goes. Only the first round's score takes it that the charge arrives.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CombatReport {
    pub(super) outcome: Outcome,
    pub(super) totals: Totals,
    pub(super) rounds: Vec<Round>,
    pub(super) mean_rounds: f64,
    pub(super) first_round_score: Signed,
    pub(super) first_round_parts: BySide<Score<f64>>,
    pub(super) formation: BySide<Formation>,
    #[serde(flatten)]
    pub(super) casualties: BySide<Casualties>,
    pub(super) warnings: Warnings,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Outcome {
    pub(super) charge_fails: f64,
    #[serde(flatten)]
    pub(super) endings: Endings,
}

/// The chance of each way to end, and of going on.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Endings {
    pub(super) attacker_breaks: f64,
    pub(super) defender_breaks: f64,
    pub(super) attacker_wiped_out: f64,
    pub(super) defender_wiped_out: f64,
    pub(super) both_wiped_out: f64,
    pub(super) fighting: f64,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Round {
    #[serde(flatten)]
    pub(super) endings: Endings,
    pub(super) attacker_wins: f64,
    pub(super) draw: f64,
    pub(super) defender_wins: f64,
    attacker_wounds_lost: f64,
    defender_wounds_lost: f64,
}

/// Sums that rank one combat against another.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Totals {
    pub(super) charge_lands: f64,
    pub(super) defender_beaten: f64,
    pub(super) attacker_beaten: f64,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Casualties {
    pub(super) wounds_lost: Distribution,
    pub(super) models_lost: Distribution,
    pub(super) points_lost: f64,
    pub(super) points_lost_if_caught: f64,
    /// The enemy's points lost, less its own.
    pub(super) points_traded: f64,
    points_traded_if_caught: f64,
    pub(super) efficiency: Option<f64>,
}

impl CombatReport {
    /// Without a `route`, it takes the quicker one.
    pub(super) fn new(combat: &Combat, allowance: f64, route: Option<chain::Route>) -> Self {
        let units = combat.units();
        let formations = Formations::new(&units);
        let arrives = combat.charge.as_ref().map_or(1.0, |charge| charge.evaluate().success);
        let mut history = chain::play(combat, &formations, arrives, allowance, route);

        let mut whole = Verdict::default();
        for round in &history.rounds {
            whole = Verdict { fighting: 0.0, ..whole };
            whole.with(round, |sum, figure| *sum += figure);
        }
        let casualties = BySide::new(|role| {
            Casualties::new(&units, role, std::mem::take(&mut history.losses[role]), &whole)
        });
        let endings = Endings::new(&whole);
        Self {
            outcome: Outcome { charge_fails: 1.0 - arrives, endings },
            totals: Totals {
                charge_lands: arrives,
                defender_beaten: endings.beaten(Role::Defender),
                attacker_beaten: endings.beaten(Role::Attacker),
            },
            rounds: history.rounds.iter().map(Round::new).collect(),
            mean_rounds: whole.wins.attacker + whole.draw + whole.wins.defender,
            first_round_score: history.first_lead,
            first_round_parts: history.first_scores,
            formation: BySide::new(|role| formations.opening(role)),
            casualties,
            warnings: warnings(combat),
        }
    }
}

/// Sums of chances can pass 1 by rounding alone.
fn chance(sum: f64) -> f64 {
    sum.min(1.0)
}

impl Endings {
    fn new(verdict: &Verdict) -> Self {
        Self {
            attacker_breaks: chance(verdict.breaks.attacker),
            defender_breaks: chance(verdict.breaks.defender),
            attacker_wiped_out: chance(verdict.wiped_out.attacker),
            defender_wiped_out: chance(verdict.wiped_out.defender),
            both_wiped_out: chance(verdict.both_wiped_out),
            fighting: chance(verdict.fighting),
        }
    }

    /// These endings, and those of the round that follows.
    pub(super) fn then(&self, next: &Self) -> Self {
        Self {
            attacker_breaks: self.attacker_breaks + next.attacker_breaks,
            defender_breaks: self.defender_breaks + next.defender_breaks,
            attacker_wiped_out: self.attacker_wiped_out + next.attacker_wiped_out,
            defender_wiped_out: self.defender_wiped_out + next.defender_wiped_out,
            both_wiped_out: self.both_wiped_out + next.both_wiped_out,
            fighting: next.fighting,
        }
    }

    /// The chance that this side breaks or is wiped out, and the other is left standing.
    pub(super) fn beaten(&self, role: Role) -> f64 {
        chance(match role {
            Role::Attacker => self.attacker_breaks + self.attacker_wiped_out,
            Role::Defender => self.defender_breaks + self.defender_wiped_out,
        })
    }
}

impl Round {
    fn new(verdict: &Verdict) -> Self {
        Self {
            endings: Endings::new(verdict),
            attacker_wins: chance(verdict.wins.attacker),
            draw: chance(verdict.draw),
            defender_wins: chance(verdict.wins.defender),
            attacker_wounds_lost: verdict.lost.attacker.max(0.0),
            defender_wounds_lost: verdict.lost.defender.max(0.0),
        }
    }
}

impl Casualties {
    fn new(units: &BySide<Unit<'_>>, role: Role, losses: Vec<f64>, whole: &Verdict) -> Self {
        let worth = |role: Role, health: f64| {
            let profile = units[role].profile;
            profile.points * health.max(0.0) / f64::from(profile.models * profile.wounds)
        };
        let lost = |role| worth(role, whole.lost[role]);
        let if_caught = |role| worth(role, whole.lost[role] + whole.fled[role]);
        let (unit, enemy) = (&units[role], role.enemy());
        let wounds_lost = Distribution::dense(0, losses);
        let points = unit.profile.points;
        Self {
            models_lost: wounds_lost.map(|lost| unit.models(0) - unit.models(lost as usize)),
            wounds_lost,
            points_lost: lost(role),
            points_lost_if_caught: if_caught(role),
            points_traded: lost(enemy) - lost(role),
            points_traded_if_caught: if_caught(enemy) - if_caught(role),
            efficiency: (points > 0.0).then(|| lost(enemy) / points),
        }
    }
}

fn warnings(combat: &Combat) -> Warnings {
    let (profiles, mut warnings) = (combat.profiles(), Warnings::default());
    for role in Role::BOTH {
        for part in model_parts(profiles[role]) {
            for timing in [Timing::First, Timing::Later] {
                let setting = combat.setting(role, timing);
                warnings |= Matchup::new(part.offense, profiles[role.enemy()], setting).warnings();
            }
        }
    }
    warnings
}
