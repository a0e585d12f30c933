//! The Ninth Age's pages, and the parts that they share.

pub(super) mod armies;
mod army_card;
mod army_map;
pub(super) mod battle;
pub(super) mod charge;
pub(super) mod combat;
pub(super) mod dice;
mod formation;
mod import;
mod import_sheet;
mod imported_unit;
mod lines;
pub(super) mod magic;
pub(super) mod profiles;
mod regiment;
mod rule_builder;
mod rules;
mod unit;
pub(super) mod versus;

use serde_json::Value;

use crate::browser::storage;
use crate::reactive::on_change;
use crate::state::Place;

const RULESET_KEY: &str = "ninth-age.ruleset";

/// The ruleset that the player last chose, on any page.
fn remembered_ruleset() -> Value {
    storage::get(RULESET_KEY).into()
}

/// Remembers each change of the ruleset at `place`.
fn remember_ruleset(place: Place) {
    on_change(
        move || place.get(),
        |now| storage::remember(RULESET_KEY, now.as_str().unwrap_or_default()),
    );
}
