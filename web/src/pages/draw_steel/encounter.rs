//! How hard an encounter is for a party, and the odds of a power roll.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::core::{Job, Record};
use oddsmith::internal::draw_steel::{Encounter, EncounterReport, Foes, PowerRoll};
use oddsmith::internal::monsters::InspectedMonster;
use oddsmith::internal::presets::Preset;
use serde_json::{Value, json};

use super::budget::budget_bar;
use super::shelf::{self, Loaded};
use super::{fit, typed};
use crate::controls::{
    Side, Slot, button, card, control, disclosure, drop_zone, entries, extras, fields, file_button,
    name_input, paired, presets_dialog, problem, remove_entry, strip,
};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::reactive::{live, on_change, when};
use crate::state::address::{self, Visit};
use crate::state::{Calculator, Place};
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "encounter",
    game: Game::DrawSteel,
    label: "Encounter",
    title: "Encounter",
    lede: "How hard is this fight for your party, and what levels would make it right?",
    view: later!(draw_steel, view: View),
};

const FILES_KEY: &str = "encounter.files";

fn example() -> Value {
    json!({
        "heroes": 4,
        "heroLevel": 3,
        "monsters": [
            {"name": "Warband chief", "level": 3, "organization": "leader"},
            {"name": "Line soldier", "level": 2, "count": 2},
            {"name": "Skirmishing rabble", "organization": "minion", "count": 8},
        ],
    })
}

fn view(visit: &Visit) -> AnyView {
    let encounter = Calculator::new::<Encounter>(
        Engine::DrawSteel,
        visit.scenario_of(Encounter::KIND, example),
    );
    let roll = Calculator::new::<PowerRoll>(
        Engine::DrawSteel,
        visit.scenario_of(PowerRoll::KIND, || json!({"bonus": 2, "damage": [7, 10, 13]})),
    );
    let files = RwSignal::new(Vec::new());
    shelf::inspect(shelf::kept(FILES_KEY), move |(loaded, _)| _ = files.try_set(loaded));
    on_change(
        move || files.with(|all: &Vec<Loaded>| all.iter().map(|one| json!(one.file)).collect()),
        move |_| files.with(|all| shelf::keep(FILES_KEY, all.iter().map(|one| &one.file))),
    );
    let rolling = RwSignal::new(visit.is_only(PowerRoll::KIND));
    let inputs = (
        strip("Party", fields(encounter.at(""), &["heroes", "heroLevel", "victories"])),
        monsters_card(encounter.at("monsters"), files),
        disclosure(
            "Power roll",
            rolling,
            (roll_form(roll.at("")), results::verdict(roll.explanation)),
        ),
    );
    let bar = move || {
        serde_json::from_value::<EncounterReport>(encounter.reported(""))
            .ok()
            .map(|report| budget_bar(&report))
    };
    let outputs = (
        view! { <section class="card" aria-label="Difficulty">{live(bar)}</section> },
        results::overview(encounter.explanation),
        fit::card(encounter, files),
        when(move || rolling.get(), move || results::aside("Power roll results", roll.explanation)),
        // The first block is the budget, which the bar shows.
        results::some_blocks(encounter.explanation, 1..usize::MAX, 2),
        results::working(encounter.explanation),
        decisions::sweeps(encounter, "heroLevel"),
    );
    Frame::new(encounter, || json!({}))
        .and(Frame::new(roll, || json!({})), visit)
        .show(visit, inputs, outputs)
}

fn roll_form(roll: Place) -> AnyView {
    let common = ["bonus", "uses", "edges", "banes", "damage", "potency"];
    (paired(roll, &common), extras(roll, "Add the target's Stamina, immunity…", &common)).into_any()
}

/// The entry that a file's monster becomes. A standard EV is left out, so that it follows edits.
fn entry_of(monster: &InspectedMonster) -> Value {
    let ev = monster.ev.filter(|_| !monster.has_standard_ev);
    json!({"name": monster.name, "level": monster.level, "organization": monster.organization, "ev": ev})
}

/// The file that an entry came from, while the entry still says what a re-level of it would.
pub(super) fn file_of<'a>(entry: &Value, files: &'a [Loaded]) -> Option<&'a Loaded> {
    let essence = |entry: &Value| {
        let Foes { name, level, organization, ev, .. } = Foes::from_draft(entry).ok()?;
        Some((name, organization, ev.map(|ev| (ev, level))))
    };
    let wanted = Some(essence(entry)?);
    files.iter().rfind(
        |file| matches!(&file.inspected.monsters[..], [only] if essence(&entry_of(only)) == wanted),
    )
}

/// Says which file an entry stands for, or that an edit has parted them.
fn provenance(entry: &Value, files: &[Loaded]) -> Option<String> {
    let is_namesake = |file: &&Loaded| matches!(&file.inspected.monsters[..], [only] if entry["name"] == only.name);
    match file_of(entry, files) {
        Some(one) => Some(format!("From {}", one.file.name)),
        None => files
            .iter()
            .rfind(is_namesake)
            .map(|one| format!("No longer as in {}, so a fit makes no file of it.", one.file.name)),
    }
}

fn monsters_card(monsters: Place, files: RwSignal<Vec<Loaded>>) -> AnyView {
    let refused = RwSignal::new(Vec::new());
    let take = Callback::new(move |uploads: Vec<Upload>| {
        shelf::inspect(uploads, move |(loaded, mut reasons)| {
            if refused.is_disposed() {
                return;
            }
            address::checkpoint();
            // The example's monsters make way for the game master's own.
            if !loaded.is_empty() && monsters.get() == example()["monsters"] {
                monsters.remove();
            }
            for one in &loaded {
                for monster in &one.inspected.monsters {
                    match (&monster.missing_data, monster.organization) {
                        (None, Some(_)) => _ = monsters.push(entry_of(monster)),
                        _ => reasons.push(format!("{}: {} lacks a level, an organization, Stamina or an EV; add it by hand", one.file.name, monster.name)),
                    }
                }
            }
            // Files that no entry uses go now, or every monster ever added would fill the storage.
            let entries = monsters.get();
            files.update(|all| {
                all.extend(loaded);
                let entries = entries.as_array().into_iter().flatten();
                *all = entries.filter_map(|entry| file_of(entry, all).cloned()).collect();
            });
            refused.set(reasons);
        });
    });
    let add_preset = move |preset: Preset| {
        let unit = &preset.unit.0;
        monsters.push(json!({"name": preset.name, "level": unit["level"], "organization": unit["organization"], "ev": unit["ev"]}));
    };
    let (slot, picking) = (
        Slot {
            game: Game::DrawSteel,
            name: Signal::default(),
            unit: None,
            load: Callback::new(add_preset),
            gist: typed::gist,
        },
        RwSignal::new(false),
    );
    let monster = move |entry: Place, index: usize| {
        let title = format!("Monster {}", index + 1);
        view! {
            <div class="entry" role="group" aria-label=title.clone()>
                <div class="row">{name_input(entry.at("name"), format!("{title} name"), &title)}{remove_entry(monsters, entry, &title)}</div>
                <div class="fields pair">{["level", "count", "organization", "ev"].map(|key| control(entry.at(key)))}</div>
                {live(move || files.with(|all| provenance(&entry.get(), all)).map(|text| view! { <p class="hint">{text}</p> }))}
                {problem(entry)}
            </div>
        }
        .into_any()
    };
    let body = view! {
        {entries(monsters, "Add monster", || json!({}), monster)}
        <div class="actions">{file_button("Add from files", take)}{button("bookmark", "Add a preset", move || picking.set(true))}</div>
        {shelf::refusals(refused)}
        {presets_dialog(slot, picking)}
        {drop_zone("Drop monster files", take)}
    };
    card(Side::First, "Monsters", (), body)
}
