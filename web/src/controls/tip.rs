//! A tooltip that opens on hover, on focus by keyboard and on touch.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use oddsmith::internal::core::Choice;

use super::icon;

/// The tooltip of `label`, with the meaning of each of its `choices`. `id` is the text's.
pub(super) fn tip(id: String, label: &str, help: &str, choices: &'static [Choice]) -> AnyView {
    if help.is_empty() {
        return ().into_any();
    }
    // `None` leaves it to hover and focus.
    let open = RwSignal::new(None::<bool>);
    let meaning = |choice: &Choice| view! { <span class="meaning"><b>{choice.label}</b>" "{choice.help}</span> };
    let escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && open.get_untracked() != Some(false) {
            event.prevent_default();
            open.set(Some(false));
        }
    };
    view! {
        <span class="tip" data-open=move || open.get().map(|open| open.to_string()) on:mouseleave=move |_| open.set(None)>
            <button
                type="button"
                aria-label=format!("About {label}")
                aria-describedby=id.clone()
                on:click=move |_| open.update(|open| *open = Some(*open != Some(true)))
                on:blur=move |_| open.set(None)
                on:keydown=escape
            >
                {icon("info")}
            </button>
            <span role="tooltip" id=id>{help.to_owned()}{choices.iter().map(meaning).collect_view()}</span>
        </span>
    }
    .into_any()
}
