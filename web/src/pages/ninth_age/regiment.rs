//! Everything about a unit that a whole combat needs: its size, command, mounts and character.

use leptos::prelude::*;
use serde_json::{Value, json};

use super::unit::{DEFENSIVE, OFFENSIVE, defensive, offensive, special_rules, stat_group};
use crate::controls::{
    entries, extras, fields, fold, name_input, optional, paired, problem, remove_entry,
};
use crate::state::Place;

const SIZE: [&str; 4] = ["models", "width", "discipline", "points"];
const COMMAND: [&str; 2] = ["champion", "standardBearer"];

/// The controls of the profile at `unit`. `stats_open` says whether its stats start unfolded.
pub(super) fn regiment(unit: Place, stats_open: bool) -> AnyView {
    let drawn = [
        &SIZE[..],
        &COMMAND,
        &DEFENSIVE,
        &["preferAegis", "character", "parts"],
        &attack_keys(unit),
    ]
    .concat();
    let others = (paired(unit, &COMMAND), extras(unit, "Add height, bases, impact hits…", &drawn));
    (
        stat_group(unit, "Unit", true, &SIZE, others.into_any()),
        offensive(unit, stats_open),
        defensive(unit, stats_open),
        special_rules(unit, true, stats_open),
        parts(unit.at("parts"), stats_open),
        character(unit.at("character")),
    )
        .into_any()
}

/// The keys that the name, the offensive group and the rules list draw.
fn attack_keys(owner: Place) -> Vec<&'static str> {
    let rules = owner
        .fields()
        .into_iter()
        .filter(|field| field.group == "Special rules")
        .map(|field| field.key);
    rules.chain(OFFENSIVE).chain(["name"]).collect()
}

fn parts(list: Place, open: bool) -> AnyView {
    let name = |(index, part): (usize, &Value)| {
        part["name"].as_str().map_or_else(|| format!("Part {}", index + 1), str::to_owned)
    };
    let gist = Signal::derive(move || {
        list.get()
            .as_array()
            .into_iter()
            .flatten()
            .enumerate()
            .map(name)
            .collect::<Vec<_>>()
            .join(", ")
    });
    let part = move |part: Place, index: usize| {
        let title = format!("Part {}", index + 1);
        let more = extras(part, "Add impact hits, stomps…", &attack_keys(part));
        fighter(part, &title, remove_entry(list, part, &title), more)
    };
    let mount = || json!({"name": "Mount", "offensiveSkill": 3, "strength": 3, "specialRules": ["Harnessed"]});
    fold(
        "Mounts and crew",
        open && untrack(|| list.len()) > 0,
        gist,
        entries(list, "Add a part", mount, part),
    )
}

fn character(place: Place) -> AnyView {
    let hero = || json!({"attacks": 3, "offensiveSkill": 5, "agility": 5, "discipline": 9});
    let gist = Signal::derive(move || {
        if place.is_given() { place.at("name").text_or("In the front rank") } else { String::new() }
    });
    let form = move || fighter(place, "Character", None, fields(place, &["discipline"]));
    fold(
        "Character",
        false,
        gist,
        optional("A character stands in the front rank", place, hero, form),
    )
}

/// A part or a character: someone who strikes with stats and rules of their own.
fn fighter(place: Place, title: &str, remove: Option<AnyView>, more: AnyView) -> AnyView {
    view! {
        <div class="inset" role="group" aria-label=format!("{title} stats")>
            <div class="row">{name_input(place.at("name"), format!("{title} name"), "Name (optional)")}{remove}</div>
            {problem(place)}
            {fields(place, &OFFENSIVE)}
            {more}
            {special_rules(place, true, true)}
        </div>
    }
    .into_any()
}
