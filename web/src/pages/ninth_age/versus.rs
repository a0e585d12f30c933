//! Two sets of attacks on one chart.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::Versus;
use serde_json::{Value, json};

use super::lines::lines;
use crate::controls::{Side, name_input};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::state::address::Visit;
use crate::state::{Calculator, Place};
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "versus",
    game: Game::NinthAge,
    label: "Versus",
    title: "A versus B",
    lede: "Two set-ups on one chart: which deals more, and how often?",
    view: later!(rolls, view: View),
};

fn example() -> Value {
    json!({
        "a": {"name": "Great weapons", "lines": [{"numAttacks": 16, "toWound": 2, "armorSave": 6}]},
        "b": {"name": "Paired weapons", "lines": [{"numAttacks": 21, "toHit": 3, "armorSave": 4, "poison": true}]},
    })
}

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Versus>(Engine::Dice, visit.scenario_or(example));
    let inputs = (
        setup(calculator.at("a"), Side::First, "A · "),
        setup(calculator.at("b"), Side::Second, "B · "),
    );
    let outputs = (
        results::details(calculator.explanation),
        decisions::sweeps(calculator, "a.lines.0.numAttacks"),
    );
    Frame::new(calculator, || json!({"a": {"lines": [{}]}, "b": {"lines": [{}]}}))
        .show(visit, inputs, outputs)
}

fn setup(place: Place, side: Side, owner: &'static str) -> AnyView {
    let letter = place.field().label;
    view! {
        <section class=format!("inputs {}", side.class()) aria-label=format!("Set-up {letter}")>
            <div class="row"><b class="badge" aria-hidden="true">{letter}</b>{name_input(place.at("name"), format!("Name of {letter}"), "Name (optional)")}</div>
            {lines(place.at("lines"), side, owner)}
        </section>
    }
    .into_any()
}
