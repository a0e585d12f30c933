//! An exact search over every choice of levels.
//!
//! Costs add up entry by entry, so only the cheapest way to each total EV needs keeping. All
//! totals above the hard band are one, which leaves at most 602 of them.

use std::ops::{Add, RangeInclusive};

use crate::{Budget, Level};

/// What a choice of levels is ranked by, the weightiest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    change: i32,
    /// How many entries are too high for the party.
    outmatching: i32,
    /// The sum of squared changes, which is least where a change is spread evenly.
    unevenness: i32,
}

impl Cost {
    pub(super) fn of(change: i32, outmatches: bool) -> Self {
        Self { change: change.abs(), outmatching: outmatches.into(), unevenness: change * change }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            change: self.change + other.change,
            outmatching: self.outmatching + other.outmatching,
            unevenness: self.unevenness + other.unevenness,
        }
    }
}

/// One level that an entry could take.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub level: Level,
    /// The EV at that level.
    pub each: i32,
    /// How many times it is paid.
    pub sets: i32,
    pub cost: Cost,
}

impl Offer {
    pub(super) fn ev(&self) -> i32 {
        self.each * self.sets
    }
}

/// The cheapest way to one total.
#[derive(Clone, Copy)]
struct Way {
    cost: Cost,
    /// The level of the last entry, and the total before it.
    last: Option<(Level, usize)>,
}

/// The cheapest way to each total EV, after each entry.
pub(super) struct Table(Vec<Vec<Option<Way>>>);

impl Table {
    pub(super) fn new<'a>(
        entries: impl IntoIterator<Item = &'a Vec<Offer>>,
        budget: Budget,
    ) -> Self {
        let extreme = budget.hard[1] as usize + 1;
        let mut rows = vec![vec![None; extreme + 1]];
        rows[0][0] = Some(Way { cost: Cost::default(), last: None });
        for offers in entries {
            let mut next: Vec<Option<Way>> = vec![None; extreme + 1];
            for (total, way) in ways(&rows[rows.len() - 1]) {
                for offer in offers {
                    let cost = way.cost + offer.cost;
                    let best = &mut next[(total + offer.ev() as usize).min(extreme)];
                    if best.is_none_or(|best| cost < best.cost) {
                        *best = Some(Way { cost, last: Some((offer.level, total)) });
                    }
                }
            }
            rows.push(next);
        }
        Self(rows)
    }

    /// Each total that the entries can make, from the least up.
    pub(super) fn totals(&self) -> impl Iterator<Item = i32> {
        ways(&self.0[self.0.len() - 1]).map(|(total, _)| total as i32)
    }

    /// The cheapest levels whose total is in `band`.
    pub(super) fn best(&self, band: RangeInclusive<i32>) -> Option<Vec<Level>> {
        let twice_middle = band.start().saturating_add(*band.end());
        let inside = ways(self.0.last()?).filter(|(total, _)| band.contains(&(*total as i32)));
        let rank =
            |(total, way): &(usize, Way)| (way.cost, twice_middle.abs_diff(2 * *total as i32));
        let (mut total, _) = inside.min_by_key(rank)?;
        let mut levels = Vec::new();
        for row in self.0[1..].iter().rev() {
            let (level, before) = row[total]?.last?;
            levels.push(level);
            total = before;
        }
        levels.reverse();
        Some(levels)
    }
}

fn ways(row: &[Option<Way>]) -> impl Iterator<Item = (usize, Way)> {
    row.iter().enumerate().filter_map(|(total, way)| Some((total, (*way)?)))
}
