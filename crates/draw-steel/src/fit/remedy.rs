//! What would make an encounter fit when levels alone cannot: more or fewer of one monster.

use serde::{Deserialize, Serialize};

use super::Fit;
use super::search::{Offer, Table};
use crate::encounter::MOST_CREATURES;

const MOST_REMEDIES: usize = 3;

/// A count for one entry with which some levels do fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remedy {
    /// The index of the entry.
    pub entry: usize,
    /// How many creatures it would have. 0 takes it out.
    pub count: i32,
}

/// The smallest changes of one count with which some of `offers` fit.
pub(super) fn find(fit: &Fit, offers: &[Vec<Offer>]) -> Vec<Remedy> {
    let mut remedies: Vec<_> =
        (0..offers.len()).filter_map(|entry| recount(fit, offers, entry)).collect();
    remedies.sort_by_key(|&(sets_moved, _)| sets_moved);
    remedies.into_iter().take(MOST_REMEDIES).map(|(_, remedy)| remedy).collect()
}

/// The nearest other count of `entry` that fits, with how many sets it adds or takes away.
fn recount(fit: &Fit, offers: &[Vec<Offer>], entry: usize) -> Option<(i32, Remedy)> {
    let budget = fit.party.budget();
    let band = budget.band(fit.difficulty);
    let others = offers[..entry].iter().chain(&offers[entry + 1..]);
    let totals: Vec<_> = Table::new(others, budget).totals().collect();
    let lands = |ev: i32| {
        let least = totals.get(totals.partition_point(|total| total + ev < *band.start()));
        least.is_some_and(|total| band.contains(&(total + ev)))
    };
    let fits = |&sets: &i32| match sets {
        0 => offers.len() > 1 && lands(0),
        _ => offers[entry].iter().any(|offer| lands(offer.each * sets)),
    };
    let foes = &fit.monsters[entry].foes;
    let moved = |sets: &i32| (sets - foes.sets()).abs();
    let counts = (0..=MOST_CREATURES / foes.set()).filter(|&sets| sets != foes.sets());
    let sets = counts.filter(fits).min_by_key(moved)?;
    Some((moved(&sets), Remedy { entry, count: sets * foes.set() }))
}
