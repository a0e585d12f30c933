//! A catalogue's unit with every link followed, so that it needs its files no more.

use serde::{Deserialize, Serialize};

use super::modifier::Modifier;
use crate::import::selection::{Card, Role};

/// A unit, a model, an option or a group of options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    /// What conditions call it by: its own id, its link's and its categories'.
    pub(super) ids: Vec<String>,
    pub(super) name: String,
    pub(super) role: Role,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) points: f64,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hidden: bool,
    /// The id of the option that a group starts with.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) default: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) limits: Vec<Limit>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) modifiers: Vec<Modifier>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) cards: Vec<ModifiedCard>,
    /// What the file says of it that could not be followed.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) unread: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) children: Vec<Self>,
}

/// A profile or rule, with what the chosen options may do to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ModifiedCard {
    pub(super) card: Card,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) hidden: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) modifiers: Vec<Modifier>,
}

/// A bound within the unit. Bounds on the whole army are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Limit {
    pub(super) id: String,
    pub(super) bound: Bound,
    /// Negative for no bound.
    pub(super) value: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Bound {
    Min,
    Max,
    MostPoints,
}

impl Entry {
    pub(super) fn answers_to(&self, id: &str) -> bool {
        match id {
            "any" => self.role != Role::Group,
            "unit" => self.role == Role::Unit,
            "model" => self.role == Role::Model,
            "upgrade" => self.role == Role::Upgrade,
            _ => self.ids.iter().any(|own| own == id),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
