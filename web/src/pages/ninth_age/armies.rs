//! Every unit of one army against every unit of another.

use leptos::prelude::*;
use oddsmith::internal::core::Record;
use oddsmith::internal::ninth_age::Army;
use oddsmith::internal::{Shared, stored};
use serde_json::{Value, json};

use super::army_card::army_card;
use super::army_map::{Table, map_card};
use super::import::{Target, Use, importer};
use super::unit::profile_of;
use super::{remember_ruleset, remembered_ruleset};
use crate::browser::clipboard;
use crate::controls::{Side, tool_button};
use crate::later::later;
use crate::pages::frame::page_head;
use crate::pages::{Game, Page, View};
use crate::state::address::{self, Visit};
use crate::state::{Draft, Place, presets};

pub(crate) const PAGE: Page = Page {
    mode: "armies",
    game: Game::NinthAge,
    label: "Armies",
    title: "Army v army",
    lede: "Every unit of yours against every unit of theirs. Tap a cell to open its combat.",
    view: later!(units, view: View),
};

/// Links to this page carry it as their kind.
const KIND: &str = "ninth-age/armies";

fn example() -> Value {
    let units: Vec<_> = presets::starters(Game::NinthAge).iter().filter_map(profile_of).collect();
    let (ours, theirs) = units.split_at(units.len().div_ceil(2));
    json!({"kind": KIND, "ruleset": remembered_ruleset(), "ours": {"units": ours}, "theirs": {"units": theirs}})
}

fn view(visit: &Visit) -> AnyView {
    let draft = Draft::new(Table::LAYOUT, visit.scenario_or(example));
    let document = Memo::new(move |_| draft.value.with(|value| stored(value, Table::LAYOUT)));
    visit.keep(document);
    remember_ruleset(draft.at("ruleset"));
    let target = |army: Place| Target {
        name: army.field().label,
        unit: Some(Callback::new(move |unit| {
            // The example's units make way for the player's own.
            let is_example = |example: &Value| army.get() == example[army.path];
            if is_example(&example()) || is_example(&stored(&example(), Table::LAYOUT)) {
                army.remove();
            }
            army.at("units").push(unit);
        })),
        army: Some(Callback::new(move |whole: Army| {
            army.set(json!({"name": whole.name, "units": whole.document()["units"]}));
        })),
    };
    let (ours, theirs) = (draft.at("ours"), draft.at("theirs"));
    let uses = Use { targets: [ours, theirs].map(target), ruleset: Some(draft.at("ruleset")) };
    let link = move || {
        clipboard::copy_text(
            "Link",
            &address::link(&PAGE, &Shared::Scenarios(document.get_untracked())),
        );
    };
    let reset = Callback::new(move |()| {
        address::checkpoint();
        draft.value.set(json!({"kind": KIND, "ruleset": remembered_ruleset()}));
    });
    view! {
        {page_head(&PAGE, (importer(uses), tool_button("link", "Copy link", link)).into_any(), reset)}
        <div class="workbench">
            <div class="across">{map_card(draft)}</div>
            <div class="inputs">{army_card(ours, Side::First)}</div>
            <div class="inputs">{army_card(theirs, Side::Second)}</div>
        </div>
    }
    .into_any()
}
