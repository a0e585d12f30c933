//! CSV that a spreadsheet opens as data, never as formulas.

use std::borrow::Cow;

use oddsmith_core::Error;

/// The rows as CSV. The first is usually the headings.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<String, Error> {
    let unwritable =
        |error: &dyn std::error::Error| Error::new(format!("cannot write CSV: {error}"));
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|cell| inert(cell).into_owned());
        writer.write_record(cells).map_err(|error| unwritable(&error))?;
    }
    let bytes = writer.into_inner().map_err(|error| unwritable(&error))?;
    String::from_utf8(bytes).map_err(|error| unwritable(&error))
}

/// A leading apostrophe makes a spreadsheet take a cell as text. Numbers need none.
fn inert(cell: &str) -> Cow<'_, str> {
    let formula =
        cell.starts_with(['\t', '\r']) || cell.trim_start().starts_with(['=', '+', '-', '@']);
    let number = cell.parse().is_ok_and(f64::is_finite);
    if formula && !number { format!("'{cell}").into() } else { cell.into() }
}
