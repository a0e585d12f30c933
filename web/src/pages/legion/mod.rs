//! The pages of Star Wars: Legion.

pub(super) mod attack;
mod comparison;
mod die;
mod forms;
mod quick_roll;
mod table_side;
pub(super) mod volley;

use leptos::prelude::*;
use oddsmith::internal::legion::Policy;

use crate::controls::{Side, button, card, fields};
use crate::reactive::live;
use crate::state::Calculator;

/// Pages play their tokens as well as they can in a moment.
const POLICY: &str = Policy::OptimalIfQuick.value();

/// The rulebook and the style of play.
fn rules_card(calculator: Calculator) -> AnyView {
    let settings = fields(calculator.at(""), &["ruleset", "rerollPolicy"]);
    card(Side::Neither, "Rules", (), view! { <div class="pair">{settings}</div> })
}

/// A pool too large for best play at once gets it on request.
fn best_play_offer(calculator: Calculator) -> AnyView {
    let offered = Memo::new(move |_| {
        let offers = |note: &oddsmith::internal::core::Note| {
            note.code == "greedyShown"
                && note
                    .arguments
                    .get("optimalAvailable")
                    .is_some_and(|available| available == "true")
        };
        calculator.explanation.with(|all| all.notes.iter().any(offers))
    });
    let ask = move || calculator.at("rerollPolicy").set(Policy::Optimal.value().into());
    live(move || offered.get().then(|| button("dice", "Work out best play anyway", ask)))
}
