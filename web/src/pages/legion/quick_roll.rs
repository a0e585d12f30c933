//! Rolls any attack or defense dice, for when the real ones are out of reach.

use leptos::prelude::*;
use oddsmith::internal::core::{Field, Record, Shape, record};
use oddsmith::internal::legion::{Colour, DefenseDie, DefenseFace, Face, RolledDie};
use serde_json::{Value, json};

use super::die::{die, roll};
use super::forms::COLOURS;
use super::table_side::TableSide;
use crate::controls::{button, fields, lazy_card, primary_button};
use crate::reactive::live;
use crate::results::table;
use crate::state::{Draft, Place};

const fn dice(key: &'static str, label: &'static str) -> Field {
    Field::new(key, label, Shape::whole(0, 40)).or(0)
}

record! {
    struct Handful {
        /// Red eight-sided dice.
        red: u8 = dice("red", "Red attack"),
        /// Black eight-sided dice.
        black: u8 = dice("black", "Black attack"),
        /// White eight-sided dice.
        white: u8 = dice("white", "White attack"),
        /// Red six-sided dice.
        red_defense: u8 = dice("redDefense", "Red defense"),
        /// White six-sided dice.
        white_defense: u8 = dice("whiteDefense", "White defense"),
    }
}

/// A rolled die: its colour and its face, as scenarios spell them.
type Shown = (&'static str, &'static str);

/// It starts on the attacker's pool.
pub(super) fn card(attacker: Place, table_side: TableSide) -> AnyView {
    lazy_card("Quick roll", "Roll any dice", move || {
        let pool: Value =
            COLOURS.into_iter().map(|colour| (colour, attacker.at(colour).get())).collect();
        let draft =
            Draft::new(Handful::LAYOUT, if attacker.get().is_object() { pool } else { json!({}) });
        let rolled = RwSignal::new((Vec::new(), Vec::new()));
        let throw = move || {
            let handful = draft.value.with_untracked(Handful::from_draft);
            draft.error.set(handful.map(|handful| rolled.set(handful.roll())).err());
        };
        let is_empty = move || draft.at("").fields().iter().all(|it| draft.at(it.key).get() == 0);
        let shown = move || {
            let (attack, defense): (Vec<RolledDie>, Vec<Shown>) = rolled.get();
            let faces: Vec<_> =
                attack.iter().map(|die| (die.colour().value(), die.face().value())).collect();
            let advise = (!attack.is_empty())
                .then(|| button("check", "See which to reroll", move || table_side.show(&attack)));
            view! {
                {results("Attack dice", &faces, Face::CHOICES)}
                {results("Defense dice", &defense, DefenseFace::CHOICES)}
                <div class="actions">{advise}</div>
            }
        };
        view! {
            {fields(draft.at(""), &["red", "black", "white", "redDefense", "whiteDefense"])}
            <fieldset class="actions" disabled=is_empty>{primary_button("dice", "Roll", throw)}</fieldset>
            <div aria-live="polite">{live(shown)}</div>
        }
        .into_any()
    })
}

impl Handful {
    fn roll(&self) -> (Vec<RolledDie>, Vec<Shown>) {
        let attack = Colour::ALL.iter().zip([self.red, self.black, self.white]);
        let defense = DefenseDie::ALL.iter().zip([self.red_defense, self.white_defense]);
        (
            attack
                .flat_map(|(&colour, count)| {
                    (0..count).map(move |_| RolledDie::new(colour, roll(&colour.sides())))
                })
                .collect(),
            defense
                .flat_map(|(colour, count)| {
                    (0..count).map(|_| (colour.value(), roll(&colour.sides()).value()))
                })
                .collect(),
        )
    }
}

/// Each die, then the tallies by colour and in total.
fn results(
    title: &'static str,
    dice: &[Shown],
    faces: &[oddsmith::internal::core::Choice],
) -> Option<AnyView> {
    let tally = |label: &str, colour: Option<&str>| {
        let own: Vec<_> =
            dice.iter().filter(|(other, _)| colour.is_none_or(|colour| colour == *other)).collect();
        let counts = faces
            .iter()
            .map(|face| own.iter().filter(|(_, shown)| *shown == face.value).count().to_string());
        (!own.is_empty()).then(|| [label.to_owned()].into_iter().chain(counts).collect::<Vec<_>>())
    };
    let total = tally("Total", None)?;
    let rows = Colour::ALL
        .iter()
        .filter_map(|colour| tally(colour.label(), Some(colour.value())))
        .chain([total]);
    let columns = [title].into_iter().chain(faces.iter().map(|face| face.label)).map(str::to_owned);
    let one = |&(colour, face): &Shown| view! { <span role="img" aria-label=format!("{colour} {face}")>{die(colour, face)}</span> };
    Some(view! { <div class="tray" role="group" aria-label=title>{dice.iter().map(one).collect_view()}</div>{table(title, columns.collect(), rows.collect())} }.into_any())
}
