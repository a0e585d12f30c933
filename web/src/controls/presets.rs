//! The dialog that loads, saves and shares presets.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::presets::{self as format, Preset};
use oddsmith::internal::{Shared, Upload};
use serde_json::Value;

use super::{MOST_ROWS, button, dialog, file_button, icon, icon_button};
use crate::browser::{clipboard, files};
use crate::pages::Game;
use crate::reactive::{live, when};
use crate::state::notice::report;
use crate::state::{address, presets};

/// More saved presets than this come with a search box.
const FEW: usize = 8;

/// Where a page keeps one unit.
#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub game: Game,
    /// The name to offer when saving.
    pub name: Signal<String>,
    /// The unit to save, given what is already saved under its name. `None` where there is none.
    pub unit: Option<Callback<Option<Value>, Value>>,
    /// Puts a preset in the slot.
    pub load: Callback<Preset>,
    /// A unit in a few words.
    pub gist: fn(&Value) -> String,
}

/// The button that opens a slot's presets.
pub(crate) fn presets_button(slot: Slot) -> AnyView {
    let open = RwSignal::new(false);
    (button("bookmark", "Presets", move || open.set(true)), presets_dialog(slot, open)).into_any()
}

/// A slot's presets, shown while `open` is true.
pub(crate) fn presets_dialog(slot: Slot, open: RwSignal<bool>) -> AnyView {
    let body = move || {
        let saved = Memo::new(move |_| presets::saved(slot.game));
        let damage =
            Memo::new(move |_| saved.with(Vec::is_empty).then(|| presets::all().err()).flatten());
        let search = RwSignal::new(String::new());
        let searcher = move || {
            view! { <input type="search" aria-label="Search presets" placeholder="Search" prop:value=search.get() on:input=move |event| search.set(event_target_value(&event)) /> }
        };
        let shelves = move || {
            let word = search.get().trim().to_lowercase();
            let own = match damage.get() {
                Some(error) => rescue(&error),
                None => saved.with(|saved| shelf(saved, &word, slot, open, true)),
            };
            (own, shelf(&presets::starters(slot.game), &word, slot, open, false))
        };
        let import = Callback::new(|uploads: Vec<Upload>| {
            for file in uploads {
                report(
                    &file.name,
                    files::json_of(&file).and_then(|document| presets::import(&document)),
                );
            }
        });
        view! {
            {slot.unit.map(|unit| saver(slot, unit, saved))}
            {when(move || saved.with(Vec::len) > FEW || !search.with(String::is_empty), searcher)}
            <div class="offers">{live(shelves)}</div>
            <div class="actions">{button("download", "Export presets", presets::export)}{file_button("Import presets", import)}</div>
        }
        .into_any()
    };
    dialog("Presets", open, body)
}

fn saver(slot: Slot, unit: Callback<Option<Value>, Value>, saved: Memo<Vec<Preset>>) -> AnyView {
    let name = RwSignal::new(slot.name.get_untracked());
    let named = move |unit| Preset::new(slot.game.id(), &name.get(), unit);
    let taken = move || {
        let wanted = named(Value::Null);
        saved.with(|saved| saved.iter().find(|other| other.same_name(&wanted)).cloned())
    };
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        presets::save(untrack(|| named(unit.run(taken().map(|other| other.unit.0)))));
    };
    view! {
        <form class="row" on:submit=save>
            <input
                type="text"
                aria-label="Preset name"
                placeholder="Name this unit to save it"
                maxlength="200"
                prop:value=move || name.get()
                on:input=move |event| name.set(event_target_value(&event))
            />
            <button class="button primary" disabled=move || name.get().trim().is_empty()>
                {icon("bookmark")}
                <span>{live(move || if taken().is_some() { "Replace" } else { "Save" })}</span>
            </button>
        </form>
    }
    .into_any()
}

/// The presets whose names hold `word`. The player's `own` can be shared and deleted.
fn shelf(all: &[Preset], word: &str, slot: Slot, open: RwSignal<bool>, own: bool) -> AnyView {
    let row = |&preset: &&Preset| {
        let (name, gist) = (preset.name.clone(), (slot.gist)(&preset.unit.0));
        let preset = StoredValue::new(preset.clone());
        let load = move |_| {
            let preset = preset.get_value();
            open.set(false);
            address::checkpoint();
            address::offer_undo(format!("Loaded {}.", preset.name));
            slot.load.run(preset);
        };
        let share = move || {
            let shared = Shared::Presets(format::document(&[preset.get_value()]));
            clipboard::copy_text("Preset link", &address::link(slot.game.preset_page(), &shared));
        };
        let delete = move || {
            let preset = preset.get_value();
            if window().confirm_with_message(&format!("Delete the preset {}?", preset.name))
                == Ok(true)
            {
                report("Not deleted", presets::delete(&preset));
            }
        };
        view! {
            <div class="row">
                <button type="button" class="offer" on:click=load><b>{name.clone()}</b>" "<small>{gist}</small></button>
                {own.then(|| (icon_button("link", format!("Copy link to {name}"), share), icon_button("trash", format!("Delete {name}"), delete)))}
            </div>
        }
    };
    let found: Vec<_> =
        all.iter().filter(|preset| preset.name.to_lowercase().contains(word)).collect();
    let title = if own { "Saved on this device" } else { "Starters" };
    let rest = (found.len() > MOST_ROWS).then(|| view! { <p class="hint">{format!("And {} more. Search for them by name.", found.len() - MOST_ROWS)}</p> });
    (!found.is_empty())
        .then(|| view! { <h3>{title}</h3>{found.iter().take(MOST_ROWS).map(row).collect_view()}{rest} })
        .into_any()
}

fn rescue(error: &Error) -> AnyView {
    view! {
        <div class="note" role="alert">
            <p>{format!("The presets on this device cannot be read ({error}). Nothing has been overwritten.")}</p>
            {button("download", "Download them and start afresh", || report("Not cleared", presets::start_afresh()))}
        </div>
    }
    .into_any()
}
