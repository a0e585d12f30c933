//! What a player can tick on a catalogue's unit, and what is ticked.

use serde::{Deserialize, Serialize};

use super::choosing::{Choosing, MOST_TICKS, UNIT};

/// A player's choices for one unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct Ticks {
    /// How many models. Left out, it is the least that the unit may have.
    pub models: Option<u32>,
    /// The ids of the options taken, oldest first, and twice for two of one. Where two rule each
    /// other out, the later stays. An option of an option needs that one ticked too.
    pub options: Vec<usize>,
}

/// A catalogue unit's options, as they stand with its ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Menu {
    /// The fewest models allowed.
    pub min_models: u32,
    /// The most models allowed.
    pub max_models: u32,
    /// What the unit costs before its models and options. It may be negative.
    pub base_points: f64,
    /// What each model costs before options.
    pub points_per_model: f64,
    /// The ticks after dropping what is not allowed and adding what is required.
    pub ticks: Ticks,
    /// The options and their groups. Those that the ticks hide are left out.
    pub options: Vec<MenuItem>,
}

/// An option, or a group of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MenuItem {
    /// What to put in [`Ticks::options`]. A group has none.
    pub id: Option<usize>,
    /// Its name.
    pub name: String,
    /// How many are taken.
    pub taken: u32,
    /// How many must be taken.
    pub min: u32,
    /// How many may be taken, if that is limited. It is 0 when another tick rules the option out.
    pub max: Option<u32>,
    /// What taking one adds to the unit at its present size.
    pub points: f64,
    /// The most that may be spent within it.
    pub most_points: Option<f64>,
    /// A group's options, or an option's own.
    pub options: Vec<MenuItem>,
}

impl Choosing<'_> {
    pub(super) fn menu(&self) -> Menu {
        let (min_models, max_models) = self.model_range();
        Menu {
            min_models,
            max_models,
            base_points: self.price(UNIT),
            points_per_model: self.model.map_or(0.0, |model| self.price(model)),
            ticks: Ticks { models: Some(self.models), options: self.ticks.clone() },
            options: self.items(UNIT),
        }
    }

    fn items(&self, under: usize) -> Vec<MenuItem> {
        let mut items = Vec::new();
        for &at in self.slots[under].children.iter().filter(|&&at| !self.is_hidden(at)) {
            let options = self.items(at);
            if self.model == Some(at) {
                items.extend(options);
            } else if !self.is_group(at) || !options.is_empty() {
                items.push(self.item(at, options));
            }
        }
        items
    }

    fn item(&self, at: usize, options: Vec<MenuItem>) -> MenuItem {
        let on_each_model = self.upwards(at).any(|above| self.model == Some(above));
        MenuItem {
            id: (!self.is_group(at)).then_some(at),
            name: self.name(at),
            taken: self.count(at),
            min: self.least(at),
            max: Some(self.room(at)).filter(|&room| room < MOST_TICKS as u32),
            points: self.price(at) * if on_each_model { f64::from(self.models) } else { 1.0 },
            most_points: self.most_points(at),
            options,
        }
    }
}
