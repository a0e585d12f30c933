//! The `profiles` scenario: one profile strikes another, once.

use oddsmith_core::{Block, Error, Explanation, Field, Format, Job, Measure, Shape, Step, record};
use oddsmith_dice::{Distribution, Stats};
use serde::Serialize;

use crate::attack::{Attack, Means};
use crate::line::{MOST_ATTACKS, SpecialSaveType};
use crate::matchup::{Effective, Matchup, Party, Setting, Situation};
use crate::profile::UnitProfile;
use crate::roll::{FailureReroll, SuccessReroll, Target};
use crate::ruleset::Ruleset;
use crate::warning::Warnings;
use crate::wording::{self, ANY_WOUND, MEAN_WOUNDS};

record! {
    /// Some models of one profile, striking another.
    pub struct Profiles {
        /// The profile that strikes.
        pub attacker: UnitProfile = Field::new("attacker", "Attacker", UnitProfile::SHAPE),
        /// The profile that is struck.
        pub defender: UnitProfile = Field::new("defender", "Defender", UnitProfile::SHAPE),
        /// How many models strike, each with its own attacks: 500 attacks in all at most.
        pub strikers: u32 = Field::new("strikers", "Models striking", Shape::whole(1, 100)).or(1).lever(),
        /// The attacker's round of combat. Hatred, lances and spears depend on it.
        pub situation: Situation = Field::new("situation", "Situation", Situation::SHAPE),
        /// Which edition's tables and rules apply.
        pub ruleset: Ruleset = Ruleset::FIELD,
    }
    checked by Profiles::check
}

/// The rolls that two profiles lead to, and the wounds that follow.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ProfilesReport {
    calculated: Calculated,
    effective: Effective,
    wounds: Distribution,
    models_slain: Distribution,
    expected: Means,
    stats: Stats,
    warnings: Warnings,
}

/// The rolls, spelt as the fields of a line of attacks.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Calculated {
    to_hit: Target,
    to_wound: Target,
    armor_save: Target,
    special_save: Target,
    special_save_type: &'static str,
    reroll_hit_failures: FailureReroll,
    reroll_hit_successes: SuccessReroll,
    reroll_wound_failures: FailureReroll,
    reroll_wound_successes: SuccessReroll,
    reroll_armor_save_failures: FailureReroll,
    reroll_armor_save_successes: SuccessReroll,
    reroll_special_save_failures: FailureReroll,
    reroll_special_save_successes: SuccessReroll,
}

const MEAN_SLAIN: Measure = Measure::new("modelsSlain.mean", "Mean models slain", Format::Mean);
const ANY_SLAIN: Measure =
    Measure::new("modelsSlain.atLeast.1", "At least one slain", Format::Chance);

impl Profiles {
    /// One of the attacker's attacks, after every rule.
    pub fn attack(&self) -> Attack {
        self.matchup().attack
    }

    /// The attacks of a model that has rolled `printed`, after every rule.
    pub fn attacks(&self, printed: u32) -> u32 {
        self.matchup().attacks(printed)
    }

    /// The attacker's Agility, after every rule.
    pub fn agility(&self) -> i64 {
        self.matchup().effective.agility
    }

    fn setting(&self) -> Setting {
        Setting { ruleset: self.ruleset, situation: self.situation, ..Setting::default() }
    }

    fn matchup(&self) -> Matchup<'_> {
        Matchup::new(&self.attacker.offense, &self.defender, self.setting())
    }

    fn check(&self) -> Result<(), Error> {
        let each = Matchup::check(&self.attacker.offense, &self.defender, self.setting()).map_err(
            |(owner, error)| {
                error.within(if owner == Party::Striker { "attacker" } else { "defender" })
            },
        )?;
        let total = each * i64::from(self.strikers);
        if total > MOST_ATTACKS.into() {
            let problem = format!(
                "strikers × attacks reaches {} × {each} = {total}, modifiers included; \
                 keep it to {MOST_ATTACKS}",
                self.strikers
            );
            let alone = each > MOST_ATTACKS.into();
            return Err(Error::at(if alone { "attacker.attacks" } else { "strikers" }, problem));
        }
        Ok(())
    }
}

impl Calculated {
    fn new(attack: &Attack, save_type: Option<SpecialSaveType>) -> Self {
        let Attack { hit, wound, armor_save, special_save, .. } = attack;
        Self {
            to_hit: hit.target,
            to_wound: wound.target,
            armor_save: armor_save.target,
            special_save: special_save.target,
            special_save_type: save_type.map_or("none", SpecialSaveType::value),
            reroll_hit_failures: hit.failures,
            reroll_hit_successes: hit.successes,
            reroll_wound_failures: wound.failures,
            reroll_wound_successes: wound.successes,
            reroll_armor_save_failures: armor_save.failures,
            reroll_armor_save_successes: armor_save.successes,
            reroll_special_save_failures: special_save.failures,
            reroll_special_save_successes: special_save.successes,
        }
    }
}

impl Job for Profiles {
    const KIND: &'static str = "ninth-age/profiles";
    const ABOUT: &'static str = "What does one profile need to hurt another, and how much does it?";
    const MEASURES: &'static [Measure] = &[MEAN_WOUNDS, MEAN_SLAIN, ANY_WOUND, ANY_SLAIN];
    type Report = ProfilesReport;

    fn evaluate(&self) -> ProfilesReport {
        let matchup = self.matchup();
        let (per_model, one) = (matchup.attacks_per_model(), matchup.attack.resolve());
        let wounds = per_model.repeat(self.strikers).rolls_of(&one.wounds);
        ProfilesReport {
            calculated: Calculated::new(&matchup.attack, matchup.save_type),
            effective: matchup.effective,
            models_slain: match self.defender.wounds {
                1 => wounds.clone(),
                each => wounds.map(|lost| lost / each),
            },
            expected: one.means.times(per_model.mean() * f64::from(self.strikers)),
            stats: wounds.stats(),
            wounds,
            warnings: matchup.warnings(),
        }
    }

    fn steps(&self, _: &ProfilesReport) -> Vec<Step> {
        self.matchup().steps()
    }

    fn explain(&self, report: &ProfilesReport, _: Option<&str>) -> Explanation {
        let (wounds, slain) = (&report.wounds, &report.models_slain);
        let mut figures = vec![MEAN_WOUNDS.of(wounds.mean())];
        let mut blocks = vec![Block::distribution("Wounds", wounds.outcomes())];
        if self.defender.wounds == 1 {
            figures.push(ANY_WOUND.of(wounds.at_least(1)));
            figures.extend(wording::spread(&report.stats));
        } else {
            figures.extend([MEAN_SLAIN.of(slain.mean()), ANY_SLAIN.of(slain.at_least(1))]);
            blocks.push(Block::distribution("Models slain", slain.outcomes()));
        }
        let name = wording::name_or(self.attacker.name.as_deref(), "Attacker");
        blocks.push(wording::stages([(name, report.expected)]));
        // Kills are what a player counts, unless the target is too big to fall often.
        let headline = if self.defender.wounds == 1 || slain.at_least(1) >= 0.5 {
            wording::likely(slain, "Kills", "model", "models")
        } else {
            wording::likely(wounds, "Deals", "wound", "wounds")
        };
        let notes = report.warnings.notes().into_iter().chain(self.ruleset.caveat()).collect();
        Explanation { headline, figures, blocks, notes, ..Explanation::default() }
    }
}
