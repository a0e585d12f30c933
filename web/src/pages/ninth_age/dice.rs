//! Wounds from rolls that the player already knows.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::Dice;
use serde_json::json;

use super::lines::lines;
use crate::controls::Side;
use crate::engine::Engine;
use crate::later::at_once;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page};
use crate::state::Calculator;
use crate::state::address::Visit;
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "",
    game: Game::NinthAge,
    label: "Dice",
    title: "Attack dice",
    lede: "You know what you need to roll. See how many wounds get through.",
    view: || at_once(view),
};

fn view(visit: &Visit) -> AnyView {
    let example = || json!({"lines": [{"numAttacks": 16, "toHit": 3, "armorSave": 5}]});
    let calculator = Calculator::new::<Dice>(Engine::Dice, visit.scenario_or(example));
    let inputs = lines(calculator.at("lines"), Side::First, "");
    let outputs = (
        results::details(calculator.explanation),
        decisions::sweeps(calculator, "lines.0.numAttacks"),
    );
    Frame::new(calculator, || json!({"lines": [{}]})).show(visit, inputs, outputs)
}
