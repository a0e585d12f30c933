//! Dice as they look on the table.

use leptos::prelude::*;

use crate::controls::icon;

/// A die of a colour that shows a face. Both are named as scenarios spell them.
pub(super) fn die(colour: &str, face: &str) -> AnyView {
    view! { <span class=format!("die {colour}")>{(face != "blank").then(|| icon(face))}</span> }
        .into_any()
}

/// One side of a die, at random. This is the only chance in the app, and no odds come from it.
pub(super) fn roll<T: Copy>(sides: &[T]) -> T {
    sides[(js_sys::Math::random() * sides.len() as f64) as usize]
}
