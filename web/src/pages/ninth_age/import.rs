//! The dialog that reads a player's catalogues, rosters and lists.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::armies::ImportUnits;
use oddsmith::internal::core::words;
use oddsmith::internal::ninth_age::import::{Import, ImportedUnit, Source, SourceKind};
use oddsmith::internal::ninth_age::{Army, Ruleset};
use serde_json::Value;

use super::imported_unit::{points, preset_of, unit_sheet};
use super::unit::profile_of;
use crate::controls::{button, dialog, drop_zone, file_button, paste_box};
use crate::engine::{Engine, Query};
use crate::later::{later, once_loaded};
use crate::pages::Game;
use crate::reactive::live;
use crate::state::{Calculator, Place, address, notice, presets};

thread_local! {
    /// The files of this visit, so that one catalogue serves every page.
    static FILES: ArcRwSignal<Vec<Upload>> = ArcRwSignal::default();
}

/// Where a page can put what is imported.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub targets: [Target; 2],
    /// The page's ruleset, which follows a file's edition.
    pub ruleset: Option<Place>,
}

/// One side of a page. It takes single units, whole armies, or both.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub name: &'static str,
    pub unit: Option<Callback<Value>>,
    pub army: Option<Callback<Army>>,
}

impl Use {
    /// For a scenario with an attacker and a defender.
    pub(super) fn sides(calculator: Calculator) -> Self {
        let target = |side: Place| Target {
            name: side.field().label,
            unit: Some(Callback::new(move |unit| side.set(unit))),
            army: None,
        };
        Self {
            targets: ["attacker", "defender"].map(|side| target(calculator.at(side))),
            ruleset: Some(calculator.at("ruleset")),
        }
    }

    /// Starts a change that takes something from a file of this edition.
    pub(super) fn adopt(self, edition: Option<Ruleset>) {
        address::checkpoint();
        if let Some((ruleset, edition)) = self.ruleset.zip(edition) {
            ruleset.set(edition.value().into());
        }
    }
}

/// The button and the dialog. Files may also be dropped anywhere on the page.
pub(super) fn importer(uses: Use) -> AnyView {
    let (open, files) = (RwSignal::new(false), RwSignal::from(FILES.with(Clone::clone)));
    let take = Callback::new(move |new: Vec<Upload>| {
        files.update(|all| {
            all.retain(|old| new.iter().all(|file| file.name != old.name));
            all.extend(new);
        });
        open.set(true);
    });
    let body = move || {
        once_loaded(later!(import, sheet: Sheet), move |sheet: Sheet| sheet(uses, files, take))
    };
    let invitation = "Drop catalogues, rosters or lists";
    (
        button("upload", "Import", move || open.set(true)),
        dialog("Import units", open, body),
        drop_zone(invitation, take),
    )
        .into_any()
}

type Sheet = fn(Use, RwSignal<Vec<Upload>>, Callback<Vec<Upload>>) -> AnyView;

fn sheet(uses: Use, files: RwSignal<Vec<Upload>>, take: Callback<Vec<Upload>>) -> AnyView {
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
            {live(move || files.with(|all| !all.is_empty()).then(|| button("trash", "Forget these files", move || files.set(Vec::new()))))}
        </div>
        {paste_box("Or paste an army list", "Read list", take)}
        <p class="hint" aria-live="polite" aria-busy=move || query.busy.get().to_string()>{live(status)}</p>
        {live(found)}
    }
    .into_any()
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
        }))
    };
    let edition = source.ruleset;
    let save_all = move || {
        uses.adopt(edition);
        match presets::add(units.with_value(|units| {
            units.iter().map(|unit| preset_of(&unit.name, &unit.profile)).collect()
        })) {
            Ok(added) => notice::say(format!(
                "Saved {}.",
                words::count(added as u32, "new preset", "new presets")
            )),
            Err(error) => notice::warn(format!("Not saved: {error}.")),
        }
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
