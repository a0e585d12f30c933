//! What the device keeps between visits.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use leptos::prelude::window;
use oddsmith::internal::core::json;
use serde_json::Value;

use crate::state::notice;

thread_local! {
    /// What storage refused, so that pages still come back as they were left during this visit.
    static UNSAVED: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

/// Why a write fails.
pub(crate) const REFUSED: &str = "this browser's storage is full or blocked";

/// The text kept under `key`.
pub(crate) fn get(key: &str) -> Option<String> {
    let unsaved = UNSAVED.with_borrow(|unsaved| unsaved.get(key).cloned());
    unsaved.or_else(|| window().local_storage().ok()??.get_item(&full(key)).ok()?)
}

/// The document kept under `key`, unless it is damaged.
pub(crate) fn document(key: &str) -> Option<Value> {
    json::parse(&get(key)?).ok()
}

/// Keeps `text` under `key`. False if the browser refuses.
#[must_use]
pub(crate) fn set(key: &str, text: &str) -> bool {
    let storage = window().local_storage().ok().flatten();
    storage.is_some_and(|storage| storage.set_item(&full(key), text).is_ok())
}

/// Keeps a page's state or a preference. A refusal is reported once.
pub(crate) fn remember(key: &str, text: &str) {
    if set(key, text) {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.remove(key));
        return;
    }
    UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key.to_owned(), text.to_owned()));
    if !WARNED.replace(true) {
        notice::warn(format!(
            "Your work will not be kept after this visit: {REFUSED}. Copy a link to keep it."
        ));
    }
}

/// As [`remember`], for files. A large one lasts only this visit, to leave room for presets.
pub(crate) fn remember_if_small(key: &str, text: &str) {
    let small = text.len() < 1 << 20;
    remember(key, if small { text } else { "" });
    if !small {
        UNSAVED.with_borrow_mut(|unsaved| unsaved.insert(key.to_owned(), text.to_owned()));
    }
}

/// Other apps may share the origin.
fn full(key: &str) -> String {
    format!("oddsmith.{key}")
}
