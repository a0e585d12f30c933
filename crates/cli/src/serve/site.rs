//! The files of the web app, in memory. No address that a browser asks for ever reaches the disk.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;

use oddsmith::Error;

use crate::input;

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

const INDEX: &str = "/index.html";

pub(super) struct Site(HashMap<String, Cow<'static, [u8]>>);

impl Site {
    /// The web app that was built into this program.
    pub(super) fn embedded() -> Result<Self, Error> {
        let files = EMBEDDED.iter().map(|&(address, bytes)| (address.to_owned(), bytes.into()));
        Self(files.collect()).with_index(
            "this build has no web app; run `rustup target add wasm32-unknown-unknown` and install \
             Oddsmith again, or run `cargo xtask serve` in its source folder",
        )
    }

    /// The files in and under a folder, as they are now.
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let mut files = HashMap::new();
        for file in input::with_folders(&[folder.to_owned()]) {
            let bytes = file.read().map_err(|error| Error::new(format!("{file}: {error}")))?;
            let inside = file.path().and_then(|path| path.strip_prefix(folder).ok());
            let parts = inside.into_iter().flatten().map(|part| part.to_string_lossy());
            files.insert(parts.flat_map(|part| ["/".into(), part]).collect(), bytes.into());
        }
        Self(files).with_index("the folder has no index.html; build it with `cargo xtask web`")
    }

    /// The media type and content of the file at an address.
    pub(super) fn get(&self, address: &str) -> Option<(&'static str, &[u8])> {
        let path = match address.split('?').next()? {
            "/" => INDEX,
            path => path,
        };
        Some((media_type(path), self.0.get(path)?))
    }

    fn with_index(self, cure: &str) -> Result<Self, Error> {
        if self.0.contains_key(INDEX) { Ok(self) } else { Err(Error::new(cure)) }
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "json" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
