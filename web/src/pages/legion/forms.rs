//! The controls of an attacker and of a defender, and their presets.

use leptos::prelude::*;
use oddsmith::internal::core::{Record, path};
use oddsmith::internal::legion::{Attacker, Defender};
use oddsmith::internal::presets::Preset;
use serde_json::{Value, json};

use crate::controls::{Slot, extras, fields, paired, problem};
use crate::pages::Game;
use crate::share::summary;
use crate::state::{Place, notice};

pub(super) const COLOURS: [&str; 3] = ["red", "black", "white"];

/// The common controls of an attacker, then its keywords. `rolled` has a card of its own.
pub(super) fn attacker(unit: Place) -> AnyView {
    // Dice that are already on the table take the place of the pool, unless a link gave both.
    let has_pool = Memo::new(move |_| {
        !unit.at("rolled").is_given() || COLOURS.iter().any(|colour| unit.at(colour).get() != 0)
    });
    let common = move || {
        fields(
            unit,
            if has_pool.get() {
                &["red", "black", "white", "aim", "surge"]
            } else {
                &["aim", "surge"]
            },
        )
    };
    (
        common,
        problem(unit),
        extras(
            unit,
            "Add a keyword or token",
            &["red", "black", "white", "aim", "surge", "rolled"],
        ),
    )
        .into_any()
}

/// The `common` controls of a defender, in pairs, then its keywords.
pub(super) fn defender(unit: Place, common: &[&str]) -> AnyView {
    (paired(unit, common), problem(unit), extras(unit, "Add a keyword or token", common)).into_any()
}

/// A preset holds a unit's `attacker` half and its `defender` half. This slot is for one of them.
pub(super) fn slot(unit: Place) -> Slot {
    let half = unit.field().key;
    Slot {
        game: Game::Legion,
        name: Signal::default(),
        unit: Some(Callback::new(move |saved: Option<Value>| {
            let mut halves = saved.unwrap_or_else(|| json!({}));
            _ = path::set(&mut halves, half, unit.get());
            halves
        })),
        load: Callback::new(move |preset: Preset| match preset.unit.0.get(half) {
            Some(fields) => unit.load(fitted(fields, unit)),
            None => notice::warn(format!(
                "{} has no {half} side yet. Set one up here and save it under that name.",
                preset.name
            )),
        }),
        gist: if half == "attacker" {
            |unit| gist::<Attacker>(&unit["attacker"])
        } else {
            |unit| gist::<Defender>(&unit["defender"])
        },
    }
}

/// A preset as a scenario's defender.
pub(super) fn defender_of(preset: &Preset) -> Option<Value> {
    preset.unit.0.get("defender").cloned()
}

/// A volley's defender holds no tokens: each attack has its own.
fn fitted(fields: &Value, unit: Place) -> Value {
    let is_token = |key: &str| {
        Defender::LAYOUT.field(key).is_some()
            && unit.path == "defender"
            && unit.fields().iter().all(|field| field.key != key)
    };
    let members = fields.as_object().into_iter().flatten().filter(|(key, _)| !is_token(key));
    members.map(|(key, value)| (key.clone(), value.clone())).collect()
}

fn gist<R: Record>(half: &Value) -> String {
    if half.is_object() {
        summary::record(R::LAYOUT, half)
    } else {
        "Saved for the other side only".to_owned()
    }
}
