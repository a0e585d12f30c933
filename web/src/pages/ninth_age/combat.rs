//! Two units fight round after round, to the end.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::Combat;
use serde_json::{Value, json};

use super::formation::formations;
use super::import::between_sides;
use super::regiment::regiment;
use super::unit::{profile_of, slot, unit_card};
use super::{remember_ruleset, remembered_ruleset};
use crate::controls::{Side, card, control, fields, fold, problem, tick_box};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::reactive::{on_change, when};
use crate::state::address::Visit;
use crate::state::{Calculator, presets};
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "combat",
    game: Game::NinthAge,
    label: "Combat",
    title: "Whole combat",
    lede: "If I charge, do they break? Every round, fought to the end.",
    view: later!(units, view: View),
};

fn example() -> Value {
    let starter = |name: &str| {
        presets::starters(Game::NinthAge)
            .iter()
            .find(|preset| preset.name == name)
            .and_then(profile_of)
    };
    json!({
        "ruleset": remembered_ruleset(),
        "charge": {"distance": 15, "advance": 7, "swiftstride": true},
        "attacker": starter("Armoured knights"),
        "defender": starter("Levy spears"),
    })
}

fn blank() -> Value {
    json!({"ruleset": remembered_ruleset(), "attacker": {"models": 10}, "defender": {"models": 10}})
}

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Combat>(Engine::NinthAge, visit.scenario_or(example));
    let (attacker, defender) = (calculator.at("attacker"), calculator.at("defender"));
    remember_ruleset(calculator.at("ruleset"));
    let inputs = (
        charge_card(calculator),
        unit_card(attacker, Side::First, regiment(attacker, false)),
        between_sides(calculator),
        unit_card(defender, Side::Second, regiment(defender, false)),
    );
    let explanation = calculator.explanation;
    let outputs = (
        results::figures(explanation),
        results::some_blocks(explanation, 0..2, 2),
        formations(calculator),
        results::some_blocks(explanation, 2..usize::MAX, usize::MAX),
        results::its_notes(explanation),
        decisions::what_helps_most(calculator),
        decisions::one_against_many(
            calculator,
            slot(defender),
            profile_of,
            ["totals.defenderBeaten", "totals.attackerBeaten", "attacker.pointsTraded"],
        ),
        decisions::sweeps(calculator, "attacker.models"),
        results::working(explanation),
    );
    Frame::new(calculator, blank).show(visit, inputs, outputs)
}

fn charge_card(calculator: Calculator) -> AnyView {
    let (charging, charge, attacker) =
        (calculator.at("charging"), calculator.at("charge"), calculator.at("attacker"));
    let rolls = Memo::new(move |_| charge.is_given());
    let movement =
        Memo::new(move |_| ["advance", "swiftstride"].map(|key| (key, attacker.at(key).get())));
    // The charge takes its movement from whichever unit is the attacker.
    let copy_movement = move || {
        for (key, value) in movement.get_untracked().into_iter().filter(|_| rolls.get_untracked()) {
            charge.at(key).set(value);
        }
    };
    on_change(move || json!(movement.get()), move |_| copy_movement());
    let set_roll = move |on: bool| {
        charge.set(if on { json!({"distance": 12}) } else { Value::Null });
        charging.set((on || charging.get() == true).into());
        copy_movement();
    };
    let set_charging = move |on: bool| {
        charging.set(on.into());
        charge.set(Some(charge.get()).filter(|_| on).into());
    };
    let ruleset = calculator.at("ruleset");
    let gist = Signal::derive(move || {
        format!(
            "{} · {}",
            ruleset.field().word(&ruleset.get()),
            calculator.at("facing").field().word(&calculator.at("facing").get())
        )
    });
    let body = view! {
        <div class="fields pair">
            {tick_box("Attacker charges", Signal::derive(move || charging.get() == true), Callback::new(set_charging))}
            {tick_box("Roll the charge", rolls.into(), Callback::new(set_roll))}
        </div>
        {when(move || rolls.get(), move || view! { <div class="pair">{control(charge)}</div> })}
        {problem(charge)}
        {fold("Rules and facing", false, gist, fields(calculator.at(""), &["facing", "rounds", "ruleset"]))}
    };
    card(Side::Neither, "The charge", (), body)
}
