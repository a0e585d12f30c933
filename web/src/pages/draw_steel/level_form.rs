//! The level adjustment section, and the button that makes the new files.

use leptos::prelude::*;
use oddsmith::internal::core::{Record, words};
use oddsmith::internal::draw_steel::monsters::Changes;
use oddsmith::internal::monsters::ReworkMonster;

use super::shelf;
use super::workshop::Workshop;
use crate::controls::{disclosure, icon, paired, problem};
use crate::engine::Engine;
use crate::reactive::live;
use crate::state::notice;

pub(super) fn card(shop: Workshop) -> AnyView {
    let relevel = shop.changes.at("relevel");
    let missing = Memo::new(move |_| {
        shop.original().and_then(|monster| monster.missing_data).filter(|_| !shop.is_batch())
    });
    let body = move || match missing.get() {
        Some(message) => view! { <p class="note">{message}</p> }.into_any(),
        None => untrack(|| {
            view! {
                {paired(relevel, &["level", "extraStamina", "role", "organization", "method", "scope"])}
                {problem(relevel)}
                {apply_button(shop, "Apply Level Adjustment")}
            }
            .into_any()
        }),
    };
    disclosure("Level adjustment", RwSignal::new(true), body)
}

/// Downloads the new monster, or every one of a batch. Each gets all the changes on the page.
pub(super) fn apply_button(shop: Workshop, label: &'static str) -> AnyView {
    let (done, summary) = (RwSignal::new(None::<usize>), RwSignal::new(String::new()));
    // In a batch, the file on show may be refused for its own reasons while the rest go on.
    let is_valid = move || match shop.files.with(Vec::len) {
        0 => false,
        1 => shop.changes.error.with(Option::is_none),
        _ => shop.changes.value.with(|changes| Changes::from_draft(changes).is_ok()),
    };
    let apply = move |_| {
        let files: Vec<_> = shop.files.get_untracked().into_iter().map(|one| one.file).collect();
        let asks: Vec<_> = files
            .iter()
            .map(|file| ReworkMonster {
                file: file.clone(),
                changes: shop.changes.value.get_untracked(),
            })
            .collect();
        done.set(Some(0));
        Engine::DrawSteel.ask_each(
            &asks,
            move |count| _ = done.try_set(Some(count)),
            move |replies| {
                let (made, refused) = shelf::sort(files, replies, |_, made| made);
                shelf::download(&made);
                let outcome = format!(
                    "Made {}; {} refused.",
                    words::count(made.len() as u32, "new file", "new files"),
                    refused.len()
                );
                if made.len() + refused.len() == 1 && refused.is_empty() {
                    notice::say(format!("Downloaded {}.", made[0].file_name));
                } else {
                    summary.try_set(outcome);
                }
                shop.refused.try_set(refused);
                done.try_set(None);
            },
        );
    };
    let status = move || {
        done.get().map_or_else(
            || summary.get(),
            |count| format!("{count} of {}…", shop.files.with(Vec::len)),
        )
    };
    view! {
        <div class="actions">
            <button type="button" class="button primary" disabled=move || !is_valid() || done.get().is_some() on:click=apply>{icon("download")}<span>{label}</span></button>
            <p class="hint" aria-live="polite">{live(status)}</p>
        </div>
    }
    .into_any()
}
