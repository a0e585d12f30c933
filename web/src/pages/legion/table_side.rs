//! At the table: the dice as they fell, and which of them to reroll.

use leptos::prelude::*;
use oddsmith::internal::core::{path, words};
use oddsmith::internal::legion::{Colour, Face, Policy, RolledDie};
use serde_json::Value;

use super::best_play_button;
use super::die::{die, roll};
use super::forms::{self, COLOURS};
use crate::controls::{Slot, button, disclosure, primary_button, problem};
use crate::reactive::{live, on_change, when};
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
    reroll: RwSignal<Option<Reroll>>,
}

/// Dice that have been picked up. The scenario changes only once they are all down again.
#[derive(Clone)]
struct Reroll {
    /// The count of the token that is spent.
    tokens: Place,
    down: Vec<RolledDie>,
    in_hand: Vec<Colour>,
}

impl TableSide {
    pub(super) fn new(calculator: Calculator) -> Self {
        let attacker = calculator.at("attacker");
        let open = RwSignal::new(untrack(|| attacker.at("rolled").is_given()));
        let reroll = RwSignal::new(None);
        on_change(move || attacker.get(), move |_| reroll.set(None));
        Self { calculator, attacker, pool: StoredValue::new(None), open, reroll }
    }

    /// The attacker's presets, which hold its pool and never a roll.
    pub(super) fn slot(self) -> Slot {
        let slot = forms::slot(self.attacker);
        let without_roll = move |mut halves: Value| {
            if path::remove(&mut halves, "attacker.rolled").is_some() {
                for (key, value) in POOL.into_iter().zip(self.pool_before()) {
                    _ = path::set(&mut halves, &path::join("attacker", key), value);
                }
            }
            halves
        };
        let unit = slot.unit.map(|unit| Callback::new(move |saved| without_roll(unit.run(saved))));
        Slot { unit, ..slot }
    }

    /// Stands where the pool's controls would, while there are dice on the table.
    pub(super) fn reminder(self) -> AnyView {
        let line = move || {
            view! { <div class="actions reminder"><p class="hint">"The dice you rolled stand in for the pool."</p>{button("reset", "Clear the roll", move || self.clear())}</div> }
        };
        when(move || self.attacker.at("rolled").is_given(), line)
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
            let unwanted = move || {
                self.reroll.get().is_some_and(|it| !it.in_hand.contains(&die_face.colour()))
            };
            view! { <button type="button" aria-label=format!("Add {}", die_face.label()) disabled=unwanted on:click=move |_| self.put_down(die_face)>{die(die_face.colour().value(), die_face.face().value())}</button> }
        };
        let table = move || match self.reroll.get() {
            Some(reroll) => Some(self.rerolling(&reroll)),
            None => self.attacker.at("rolled").is_given().then(|| self.on_the_table()),
        };
        let body = view! {
            <p class="hint">"Tap in the dice you rolled, and see which to reroll."</p>
            <div class="dice-pad">
                {Face::ALL.iter().map(|face| view! { <small aria-hidden="true">{face.label()}</small> }).collect_view()}
                {RolledDie::ALL.iter().map(pad).collect_view()}
            </div>
            {live(table)}
            {problem(self.attacker.at("rolled"))}
        };
        disclosure("Which to reroll?", self.open, body)
    }

    fn dice(self) -> Vec<RolledDie> {
        dice_in(&self.attacker.at("rolled").get())
    }

    fn put_down(self, one: RolledDie) {
        let Some(mut reroll) = self.reroll.get_untracked() else {
            return self.show(&[untrack(|| self.dice()), vec![one]].concat());
        };
        if let Some(index) = reroll.in_hand.iter().position(|&colour| colour == one.colour()) {
            reroll.in_hand.remove(index);
            reroll.down.push(one);
        }
        if reroll.in_hand.is_empty() {
            address::checkpoint();
            let left = untrack(|| reroll.tokens.get()).as_u64();
            reroll.tokens.set(left.map(|left| left.saturating_sub(1)).into());
            self.show(&reroll.down);
        }
        self.reroll.set(Some(reroll).filter(|reroll| !reroll.in_hand.is_empty()));
    }

    fn rerolling(self, Reroll { down, in_hand, .. }: &Reroll) -> AnyView {
        let owed = Colour::ALL.iter().filter_map(|colour| {
            let count = in_hand.iter().filter(|&other| other == colour).count();
            (count > 0).then(|| format!("{count} {}", colour.value()))
        });
        let shown = |one: &RolledDie| view! { <span role="img" aria-label=one.label()>{die(one.colour().value(), one.face().value())}</span> };
        let gap = |_| view! { <span class="die gap" aria-hidden="true">"?"</span> };
        let colours = in_hand.clone();
        let roll_all = move || {
            for &colour in &colours {
                self.put_down(RolledDie::new(colour, roll(&colour.sides())));
            }
        };
        view! {
            <div class="tray" role="group" aria-label="Dice on the table">{down.iter().map(shown).collect_view()}{in_hand.iter().map(gap).collect_view()}</div>
            <p class="verdict" aria-live="polite">{format!("Reroll {}, and tap in what comes up.", words::list(owed, "and"))}</p>
            <div class="actions">{button("dice", "Roll them for me", roll_all)}{button("close", "Put them back", move || self.reroll.set(None))}</div>
        }
        .into_any()
    }

    fn on_the_table(self) -> AnyView {
        let advice = self.calculator.reported("advice");
        let (dice, mut advised) = (self.dice(), dice_in(&advice["reroll"]));
        let (mut down, mut in_hand) = (Vec::new(), Vec::new());
        let shown = |(index, &one): (usize, &RolledDie)| {
            let again = advised
                .iter()
                .position(|&other| other == one)
                .map(|found| advised.remove(found))
                .is_some();
            down.extend((!again).then_some(one));
            in_hand.extend(again.then(|| one.colour()));
            let verdict = advice.is_object().then_some(if again { "Reroll" } else { "Keep" });
            let label = format!("Remove {}{}", one.label(), if again { ", to reroll" } else { "" });
            view! {
                <button type="button" class:again=again aria-label=label on:click=move |_| self.attacker.at("rolled").at(index).remove()>
                    {die(one.colour().value(), one.face().value())}
                    <small>{verdict}</small>
                </button>
            }
        };
        let tray = dice.iter().enumerate().map(shown).collect_view();
        // An aim that Duelist has used is worth a Pierce, which only the player can enter.
        let token = advice["token"]
            .as_str()
            .filter(|&token| token != "none" && self.attacker.at("duelist").get() != true);
        let spend = token.map(|token| {
            let reroll = Reroll { tokens: self.attacker.at(token), down, in_hand };
            let pick_up = move || self.reroll.set(Some(reroll.clone()));
            primary_button("dice", "Spend it and pick those up", pick_up)
        });
        let unadvised = self.calculator.reported("rerollPolicy") == Policy::Greedy.value();
        let ask = unadvised.then(|| best_play_button(self.calculator, "Work out best play"));
        view! {
            <div class="tray" role="group" aria-label="Dice on the table">{tray}</div>
            {unadvised.then(|| view! { <p class="note">"Advice needs best play, and these odds are for rerolling misses."</p> })}
            <div class="actions">{spend}{ask}{button("reset", "Back to the odds", move || self.clear())}</div>
        }
        .into_any()
    }

    /// The values of [`POOL`] before the roll, or else the colours of the dice on the table.
    fn pool_before(self) -> Vec<Value> {
        let dice = untrack(|| self.dice());
        let count = |&colour| dice.iter().filter(|die| die.colour() == colour).count().into();
        self.pool.get_value().unwrap_or_else(|| Colour::ALL.iter().map(count).collect())
    }

    fn clear(self) {
        let pool = self.pool_before();
        self.pool.set_value(None);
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
