//! `draw-steel/power-roll`: the odds of one ability.

mod explain;
mod tier;

use oddsmith_core::{Better, Explanation, Field, Format, Job, Measure, Shape, Step, record};
use oddsmith_dice::Distribution;
use serde::Serialize;

const POTENCY: Shape = Shape::whole(-5, 10);

record! {
    /// An ability's power roll against one target.
    pub struct PowerRoll {
        /// What is added to the two ten-sided dice, usually a characteristic.
        bonus: i32 = Field::new("bonus", "Bonus", Shape::whole(-20, 20)).or(0).group("Roll").lever(),
        /// One edge adds 2. Two raise the tier by one instead. Edges and banes cancel.
        edges: i32 = Field::new("edges", "Edges", Shape::whole(0, 10)).or(0).group("Roll").lever(),
        /// One bane subtracts 2. Two lower the tier by one instead.
        banes: i32 = Field::new("banes", "Banes", Shape::whole(0, 10)).or(0).group("Roll").lever(),
        /// A tier that the ability gets whatever is rolled. A critical hit can still occur.
        automatic_tier: Option<usize> = Field::new("automaticTier", "Automatic tier", Shape::whole(1, 3)).unset("Rolled").group("Roll"),
        /// The ability is a main action, so a natural 19 or 20 is a critical hit.
        main_action: bool = Field::flag("mainAction", "Main action").or_on().group("Roll"),
        /// The damage at tiers 1, 2 and 3.
        damage: Option<[u32; 3]> = Field::new("damage", "Damage", Shape::list(&Shape::whole(0, 200), 3, 3)).group("Ability"),
        /// The potency of the ability's effect at tiers 1, 2 and 3.
        potency: Option<[i32; 3]> = Field::new("potency", "Potency", Shape::list(&POTENCY, 3, 3)).group("Ability"),
        /// How many times the ability is used, each with its own roll.
        uses: u32 = Field::new("uses", "Uses", Shape::whole(1, 20)).or(1).group("Ability"),
        /// The target's weakness, added to any damage that it takes.
        weakness: u32 = Field::new("weakness", "Weakness", Shape::whole(0, 100)).or(0).group("Target").lever(),
        /// The target's immunity, taken off the damage after any weakness.
        immunity: u32 = Field::new("immunity", "Immunity", Shape::whole(0, 1000)).or(0).group("Target").lever(),
        /// The target's characteristic. The effect applies if this is less than the potency.
        resist: i32 = Field::new("resist", "Resisting score", POTENCY).or(0).group("Target"),
        /// The target's Stamina, for the chance of defeating it.
        stamina: Option<u32> = Field::new("stamina", "Stamina", Shape::whole(1, 2000)).group("Target"),
    }
}

/// The odds of a power roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PowerRollReport {
    tiers: [f64; 3],
    critical: f64,
    damage: Distribution,
    #[serde(skip_serializing_if = "Option::is_none")]
    potency_applies: Option<f64>,
    #[serde(flatten)]
    defeat: Option<Defeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Defeat {
    defeat: f64,
    /// `None` if no tier deals damage.
    mean_uses_to_defeat: Option<f64>,
}

const MEAN_DAMAGE: Measure = Measure::new("damage.mean", "Mean damage", Format::Mean);
const TIER_3: Measure = Measure::new("tiers.2", "Tier 3", Format::Chance);
const CRITICAL: Measure = Measure::new("critical", "Critical hit", Format::Chance);
const POTENCY_APPLIES: Measure = Measure::new("potencyApplies", "Effect applies", Format::Chance);
const DEFEAT: Measure = Measure::new("defeat", "Defeats the target", Format::Chance);
const MEAN_USES: Measure =
    Measure::new("meanUsesToDefeat", "Mean uses to defeat", Format::Mean).better(Better::Lower);

impl PowerRoll {
    /// The damage that the target takes at each tier.
    fn dealt(&self) -> [u32; 3] {
        self.damage.unwrap_or_default().map(|damage| match damage {
            0 => 0,
            _ => (damage + self.weakness).saturating_sub(self.immunity),
        })
    }

    /// Whether the effect applies at each tier.
    fn potent(&self) -> Option<[bool; 3]> {
        self.potency.map(|tiers| tiers.map(|potency| self.resist < potency))
    }
}

/// The expected number of rolls of `damage` that it takes to deal `stamina` in all.
fn mean_uses_to_defeat(damage: &Distribution, stamina: u32) -> Option<f64> {
    let hits: Vec<_> = damage.outcomes().filter(|&(dealt, _)| dealt > 0).collect();
    let hit = hits.iter().map(|(_, chance)| chance).sum::<f64>();
    let mut uses = vec![0.0; stamina as usize + 1];
    for left in 1..=stamina {
        let later =
            |&(dealt, chance): &(u32, f64)| chance * uses[left.saturating_sub(dealt) as usize];
        // A roll that deals nothing leaves things as they were, so it only stretches the wait.
        uses[left as usize] = (1.0 + hits.iter().map(later).sum::<f64>()) / hit;
    }
    (hit > 0.0).then_some(uses[stamina as usize])
}

impl Job for PowerRoll {
    const KIND: &'static str = "draw-steel/power-roll";
    const ABOUT: &'static str =
        "Which tier does an ability reach, and how much damage does it deal?";
    const MEASURES: &'static [Measure] = &[MEAN_DAMAGE, TIER_3, POTENCY_APPLIES, DEFEAT, MEAN_USES];

    type Report = PowerRollReport;

    fn evaluate(&self) -> PowerRollReport {
        let tiers = self.tiers();
        let once: Distribution =
            self.dealt().into_iter().zip(tiers).filter(|(_, chance)| *chance > 0.0).collect();
        let damage = once.repeat(self.uses).listed_to_max();
        let applies = |potent: [bool; 3]| {
            (0..3).filter(|&tier| potent[tier]).fold(0.0, |sum, tier| sum + tiers[tier]).min(1.0)
        };
        PowerRollReport {
            tiers,
            critical: self.critical(),
            potency_applies: self.potent().map(applies),
            defeat: self.stamina.map(|stamina| Defeat {
                defeat: damage.at_least(stamina),
                mean_uses_to_defeat: mean_uses_to_defeat(&once, stamina),
            }),
            damage,
        }
    }

    fn steps(&self, report: &PowerRollReport) -> Vec<Step> {
        explain::steps(self, report)
    }

    fn explain(&self, report: &PowerRollReport, _: Option<&str>) -> Explanation {
        explain::explain(self, report)
    }
}
