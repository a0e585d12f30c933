//! The book's advice on building an encounter, as checks.

use oddsmith_core::choice;

use super::{Encounter, Foes, MINION_SET, Party};
use crate::{Level, Organization};

choice! {
    /// A way in which an encounter goes against the book's advice.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "camelCase"))]
    pub enum Warning {
        /// A monster is more than 2 levels above the heroes, or more than 3 once they have 6
        /// Victories. It may drop a hero before they can respond.
        LevelTooHigh = "levelTooHigh", "Level too high";
        /// Minions are bought in sets of four, so a part of a set costs as much as a whole one.
        PartialMinionSet = "partialMinionSet", "Partial minion set";
        /// A solo is more than 1 level above the heroes, and is deadlier than its EV says.
        SoloTooHigh = "soloTooHigh", "Solo too high";
        /// With more than 3 creatures for each hero, at least half should be minions.
        TooFewMinions = "tooFewMinions", "Too few minions";
        /// More than 8 creatures for each hero will slow the fight down.
        TooManyCreatures = "tooManyCreatures", "Too many creatures";
        /// More than 6 stat blocks are hard to run at once.
        TooManyStatBlocks = "tooManyStatBlocks", "Too many stat blocks";
    }
}

impl Party {
    /// Whether a monster's level is further above the heroes' than the book advises.
    pub(crate) fn is_outmatched_by(self, level: Level, organization: Organization) -> bool {
        let lead = match organization {
            Organization::Solo => 1,
            _ if self.victories >= 6 => 3,
            _ => 2,
        };
        level.get() > self.hero_level + lead
    }
}

impl Encounter {
    pub(super) fn warnings(&self) -> Vec<Warning> {
        Warning::ALL.iter().copied().filter(|&warning| self.warrants(warning)).collect()
    }

    /// The monsters whose level earns this warning.
    pub(super) fn too_high(&self, warning: Warning) -> impl Iterator<Item = &Foes> {
        self.monsters.iter().filter(move |foes| {
            let is_solo = foes.organization == Organization::Solo;
            warning == if is_solo { Warning::SoloTooHigh } else { Warning::LevelTooHigh }
                && self.party.is_outmatched_by(foes.level, foes.organization)
        })
    }

    fn warrants(&self, warning: Warning) -> bool {
        let mut minions =
            self.monsters.iter().filter(|foes| foes.are_minions()).map(Foes::creatures);
        let (creatures, heroes) = (self.creatures(), self.party.heroes);
        match warning {
            Warning::LevelTooHigh | Warning::SoloTooHigh => self.too_high(warning).next().is_some(),
            Warning::PartialMinionSet => minions.any(|count| count % MINION_SET != 0),
            Warning::TooFewMinions => {
                creatures > 3 * heroes && 2 * minions.sum::<i32>() < creatures
            }
            Warning::TooManyCreatures => creatures > 8 * heroes,
            Warning::TooManyStatBlocks => self.monsters.len() > 6,
        }
    }
}
