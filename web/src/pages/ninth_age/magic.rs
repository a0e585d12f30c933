//! Casting a spell, and dispelling it.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::Magic;
use serde_json::json;

use crate::controls::{Side, card, fields};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::state::Calculator;
use crate::state::address::Visit;
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "magic",
    game: Game::NinthAge,
    label: "Magic",
    title: "Magic",
    lede: "How many dice does this spell need, and how many stop it?",
    view: later!(rolls, view: View),
};

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Magic>(
        Engine::NinthAge,
        visit.scenario_or(|| json!({"castingValue": 8, "dispelDice": 2})),
    );
    let group = |side, title: &'static str| {
        let scenario = calculator.at("");
        let keys: Vec<_> = scenario
            .fields()
            .into_iter()
            .filter(|field| field.group == title)
            .map(|field| field.key)
            .collect();
        card(side, title, (), fields(scenario, &keys))
    };
    let inputs = (group(Side::First, "Casting"), group(Side::Second, "Dispelling"));
    let outputs =
        (results::details(calculator.explanation), decisions::sweeps(calculator, "castingDice"));
    Frame::new(calculator, || json!({})).show(visit, inputs, outputs)
}
