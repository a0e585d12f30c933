//! Getting a scenario out of the page and into it: links, text, pictures and files.

mod open;
mod picture;
pub(crate) mod summary;

use leptos::prelude::*;
use oddsmith::internal::Shared;
use oddsmith::internal::core::Explanation;
use serde_json::Value;

pub(crate) use open::open_pasted_links;

use crate::browser::{clipboard, files, select_all};
use crate::controls::{button, dialog, tool_button};
use crate::later::{later, once_loaded};
use crate::pages::Page;
use crate::state::address;

/// What a page has to share.
#[derive(Clone, Copy)]
pub(crate) struct Sharing {
    pub page: &'static Page,
    /// One scenario, or two that are compared.
    pub document: Memo<Value>,
    /// The set-up in words.
    pub setup: Signal<Vec<String>>,
    pub explanation: Memo<Explanation>,
    /// Whether the explanation is older than the document.
    pub stale: Signal<bool>,
}

impl Sharing {
    /// The tools that every page has: copy a link, share, and open.
    pub(crate) fn tools(self) -> AnyView {
        let sharing = RwSignal::new(false);
        (
            tool_button("link", "Copy link", move || clipboard::copy_text("Link", &self.link())),
            tool_button("share", "Share", move || sharing.set(true)),
            open::tool(),
            dialog("Share", sharing, move || {
                once_loaded(later!(tools, ways: fn(Sharing) -> AnyView), move |ways: fn(_) -> _| {
                    ways(self)
                })
            }),
        )
            .into_any()
    }

    fn link(self) -> String {
        address::link(self.page, &Shared::Scenarios(self.document.get_untracked()))
    }
}

fn ways(sharing: Sharing) -> AnyView {
    let name = format!("oddsmith-{}", sharing.page.label.to_ascii_lowercase().replace(' ', "-"));
    let setup = sharing.setup.get_untracked();
    let explanation = sharing.explanation.get_untracked();
    let text = summary::text(&explanation, &setup, &sharing.link());
    let card = picture::card(sharing.page, &explanation, &setup)
        .filter(|_| !sharing.stale.get_untracked());
    let of_answer = card.map(|card| {
            let (png, file) = (StoredValue::new(card.png), format!("{name}.png"));
            let copy = move || _ = png.with_value(|png| files::blob("image/png", png)).inspect(clipboard::copy_picture);
            view! {
                <img class="share-card" alt="The picture that will be shared" src=card.address />
                <div class="actions">
                    {button("copy", "Copy text summary", move || clipboard::copy_text("Summary", &text))}
                    {button("image", "Copy picture", copy)}
                    {button("download", "Download picture", move || png.with_value(|png| files::download(&file, "image/png", png)))}
                </div>
            }
        });
    view! {
            <div class="row">
                <input type="text" readonly aria-label="Link" prop:value=sharing.link() on:focus=select_all />
                {button("link", "Copy", move || clipboard::copy_text("Link", &sharing.link()))}
            </div>
            {of_answer}
            <div class="actions">{button("download", "Download scenario file", move || files::download_json(&name, &sharing.document.get_untracked()))}</div>
            <p class="hint">"The command line reads both the link and the file: oddsmith show FILE."</p>
        }
        .into_any()
}
