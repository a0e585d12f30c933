//! Several attacks in a row on one unit.

use leptos::prelude::*;
use oddsmith::internal::legion::Volley;
use serde_json::{Value, json};

use super::{POLICY, best_play_offer, forms, rules_card};
use crate::controls::{
    Side, card, control, entries, fold, name_input, presets_button, remove_entry,
};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::share::summary;
use crate::state::address::Visit;
use crate::state::{Calculator, Place};
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "volley",
    game: Game::Legion,
    label: "Volley",
    title: "Do these kill it?",
    lede: "Several attacks in a row on one unit, with the wounds carried over.",
    view: later!(legion, view: View),
};

fn example() -> Value {
    json!({
        "rerollPolicy": POLICY,
        "defender": {"die": "white", "surge": "block", "cover": "light", "models": 5},
        "attacks": [
            {"name": "Rifles", "attacker": {"red": 2, "white": 4, "surge": "hit", "aim": 1}, "defenderTokens": {"dodge": 1}},
            {"name": "Heavy weapons", "attacker": {"black": 6, "surge": "crit", "pierce": 1}},
        ],
    })
}

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Volley>(Engine::Legion, visit.scenario_or(example));
    let (defender, attacks) = (calculator.at("defender"), calculator.at("attacks"));
    let common = ["die", "surge", "models", "woundsPerModel", "cover"];
    let inputs = (
        card(
            Side::Second,
            "Defender",
            presets_button(forms::slot(defender)),
            forms::defender(defender, &common),
        ),
        entries(
            attacks,
            "Add attack",
            || json!({"attacker": {"black": 4}}),
            move |attack, index| attack_card(attacks, attack, index),
        ),
        rules_card(calculator),
    );
    let outputs = (
        results::details(calculator.explanation),
        best_play_offer(calculator),
        decisions::sweeps(calculator, "attacks.0.attacker.aim"),
    );
    Frame::new(
        calculator,
        || json!({"rerollPolicy": POLICY, "defender": {"models": 4}, "attacks": [{}]}),
    )
    .show(visit, inputs, outputs)
}

fn attack_card(attacks: Place, attack: Place, index: usize) -> AnyView {
    let title = format!("Attack {}", index + 1);
    let (attacker, tokens) = (attack.at("attacker"), attack.at("defenderTokens"));
    let gist = Signal::derive(move || {
        tokens
            .given()
            .and_then(|given| Some(summary::record(tokens.field().shape.layout()?, &given)))
            .unwrap_or_default()
    });
    let defence = view! { <div class="second">{control(tokens)}<div class="fields">{control(attack.at("cover"))}</div></div> };
    let tools = (presets_button(forms::slot(attacker)), remove_entry(attacks, attack, &title));
    let body = (
        name_input(attack.at("name"), format!("{title} name"), "Name (optional)"),
        forms::attacker(attacker),
        fold("Defender's tokens", false, gist, defence),
    );
    card(Side::First, title, tools, body)
}
