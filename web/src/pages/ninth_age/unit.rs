//! A unit's card: its name, presets, stats and rules.

use leptos::prelude::*;
use oddsmith::internal::core::{Record, path, words};
use oddsmith::internal::ninth_age::UnitProfile;
use oddsmith::internal::presets::Preset;
use serde_json::Value;

use super::rules::rules;
use crate::controls::{Side, Slot, card, fields, fold, name_input, presets_button, problem};
use crate::pages::Game;
use crate::reactive::when;
use crate::state::Place;

pub(super) const OFFENSIVE: [&str; 6] =
    ["attacks", "offensiveSkill", "strength", "armorPenetration", "agility", "multipleWounds"];
pub(super) const DEFENSIVE: [&str; 6] =
    ["defensiveSkill", "resilience", "armor", "wounds", "aegisSave", "regenerationSave"];

/// The card of the profile at `unit`, around `body`.
pub(super) fn unit_card(unit: Place, side: Side, body: impl IntoView + 'static) -> AnyView {
    let title = unit.field().label;
    let name = name_input(unit.at("name"), format!("{title} name"), "Name (optional)");
    card(side, title, presets_button(slot(unit)), (name, problem(unit), body))
}

/// The attack stats of a profile, a part or a character.
pub(super) fn offensive(unit: Place, open: bool) -> AnyView {
    stat_group(unit, "Offensive", open, &OFFENSIVE, ().into_any())
}

/// The defence stats and saves of a profile.
pub(super) fn defensive(unit: Place, open: bool) -> AnyView {
    let both_saves =
        move || ["aegisSave", "regenerationSave"].iter().all(|key| unit.at(key).is_given());
    let choice = when(both_saves, move || fields(unit, &["preferAegis"]));
    stat_group(unit, "Defensive", open, &DEFENSIVE, choice)
}

/// The special rules of a profile, a part or a character.
pub(super) fn special_rules(unit: Place, in_combat: bool, open: bool) -> AnyView {
    let (list, names) = rules(unit, in_combat);
    fold("Special rules", open, names, list)
}

/// Some stats of a unit. While closed, it shows them as a unit's card would.
pub(super) fn stat_group(
    unit: Place,
    title: &'static str,
    open: bool,
    keys: &'static [&'static str],
    more: AnyView,
) -> AnyView {
    let gist = Signal::derive(move || unit.with(|unit| stat_line(unit, keys)));
    let stats = view! { <div class:pair=keys.len() == 4>{fields(unit, keys)}</div> };
    fold(title, open, gist, (stats, more))
}

/// Where presets go into, and come from, the profile at `unit`.
pub(super) fn slot(unit: Place) -> Slot {
    Slot {
        game: Game::NinthAge,
        name: Signal::derive(move || unit.at("name").text_or("")),
        unit: Some(Callback::new(move |_| preset_of("", &unit.get()).unit.0)),
        load: Callback::new(move |preset: Preset| {
            unit.load(profile_of(&preset).unwrap_or_default());
        }),
        gist,
    }
}

/// The stats that tell one unit from another, in a line.
pub(super) fn gist(unit: &Value) -> String {
    stat_line(unit, &[&OFFENSIVE[..4], &DEFENSIVE[..3]].concat())
}

/// A profile as the preset that bears `name`.
pub(super) fn preset_of(name: &str, profile: &Value) -> Preset {
    let mut unit = profile.clone();
    path::remove(&mut unit, "name");
    Preset::new(Game::NinthAge.id(), name, unit)
}

/// A preset as a profile that bears its name.
pub(super) fn profile_of(preset: &Preset) -> Option<Value> {
    let mut profile = preset.unit.0.clone();
    path::set(&mut profile, "name", preset.name.as_str().into()).ok().map(|()| profile)
}

/// "Att 2 · Off 4 · Str 5". A stat that has not been typed in yet is a question mark.
pub(super) fn stat_line(unit: &Value, keys: &[&str]) -> String {
    let stat = |key: &&str| {
        let field = UnitProfile::LAYOUT.field(key)?;
        let value = path::get(unit, key)
            .cloned()
            .or_else(|| field.fallback.value().filter(|_| *key != "multipleWounds"))?;
        let name = match field.short {
            "" => field.label.to_owned(),
            short if short.len() == 2 => short.to_ascii_uppercase(),
            short => words::sentence_case(short),
        };
        Some(format!("{name} {}", if value == "" { "?".to_owned() } else { field.word(&value) }))
    };
    keys.iter().filter_map(stat).collect::<Vec<_>>().join(" · ")
}
