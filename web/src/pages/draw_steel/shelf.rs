//! The monster files that a page holds, and how they come and go.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::Upload;
use oddsmith::internal::exports::WriteZip;
use oddsmith::internal::monsters::{InspectMonster, InspectedFile, ReworkedFile};

use crate::browser::{files, storage};
use crate::engine::Engine;
use crate::reactive::live;

/// A file that holds at least one monster.
#[derive(Clone, PartialEq)]
pub(super) struct Loaded {
    pub file: Upload,
    pub inspected: InspectedFile,
}

/// What came of a set of files: each is `T`, or is refused by name and reason.
pub(super) type Sorted<T> = (Vec<T>, Vec<String>);

/// Finds out what each file holds.
pub(super) fn inspect(files: Vec<Upload>, done: impl FnOnce(Sorted<Loaded>) + 'static) {
    let asks: Vec<_> = files.iter().map(|file| InspectMonster { file: file.clone() }).collect();
    Engine::DrawSteel.ask_each(
        &asks,
        |_| (),
        move |replies| done(sort(files, replies, |file, inspected| Loaded { file, inspected })),
    );
}

/// Parts the replies about `files` into the good and the refused.
pub(super) fn sort<R, T>(
    files: Vec<Upload>,
    replies: Vec<Result<R, Error>>,
    keep: fn(Upload, R) -> T,
) -> Sorted<T> {
    let mut sorted = (Vec::new(), Vec::new());
    for (file, reply) in files.into_iter().zip(replies) {
        match reply {
            Ok(reply) => sorted.0.push(keep(file, reply)),
            Err(error) => sorted.1.push(format!("{}: {error}", file.name)),
        }
    }
    sorted
}

/// The files that were refused, each with its reason.
pub(super) fn refusals(refused: RwSignal<Vec<String>>) -> AnyView {
    let list = move || {
        refused
            .get()
            .into_iter()
            .map(|reason| view! { <li class="problem">{reason}</li> })
            .collect_view()
    };
    view! { <ul aria-label="Refused files" aria-live="polite">{live(list)}</ul> }.into_any()
}

/// Downloads one new file as it is, or several as an archive.
pub(super) fn download(made: &[ReworkedFile]) {
    match made {
        [] => {}
        [only] => {
            files::download(&only.file_name, "application/octet-stream", only.text.as_bytes());
        }
        _ => {
            let files =
                made.iter().map(|file| Upload::from_text(&file.file_name, &file.text)).collect();
            Engine::Files.ask(
                &WriteZip { name: "oddsmith-monsters.zip".to_owned(), files },
                |made| {
                    files::download_made("application/zip", made);
                },
            );
        }
    }
}

/// The files that were kept under `key`.
pub(super) fn kept(key: &str) -> Vec<Upload> {
    storage::document(key).and_then(|kept| serde_json::from_value(kept).ok()).unwrap_or_default()
}

pub(super) fn monster_count(files: &[Loaded]) -> usize {
    files.iter().map(|one| one.inspected.monsters.len()).sum()
}

/// Keeps copies of files on the device, so that the page comes back as it was left.
pub(super) fn keep<'a>(key: &str, files: impl IntoIterator<Item = &'a Upload>) {
    let files: Vec<_> = files.into_iter().collect();
    storage::remember_if_small(key, &serde_json::to_string(&files).unwrap_or_default());
}
