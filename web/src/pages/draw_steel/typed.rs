//! A monster whose numbers are typed in: the standard ones for a level, or its own moved there.

use leptos::prelude::*;
use oddsmith::internal::core::path;
use oddsmith::internal::draw_steel::Stats;
use oddsmith::internal::presets::Preset;
use serde_json::{Value, json};

use super::monster::{back_to_files, open_files};
use crate::controls::{
    Side, Slot, button, card, control, disclosure, drop_zone, name_input, numbers, optional,
    paired, presets_button, problem,
};
use crate::engine::Engine;
use crate::pages::Game;
use crate::pages::frame::Frame;
use crate::state::address::Visit;
use crate::state::{Calculator, Place};
use crate::{decisions, results};

const SCORES: [&str; 5] = ["Might", "Agility", "Reason", "Intuition", "Presence"];

pub(super) fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Stats>(Engine::DrawSteel, visit.scenario_or(|| json!({})));
    let (scenario, from) = (calculator.at(""), calculator.at("from"));
    let fresh = move || json!({"level": scenario.at("level").get()});
    let own = move || {
        view! {
            {paired(from, &["level", "ev", "stamina", "freeStrike", "role", "organization"])}
            <div class="fields pair">{numbers(from.at("characteristics"), &SCORES)}{["damage", "potency", "reactive"].map(|key| control(from.at(key)))}</div>
        }
        .into_any()
    };
    let monster = view! {
        {name_input(scenario.at("name"), "Monster name", "Name (optional)")}
        {optional("Start from its own numbers", from, fresh, own)}
        {problem(from)}
        <div class="actions">{button("upload", "Use a file instead", back_to_files)}</div>
        {drop_zone("Drop monster files", Callback::new(|files: Vec<_>| open_files(&files)))}
    };
    let target = paired(
        scenario,
        &[
            "level",
            "extraStamina",
            "role",
            "organization",
            "method",
            "formulas",
            "targets",
            "strike",
            "characteristic",
        ],
    );
    let inputs = (
        card(Side::First, "Monster", presets_button(slot(scenario)), monster),
        disclosure("Level adjustment", RwSignal::new(true), target),
    );
    let outputs =
        (results::details(calculator.explanation), decisions::sweeps(calculator, "level"));
    Frame::new(calculator, || json!({})).show(visit, inputs, outputs)
}

/// A preset is a monster as it stands, with the fields of a scenario's `from`.
fn slot(scenario: Place) -> Slot {
    const RANK: [&str; 3] = ["level", "role", "organization"];
    let unit = move |_| {
        let mut unit = scenario.at("from").given().unwrap_or_else(|| json!({}));
        for key in RANK {
            if unit[key].is_null() {
                _ = path::set(&mut unit, key, scenario.at(key).get());
            }
        }
        unit
    };
    let load = move |preset: Preset| {
        let unit = preset.unit.0;
        for key in RANK {
            scenario.at(key).load(unit[key].clone());
        }
        let has_own = unit
            .as_object()
            .is_some_and(|members| members.keys().any(|key| !RANK.contains(&key.as_str())));
        scenario.at("from").load(Some(unit).filter(|_| has_own).into());
        scenario.at("name").set(preset.name.into());
    };
    Slot {
        game: Game::DrawSteel,
        name: Signal::derive(move || scenario.at("name").text_or("")),
        unit: Some(Callback::new(unit)),
        load: Callback::new(load),
        gist,
    }
}

/// "Level 4 elite brute".
pub(super) fn gist(unit: &Value) -> String {
    let role = unit["role"].as_str().filter(|&role| unit["organization"] != role);
    format!(
        "Level {} {} {}",
        unit["level"],
        unit["organization"].as_str().unwrap_or_default(),
        role.unwrap_or_default()
    )
}
