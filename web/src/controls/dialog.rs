//! A modal dialog, which rises from the bottom of a phone's screen.

use leptos::html::Dialog;
use leptos::prelude::*;

use super::icon_button;
use crate::reactive::when;

/// A dialog that shows while `open` is true. Its body is built afresh each time.
pub(crate) fn dialog(
    title: impl Into<String>,
    open: RwSignal<bool>,
    body: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    modal(title.into(), open, Box::new(body))
}

fn modal(
    title: String,
    open: RwSignal<bool>,
    body: Box<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let node = NodeRef::<Dialog>::new();
    // The body is in place before the dialog opens, so that the browser can focus its first input.
    Effect::new(move || match (node.get(), open.get()) {
        (Some(dialog), true) => request_animation_frame(move || _ = dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close = move || _ = open.try_set(false);
    let heading = title.clone();
    let sheet = move || {
        view! {
            <div class="sheet">
                <header><h2>{heading.clone()}</h2>{icon_button("close", "Close", close)}</header>
                {body()}
            </div>
        }
    };
    // Only the backdrop's clicks have the dialog itself as their target.
    let backdrop = move |event: leptos::ev::MouseEvent| {
        if event_target::<web_sys::Element>(&event).tag_name() == "DIALOG" {
            close();
        }
    };
    view! { <dialog node_ref=node aria-label=title on:close=move |_| close() on:click=backdrop>{when(move || open.get(), sheet)}</dialog> }.into_any()
}
