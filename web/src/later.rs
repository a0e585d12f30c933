//! Parts of the app that download only when they are first needed.
//!
//! A release build is cut into one file for each bundle that [`later!`] names, so that a page loads
//! none of another game's code. The service worker fetches the rest once the page is up.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::reactive::live;

/// Downloads the bundle that holds a function of type `F`, and gives that function.
pub(crate) type Later<F> = fn() -> Pin<Box<dyn Future<Output = Option<F>>>>;

/// A [`Later`] for a function of this module: `later!(bundle, function: fn(Argument) -> AnyView)`.
#[cfg(not(debug_assertions))]
macro_rules! later {
    ($bundle:ident, $function:ident: $type:ty) => {{
        #[wasm_split_helpers::wasm_split($bundle, fallible)]
        fn $function() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok(self::$function)
        }
        || Box::pin(async { $function().await.ok() })
    }};
}

/// A development build is not cut up.
#[cfg(debug_assertions)]
macro_rules! later {
    ($bundle:ident, $function:ident: $type:ty) => {
        || $crate::later::at_once::<$type>($function)
    };
}

pub(crate) use later;

/// The body of a [`Later`] for a function that comes with the first download.
pub(crate) fn at_once<F: 'static>(function: F) -> Pin<Box<dyn Future<Output = Option<F>>>> {
    Box::pin(std::future::ready(Some(function)))
}

/// What `draw` makes of a function, once its bundle has come.
pub(crate) fn once_loaded<F: Copy + Send + Sync + 'static>(
    later: Later<F>,
    draw: impl Fn(F) -> AnyView + Send + 'static,
) -> AnyView {
    let loaded = RwSignal::new(None);
    spawn_local(async move { _ = loaded.try_set(Some(later().await)) });
    let shown = move || {
        match loaded.get() {
        Some(Some(function)) => untrack(|| draw(function)),
        Some(None) => view! { <p class="note" role="alert">"This part could not load. Check the connection, and reload the page."</p> }.into_any(),
        None => view! { <p class="waiting" aria-busy="true">"Loading…"</p> }.into_any(),
    }
    };
    live(shown)
}
