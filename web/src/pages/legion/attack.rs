//! One attack pool against one unit.

use leptos::prelude::*;
use oddsmith::internal::core::{Field, Record};
use oddsmith::internal::legion::{Attack, Attacker, Defender, group};
use serde_json::{Value, json};

use super::comparison::Comparison;
use super::{POLICY, best_play_offer, forms, quick_roll, rules_card, table_side};
use crate::controls::{Side, card, lazy_card, presets_button};
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::share::summary;
use crate::state::address::Visit;
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "legion",
    game: Game::Legion,
    label: "Attack",
    title: "One attack",
    lede: "One pool against one unit, with every token played as well as it can be.",
    view: later!(legion, view: View),
};

const DEFENDER: [&str; 7] =
    ["die", "surge", "dodge", "outmaneuver", "cover", "models", "woundsPerModel"];

fn example() -> Value {
    json!({
        "rerollPolicy": POLICY,
        "attacker": {"red": 2, "white": 4, "surge": "hit", "aim": 1, "precise": 1, "points": 64},
        "defender": {"die": "white", "surge": "block", "dodge": 1, "cover": "light", "models": 5},
    })
}

fn blank() -> Value {
    json!({"rerollPolicy": POLICY})
}

fn view(visit: &Visit) -> AnyView {
    let comparison = Comparison::new::<Attack>(visit, example);
    let calculator = comparison.edited;
    let (attacker, defender) = (calculator.at("attacker"), calculator.at("defender"));
    let table = table_side::TableSide::new(calculator);
    let inputs = (
        comparison.tabs(),
        card(
            Side::First,
            "Attacker",
            presets_button(table.slot()),
            (table.reminder(), forms::attacker(attacker)),
        ),
        card(
            Side::Second,
            "Defender",
            presets_button(forms::slot(defender)),
            forms::defender(defender, &DEFENDER),
        ),
        table.card(),
        quick_roll::card(attacker, table),
        rules_card(calculator),
    );
    let outputs = (
        comparison.summaries(),
        results::overview(comparison.explanation),
        best_play_offer(calculator),
        results::blocks(comparison.explanation),
        decisions::what_helps_most(calculator),
        decisions::one_against_many(
            calculator,
            forms::slot(defender),
            forms::defender_of,
            ["wounds.mean", "modelsDefeated.mean", "unitDefeated"],
        ),
        decisions::sweeps(calculator, "attacker.aim"),
        results::working(calculator.explanation),
        lazy_card("Keyword guide", "What each keyword does", guide),
    );
    let reset = Callback::new(move |()| {
        comparison.stop();
        calculator.replace(blank());
    });
    let Comparison { document, explanation, .. } = comparison;
    let setup = Signal::derive(move || summary::setup(Attack::LAYOUT, &document.get()));
    Frame {
        document,
        explanation,
        setup,
        reset,
        busy: comparison.busy(),
        ..Frame::new(calculator, blank)
    }
    .show(visit, inputs, outputs)
}

fn guide() -> AnyView {
    let side = |(title, fields): (&'static str, Vec<&'static Field>)| {
        let keywords = fields.into_iter().filter(|field| field.group == group::KEYWORDS);
        let entry =
            |field: &Field| view! { <li><b>{field.label}</b>" "<span>{field.help}</span></li> };
        view! { <h3 class="subhead">{title}</h3><ul class="steps">{keywords.map(entry).collect_view()}</ul> }
    };
    [("Attacker", Attacker::LAYOUT.fields()), ("Defender", Defender::LAYOUT.fields())]
        .map(side)
        .into_any()
}
