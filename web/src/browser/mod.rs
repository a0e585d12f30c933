//! The few browser services that the app uses, each behind a small function.

pub(crate) mod clipboard;
pub(crate) mod files;
pub(crate) mod storage;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The first element that a CSS selector matches.
pub(crate) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Opens whatever hides the element, and moves the focus to it.
pub(crate) fn reveal(element: &HtmlElement) {
    let mut closed = element.closest("details:not([open])");
    while let Ok(Some(details)) = closed {
        _ = details.set_attribute("open", "");
        closed = details.closest("details:not([open])");
    }
    _ = element.focus();
}

/// Selects an input's text as it takes the focus, so that typing replaces it.
#[expect(clippy::needless_pass_by_value, reason = "it is an event handler")]
pub(crate) fn select_all(event: leptos::ev::FocusEvent) {
    event_target::<web_sys::HtmlInputElement>(&event).select();
}
