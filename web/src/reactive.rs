//! The shapes of reactivity that the app uses everywhere. Each is compiled once, not once for each
//! closure, which keeps the download small.

use leptos::prelude::*;
use serde_json::Value;

/// A view that is drawn again whenever a signal that it reads changes.
pub(crate) fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    boxed(Box::new(move || draw().into_any()))
}

fn boxed(draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}

/// A view that is built afresh each time `on` turns true, and is gone while it is false.
pub(crate) fn when<V: IntoView + 'static>(
    on: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> V + Send + 'static,
) -> AnyView {
    gated(Box::new(on), Box::new(move || draw().into_any()))
}

fn gated(
    on: Box<dyn Fn() -> bool + Send + Sync>,
    draw: Box<dyn Fn() -> AnyView + Send>,
) -> AnyView {
    let on = Memo::new(move |_| on());
    live(move || on.get().then(|| untrack(&draw)))
}

/// Calls `then` with each new value of `read`: not with the first, nor with one that repeats.
pub(crate) fn on_change(read: impl Fn() -> Value + 'static, then: impl Fn(&Value) + 'static) {
    watch(Box::new(read), Box::new(then));
}

fn watch(read: Box<dyn Fn() -> Value>, then: Box<dyn Fn(&Value)>) {
    Effect::new(move |last: Option<Value>| {
        let now = read();
        if last.is_some_and(|last| last != now) {
            untrack(|| then(&now));
        }
        now
    });
}
