//! Taking files from people.

use leptos::ev::{self, DragEvent};
use leptos::prelude::*;
use oddsmith::internal::Upload;
use web_sys::HtmlInputElement;

use super::icon;
use crate::browser::files;

/// A button that picks one or more files.
pub(crate) fn file_button(label: &'static str, take: Callback<Vec<Upload>>) -> AnyView {
    let picked = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        files::read(input.files(), move |uploads| _ = take.try_run(uploads));
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    view! { <label class="button file">{icon("upload")}<span>{label}</span><input type="file" multiple on:change=picked /></label> }.into_any()
}

/// Takes the files that are dropped anywhere on the page, for as long as the page is on show.
pub(crate) fn drop_zone(invitation: &'static str, take: Callback<Vec<Upload>>) -> AnyView {
    let hovering = RwSignal::new(false);
    let has_files = |event: &DragEvent| {
        event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0))
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| {
            if has_files(&event) {
                event.prevent_default();
                hovering.set(true);
            }
        }),
        window_event_listener(ev::dragleave, move |event| {
            hovering.set(has_files(&event) && event.related_target().is_some());
        }),
        window_event_listener(ev::drop, move |event| {
            if has_files(&event) {
                event.prevent_default();
                files::read(event.data_transfer().and_then(|data| data.files()), move |uploads| {
                    _ = take.try_run(uploads);
                });
            }
            hovering.set(false);
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));
    view! { <p class="drop-zone" hidden=move || !hovering.get()>{invitation}</p> }.into_any()
}

/// A box to paste a file's text into, and the button that takes it.
pub(crate) fn paste_box(
    label: &'static str,
    verb: &'static str,
    take: Callback<Vec<Upload>>,
) -> AnyView {
    let text = RwSignal::new(String::new());
    let submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        take.run(vec![Upload::from_text("The pasted text", text.get_untracked())]);
    };
    view! {
        <form class="paste" on:submit=submit>
            <textarea rows="3" aria-label=label placeholder=label on:input=move |event| text.set(event_target_value(&event))></textarea>
            <button class="button" disabled=move || text.with(|text| text.trim().is_empty())>{icon("check")}<span>{verb}</span></button>
        </form>
    }
    .into_any()
}
