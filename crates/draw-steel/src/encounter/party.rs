//! The heroes, and the encounter budgets that follow from their strength.

use std::ops::RangeInclusive;

use oddsmith_core::{Field, Shape, choice, record};
use serde::{Deserialize, Serialize};

record! {
    /// The heroes who face an encounter.
    #[derive(Copy)]
    pub struct Party {
        /// How many heroes there are, retainers included.
        pub heroes: i32 = Field::new("heroes", "Heroes", Shape::whole(1, 12)).or(5).group("Party"),
        /// The heroes' level.
        pub hero_level: i32 = Field::new("heroLevel", "Hero level", Shape::whole(1, 10)).or(1).group("Party"),
        /// The Victories that each hero has on average. Every two count as one more hero.
        pub victories: i32 = Field::new("victories", "Victories", Shape::whole(0, 20)).or(0).group("Party"),
    }
}

choice! {
    /// How hard an encounter is for a party.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    pub enum Difficulty {
        /// No real threat. It earns no Victory.
        Trivial = "trivial", "Trivial";
        /// Up to one hero's strength below the party's.
        Easy = "easy", "Easy";
        /// The party's strength, or up to one hero's more.
        Standard = "standard", "Standard";
        /// Up to three heroes' strength above the party's. It earns two Victories.
        Hard = "hard", "Hard";
        /// Beyond hard. Heroes are likely to die.
        Extreme = "extreme", "Extreme";
    }
}

/// The lowest and highest total EV of each difficulty that has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Budget {
    /// Anything lower is trivial.
    pub easy: [i32; 2],
    /// It starts at the party's strength.
    pub standard: [i32; 2],
    /// Anything higher is extreme.
    pub hard: [i32; 2],
}

impl Party {
    pub(crate) fn hero_strength(self) -> i32 {
        4 + 2 * self.hero_level
    }

    pub(crate) fn strength(self) -> i32 {
        self.hero_strength() * (self.heroes + self.victories / 2)
    }

    pub(crate) fn budget(self) -> Budget {
        let (hero, party) = (self.hero_strength(), self.strength());
        Budget {
            easy: [(party - hero).max(1), party - 1],
            standard: [party, party + hero],
            hard: [party + hero + 1, party + 3 * hero],
        }
    }

    /// The Malice that the Director gains in rounds 1 to 3.
    pub(crate) fn malice(self) -> [i32; 3] {
        [1 + self.victories, 2, 3].map(|more| self.heroes + more)
    }
}

impl Budget {
    /// The total EVs that make an encounter this difficult.
    pub fn band(self, difficulty: Difficulty) -> RangeInclusive<i32> {
        let [low, high] = match difficulty {
            Difficulty::Trivial => [0, self.easy[0] - 1],
            Difficulty::Easy => self.easy,
            Difficulty::Standard => self.standard,
            Difficulty::Hard => self.hard,
            Difficulty::Extreme => [self.hard[1] + 1, i32::MAX],
        };
        low..=high
    }

    pub(crate) fn difficulty(self, total_ev: i32) -> Difficulty {
        let mut all = Difficulty::ALL.iter().copied();
        all.find(|&difficulty| self.band(difficulty).contains(&total_ev)).unwrap_or_default()
    }

    /// A band in words: "50 to 60", "81 or more".
    pub(crate) fn band_in_words(self, difficulty: Difficulty) -> String {
        match self.band(difficulty).into_inner() {
            (low, i32::MAX) => format!("{low} or more"),
            (low, high) if low == high => low.to_string(),
            (low, high) => format!("{low} to {high}"),
        }
    }
}

impl Difficulty {
    pub(crate) fn victories_awarded(self) -> i32 {
        match self {
            Self::Trivial => 0,
            Self::Easy | Self::Standard => 1,
            Self::Hard | Self::Extreme => 2,
        }
    }
}
