//! One army: its units, each of which opens for editing.

use leptos::prelude::*;
use oddsmith::internal::core::{Record, words};
use oddsmith::internal::ninth_age::{Army, UnitDraft, UnitProfile};
use oddsmith::internal::presets::Preset;

use super::regiment::regiment;
use super::unit::{gist, profile_of, slot};
use crate::browser::files;
use crate::controls::{
    Side, Slot, button, card, dialog, icon_button, name_input, presets_button, presets_dialog,
    primary_button, problem, remove_entry,
};
use crate::reactive::{live, on_change};
use crate::state::{Draft, Place, notice};

pub(super) fn army_card(army: Place, side: Side) -> AnyView {
    let (title, units) = (army.field().label, army.at("units"));
    let (editing, open) = (RwSignal::new(0), RwSignal::new(false));
    let row = move |index: usize| {
        let (place, unit) = (units.at(index), units.at(index).get());
        let label = UnitDraft(unit.clone()).label();
        let gist = match UnitProfile::from_draft(&unit) {
            Ok(_) => view! { <small>{gist(&unit)}</small> }.into_any(),
            Err(error) => view! { <small class="problem">{format!("Tap to fill in {}", words::count(error.faults().len() as u32, "value", "values"))}</small> }.into_any(),
        };
        let edit = move |_| {
            editing.set(index);
            open.set(true);
        };
        let remove = remove_entry(units, place, &label);
        view! { <li class="row"><button type="button" class="offer" on:click=edit><b>{label}</b>" "{gist}</button>{remove}</li> }
    };
    let download = move |whole: Army| {
        files::download_json(whole.name.as_deref().unwrap_or(title), &whole.document());
    };
    let export = move || {
        notice::report("Not exported", Army::from_draft(&untrack(|| army.get())).map(download));
    };
    let adding = RwSignal::new(false);
    let add = Slot {
        load: Callback::new(move |preset: Preset| {
            _ = units.push(profile_of(&preset).unwrap_or_default());
        }),
        unit: None,
        ..slot(army)
    };
    let body = view! {
        {name_input(army.at("name"), format!("{title} name"), "Name (optional)")}
        <ul class="roster">{live(move || (0..units.len()).map(row).collect_view())}</ul>
        {problem(units)}
        <div class="actions">{button("plus", "Add unit", move || adding.set(true))}</div>
        {presets_dialog(add, adding)}
        {dialog("Edit unit", open, move || editor(units.at(editing.get()), open))}
    };
    card(side, title, icon_button("download", format!("Download {title}"), export), body)
}

/// The unit has a draft of its own, so that its faults show beside its fields.
fn editor(place: Place, open: RwSignal<bool>) -> AnyView {
    let draft = Draft::new(UnitProfile::LAYOUT, place.get());
    Effect::new(move || draft.error.set(draft.value.with(UnitProfile::from_draft).err()));
    on_change(move || draft.value.get(), move |unit| place.set(unit.clone()));
    let unit = draft.at("");
    view! {
        <div class="row">{name_input(unit.at("name"), "Unit name", "Name (optional)")}{presets_button(slot(unit))}</div>
        <div>{regiment(unit, true)}</div>
        <div class="actions sticky">{primary_button("check", "Done", move || open.set(false))}</div>
    }
    .into_any()
}
