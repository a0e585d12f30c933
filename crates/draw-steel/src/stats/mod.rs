//! `draw-steel/stats`: a monster's standard numbers, and a re-level of typed ones.

mod explain;
mod input;

use oddsmith_core::{Error, Explanation, Job, Layout, Measure, Read, Record, Shape, Step, Value};
use serde::Serialize;

use crate::calculators::{self, Attack};
use crate::relevel::{Damage, Relevel};
use crate::{Level, Organization, Rank, Role, Status};
use input::{Original, StatsInput};

/// A checked `draw-steel/stats` scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    input: StatsInput,
    rank: Rank,
    relevel: Option<Relevel>,
}

/// A monster's standard numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StatsReport {
    level: Level,
    role: Role,
    organization: Organization,
    echelon: i32,
    ev: i32,
    stamina: i32,
    characteristic: i32,
    potency: [i32; 3],
    damage_modifier: i32,
    free_strike: i32,
    targets: i32,
    damage: [i32; 3],
    extrapolated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    relevelled: Option<Relevelled>,
}

/// The new value of each number that was given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Relevelled {
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    ev: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stamina: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    free_strike: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    characteristics: Option<[i32; 5]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<[i32; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    potency: Option<[i32; 3]>,
}

const STAMINA: Measure = Measure::whole("stamina", "Stamina");
const EV: Measure = Measure::whole("ev", "EV");
const FREE_STRIKE: Measure = Measure::whole("freeStrike", "Free strike");
const CHARACTERISTIC: Measure = Measure::whole("characteristic", "Highest characteristic");

impl Record for Stats {
    const LAYOUT: &'static Layout = StatsInput::LAYOUT;
}

impl Read for Stats {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        let input = StatsInput::read(value, shape)?;
        let rank = input.rank()?;
        let relevel = input.from.as_ref().map(|from| {
            input.old_rank(from).map(|old| Relevel {
                old,
                new: rank,
                method: input.method,
                extra_stamina: input.extra_stamina,
                highest_score: from.characteristics.and_then(|scores| scores.into_iter().max()),
            })
        });
        Ok(Self { relevel: relevel.transpose()?, rank, input })
    }
}

impl Stats {
    fn attack(&self) -> Attack {
        Attack { strike: self.input.strike, targets: self.input.targets }
    }

    fn extra_stamina(&self) -> i32 {
        if self.input.extra_stamina { calculators::extra_stamina(self.rank) } else { 0 }
    }

    fn original(&self) -> Option<(&Original, &Relevel)> {
        self.input.from.as_ref().zip(self.relevel.as_ref())
    }

    fn relevelled(&self, from: &Original, relevel: &Relevel) -> Relevelled {
        let (attack, reactive) = (self.attack(), from.reactive);
        let signature = |tiers| relevel.damage(Damage { tiers, attack, reactive, signature: true });
        Relevelled {
            status: relevel.status(),
            ev: from.ev.map(|ev| relevel.ev(ev)),
            stamina: from.stamina.map(|stamina| relevel.stamina(stamina)),
            free_strike: from.free_strike.map(|damage| relevel.free_strike(damage)),
            characteristics: from.characteristics.map(|all| all.map(|one| relevel.score(one))),
            damage: from.damage.map(signature),
            potency: from.potency.map(|tiers| tiers.map(|tier| relevel.potency(tier))),
        }
    }
}

impl Job for Stats {
    const KIND: &'static str = "draw-steel/stats";
    const ABOUT: &'static str =
        "What are a monster's numbers at this level, role and organization?";
    const MEASURES: &'static [Measure] = &[
        STAMINA,
        EV,
        FREE_STRIKE,
        CHARACTERISTIC,
        Measure::whole("damage.0", "Tier 1 damage"),
        Measure::whole("damage.1", "Tier 2 damage"),
        Measure::whole("damage.2", "Tier 3 damage"),
    ];

    type Report = StatsReport;

    fn evaluate(&self) -> StatsReport {
        let (rank, formulas) = (self.rank, self.input.formulas);
        let (level, organization) = (rank.level(), rank.organization());
        let characteristic =
            self.input.characteristic.unwrap_or(calculators::characteristic(rank, formulas));
        StatsReport {
            level,
            role: rank.role(),
            organization,
            echelon: calculators::echelon(level, formulas),
            ev: calculators::ev(level, organization),
            stamina: calculators::stamina(rank, formulas) + self.extra_stamina(),
            characteristic,
            potency: calculators::potency_from(characteristic, rank, formulas),
            damage_modifier: calculators::damage_modifier(rank),
            free_strike: calculators::free_strike(rank, formulas),
            targets: self.input.targets.map_or(organization.expected_targets(), i32::from),
            damage: calculators::damage_with(characteristic, rank, self.attack(), formulas),
            extrapolated: level.is_extrapolated(),
            relevelled: self.original().map(|(from, relevel)| self.relevelled(from, relevel)),
        }
    }

    fn steps(&self, report: &StatsReport) -> Vec<Step> {
        explain::steps(self, report)
    }

    fn explain(&self, report: &StatsReport, name: Option<&str>) -> Explanation {
        explain::explain(self, report, name)
    }
}
