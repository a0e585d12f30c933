//! Requests that make files to download.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use oddsmith_core::{Error, safe_file_name};
use serde::{Deserialize, Serialize};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Ask, Upload};
use crate::spreadsheet::csv;

/// Writes rows as CSV that a spreadsheet opens as data, never as formulas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct WriteCsv {
    /// The new file's name.
    pub name: String,
    /// The cells, headings first.
    pub rows: Vec<Vec<String>>,
}

/// Packs files into one ZIP archive. Files that share a name are numbered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct WriteZip {
    /// The archive's name.
    pub name: String,
    /// What goes in it.
    pub files: Vec<Upload>,
}

impl Ask for WriteCsv {
    type Reply = Upload;

    fn answer(self) -> Result<Upload, Error> {
        // Without the byte order mark, Excel garbles accents.
        Ok(Upload::from_text(self.name, format!("\u{feff}{}", csv(self.rows)?)))
    }
}

impl Ask for WriteZip {
    type Reply = Upload;

    fn answer(self) -> Result<Upload, Error> {
        let unwritable = |error: &dyn std::error::Error| {
            Error::new(format!("cannot write the archive: {error}"))
        };
        let (mut archive, mut taken) = (ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
        for file in &self.files {
            let name = free_name(&file.name, &mut taken);
            archive
                .start_file(name, SimpleFileOptions::default())
                .map_err(|error| unwritable(&error))?;
            archive.write_all(&file.bytes()?).map_err(|error| unwritable(&error))?;
        }
        let bytes = archive.finish().map_err(|error| unwritable(&error))?.into_inner();
        Ok(Upload::from_bytes(self.name, &bytes))
    }
}

fn free_name(wanted: &str, taken: &mut HashSet<String>) -> String {
    let (stem, extension) = wanted
        .rsplit_once('.')
        .filter(|(_, extension)| !extension.contains(['/', '\\']))
        .unwrap_or((wanted, "txt"));
    let first = safe_file_name(stem, extension);
    let (mut name, mut number) = (first.clone(), 1);
    while !taken.insert(name.clone()) {
        number += 1;
        name = format!(
            "{}-{number}.{extension}",
            first.rsplit_once('.').map_or(stem, |(safe, _)| safe)
        );
    }
    name
}
