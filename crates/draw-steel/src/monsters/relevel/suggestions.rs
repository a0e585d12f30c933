//! Suggested values for numbers in ability text. No rule fixes them, so they wait to be accepted.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::LevelChange;
use crate::Relevel;
use crate::calculators::{self, Attack};
use crate::monsters::item::Item;
use crate::monsters::number::{Edits, Spot};
use crate::monsters::prose::{Amount, Quantity, Size};

/// A new value for a number in an item's text. It covers each time that the item says it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Suggestion {
    /// Its name, such as `ember-lash/damage-5`. It is the same whatever the new level.
    pub id: String,
    /// The words around the number: "5 fire damage".
    pub quote: String,
    /// The number or dice as they were.
    pub before: String,
    /// The suggested number or dice.
    pub after: String,
    /// Whether the new file has the suggested value.
    pub accepted: bool,
}

/// Makes the suggestions of one file, and writes those that are accepted.
pub(super) struct Suggester<'a> {
    change: &'a LevelChange,
    /// How many of the file's items have each name so far.
    names: BTreeMap<String, usize>,
}

impl<'a> Suggester<'a> {
    pub(super) fn new(change: &'a LevelChange) -> Self {
        Self { change, names: BTreeMap::new() }
    }

    /// The start of the ids of an item's suggestions. Call it once for every item, in order.
    pub(super) fn prefix(&mut self, item: &Item) -> String {
        let name = item.name.to_lowercase().replace(['\'', '’', 'ʼ'], "");
        let words: Vec<_> =
            name.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
        let slug: String = words.join("-").chars().take(60).collect();
        match self.names.entry(slug.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => slug,
            count => format!("{slug}.{count}"),
        }
    }

    pub(super) fn suggest(
        &self,
        prefix: &str,
        item: &Item,
        amounts: &[Amount],
        relevel: &Relevel,
        edits: &mut Edits,
    ) -> Vec<Suggestion> {
        let mut suggestions = Vec::new();
        let mut seen = BTreeSet::new();
        for &Amount { quantity, size, ref quote, ref spot } in amounts {
            let new = suggested(quantity, size, relevel);
            if new == size {
                continue;
            }
            let id = format!("{prefix}/{}-{size}", quantity.word().to_lowercase());
            let accepted = self.change.accept_all || self.change.accept.contains(&id);
            let (first, after) = (seen.insert((quantity, size)), new.to_string());
            if accepted {
                let twins = twins(item, quantity, size).filter(|_| first);
                twins.chain([spot]).for_each(|spot| edits.write(spot, &after));
            }
            if first {
                let (quote, before) = (quote.clone(), size.to_string());
                suggestions.push(Suggestion { id, quote, before, after, accepted });
            }
        }
        suggestions
    }
}

/// The active effects that apply what the text describes. They must not come to disagree with it.
fn twins(item: &Item, quantity: Quantity, size: Size) -> impl Iterator<Item = &Spot> {
    let alike = item.active_effects.iter().filter(move |effect| effect.quantity == quantity);
    let amounts = alike.filter_map(|effect| effect.amount.as_ref());
    amounts.filter(move |amount| Size::Flat(amount.value) == size).flat_map(|amount| &amount.spots)
}

fn suggested(quantity: Quantity, size: Size, relevel: &Relevel) -> Size {
    match size {
        Size::Flat(number) => Size::Flat(shifted(quantity, number, relevel)),
        Size::Dice { count, sides } => {
            // Whole dice of the same sort, as many as keep the average in step.
            let mean = (f64::from(count) * f64::from(sides + 1) / 2.0).min(9999.0).ceil();
            let growth = f64::from(shifted(quantity, mean as i32, relevel)) / mean;
            Size::Dice { count: ((f64::from(count) * growth).round() as i32).max(1), sides }
        }
    }
}

fn shifted(quantity: Quantity, number: i32, relevel: &Relevel) -> i32 {
    match quantity {
        Quantity::Stamina => relevel.shift(number, calculators::stamina),
        Quantity::Immunity if number == relevel.old.level().get() => relevel.new.level().get(),
        Quantity::Immunity | Quantity::Weakness => relevel.shift(number, calculators::free_strike),
        Quantity::Damage => {
            let standard = |rank, formulas| calculators::damage(rank, Attack::NON_STRIKE, formulas);
            let old = standard(relevel.old, relevel.method.formulas());
            let nearest = (0..3).min_by_key(|&tier| (old[tier] - number).abs()).unwrap_or(0);
            relevel.shift(number, |rank, formulas| standard(rank, formulas)[nearest])
        }
    }
}
