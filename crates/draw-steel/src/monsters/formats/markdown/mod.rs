//! Steel Compendium Markdown, read into the tree of the Compendium's JSON.
//!
//! Each value is bound to every place that prints it, so that a change reaches the front matter
//! and the table alike.

mod features;
mod front_matter;
mod table;

use std::collections::BTreeSet;
use std::ops::Range;

use oddsmith_core::Error;
use oddsmith_core::json::span;
use serde_json::{Map, Value};

use crate::monsters::node::{Node, Pointer};
use crate::monsters::number::spliced;

/// One place in the text that prints a value of the tree.
#[derive(Clone, Debug)]
pub(in crate::monsters) struct Binding {
    at: Pointer,
    span: Range<usize>,
    style: Style,
}

#[derive(Clone, Copy, Debug)]
enum Style {
    /// As it is, on one line.
    Text,
    /// In a table cell: a list is joined by commas, and nothing is a dash.
    Cell,
    /// All that follows a key's colon in the front matter.
    Yaml,
    /// A whole line of the front matter, for a key that the file lacks.
    NewKey,
}

/// The text being read, and the bindings found so far.
struct Reader<'a> {
    source: &'a str,
    bindings: Vec<Binding>,
    /// The keys that the table has printed. A later cell with the same label is something else.
    in_table: BTreeSet<String>,
}

impl Reader<'_> {
    /// Binds `part`, a slice of the source, to the value at `at`.
    fn bind(&mut self, at: impl Into<Pointer>, part: &str, style: Style) {
        self.bindings.push(Binding { at: at.into(), span: span(self.source, part), style });
    }
}

/// The tree of a stat block, and where the text prints each value.
type Bound = (Value, Vec<Binding>);

/// `None` unless the text opens with the front matter of a stat block.
pub(in crate::monsters) fn read(source: &str) -> Option<Result<Bound, Error>> {
    let lines = source.lines().flat_map(|line| line.split('\r')).map(str::trim_end);
    let lines: Vec<_> = lines.skip_while(|line| line.is_empty()).collect();
    let lines = lines.strip_prefix(&["---"])?;
    let end = lines.iter().position(|line| *line == "---");
    let (front, body) = lines.split_at(end.unwrap_or(lines.len()));
    let has = |key| front.iter().any(|line| line.starts_with(key));
    let typed = front.iter().any(|line| line.starts_with("type:") && line.ends_with("statblock"));
    (typed || has("roles:") && has("stamina:")).then(|| {
        end.ok_or_else(|| Error::new("the front matter has no closing ---; is the file cut off?"))?;
        let mut reader = Reader { source, bindings: Vec::new(), in_table: BTreeSet::new() };
        let mut tree = front_matter::read(&mut reader, front)?;
        for line in body.iter().take_while(|line| !line.starts_with('>')) {
            heading(&mut reader, &mut tree, line);
            table::read_row(&mut reader, &mut tree, line);
        }
        if let (false, Some(closing)) = (tree.contains_key("roles"), body.first()) {
            reader.bind("/roles", &closing[..0], Style::NewKey);
        }
        tree.insert("features".to_owned(), features::read(&mut reader, body).into());
        Ok((tree.into(), reader.bindings))
    })
}

fn heading(reader: &mut Reader<'_>, tree: &mut Map<String, Value>, line: &str) {
    let title = line.trim_start_matches('#').trim();
    if line.starts_with('#') && *tree.entry("name").or_insert(title.into()) == title {
        reader.bind("/name", title, Style::Text);
    }
}

/// `source` with each place rewritten whose value differs between `old` and `new`.
pub(in crate::monsters) fn rewrite(
    source: &str,
    bindings: &[Binding],
    old: &Value,
    new: &Value,
) -> String {
    let changed = bindings.iter().filter(|bound| old.pointer(&bound.at) != new.pointer(&bound.at));
    let parts = changed.map(|Binding { at, span, style }| {
        let (value, was) = (Node::pointed(new, at), &source[span.clone()]);
        let written = match style {
            Style::Text => one_line(&value.printed()),
            Style::Cell => table::cell(&value, was),
            Style::Yaml => front_matter::write(&value, was),
            Style::NewKey => {
                let end = if source.contains("\r\n") { "\r\n" } else { "\n" };
                format!("{}:{}{end}", &at[1..], front_matter::write(&value, was))
            }
        };
        (span.clone(), written)
    });
    spliced(source, parts.collect())
}

fn one_line(text: &str) -> String {
    text.replace(['\r', '\n'], " ")
}

/// The cells of a table row, or none if the line is not one.
fn cells(line: &str) -> Vec<&str> {
    let inner = line.trim().strip_prefix('|').map(|rest| rest.strip_suffix('|').unwrap_or(rest));
    inner.map(|inner| inner.split('|').map(str::trim).collect()).unwrap_or_default()
}

/// The bold text that `text` opens with, and what follows it.
fn bold(text: &str) -> Option<(&str, &str)> {
    text.strip_prefix("**")?.split_once("**")
}

/// The entries of "Melee, Strike", and none of "-".
fn list(text: &str) -> Value {
    text.split(',').map(str::trim).filter(|entry| !matches!(*entry, "" | "-")).collect()
}
