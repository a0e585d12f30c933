//! The pages of Star Wars: Legion.

pub(super) mod attack;
mod comparison;
mod die;
mod forms;
mod quick_roll;
mod table_side;
pub(super) mod volley;

use leptos::prelude::*;
use oddsmith::internal::core::Note;
use oddsmith::internal::legion::Policy;

use crate::controls::{Side, button, card, paired};
use crate::reactive::when;
use crate::state::Calculator;

/// Pages play their tokens as well as they can in a moment.
const POLICY: &str = Policy::OptimalIfQuick.value();

/// The rulebook and the style of play.
fn rules_card(calculator: Calculator) -> AnyView {
    card(Side::Neither, "Rules", (), paired(calculator.at(""), &["ruleset", "rerollPolicy"]))
}

/// A pool too large for best play at once gets it on request.
fn best_play_offer(calculator: Calculator) -> AnyView {
    let offers = |note: &Note| {
        let available = note.arguments.get("optimalAvailable");
        note.code == "greedyShown" && available.is_some_and(|available| available == "true")
    };
    when(
        move || calculator.explanation.with(|all| all.notes.iter().any(offers)),
        move || best_play_button(calculator, "Work out best play anyway"),
    )
}

fn best_play_button(calculator: Calculator, label: &'static str) -> AnyView {
    button("dice", label, move || calculator.at("rerollPolicy").set(Policy::Optimal.value().into()))
}
