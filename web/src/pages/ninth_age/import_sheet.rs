//! What the import dialog shows: the files, and the units in each.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::armies::ImportUnits;
use oddsmith::internal::core::words;
use oddsmith::internal::ninth_age::import::{Import, ImportedUnit, Source, SourceKind};

use super::import::{Target, Use};
use super::imported_unit::{points, unit_sheet};
use super::unit::{preset_of, profile_of};
use crate::controls::{button, file_button, paste_box};
use crate::engine::{Engine, Query};
use crate::pages::Game;
use crate::reactive::{live, when};
use crate::state::{notice, presets};

pub(super) fn sheet(
    uses: Use,
    files: RwSignal<Vec<Upload>>,
    take: Callback<Vec<Upload>>,
) -> AnyView {
    let picked = RwSignal::new(None::<ImportedUnit>);
    let query = Query::new(Engine::Files, move || {
        // Going back to the list reads again, so stats that were just saved find their units.
        picked.with(Option::is_none);
        let presets =
            untrack(|| presets::saved(Game::NinthAge)).iter().filter_map(profile_of).collect();
        Some(ImportUnits { files: files.get(), presets }).filter(|ask| !ask.files.is_empty())
    });
    let shown = move || match picked.get() {
        Some(unit) => untrack(|| unit_sheet(unit, uses, move || picked.set(None))),
        None => untrack(|| overview(query, take, uses, picked, files)),
    };
    live(shown)
}

fn overview(
    query: Query<Import>,
    take: Callback<Vec<Upload>>,
    uses: Use,
    picked: RwSignal<Option<ImportedUnit>>,
    files: RwSignal<Vec<Upload>>,
) -> AnyView {
    let found = move || {
        query.reply.with(|import| {
            let import = import.as_ref()?;
            let refusals = import
                .refused
                .iter()
                .map(|file| format!("{} was not read: {}.", file.name, file.error));
            let notes = refusals
                .chain(import.warnings.iter().cloned())
                .map(|text| view! { <p class="note">{text}</p> })
                .collect_view();
            let sources = import
                .sources
                .iter()
                .enumerate()
                // The latest comes first, or a pasted list would be lost under the catalogues.
                .rev()
                .map(|(index, source)| source_list(import, index, source, uses, picked));
            Some((notes, sources.collect_view()))
        })
    };
    let status = move || {
        query
            .error
            .get()
            .map(|error| error.to_string())
            .or_else(|| query.busy.get().then(|| "Reading…".to_owned()))
    };
    view! {
        <p class="hint">"Your own files: a catalogue with its game system (.cat, .catz, .gst), a roster (.ros, .rosz, JSON) or a text list. They stay on this device."</p>
        <div class="actions">
            {file_button("Pick files", take)}
            {when(move || !files.with(Vec::is_empty), move || button("trash", "Forget these files", move || files.set(Vec::new())))}
        </div>
        {paste_box("Or paste an army list", "Read list", take)}
        <p class="hint" aria-live="polite" aria-busy=move || query.busy.get().to_string()>{live(status)}</p>
        {live(found)}
    }
    .into_any()
}

/// A unit's figures look as sure as any other's once it has left this dialog.
fn warn_of_unused(units: &[ImportedUnit]) {
    let lacking = units.iter().filter(|unit| !unit.unused.is_empty());
    if let count @ 1.. = lacking.count() {
        let units = words::count(count as u32, "unit fights", "units fight");
        notice::warn(format!(
            "{units} without some rules or items. Tap a unit in Import to see which."
        ));
    }
}

fn source_list(
    import: &Import,
    index: usize,
    source: &Source,
    uses: Use,
    picked: RwSignal<Option<ImportedUnit>>,
) -> AnyView {
    let units = StoredValue::new(import.units_of(index).cloned().collect::<Vec<_>>());
    let as_army = |target: Target| {
        let (take, army) =
            (target.army.filter(|_| source.kind != SourceKind::Catalogue)?, import.army(index));
        Some(button("check", format!("Use for {}", target.name), move || {
            uses.adopt(army.ruleset);
            take.run(army.clone());
            notice::say(format!("{} now has these units.", target.name));
            if target.unit.is_some() {
                units.with_value(|units| warn_of_unused(units));
            }
        }))
    };
    let edition = source.ruleset;
    let save_all = move || {
        uses.adopt(edition);
        let new = units.with_value(|units| {
            units.iter().map(|unit| preset_of(&unit.name, &unit.profile)).collect()
        });
        let say = |added| {
            notice::say(format!(
                "Saved {}.",
                words::count(added as u32, "new preset", "new presets")
            ));
        };
        notice::report("Not saved", presets::add(new).map(say));
    };
    let row = |(place, unit): (usize, &ImportedUnit)| {
        let unused = match unit.unused.len() {
            0 => String::new(),
            count => format!(" · {count} not used"),
        };
        let gist = format!(
            "{} · {} points{}{unused}",
            words::count(unit.models, "model", "models"),
            points(unit.points),
            if unit.has_stats { "" } else { " · needs stats" }
        );
        view! {
            <button type="button" class="offer" on:click=move |_| picked.set(units.with_value(|units| units.get(place).cloned()))>
                <b>{unit.name.clone()}</b>" "<small>{gist}</small>
            </button>
        }
    };
    let title = source.title().to_owned();
    view! {
        <section class="source" aria-label=title.clone()>
            <h3>{title.clone()}{edition.map(|edition| format!(" · {}", edition.label()))}</h3>
            <div class="actions">{uses.targets.map(as_army)}{button("bookmark", "Save all as presets", save_all)}</div>
            <div>{import.units_of(index).enumerate().map(row).collect_view()}</div>
        </section>
    }
    .into_any()
}
