//! Re-levels and reskins monster files.
//!
//! A file is too large for a link, so the address holds its numbers as a `draw-steel/stats`
//! scenario. On the device that has the file, that reopens the file; elsewhere, the typed stats.

use leptos::prelude::*;
use oddsmith::internal::core::{Record, words};
use oddsmith::internal::draw_steel::monsters::Changes;
use oddsmith::internal::draw_steel::{Organization, Role, Stats};
use oddsmith::internal::monsters::InspectedMonster;
use oddsmith::internal::{Upload, stored};
use serde_json::{Value, json};

use super::shelf::{self, Loaded};
use super::workshop::Workshop;
use super::{changes, level_form, odds, reskin_form, stat_block, typed};
use crate::browser::storage;
use crate::controls::{Side, button, card, drop_zone, dropdown, file_button, fold, paste_box};
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::reactive::{live, on_change};
use crate::share::summary;
use crate::state::address::{self, Visit};

pub(crate) const PAGE: Page = Page {
    mode: "draw-steel",
    game: Game::DrawSteel,
    label: "Monster",
    title: "Monster",
    lede: "Re-level and reskin a monster, and get it back in its own format.",
    view: later!(draw_steel, view: View),
};

/// Which monster the address stood for when the files were last on show.
const SHOWN_KEY: &str = "monster.shown";

fn view(visit: &Visit) -> AnyView {
    match &visit.document {
        Some(document) if storage::get(SHOWN_KEY) != Some(identity(document)) => typed::view(visit),
        _ => workshop(visit),
    }
}

fn identity(scenario: &Value) -> String {
    json!([scenario["name"], scenario["from"]]).to_string()
}

/// Leaves the typed stats for the files.
pub(super) fn back_to_files() {
    address::start_afresh(&PAGE);
}

/// Opens the page on these files.
pub(super) fn open_files(files: &[Upload]) {
    Workshop::keep(files);
    back_to_files();
}

fn workshop(visit: &Visit) -> AnyView {
    let shop = Workshop::resume(visit.document.as_ref());
    let document = Memo::new(move |_| stored(&shop.scenario().unwrap_or_default(), Stats::LAYOUT));
    on_change(move || document.get(), |shown| storage::remember(SHOWN_KEY, &identity(shown)));
    let frame = Frame {
        document,
        explanation: Memo::new(move |_| shop.explanation()),
        draft: Signal::stored(shop.changes),
        busy: Signal::derive(move || {
            shop.result.busy.get()
                || (shop.files.with(Vec::is_empty) && shop.refused.with(Vec::is_empty))
        }),
        setup: Signal::derive(move || summary::setup(Changes::LAYOUT, &shop.changes.value.get())),
        reset: Callback::new(move |()| shop.load_example()),
    };
    let inputs = (source_card(shop, document), level_form::card(shop), reskin_form::card(shop));
    let outputs = (changes::cards(shop), odds::card(shop), stat_block::cards(shop));
    frame.show(visit, inputs, outputs)
}

fn source_card(shop: Workshop, document: Memo<Value>) -> AnyView {
    let take = Callback::new(move |files| shop.load(files, None));
    let names = |names: Vec<String>, label, picked| {
        (names.len() > 1).then(|| dropdown(label, names, picked))
    };
    let files = move || {
        names(
            shop.files.with(|all| all.iter().map(|one| one.inspected.name.clone()).collect()),
            "File on show",
            shop.file,
        )
    };
    let members = move || {
        let of_file = |all: &Vec<Loaded>| {
            all.get(shop.file.get()).map(|one| {
                one.inspected.monsters.iter().map(|monster| monster.name.clone()).collect()
            })
        };
        names(shop.files.with(of_file).unwrap_or_default(), "Monster on show", shop.member)
    };
    on_change(move || shop.file.get().into(), move |_| shop.member.set(0));
    let batch = move || {
        let count = shop.files.with(|all| shelf::monster_count(all));
        (count > 1).then(|| view! { <p class="note">{format!("Every change goes to each of the {count} monsters. The preview shows one at a time.")}</p> })
    };
    let to_typed = move || {
        storage::remember(SHOWN_KEY, "");
        address::go(&PAGE, Some(document.get_untracked()));
    };
    let body = view! {
        <p class="monster-name">{live(move || shop.original().map(|monster| (view! { <b>{monster.name.clone()}</b> }, " ", view! { <small>{rank(&monster)}</small> })))}</p>
        {live(batch)}
        <div class="choices">{live(files)}{live(members)}</div>
        {shelf::refusals(shop.refused)}
        <p class="hint">"Drop or pick one file or many: Foundry actors, Forge Steel monsters and groups, or Steel Compendium JSON and Markdown. Your files are never changed."</p>
        <div class="actions">{file_button("Pick files", take)}{button("pencil", "Type stats instead", to_typed)}</div>
        {fold("Paste a monster", false, Signal::default(), paste_box("The text of a monster file", "Read monster", take))}
        {drop_zone("Drop monster files", take)}
    };
    card(Side::First, "Monster", button("dice", "Example", move || shop.load_example()), body)
}

fn rank(monster: &InspectedMonster) -> String {
    let organization = monster.organization.map(Organization::label);
    let role = monster.role.map(Role::label).filter(|&role| Some(role) != organization);
    let level = monster.level.map(|level| format!("level {level}"));
    words::sentence_case(
        &[level.as_deref(), organization, role].into_iter().flatten().collect::<Vec<_>>().join(" "),
    )
}
