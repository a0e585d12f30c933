//! Messages about something that just happened.

use std::time::Duration;

use leptos::prelude::*;
use oddsmith::Error;

use crate::browser;
use crate::controls::icon_button;
use crate::reactive::live;

thread_local! {
    static NEWS: ArcRwSignal<String> = ArcRwSignal::default();
    static WARNINGS: ArcRwSignal<Vec<String>> = ArcRwSignal::default();
}

/// Confirms an action for a few seconds.
pub(crate) fn say(text: impl Into<String>) {
    let (text, news) = (text.into(), NEWS.with(Clone::clone));
    news.set(text.clone());
    raise();
    let expire = move || {
        if news.get_untracked() == text {
            news.set(String::new());
        }
    };
    set_timeout(expire, Duration::from_secs(4));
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
    view! {
        <aside class="notices" popover="manual" aria-label="Messages">
            {live(move || warnings.get().into_iter().map(warning).collect_view())}
            <p class="notice news" aria-live="polite">{live(move || Some(news.get()).filter(|text| !text.is_empty()))}</p>
        </aside>
    }
}
