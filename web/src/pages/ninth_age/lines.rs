//! Lines of attacks whose rolls are typed in.

use leptos::prelude::*;
use serde_json::json;

use crate::controls::{Side, card, control, entries, extras, name_input, remove_entry, segments};
use crate::reactive::when;
use crate::state::Place;

const ROLLS: [&str; 4] = ["toHit", "toWound", "armorSave", "specialSave"];

/// A card for each line of `list`. `owner` starts each title, to tell two lists apart.
pub(super) fn lines(list: Place, side: Side, owner: &'static str) -> AnyView {
    entries(
        list,
        "Add attack line",
        || json!({}),
        move |line, index| line_card(list, line, side, format!("{owner}Line {}", index + 1)),
    )
}

fn line_card(list: Place, line: Place, side: Side, title: String) -> AnyView {
    let tools = remove_entry(list, line, &title);
    let body = view! {
        <div class="fields pair">
            {control(line.at("numAttacks"))}
            <div class="flag">{name_input(line.at("name"), format!("{title} name"), "Name (optional)")}</div>
            {ROLLS.map(|key| segments(line.at(key)))}
            {when(move || line.at("specialSave").get() != "none", move || segments(line.at("specialSaveType")))}
        </div>
        {extras(line, "Add a rule or reroll", &[&ROLLS[..], &["name", "numAttacks", "specialSaveType"]].concat())}
    };
    card(side, title, tools, body)
}
