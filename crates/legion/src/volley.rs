//! Several attacks in a row on one unit.

use oddsmith_core::{Error, Explanation, Field, Job, Measure, Shape, Step, record};
use oddsmith_dice::Distribution;
use serde::Serialize;

use crate::input::group;
use crate::optimal::size;
use crate::sequence::{Matchup, Outcome};
use crate::{Attacker, Cover, Keywords, Options, Policy, Tokens, Unit, explain, measures};

record! {
    /// Several attacks in a row on one unit, whose wounds carry over.
    pub struct Volley {
        /// The rulebook and the attackers' style of play.
        pub options: Options = Field::inline(Options::SHAPE),
        /// The defending unit. Its tokens are given with each attack.
        pub defender: Target = Field::new("defender", "Defender", Target::SHAPE),
        /// The attacks, in the order that they are made.
        pub attacks: Vec<VolleyAttack> = Field::new("attacks", "Attacks", Shape::list(&VolleyAttack::SHAPE, 1, 12)),
    }
    checked by Volley::check
}

record! {
    /// A defending unit without its tokens.
    pub struct Target {
        /// Its dice, cover and size.
        pub unit: Unit = Field::inline(Unit::SHAPE),
        /// Its keywords.
        pub keywords: Keywords = Field::inline(Keywords::SHAPE),
    }
}

record! {
    /// One attack of a volley.
    pub struct VolleyAttack {
        /// What to call this attack.
        pub name: Option<String> = Field::name(),
        /// The attacking unit and its pool.
        pub attacker: Attacker = Field::new("attacker", "Attacker", Attacker::SHAPE),
        /// The tokens that the defender has for this attack alone. None carry over to the next.
        pub defender_tokens: Tokens = Field::new("defenderTokens", "Defender's tokens", Tokens::SHAPE),
        /// The defender's cover from terrain against this attack, if it differs from the usual.
        pub cover: Option<Cover> = Field::new("cover", "Cover", Cover::SHAPE).group(group::SITUATION).unset("As the defender's"),
    }
}

/// The odds of a volley.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VolleyReport {
    /// Wounds from all the attacks, however few the unit has left.
    pub wounds: Distribution,
    /// Whole models lost to all the attacks.
    pub models_defeated: Distribution,
    /// The chance that every model is defeated, if their number was given.
    pub unit_defeated: Option<f64>,
    /// Each attack, in order.
    pub attacks: Vec<VolleyStage>,
    /// Codes for what the reader should know.
    pub warnings: Vec<&'static str>,
}

/// One attack of a volley, and where it leaves the unit.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VolleyStage {
    /// The attack's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The policy that was played: greedy or optimal.
    pub reroll_policy: Policy,
    /// Wounds from this attack alone.
    pub wounds: Distribution,
    /// Whole models lost so far.
    pub models_defeated: Distribution,
    /// The chance that every model is defeated by now, if their number was given.
    pub unit_defeated: Option<f64>,
}

impl Volley {
    pub(crate) fn matchup<'a>(&self, attack: &'a VolleyAttack) -> Matchup<'a> {
        let Target { unit, keywords } = self.defender;
        Matchup {
            ruleset: self.options.ruleset,
            attacker: &attack.attacker,
            unit: Unit { cover: attack.cover.unwrap_or(unit.cover), ..unit },
            tokens: attack.defender_tokens,
            keywords,
        }
    }

    pub(crate) fn check_optimal(&self) -> Result<(), Error> {
        size::check(self.attacks.iter().map(|attack| &attack.attacker))
    }

    fn check(&self) -> Result<(), Error> {
        if self.options.policy == Policy::Optimal { self.check_optimal() } else { Ok(()) }
    }
}

impl Job for Volley {
    const KIND: &'static str = "legion/volley";
    const ABOUT: &'static str = "Do these attacks kill it?";
    const MEASURES: &'static [Measure] =
        &[measures::WOUNDS, measures::UNIT_DEFEATED, measures::MODELS_DEFEATED];

    type Report = VolleyReport;

    fn evaluate(&self) -> VolleyReport {
        let (unit, policy) = (self.defender.unit, self.options.policy);
        let mut total = Distribution::constant(0);
        let stage = |attack: &VolleyAttack| {
            let (matchup, used) = (self.matchup(attack), policy.settle(&attack.attacker));
            let wounds = Outcome::of(&matchup, &used.play(&matchup).0).wounds;
            total = total.plus(&wounds);
            VolleyStage {
                name: attack.name.clone(),
                reroll_policy: used,
                wounds,
                models_defeated: unit.models_defeated(&total),
                unit_defeated: unit.defeated(&total),
            }
        };
        let attacks: Vec<_> = self.attacks.iter().map(stage).collect();
        let mut warnings: Vec<_> =
            attacks.iter().flat_map(|stage| policy.warnings(stage.reroll_policy)).collect();
        warnings.dedup();
        VolleyReport {
            models_defeated: unit.models_defeated(&total),
            unit_defeated: unit.defeated(&total),
            wounds: total,
            attacks,
            warnings,
        }
    }

    fn steps(&self, report: &VolleyReport) -> Vec<Step> {
        explain::volley_steps(report)
    }

    fn explain(&self, report: &VolleyReport, _: Option<&str>) -> Explanation {
        explain::volley(self, report)
    }
}
