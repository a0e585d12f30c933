//! `draw-steel/encounter`: how hard some monsters are for a party.

mod explain;
mod party;
mod warning;

use oddsmith_core::{Explanation, Field, Job, Measure, Shape, Step, record, words};
use serde::{Deserialize, Serialize};

use crate::{Level, Organization, calculators};
pub use party::{Budget, Difficulty, Party};
pub use warning::Warning;

/// How many minions one EV buys.
const MINION_SET: i32 = 4;

pub(crate) const MOST_ENTRIES: usize = 50;
pub(crate) const MOST_CREATURES: i32 = 100;

record! {
    /// A party and the monsters that it faces.
    pub struct Encounter {
        /// The heroes.
        pub party: Party = Field::inline(Party::SHAPE),
        /// The monsters, with one entry for each stat block.
        pub monsters: Vec<Foes> = Field::new("monsters", "Monsters", Shape::list(&Foes::SHAPE, 0, MOST_ENTRIES)).group("Monsters"),
    }
}

record! {
    /// All the creatures of one stat block.
    pub struct Foes {
        /// A name to tell it by. It does not affect the result.
        pub name: Option<String> = Field::name(),
        /// The monster's level.
        pub level: Level = Field::new("level", "Level", Level::SHAPE).or(1),
        /// How many of it are needed to threaten a hero.
        pub organization: Organization = Field::new("organization", "Organization", Organization::SHAPE).or_word("platoon").short("org"),
        /// How many creatures there are. Left out, it is one, or a set of four minions.
        pub count: Option<i32> = Field::new("count", "Count", Shape::whole(1, MOST_CREATURES)).unset("1 or 4"),
        /// The encounter value on its stat block, if that is not the standard one. A minion's
        /// buys four.
        pub ev: Option<i32> = Field::new("ev", "EV", Shape::whole(0, 9999)).unset("Calculated"),
    }
}

/// How hard an encounter is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EncounterReport {
    /// The encounter strength of one hero.
    pub hero_strength: i32,
    /// That of the whole party, with its Victories.
    pub party_strength: i32,
    /// The total EVs of each difficulty.
    pub budget: Budget,
    /// What each entry costs, in order.
    pub costs: Vec<i32>,
    /// What the monsters cost in all.
    pub total_ev: i32,
    /// How many creatures there are.
    pub creatures: i32,
    /// The band that the total falls in.
    pub difficulty: Difficulty,
    /// The Victories that each hero earns by winning.
    pub victories_awarded: i32,
    /// The Malice gained in rounds 1 to 3.
    pub malice: [i32; 3],
    /// Where it goes against the book's advice.
    pub warnings: Vec<Warning>,
}

impl Foes {
    fn are_minions(&self) -> bool {
        self.organization == Organization::Minion
    }

    /// How many creatures its EV buys.
    pub(crate) fn set(&self) -> i32 {
        if self.are_minions() { MINION_SET } else { 1 }
    }

    pub(crate) fn creatures(&self) -> i32 {
        self.count.unwrap_or(self.set())
    }

    /// How many times its EV is paid.
    pub(crate) fn sets(&self) -> i32 {
        (self.creatures() + self.set() - 1) / self.set()
    }

    pub(crate) fn ev(&self) -> i32 {
        self.ev.unwrap_or_else(|| calculators::ev(self.level, self.organization))
    }

    pub(crate) fn cost(&self) -> i32 {
        self.ev() * self.sets()
    }

    /// Its name, or else "Level 3 horde".
    pub(crate) fn title(&self) -> String {
        let rank = format!("Level {} {}", self.level, self.organization.value());
        words::name_or(self.name.as_deref(), &rank)
    }
}

impl Encounter {
    fn creatures(&self) -> i32 {
        self.monsters.iter().map(Foes::creatures).sum()
    }
}

const TOTAL_EV: Measure = Measure::whole("totalEv", "Total EV");
const PARTY_STRENGTH: Measure = Measure::whole("partyStrength", "Party strength");
const CREATURES: Measure = Measure::whole("creatures", "Creatures");
const VICTORIES: Measure = Measure::whole("victoriesAwarded", "Victories awarded");

impl Job for Encounter {
    const KIND: &'static str = "draw-steel/encounter";
    const ABOUT: &'static str = "How hard are these monsters for this party?";
    const MEASURES: &'static [Measure] = &[TOTAL_EV, PARTY_STRENGTH, CREATURES, VICTORIES];

    type Report = EncounterReport;

    fn evaluate(&self) -> EncounterReport {
        let costs: Vec<_> = self.monsters.iter().map(Foes::cost).collect();
        let (budget, total_ev) = (self.party.budget(), costs.iter().sum());
        let difficulty = budget.difficulty(total_ev);
        EncounterReport {
            hero_strength: self.party.hero_strength(),
            party_strength: self.party.strength(),
            budget,
            costs,
            total_ev,
            creatures: self.creatures(),
            difficulty,
            victories_awarded: difficulty.victories_awarded(),
            malice: self.party.malice(),
            warnings: self.warnings(),
        }
    }

    fn steps(&self, report: &EncounterReport) -> Vec<Step> {
        explain::steps(self, report)
    }

    fn explain(&self, report: &EncounterReport, _: Option<&str>) -> Explanation {
        explain::explain(self, report)
    }
}
