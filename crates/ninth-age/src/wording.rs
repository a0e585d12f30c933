//! Phrases and tables that several scenarios share.

pub(crate) use oddsmith_core::words::name_or;
use oddsmith_core::{Block, Figure, Format, Measure, words};
use oddsmith_dice::{Distribution, Stats};

use crate::attack::{Ability, Attack, Means};
use crate::roll::Target;

pub(crate) const MEAN_WOUNDS: Measure = Measure::new("wounds.mean", "Mean wounds", Format::Mean);
pub(crate) const ANY_WOUND: Measure =
    Measure::new("wounds.atLeast.1", "At least one wound", Format::Chance);

/// "Deals 3 or more wounds 62% of the time.": the count that comes up at least every other time.
pub(crate) fn likely(count: &Distribution, verb: &str, one: &str, many: &str) -> String {
    let usual = count.quantile(0.5).max(1);
    if count.max() == 0 {
        format!("{verb} no {many}.")
    } else if count.min() == count.max() {
        format!("{verb} exactly {}.", words::count(usual, one, many))
    } else {
        let more = if usual == count.max() {
            words::count(usual, one, many)
        } else {
            format!("{usual} or more {many}")
        };
        format!("{verb} {more} {} of the time.", words::percent(count.at_least(usual)))
    }
}

/// The figures that show how far luck moves the wounds.
pub(crate) fn spread(stats: &Stats) -> [Figure; 2] {
    [("Unlucky (1 in 10)", stats.percentile10), ("Lucky (1 in 10)", stats.percentile90)]
        .map(|(label, wounds)| Figure::new(label, f64::from(wounds), Format::Whole))
}

/// The mean at each stage, with a row for each named set of attacks.
pub(crate) fn stages(rows: impl IntoIterator<Item = (String, Means)>) -> Block {
    let row = |(name, means): (String, Means)| {
        let Means { attacks, hits, wounding_hits, unsaved, wounds } = means;
        let cells = [attacks, hits, wounding_hits, unsaved, wounds];
        [name].into_iter().chain(cells.map(|mean| words::decimal(mean, 2))).collect()
    };
    let columns = ["From", "Attacks", "Hits", "Wounding", "Unsaved", "Wounds"];
    Block::table("On average", &columns, rows.into_iter().map(row))
}

/// "to hit 3+; to wound 4+; armor save 5+; Fury".
pub(crate) fn rolls(attack: &Attack) -> String {
    let mut parts = vec![format!("to hit {}", attack.hit), format!("to wound {}", attack.wound)];
    for (name, save) in [("armor", attack.armor_save), ("special", attack.special_save)] {
        if save.target != Target::None {
            parts.push(format!("{name} save {save}"));
        }
    }
    let abilities = Ability::ALL.iter().filter(|&&ability| attack.abilities.has(ability));
    parts.extend(abilities.map(|ability| ability.label().to_owned()));
    if attack.multiple_wounds.as_fixed() != Some(1) {
        parts.push(format!("Multiple Wounds ({})", *attack.multiple_wounds));
    }
    parts.join("; ")
}
