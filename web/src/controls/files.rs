//! Taking files from people.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use web_sys::HtmlInputElement;

use super::icon;
use crate::browser::files;

/// A button that picks one or more files.
pub(crate) fn file_button(label: &'static str, take: Callback<Vec<Upload>>) -> AnyView {
    let picked = move |event: leptos::ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        files::read(input.files(), move |uploads| _ = take.try_run(uploads));
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    view! { <label class="button file">{icon("upload")}<span>{label}</span><input type="file" multiple on:change=picked /></label> }.into_any()
}
