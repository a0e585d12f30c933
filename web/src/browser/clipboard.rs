//! Copying text and pictures.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, ClipboardItem};

use crate::state::notice;

/// Copies `text`, and says that `what` was copied.
pub(crate) fn copy_text(what: &'static str, text: &str) {
    report(what, clipboard().map(|clipboard| clipboard.write_text(text)));
}

/// Copies a PNG picture.
pub(crate) fn copy_picture(png: &Blob) {
    let write = clipboard().and_then(|clipboard| {
        let types = Object::new();
        Reflect::set(&types, &"image/png".into(), &Promise::resolve(png)).ok()?;
        let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&types).ok()?;
        Some(clipboard.write(&Array::of1(&item)))
    });
    report("Picture", write);
}

/// Browsers offer no clipboard to a page served over plain HTTP.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

fn report(what: &'static str, write: Option<Promise>) {
    spawn_local(async move {
        let copied = match write {
            Some(write) => JsFuture::from(write).await.is_ok(),
            None => false,
        };
        if copied {
            notice::say(format!("{what} copied."));
        } else {
            notice::warn(
                "The browser would not copy it. Share has the link to copy by hand, and downloads.",
            );
        }
    });
}
