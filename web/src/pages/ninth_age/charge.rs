//! The charge roll, and a plain Discipline test beside it.

use leptos::prelude::*;
use oddsmith::internal::core::Job;
use oddsmith::internal::ninth_age::{Charge, DisciplineTest};
use serde_json::{Value, json};

use crate::controls::{Side, card, control};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::state::Calculator;
use crate::state::address::Visit;
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "charge",
    game: Game::NinthAge,
    label: "Charge",
    title: "Charge",
    lede: "Will the charge arrive, and will they hold their nerve?",
    view: later!(rolls, view: View),
};

fn example() -> Value {
    json!({"distance": 12})
}

fn view(visit: &Visit) -> AnyView {
    let charge =
        Calculator::new::<Charge>(Engine::NinthAge, visit.scenario_of(Charge::KIND, example));
    let test = Calculator::new::<DisciplineTest>(
        Engine::NinthAge,
        visit.scenario_of(DisciplineTest::KIND, || json!({"discipline": 8})),
    );
    let form = |side, title, calculator: Calculator| {
        card(
            side,
            title,
            (),
            view! { <div class="pair">{control(calculator.at(""))}</div>{results::verdict(calculator.explanation)} },
        )
    };
    let inputs =
        (form(Side::First, "Charge roll", charge), form(Side::Second, "Discipline test", test));
    let outputs = (
        results::details(charge.explanation),
        decisions::sweeps(charge, "distance"),
        results::aside("Discipline test results", test.explanation),
    );
    Frame::new(charge, example)
        .and(Frame::new(test, || json!({})), visit)
        .show(visit, inputs, outputs)
}
