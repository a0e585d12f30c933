//! The Import button, and where a page puts the units that it brings.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::ninth_age::{Army, Ruleset};
use serde_json::Value;

use super::import_sheet::sheet;
use crate::controls::{button, dialog, drop_zone};
use crate::later::{later, once_loaded};
use crate::state::{Calculator, Place, address};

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
    /// Starts a change that takes something from a file of this edition.
    pub(super) fn adopt(self, edition: Option<Ruleset>) {
        address::checkpoint();
        if let Some((ruleset, edition)) = self.ruleset.zip(edition) {
            ruleset.set(edition.value().into());
        }
    }
}

/// What stands between an attacker and a defender: Swap sides, and Import for either.
pub(super) fn between_sides(calculator: Calculator) -> AnyView {
    let target = |side: Place| Target {
        name: side.field().label,
        unit: Some(Callback::new(move |unit| side.load(unit))),
        army: None,
    };
    let uses = Use {
        targets: ["attacker", "defender"].map(|side| target(calculator.at(side))),
        ruleset: Some(calculator.at("ruleset")),
    };
    let swap = button("swap", "Swap sides", move || calculator.swap("attacker", "defender"));
    view! { <div class="actions centred">{swap}{importer(uses)}</div> }.into_any()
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
