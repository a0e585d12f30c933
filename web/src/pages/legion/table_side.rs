//! At the table: the dice as they fell, and which of them to reroll.

use leptos::prelude::*;
use oddsmith::internal::legion::{Colour, Face, RolledDie};
use serde_json::Value;

use super::die::die;
use super::forms::COLOURS;
use crate::controls::{button, disclosure, primary_button, problem};
use crate::reactive::live;
use crate::state::{Calculator, Place, address};

/// The fields that rolled dice stand in for: the colours, then the results that need no roll.
const POOL: [&str; 4] = [COLOURS[0], COLOURS[1], COLOURS[2], "fixed"];

/// The attacker's `rolled` dice, which stand in for its pool while there are any.
#[derive(Clone, Copy)]
pub(super) struct TableSide {
    calculator: Calculator,
    attacker: Place,
    /// The pool before the roll, to go back to.
    pool: StoredValue<Option<Vec<Value>>>,
    open: RwSignal<bool>,
}

impl TableSide {
    pub(super) fn new(calculator: Calculator) -> Self {
        let attacker = calculator.at("attacker");
        let open = RwSignal::new(untrack(|| attacker.at("rolled").given().is_some()));
        Self { calculator, attacker, pool: StoredValue::new(None), open }
    }

    /// Puts these dice on the table, and opens the card.
    pub(super) fn show(self, dice: &[RolledDie]) {
        untrack(|| {
            if self.attacker.at("rolled").given().is_none() {
                address::checkpoint();
                self.pool
                    .set_value(Some(POOL.map(|key| self.attacker.at(key).given().into()).into()));
            }
        });
        for key in POOL {
            self.attacker.at(key).remove();
        }
        self.attacker.at("rolled").set(dice.iter().map(|die| die.value()).collect());
        self.open.set(true);
    }

    pub(super) fn card(self) -> AnyView {
        let pad = |&die_face: &RolledDie| {
            let add = move |_| self.show(&[untrack(|| self.dice()), vec![die_face]].concat());
            view! { <button type="button" aria-label=format!("Add {}", die_face.label()) on:click=add>{die(die_face.colour().value(), die_face.face().value())}</button> }
        };
        let body = view! {
            <p class="hint">"Tap in the dice you rolled, and see which to reroll."</p>
            <div class="dice-pad">
                {Face::ALL.iter().map(|face| view! { <small aria-hidden="true">{face.label()}</small> }).collect_view()}
                {RolledDie::ALL.iter().map(pad).collect_view()}
            </div>
            {live(move || self.attacker.at("rolled").given().map(|_| self.on_the_table()))}
            {problem(self.attacker.at("rolled"))}
        };
        disclosure("Which to reroll?", self.open, body)
    }

    fn dice(self) -> Vec<RolledDie> {
        dice_in(&self.attacker.at("rolled").get())
    }

    fn on_the_table(self) -> AnyView {
        let advice = self.calculator.reported("advice");
        let (dice, mut advised) = (self.dice(), dice_in(&advice["reroll"]));
        let mut kept = Vec::new();
        let shown = |(index, &one): (usize, &RolledDie)| {
            let again = advised
                .iter()
                .position(|&other| other == one)
                .map(|found| advised.remove(found))
                .is_some();
            kept.extend((!again).then_some(one));
            let label = format!("Remove {}{}", one.label(), if again { ", to reroll" } else { "" });
            view! {
                <button type="button" class:again=again aria-label=label on:click=move |_| self.attacker.at("rolled").at(index).remove()>
                    {die(one.colour().value(), one.face().value())}
                    <small>{if again { "Reroll" } else { "Keep" }}</small>
                </button>
            }
        };
        let tray = dice.iter().enumerate().map(shown).collect_view();
        // An aim that Duelist has used is worth a Pierce, which only the player can enter.
        let token = advice["token"]
            .as_str()
            .filter(|&token| token != "none" && self.attacker.at("duelist").get() != true);
        let spend = token.map(|token| self.attacker.at(token)).map(|tokens| {
            let pick_up = move || {
                address::checkpoint();
                tokens.set(
                    untrack(|| tokens.get()).as_u64().map(|left| left.saturating_sub(1)).into(),
                );
                self.show(&kept);
            };
            primary_button("dice", "Spend it and pick those up", pick_up)
        });
        view! {
            <div class="tray" role="group" aria-label="Dice on the table">{tray}</div>
            <div class="actions">{spend}{button("reset", "Back to the odds", move || self.clear())}</div>
        }
        .into_any()
    }

    fn clear(self) {
        let dice = untrack(|| self.dice());
        let count = |&colour| dice.iter().filter(|die| die.colour() == colour).count().into();
        let pool = self.pool.try_update_value(Option::take).flatten();
        let pool = pool.unwrap_or_else(|| Colour::ALL.iter().map(count).collect());
        address::checkpoint();
        self.attacker.at("rolled").remove();
        for (key, value) in POOL.into_iter().zip(pool) {
            self.attacker.at(key).set(value);
        }
    }
}

fn dice_in(list: &Value) -> Vec<RolledDie> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(|entry| RolledDie::named(entry.as_str()?))
        .collect()
}
