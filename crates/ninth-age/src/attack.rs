//! One attack, from the roll to hit to the Health Points lost. Every scenario resolves it here.

use oddsmith_core::choice;
use oddsmith_dice::Distribution;
use serde::Serialize;

use crate::amount::Amount;
use crate::roll::{Roll, Target};
use crate::warning::{Warning, Warnings};

choice! {
    /// Something that a high roll or an unsaved wound sets off.
    pub enum Ability {
        /// A hit on a 6 wounds without a roll.
        Poison = "poison", "Poison Attacks";
        /// A hit on a 5 or 6 wounds without a roll.
        PoisonOn5Plus = "poisonOn5Plus", "Poison on 5+";
        /// A wound on a 6 allows no armor save and no Regeneration.
        LethalStrike = "lethalStrike", "Lethal Strike";
        /// A hit on a 6 scores a second hit.
        Fury = "fury", "Fury";
        /// Each unsaved wound earns one more attack, which earns none itself.
        RedFury = "redFury", "Red Fury";
    }
}

/// A set of abilities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities(u8);

impl Abilities {
    /// Whether it holds this one.
    #[inline]
    pub fn has(self, ability: Ability) -> bool {
        self.0 >> ability as u8 & 1 == 1
    }
}

impl FromIterator<Ability> for Abilities {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        Self(abilities.into_iter().fold(0, |set, ability| set | 1 << ability as u8))
    }
}

/// Everything that decides what one attack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The roll to hit.
    pub hit: Roll,
    /// The roll to wound.
    pub wound: Roll,
    /// The armor save.
    pub armor_save: Roll,
    /// The special save against an ordinary wound.
    pub special_save: Roll,
    /// The one save that a lethal wound allows.
    pub aegis: Roll,
    /// What high rolls and unsaved wounds set off.
    pub abilities: Abilities,
    /// The Health Points that each unsaved wound costs.
    pub multiple_wounds: Amount,
    /// The most that one wound can cost: a target model's Health Points.
    pub wound_cap: u32,
}

/// The mean count at each stage of some attacks, those from Red Fury included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Means {
    pub(crate) attacks: f64,
    pub(crate) hits: f64,
    pub(crate) wounding_hits: f64,
    pub(crate) unsaved: f64,
    pub(crate) wounds: f64,
}

/// What one attack does.
pub(crate) struct Resolved {
    /// The Health Points lost.
    pub(crate) wounds: Distribution,
    pub(crate) means: Means,
}

/// The chances that a hit wounds, and that the wound then passes every save.
#[derive(Clone, Copy)]
struct HitFate {
    wounds: f64,
    unsaved: f64,
}

impl Attack {
    pub(crate) fn resolve(&self) -> Resolved {
        let (unsaved, mut means) = self.unsaved_wounds();
        let mut wounds = unsaved;
        if self.multiple_wounds.as_fixed() != Some(1) || self.abilities.has(Ability::RedFury) {
            let mut each = self.multiple_wounds.roll().capped(self.wound_cap);
            means.wounds *= each.mean();
            if self.abilities.has(Ability::RedFury) {
                each = each.plus(&wounds.rolls_of(&each));
                means = means.times(1.0 + means.unsaved);
            }
            wounds = wounds.rolls_of(&each);
        }
        Resolved { wounds, means }
    }

    /// The unsaved wounds of one attack before Red Fury: two at most, with Fury.
    fn unsaved_wounds(&self) -> (Distribution, Means) {
        let rolled = self.rolled_hit();
        let poisoned = HitFate { wounds: 1.0, unsaved: self.saves_fail() };
        let on_five = self.abilities.has(Ability::PoisonOn5Plus);
        let on_six = on_five || self.abilities.has(Ability::Poison);
        let (six, high) = (self.hit.passes_on(6), self.hit.passes_on(5));
        let furious = f64::from(self.abilities.has(Ability::Fury));
        let hits_by_face = [
            (self.hit.passes() - high, rolled, 0.0),
            (high - six, if on_five { poisoned } else { rolled }, 0.0),
            (six, if on_six { poisoned } else { rolled }, furious),
        ];

        let mut chances = vec![self.hit.fails(), 0.0, 0.0];
        let (mut hits, mut wounding_hits) = (0.0, 0.0);
        for (chance, hit, extra_hits) in hits_by_face {
            let (first, second) = (hit.unsaved, extra_hits * rolled.unsaved);
            chances[0] += chance * (1.0 - first) * (1.0 - second);
            chances[1] += chance * (first * (1.0 - second) + (1.0 - first) * second);
            chances[2] += chance * first * second;
            hits += chance * (1.0 + extra_hits);
            wounding_hits += chance * (hit.wounds + extra_hits * rolled.wounds);
        }
        let unsaved = chances[1] + 2.0 * chances[2];
        let means = Means { attacks: 1.0, hits, wounding_hits, unsaved, wounds: unsaved };
        (Distribution::dense(0, chances), means)
    }

    fn rolled_hit(&self) -> HitFate {
        let wounds = self.wound.passes();
        let lethal = f64::from(self.abilities.has(Ability::LethalStrike)) * self.wound.passes_on(6);
        let unsaved = (wounds - lethal) * self.saves_fail() + lethal * self.aegis.fails();
        HitFate { wounds, unsaved }
    }

    fn saves_fail(&self) -> f64 {
        self.armor_save.fails() * self.special_save.fails()
    }

    pub(crate) fn warnings(&self) -> Warnings {
        let has = |ability| self.abilities.has(ability);
        let on_hit = has(Ability::Poison) || has(Ability::PoisonOn5Plus) || has(Ability::Fury);
        let wasted = (self.hit.target == Target::Auto && on_hit)
            || (self.wound.target == Target::Auto && has(Ability::LethalStrike));
        Warning::AutoNoTrigger.when(wasted)
    }
}

impl Means {
    pub(crate) fn times(self, factor: f64) -> Self {
        Self {
            attacks: self.attacks * factor,
            hits: self.hits * factor,
            wounding_hits: self.wounding_hits * factor,
            unsaved: self.unsaved * factor,
            wounds: self.wounds * factor,
        }
    }
}
