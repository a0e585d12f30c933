//! The address holds the page and its scenario, so reload, Back and a shared link all restore it.

use std::cell::Cell;

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::core::words;
use oddsmith::internal::{Shared, mode_of};
use serde_json::Value;
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::{notice, presets};
use crate::browser::storage;
use crate::later::{Later, later};
use crate::pages::{self, Page};

/// A page, and the document that it opens on. With none, it opens on its example.
#[derive(Clone)]
pub(crate) struct Visit {
    pub page: &'static Page,
    pub document: Option<Value>,
    /// The address holds a link that could not be read. It stays there until the first edit.
    damaged: bool,
}

thread_local! {
    static VISIT: ArcRwSignal<Option<Visit>> = ArcRwSignal::default();
    static UNDO_OFFER: Cell<Option<String>> = const { Cell::new(None) };
    static NEW_ENTRY: Cell<bool> = const { Cell::new(false) };
}

/// The page on show. It follows the address from now on.
pub(crate) fn follow() -> RwSignal<Option<Visit>> {
    arrive();
    window_event_listener(leptos::ev::popstate, |_| arrive());
    VISIT.with(Clone::clone).into()
}

/// Goes to a page, as it was left or on `document`.
pub(crate) fn go(page: &'static Page, document: Option<Value>) {
    enter(page, document.or_else(|| as_left(page)));
}

/// Goes to a page with no document, whatever it was left on.
pub(crate) fn start_afresh(page: &'static Page) {
    enter(page, None);
}

fn enter(page: &'static Page, document: Option<Value>) {
    write(&page.address(), true);
    show(Visit { page, document, damaged: false });
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Opens what a link or a file holds.
pub(crate) fn open(shared: Shared) -> Result<(), Error> {
    match shared {
        Shared::Scenarios(document) => go(page_of(&document)?, Some(document)),
        Shared::Presets(document) => presets::import(&document)?,
    }
    Ok(())
}

/// Makes the next change a step of its own for Back.
pub(crate) fn checkpoint() {
    NEW_ENTRY.set(true);
}

/// Says what is about to happen, and offers to undo it, if it makes a step for Back at once.
pub(crate) fn offer_undo(text: impl Into<String>) {
    UNDO_OFFER.set(Some(text.into()));
    set_timeout(|| UNDO_OFFER.set(None), std::time::Duration::ZERO);
}

/// The whole link to a document on a page.
pub(crate) fn link(page: &Page, shared: &Shared) -> String {
    let location = window().location();
    let (origin, folder) =
        (location.origin().unwrap_or_default(), location.pathname().unwrap_or_default());
    format!("{origin}{folder}{}#{}", page.query(), shared.fragment())
}

impl Visit {
    /// The one scenario to open on.
    pub(crate) fn scenario_or(&self, example: impl FnOnce() -> Value) -> Value {
        match self.document.clone() {
            Some(Value::Array(mut all)) if !all.is_empty() => {
                if all.len() > 1 {
                    notice::warn(format!(
                        "This page shows one scenario, so it opened the first of {}.",
                        all.len()
                    ));
                }
                all.swap_remove(0)
            }
            document => document.unwrap_or_else(example),
        }
    }

    /// The scenario of one kind to open on, for a page that shows several kinds.
    pub(crate) fn scenario_of(&self, kind: &str, example: fn() -> Value) -> Value {
        let given = self.document.as_ref().map_or(&[][..], |document| {
            document.as_array().map_or(std::slice::from_ref(document), Vec::as_slice)
        });
        given.iter().find(|scenario| kind_of(scenario) == kind).cloned().unwrap_or_else(example)
    }

    /// Whether it opens on one scenario alone, of this kind.
    pub(crate) fn is_only(&self, kind: &str) -> bool {
        self.document.as_ref().is_some_and(|document| kind_of(document) == kind)
    }

    /// Keeps the address and the device up to date with the page's document, once it has one.
    pub(crate) fn keep(&self, document: Memo<Value>) {
        let (page, damaged) = (self.page, self.damaged);
        Effect::new(move |written: Option<bool>| {
            let (document, is_edit) = (document.get(), written == Some(true));
            if document.is_null() {
                return is_edit;
            }
            // The first edit starts a new entry, so that Back returns to what was opened.
            let new_entry = NEW_ENTRY.replace(!is_edit) && is_edit;
            if is_edit || !damaged {
                let shared = Shared::Scenarios(document);
                write(&link(page, &shared), new_entry);
                storage::remember(&page.storage_key(), &shared.fragment());
                if let Some(text) = UNDO_OFFER.take().filter(|_| new_entry) {
                    notice::say_undoable(text);
                }
            }
            true
        });
    }
}

fn arrive() {
    let location = window().location();
    let query = UrlSearchParams::new_with_str(&location.search().unwrap_or_default()).ok();
    let parameter = |key: &str| query.as_ref()?.get(key);
    // The installed app starts at `?resume`.
    let mode = parameter("mode")
        .or_else(|| parameter("resume").and_then(|_| storage::get("last-page")))
        .unwrap_or_default();
    let named = pages::find(&mode).unwrap_or_else(|| {
        notice::warn(format!("There is no page called {}.", words::quoted(&mode)));
        pages::HOME
    });
    let linked = linked(&location.hash().unwrap_or_default());
    let damaged = linked.as_ref().inspect_err(|error| refuse(error)).is_err();
    show(match linked {
        Ok(Some((page, document))) => Visit { page, document: Some(document), damaged },
        _ => Visit { page: named, document: as_left(named), damaged },
    });
}

fn linked(fragment: &str) -> Result<Option<(&'static Page, Value)>, Error> {
    if fragment.len() <= 1 {
        return Ok(None);
    }
    if let Some(Shared::Scenarios(document)) = Shared::read_ours(fragment).transpose()? {
        return Ok(Some((page_of(&document)?, document)));
    }
    open_link(fragment.to_owned());
    Ok(None)
}

/// Opens any link. Presets and other apps' links are rare, so their readers come when needed.
pub(crate) fn open_link(link: String) {
    let load: Later<Open> = later!(tools, read_and_open: Open);
    leptos::task::spawn_local(async move {
        let offline = || Err(Error::new("check the connection, and try again"));
        _ = load().await.map_or_else(offline, |open| open(&link)).inspect_err(refuse);
    });
}

type Open = fn(&str) -> Result<(), Error>;

fn read_and_open(link: &str) -> Result<(), Error> {
    Shared::read(link).and_then(open)
}

fn refuse(error: &Error) {
    notice::warn(format!("The link did not open: {error}."));
}

/// The kind that a scenario names, in its usual spelling.
pub(crate) fn kind_of(scenario: &Value) -> String {
    scenario["kind"].as_str().unwrap_or_default().trim().to_ascii_lowercase()
}

/// The page that shows a scenario, or the first of several.
pub(crate) fn page_of(document: &Value) -> Result<&'static Page, Error> {
    let kind = kind_of(document.get(0).unwrap_or(document));
    if kind.is_empty() {
        return Err(Error::new(
            "it has no \"kind\", so it is not a scenario; a monster goes on the Monster page, and an army goes through Import",
        ));
    }
    let of_its_game =
        |page: &&Page| kind.split_once('/').is_some_and(|(game, _)| game == page.game.id());
    pages::find(mode_of(&kind)).filter(of_its_game).ok_or_else(|| {
        Error::new(format!("this app knows no scenario of the kind {}", words::quoted(&kind)))
    })
}

fn as_left(page: &Page) -> Option<Value> {
    let kept = storage::get(&page.storage_key())?;
    if let Some(Ok(Shared::Scenarios(document))) = Shared::read_ours(&kept) {
        return Some(document);
    }
    let aside = format!("{}.unreadable", page.storage_key());
    storage::remember(&aside, &kept);
    notice::warn(format!(
        "What this device kept of the {} page is damaged or from a later version, so the page starts afresh. A copy stays in the browser's storage as oddsmith.{aside}.",
        page.label
    ));
    None
}

fn show(visit: Visit) {
    notice::withdraw_undo();
    storage::remember("last-page", visit.page.mode);
    document().set_title(&format!("{} · {} · Oddsmith", visit.page.title, visit.page.game.label()));
    VISIT.with(|current| current.set(Some(visit)));
}

fn write(address: &str, new_entry: bool) {
    let Ok(history) = window().history() else { return };
    // Safari refuses very rapid changes. The next edit writes the address again.
    _ = if new_entry {
        history.push_state_with_url(&JsValue::NULL, "", Some(address))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(address))
    };
}
