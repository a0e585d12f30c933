//! Reads the files that `import` and `armies` are given.

use std::path::PathBuf;

use oddsmith::Error;
use oddsmith::internal::core::{json, text};
use oddsmith::internal::ninth_age::Army;
use oddsmith::internal::ninth_age::import::{self, File, Import};
use oddsmith::internal::presets;
use serde_json::Value;

use crate::console::Console;
use crate::input::{self, Input};

const ENDINGS: [&str; 8] = ["cat", "catz", "gst", "gstz", "ros", "rosz", "json", "txt"];

/// The paths, with each folder opened. Its other files, such as a read-me or a logo, are left out.
pub(super) fn with_folders(paths: &[PathBuf]) -> Vec<Input> {
    let is_army_file = |input: &Input| {
        let ending = input.path().and_then(|path| path.extension()).unwrap_or_default();
        ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
    };
    let mut inputs = input::with_folders(paths);
    inputs.retain(|input| !input.in_folder() || is_army_file(input));
    inputs
}

/// A file with its content, or `None` after reporting why it cannot be read.
pub(super) fn load(input: &Input, console: &mut Console) -> Option<(String, Vec<u8>)> {
    let bytes = input.read().map_err(|error| console.refuse(input, &error)).ok()?;
    Some((input.to_string(), bytes))
}

/// Imports loaded files, and reports those that are refused.
pub(super) fn import(
    files: &[(String, Vec<u8>)],
    presets: &[Value],
    console: &mut Console,
) -> Import {
    let files: Vec<_> = files.iter().map(|(name, bytes)| File { name, bytes }).collect();
    let import = import::import(&files, presets);
    for refused in &import.refused {
        console.refuse(&refused.name, &refused.error);
    }
    import
}

/// The units of army files, or of presets exported from the web app, each with its name.
pub(super) fn presets(inputs: &[Input], console: &mut Console) -> Vec<Value> {
    let read = |input| presets_in(input).map_err(|error| console.refuse(input, &error)).ok();
    inputs.iter().filter_map(read).flatten().collect()
}

fn presets_in(input: &Input) -> Result<Vec<Value>, Error> {
    let document = document(input)?;
    if document.get("presets").is_none() {
        return Ok(Army::from_document(document)?.units.into_iter().map(|unit| unit.0).collect());
    }
    let ours = presets::read(&document)?.into_iter().filter(|preset| preset.game == "ninth-age");
    let named = |preset: presets::Preset| {
        let mut unit = preset.unit.0;
        unit["name"] = preset.name.into();
        unit
    };
    Ok(ours.map(named).collect())
}

pub(super) fn document(input: &Input) -> Result<Value, Error> {
    json::parse_file(&text::decode(&input.read()?)?)
}
