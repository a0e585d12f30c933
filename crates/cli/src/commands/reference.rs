//! The page `docs/fields.md`, made from the field descriptions.

use oddsmith::internal::core::{Choice, Fallback, Field, Kind, Layout, Shape, path, words};
use oddsmith::internal::kinds;

const OPENING: &str = "\
# Fields

Every field of every kind of scenario. [Scenarios](scenarios.md) describes the files that hold them.
A name in brackets is an abbreviation for the [short forms](cli.md#short-forms).

`oddsmith schema --markdown` prints this page.
";

pub(super) fn page() -> String {
    let contents = kinds().map(|kind| format!("| {} | {} |", link(kind.id), kind.about));
    let mut page = Page { lines: vec![OPENING.to_owned()], listed: Vec::new() };
    page.table("| Kind | Answers |", contents.collect());
    kinds().for_each(|kind| page.kind(kind));
    page.lines.join("\n")
}

struct Page {
    lines: Vec<String>,
    /// The heading and rows of each table so far, so that a shared one stands once.
    listed: Vec<(String, Vec<String>)>,
}

impl Page {
    fn kind(&mut self, kind: &Kind) {
        let figures = kind.measures.iter().map(|figure| format!("`{}`", figure.path));
        self.lines.push(format!("## {}\n\n{}\n", kind.id, kind.about));
        self.lines.push(format!("Main figures of the report: {}.\n", words::list(figures, "and")));
        self.table(FIELD_HEADINGS, kind.layout.fields().into_iter().map(row).collect());
        self.parts(kind.id, "", kind.layout);
    }

    /// A section for each field that has fields of its own, or too many names for one cell.
    fn parts(&mut self, kind: &str, parent: &str, layout: &Layout) {
        for field in layout.fields() {
            let at = path::join(parent, field.key);
            let entry = field.shape.entry();
            if entry.choices().len() > MOST_NAMES {
                let name = |choice: &Choice| format!("| `{}` | {} |", choice.value, choice.help);
                let rows = entry.choices().iter().map(name).collect();
                self.section(format!("{kind}: names for {at}"), "| Name | Meaning |", rows);
            }
            if let Some(inner) = entry.layout() {
                let rows = inner.fields().into_iter().map(row).collect();
                if self.section(format!("{kind}: {at}"), FIELD_HEADINGS, rows) {
                    self.parts(kind, &at, inner);
                }
            }
        }
    }

    /// Gives whether the table is new.
    fn section(&mut self, title: String, headings: &str, rows: Vec<String>) -> bool {
        self.lines.push(format!("### {title}\n"));
        if let Some((earlier, _)) = self.listed.iter().find(|(_, listed)| *listed == rows) {
            self.lines.push(format!("The same as {}.\n", link(earlier)));
            return false;
        }
        self.table(headings, rows.clone());
        self.listed.push((title, rows));
        true
    }

    fn table(&mut self, headings: &str, rows: Vec<String>) {
        let rule = "|---".repeat(headings.matches('|').count() - 1) + "|";
        self.lines
            .extend([headings.to_owned(), rule].into_iter().chain(rows).chain([String::new()]));
    }
}

const FIELD_HEADINGS: &str = "| Field | Values | Default | Meaning |";

/// More named values than this get a table of their own.
const MOST_NAMES: usize = 12;

fn row(field: &Field) -> String {
    let short = match field.short {
        "" => String::new(),
        short => format!(" (`{short}`)"),
    };
    let default = match field.fallback {
        Fallback::Required => "required".to_owned(),
        Fallback::Absent => field.unset.to_lowercase(),
        fallback => format!("`{}`", fallback.value().unwrap_or_default()),
    };
    format!("| `{}`{short} | {} | {default} | {} |", field.key, values(&field.shape), field.help)
}

fn values(shape: &Shape) -> String {
    match shape {
        Shape::List { item, .. } => format!("{}, each {}", shape.allowed(), values(item)),
        Shape::Either(shapes) => words::list(shapes.iter().map(values), "or"),
        Shape::Choice(choices) if choices.len() > MOST_NAMES => "a name from below".to_owned(),
        _ => shape.allowed().replace('"', "`"),
    }
}

/// A link to a heading, by the anchor that GitHub gives it.
fn link(heading: &str) -> String {
    let kept = heading.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "");
    format!("[{heading}](#{})", kept.to_lowercase())
}
