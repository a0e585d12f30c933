//! The table under the heading, which repeats the front matter and adds a little.

use serde_json::{Map, Value};

use super::{Reader, Style, bold, cells, list, one_line};
use crate::monsters::node::Node;

pub(super) fn read_row(reader: &mut Reader<'_>, tree: &mut Map<String, Value>, line: &str) {
    let cells = cells(line);
    let mut found = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        if let Some((value, label)) = bold(cell) {
            let label = label.rsplit('>').next().unwrap_or_default().trim().to_lowercase();
            let key = match label.as_str() {
                "immunity" | "immunities" => "immunities".to_owned(),
                "weakness" => "weaknesses".to_owned(),
                _ => label.replace(|c: char| !c.is_ascii_alphabetic(), "_"),
            };
            found.push((key, value));
        } else if let Some(level) = cell.strip_prefix("Level ") {
            found.push(("level".to_owned(), level));
            let roles = cells.get(index + 1).filter(|next| !next.starts_with("EV "));
            found.extend(roles.map(|roles| ("roles".to_owned(), *roles)));
            found.extend(cells[..index].first().map(|ancestry| ("ancestry".to_owned(), *ancestry)));
        } else if let Some(ev) = cell.strip_prefix("EV ") {
            found.push(("ev".to_owned(), ev));
        }
    }
    for (key, written) in found {
        if !reader.in_table.insert(key.clone()) {
            continue;
        }
        reader.bind(format!("/{key}"), written, Style::Cell);
        let listed = matches!(key.as_str(), "immunities" | "weaknesses" | "roles" | "ancestry");
        if written != "-" {
            tree.entry(key).or_insert_with(|| if listed { list(written) } else { written.into() });
        }
    }
}

/// The value as a cell prints it. One that had a plus sign keeps it.
pub(super) fn cell(value: &Node<'_>, was: &str) -> String {
    let text = if value.value.is_array() { value.words().join(", ") } else { value.printed() };
    let signed = was.starts_with('+') && value.whole().is_some_and(|number| number >= 0);
    match text.as_str() {
        "" => "-".to_owned(),
        _ if signed && !text.starts_with('+') => format!("+{text}"),
        _ => one_line(&text).replace('|', "\\|"),
    }
}
