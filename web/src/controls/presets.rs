//! The dialog that loads, saves and shares presets.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::presets::{self as format, Preset};
use oddsmith::internal::{Shared, Upload};
use serde_json::Value;

use super::{button, dialog, file_button, icon, icon_button};
use crate::browser::{clipboard, files};
use crate::pages::Game;
use crate::reactive::live;
use crate::state::{address, notice, presets};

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
        let saved = move || match presets::all() {
            Ok(_) => shelf("Saved on this device", presets::saved(slot.game), slot, open, true),
            Err(error) => rescue(&error),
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
            {slot.unit.map(|unit| saver(slot, unit))}
            <div class="offers">{live(saved)}{shelf("Starters", presets::starters(slot.game), slot, open, false)}</div>
            <div class="actions">{button("download", "Export presets", presets::export)}{file_button("Import presets", import)}</div>
        }
        .into_any()
    };
    dialog("Presets", open, body)
}

fn saver(slot: Slot, unit: Callback<Option<Value>, Value>) -> AnyView {
    let name = RwSignal::new(slot.name.get_untracked());
    let named = move |unit| Preset::new(slot.game.id(), &name.get(), unit);
    let taken = move || {
        presets::saved(slot.game).into_iter().find(|other| other.same_name(&named(Value::Null)))
    };
    let save = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let preset = untrack(|| named(unit.run(taken().map(|other| other.unit.0))));
        let done = format!("Saved {}.", preset.name);
        report("Not saved", presets::save(preset).map(|()| notice::say(done)));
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

fn shelf(
    title: &'static str,
    shelved: Vec<Preset>,
    slot: Slot,
    open: RwSignal<bool>,
    own: bool,
) -> AnyView {
    let row = |preset: Preset| {
        let (name, gist) = (preset.name.clone(), (slot.gist)(&preset.unit.0));
        let preset = StoredValue::new(preset);
        let load = move |_| {
            let preset = preset.get_value();
            open.set(false);
            address::checkpoint();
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
    (!shelved.is_empty())
        .then(|| view! { <h3>{title}</h3>{shelved.into_iter().map(row).collect_view()} })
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

fn report(what: &str, outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        notice::warn(format!("{what}: {error}."));
    }
}
