//! Messages about something that just happened.

use std::time::Duration;

use leptos::prelude::*;
use oddsmith::Error;

use crate::browser;
use crate::controls::{button, icon_button};
use crate::reactive::live;

thread_local! {
    static NEWS: ArcRwSignal<String> = ArcRwSignal::default();
    static UNDOABLE: ArcRwSignal<bool> = ArcRwSignal::default();
    static WARNINGS: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
}

/// Confirms an action for a few seconds.
pub(crate) fn say(text: impl Into<String>) {
    confirm(text.into(), false);
}

/// As [`say`], with a button that goes Back.
pub(crate) fn say_undoable(text: String) {
    confirm(text, true);
}

/// Back no longer undoes what was said, once another page or step is on show.
pub(crate) fn withdraw_undo() {
    UNDOABLE.with(|flag| flag.set(false));
}

fn confirm(text: String, undoable: bool) {
    let news = NEWS.with(Clone::clone);
    UNDOABLE.with(|flag| flag.set(undoable));
    news.set(text.clone());
    raise();
    let expire = move || {
        if news.get_untracked() == text {
            news.set(String::new());
        }
    };
    set_timeout(expire, Duration::from_secs(if undoable { 6 } else { 4 }));
}

/// Reports a fault until it is dismissed.
pub(crate) fn warn(text: impl Into<String>) {
    let text = text.into();
    raise();
    WARNINGS.with(|warnings| {
        warnings.update(|all| {
            all.retain(|shown| *shown != text);
            all.push(text);
        });
    });
}

/// Reports the fault, if there is one, after saying `what` went wrong.
pub(crate) fn report(what: &str, outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        warn(format!("{what}: {error}."));
    }
}

/// Lifts the messages above any open dialog.
fn raise() {
    if let Some(messages) = browser::find(".notices") {
        _ = messages.hide_popover();
        _ = messages.show_popover();
    }
}

/// Where the messages appear.
pub(crate) fn notices() -> impl IntoView {
    let news = RwSignal::from(NEWS.with(Clone::clone));
    let warnings = RwSignal::from(WARNINGS.with(Clone::clone));
    let warning = move |text: String| {
        let shown = text.clone();
        let dismiss = move || warnings.update(|all| all.retain(|other| *other != text));
        view! { <div class="notice warning" role="alert"><p>{shown}</p>{icon_button("close", "Dismiss", dismiss)}</div> }
    };
    let undo = move || {
        (UNDOABLE.with(Get::get) && !news.with(String::is_empty)).then(|| {
            button("back", "Undo", || {
                say("");
                _ = window().history().and_then(|history| history.back());
            })
        })
    };
    view! {
        <aside class="notices" popover="manual" aria-label="Messages">
            {live(move || warnings.get().into_iter().map(warning).collect_view())}
            <p class="notice news" aria-live="polite">{live(move || Some(news.get()).filter(|text| !text.is_empty()))}{live(undo)}</p>
        </aside>
    }
}
