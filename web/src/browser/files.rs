//! Reading the files that people pick, and handing files back.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, set_timeout};
use leptos::task::spawn_local;
use oddsmith::Error;
use oddsmith::internal::Upload;
use oddsmith::internal::core::{json, text};
use serde_json::Value;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

use crate::state::notice;

/// Reads every file. One that is too large or unreadable is reported, and the rest go on.
pub(crate) fn read(list: Option<FileList>, then: impl FnOnce(Vec<Upload>) + 'static) {
    let files: Vec<File> = list
        .into_iter()
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)))
        .collect();
    spawn_local(async move {
        let mut uploads = Vec::new();
        for file in files {
            match read_one(&file).await {
                Ok(upload) => uploads.push(upload),
                Err(error) => notice::warn(format!("{}: {error}", file.name())),
            }
        }
        if !uploads.is_empty() {
            then(uploads);
        }
    });
}

async fn read_one(file: &File) -> Result<Upload, Error> {
    text::check_size(file.size() as usize)?;
    let buffer = JsFuture::from(file.array_buffer()).await;
    let buffer = buffer.map_err(|_| Error::new("could not be read; pick files, not a folder"))?;
    Ok(Upload::from_bytes(file.name(), &Uint8Array::new(&buffer).to_vec()))
}

/// The JSON in a file.
pub(crate) fn json_of(file: &Upload) -> Result<Value, Error> {
    json::parse_file(&text::decode(&file.bytes()?)?)
}

/// Saves `document` as an indented JSON file.
pub(crate) fn download_json(name: &str, document: &Value) {
    download(&format!("{name}.json"), "application/json", format!("{document:#}\n").as_bytes());
}

/// Saves a file that the engine made, or says why it made none.
pub(crate) fn download_made(media_type: &str, made: Result<Upload, Error>) {
    let save = |file: Upload| file.bytes().map(|bytes| download(&file.name, media_type, &bytes));
    notice::report("The file could not be made", made.and_then(save));
}

/// Saves `bytes` as a file.
pub(crate) fn download(name: &str, media_type: &str, bytes: &[u8]) {
    if blob(media_type, bytes).and_then(|blob| click_link(name, &blob)).is_none() {
        notice::warn("The browser would not make the file.");
    }
}

/// `bytes` as the browser holds a file.
pub(crate) fn blob(media_type: &str, bytes: &[u8]) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
        .ok()
}

fn click_link(name: &str, blob: &Blob) -> Option<()> {
    let address = Url::create_object_url_with_blob(blob).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    // The browser makes the name safe for the file system.
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&address), Duration::from_mins(1));
    Some(())
}
