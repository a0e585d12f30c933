//! Suggested values for numbers in ability text. No rule fixes them, so they wait to be accepted.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::LevelChange;
use crate::Relevel;
use crate::calculators::{self, Attack};
use crate::monsters::Monster;
use crate::monsters::item::Item;
use crate::monsters::node::Pointer;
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
    /// How the ids of each item's suggestions start.
    prefixes: BTreeMap<Pointer, String>,
}

impl<'a> Suggester<'a> {
    /// Ids come from the names in the file `as_read`, so that they outlast a renaming.
    pub(super) fn new(change: &'a LevelChange, as_read: &[Monster]) -> Self {
        let mut counts = BTreeMap::new();
        let prefix = |item: &Item| {
            let slug = slug(&item.name);
            let prefix = match counts.entry(slug.clone()).and_modify(|n| *n += 1).or_insert(1) {
                1 => slug,
                count => format!("{slug}.{count}"),
            };
            (item.root.clone(), prefix)
        };
        let items = as_read.iter().flat_map(|monster| &monster.items);
        Self { change, prefixes: items.map(prefix).collect() }
    }

    pub(super) fn suggest(
        &self,

        item: &Item,
        amounts: &[Amount],
        relevel: &Relevel,
        edits: &mut Edits,
    ) -> Vec<Suggestion> {
        let prefix = self.prefixes.get(&item.root).cloned().unwrap_or_else(|| slug(&item.name));
        let mut suggestions = Vec::new();
        let mut seen = BTreeSet::new();
        for &Amount { quantity, size, ref quote, ref spot } in amounts {
            let (before, after) = (size.to_string(), suggested(quantity, size, relevel));
            if after == before {
                continue;
            }
            let id = format!("{prefix}/{}-{size}", quantity.word().to_lowercase());
            let accepted = self.change.accept_all || self.change.accept.contains(&id);
            let first = seen.insert((quantity, size));
            if accepted {
                let twins = twins(item, quantity, size).filter(|_| first);
                twins.chain([spot]).for_each(|spot| edits.write(spot, &after));
            }
            if first {
                suggestions.push(Suggestion { id, quote: quote.clone(), before, after, accepted });
            }
        }
        suggestions
    }
}

/// "Dragon’s Roar!" is `dragons-roar`.
fn slug(name: &str) -> String {
    let name = name.to_lowercase().replace(['\'', '’', 'ʼ'], "");
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(60).collect()
}

/// The active effects that apply what the text describes. They must not come to disagree with it.
fn twins(item: &Item, quantity: Quantity, size: Size) -> impl Iterator<Item = &Spot> {
    let alike = item.active_effects.iter().filter(move |effect| effect.quantity == quantity);
    let amounts = alike.filter_map(|effect| effect.amount.as_ref());
    amounts.filter(move |amount| Size::Flat(amount.value) == size).flat_map(|amount| &amount.spots)
}

fn suggested(quantity: Quantity, size: Size, relevel: &Relevel) -> String {
    match size {
        Size::Flat(number) => shifted(quantity, number, relevel).to_string(),
        Size::Dice { count, sides } => {
            let die = f64::from(sides + 1) / 2.0;
            let mean = (f64::from(count) * die).min(9999.0).ceil() as i32;
            let gain = shifted(quantity, mean, relevel) - mean;
            // Whole dice of the same sort keep the average in step; a small gain is a bonus.
            match (count + (f64::from(gain) / die).round() as i32).max(1) {
                same if same == count && gain > 0 => format!("{size}+{gain}"),
                count => Size::Dice { count, sides }.to_string(),
            }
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
