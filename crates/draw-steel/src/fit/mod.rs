//! Finds the levels at which some monsters give a party the difficulty that it wants.

mod explain;
mod remedy;
mod search;

use oddsmith_core::{Explanation, Field, Job, Shape, record};
use serde::{Deserialize, Serialize};

use crate::encounter::MOST_ENTRIES;
use crate::{
    Difficulty, Encounter, EncounterReport, Foes, Level, Method, Party, Rank, Relevel, Role,
};
pub use remedy::Remedy;
use search::{Cost, Offer, Table};

record! {
    /// An encounter whose levels are to be fitted to a party.
    pub struct Fit {
        /// The heroes.
        pub party: Party = Field::inline(Party::SHAPE),
        /// How hard the encounter should be.
        pub difficulty: Difficulty = Field::new("difficulty", "Difficulty", Difficulty::SHAPE).or_word("standard").group("Fit"),
        /// No monster is moved to a level above this.
        pub highest_level: Level = Field::new("highestLevel", "Highest level", Level::SHAPE).or(20).group("Fit"),
        /// Uses only levels that the book advises for this party, even if that takes more change.
        pub advised_levels: bool = Field::flag("advisedLevels", "Advised levels only").group("Fit"),
        /// The monsters, with one entry for each stat block.
        pub monsters: Vec<FitEntry> = Field::new("monsters", "Monsters", Shape::list(&FitEntry::SHAPE, 1, MOST_ENTRIES)).group("Monsters"),
    }
}

record! {
    /// One stat block of an encounter to fit.
    pub struct FitEntry {
        /// The creatures as they stand.
        pub foes: Foes = Field::inline(Foes::SHAPE),
        /// Leaves this monster at its level, so that the others make up the difference.
        pub keep_level: bool = Field::flag("keepLevel", "Keep its level"),
    }
}

/// The levels that fit, or why there are none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FitReport {
    /// The encounter as it was given.
    pub before: EncounterReport,
    /// `None` if no levels give the wanted difficulty.
    pub fitted: Option<Fitted>,
    /// The least and greatest total EV that levels alone can give.
    pub reach: [i32; 2],
    /// The difficulties that levels alone can give.
    pub reachable: Vec<Difficulty>,
    /// The change that would fit with advised levels only, if the least change does not.
    pub advised_change: Option<i32>,
    /// Other counts that would fit, if nothing does or only with a level that is too high.
    pub remedies: Vec<Remedy>,
}

/// An encounter after fitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Fitted {
    /// The new level of each entry, in order.
    pub levels: Vec<Level>,
    /// The new EV of each entry, in order.
    pub evs: Vec<i32>,
    /// The levels gained or lost, summed over the entries.
    pub change: i32,
    /// The encounter at those levels.
    pub after: EncounterReport,
}

impl Fit {
    /// The levels with the least total change.
    ///
    /// Among those it takes the ones with the fewest monsters too high for the party, then the
    /// most even changes, then the total nearest the middle of the band.
    pub fn solve(&self) -> FitReport {
        let budget = self.party.budget();
        let best =
            |offers: &[Vec<Offer>]| Table::new(offers, budget).best(budget.band(self.difficulty));
        let offers = self.offers(self.advised_levels);
        let fitted = best(&offers).map(|levels| self.fitted(levels));
        let mut advised_change = None;
        let mut remedies = Vec::new();
        if fitted.as_ref().is_none_or(|fitted| self.outmatches(&fitted.levels)) {
            let advised = self.offers(true);
            advised_change = best(&advised).map(|levels| self.fitted(levels).change);
            remedies = remedy::find(self, &advised);
            if remedies.is_empty() && fitted.is_none() {
                remedies = remedy::find(self, &offers);
            }
        }
        let end = |pick: fn(i32, i32) -> i32| {
            offers.iter().filter_map(|entry| entry.iter().map(Offer::ev).reduce(pick)).sum()
        };
        let mut reachable: Vec<_> =
            Table::new(&offers, budget).totals().map(|total| budget.difficulty(total)).collect();
        reachable.dedup();
        FitReport {
            before: self.encounter(self.monsters.iter().map(|entry| entry.foes.level)).evaluate(),
            fitted,
            reach: [end(i32::min), end(i32::max)],
            reachable,
            advised_change,
            remedies,
        }
    }

    /// The report for people.
    pub fn explain(&self, report: &FitReport) -> Explanation {
        explain::explain(self, report)
    }

    /// Each level that each entry may take.
    fn offers(&self, advised_only: bool) -> Vec<Vec<Offer>> {
        let of_entry = |FitEntry { foes, keep_level }: &FitEntry| {
            let outmatches = |level| self.party.is_outmatched_by(level, foes.organization);
            let allowed = |&level: &Level| {
                let in_reach = level == foes.level || !keep_level && level <= self.highest_level;
                in_reach && (*keep_level || !(advised_only && outmatches(level)))
            };
            let offer = |level: Level| {
                let cost = Cost::of(level.get() - foes.level.get(), outmatches(level));
                Offer { level, each: relevelled(foes, level).ev(), sets: foes.sets(), cost }
            };
            Level::all().filter(allowed).map(offer).collect()
        };
        self.monsters.iter().map(of_entry).collect()
    }

    /// Whether a monster that may move is too high for the party at these levels.
    fn outmatches(&self, levels: &[Level]) -> bool {
        let mut entries = self.monsters.iter().zip(levels).filter(|(entry, _)| !entry.keep_level);
        entries.any(|(entry, &level)| self.party.is_outmatched_by(level, entry.foes.organization))
    }

    fn encounter(&self, levels: impl Iterator<Item = Level>) -> Encounter {
        let moved =
            self.monsters.iter().zip(levels).map(|(entry, level)| relevelled(&entry.foes, level));
        Encounter { party: self.party, monsters: moved.collect() }
    }

    fn fitted(&self, levels: Vec<Level>) -> Fitted {
        let after = self.encounter(levels.iter().copied());
        let moves = self.monsters.iter().zip(&levels);
        Fitted {
            change: moves.map(|(entry, level)| (level.get() - entry.foes.level.get()).abs()).sum(),
            evs: after.monsters.iter().map(Foes::ev).collect(),
            after: after.evaluate(),
            levels,
        }
    }
}

/// The same creatures at `level`. An EV of their own moves as a re-level of their file moves it.
fn relevelled(foes: &Foes, level: Level) -> Foes {
    // No role affects EV, and every organization accepts a combat role.
    let rank = Rank::new(foes.level, Role::Harrier, foes.organization).ok();
    let ev = foes.ev.zip(rank).map(|(ev, old)| {
        let (new, method) = (old.at(level), Method::Offset);
        Relevel { old, new, method, extra_stamina: false, highest_score: None }.ev(ev)
    });
    Foes { level, ev, ..foes.clone() }
}
