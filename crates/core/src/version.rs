//! The version of the format that scenarios, armies, presets and links are saved in.

use serde_json::Value;

use crate::{Error, words};

/// The version that this release writes, and the latest that it reads.
pub const VERSION: u32 = 1;

/// Refuses the `version` of a document unless this release reads it. `null` is the first.
pub fn check_version(given: &Value) -> Result<(), Error> {
    let latest = f64::from(VERSION);
    let problem = match given.as_f64().filter(|version| version.fract() == 0.0) {
        None if given.is_null() => return Ok(()),
        Some(version) if (1.0..=latest).contains(&version) => return Ok(()),
        Some(version) if version > latest => format!(
            "this is format version {given}, and this release reads up to {VERSION}; update Oddsmith"
        ),
        _ => format!("expected the number {VERSION}, found {}", words::found(given)),
    };
    Err(Error::at("version", problem))
}
