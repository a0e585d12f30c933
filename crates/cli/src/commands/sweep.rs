//! `oddsmith sweep`: one row for each combination of some fields' values.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use indicatif::ProgressBar;
use oddsmith::Error;
use oddsmith::internal::core::{self, Kind, words};
use oddsmith::internal::{Axis, Batch, Document, combinations};
use serde_json::Value;

use crate::console::{Console, Failure, Outcome};
use crate::input::Input;
use crate::{scenarios, terminal};

const EXAMPLES: &str = "\
Examples:
  oddsmith sweep attack.toml --vary attacker.aim=0..3 --vary defender.cover=none,light,heavy
  oddsmith sweep lines.json --vary lines.0.toHit=2..6 --pick wounds.atLeast.5 --format csv";

/// Rows are worked out and printed so many at a time, which bounds the memory that they take.
const PAGE: usize = 2000;

/// Try every combination of some fields' values
///
/// The last --vary changes fastest. A combination that is refused leaves its figures empty, and the
/// rest go on.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Sweep {
    /// A file or share link with one scenario; - is standard input
    file: PathBuf,
    /// A field and its values: PATH=A..B with both ends, or PATH=x,y,z; null leaves the field out
    #[arg(long, required = true, value_name = "PATH=VALUES")]
    vary: Vec<String>,
    /// A figure of the JSON report, such as wounds.mean; may be repeated [default: the main figure]
    #[arg(long, value_name = "PATH")]
    pick: Vec<String>,
    /// How to print the rows
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Format {
    /// Aligned and rounded, for people
    #[default]
    Table,
    /// For a spreadsheet, with every digit
    Csv,
    /// One object to a line, with every digit
    Json,
}

impl Sweep {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let input = Input::at(&self.file);
        let document = scenarios::only(&input)?;
        let (draft, kind) = match document.draft_of_kind() {
            Ok(read) => read,
            Err(error) => {
                console.refuse_quoting(&input, &error, |line| document.line(line));
                return Ok(());
            }
        };
        let axes = self.vary.iter().map(|vary| axis(kind, vary)).collect::<Outcome<Vec<_>>>()?;
        let main_figure = || kind.measures.iter().take(1).map(|main| main.path.into()).collect();
        let picks = if self.pick.is_empty() { main_figure() } else { self.pick };
        let columns = axes.iter().map(|axis| &axis.path).chain(&picks).cloned().collect();
        let mut patches = combinations(&axes).map_err(|error| wrong_vary(&error))?;
        let mut sheet = Sheet { kind, format: self.format, columns, started: false };
        let mut refusals = Refusals { input, document, axes: &axes, seen: HashSet::new() };
        let progress = console.progress("Sweeping", patches.len());
        let mut page = Batch { base: draft, patches: Vec::new(), picks };
        while patches.len() > 0 {
            page.patches = patches.by_ref().take(PAGE).collect();
            let rows = rows(&page, |error| refusals.report(error, console), &progress)?;
            sheet.print_page(rows, console)?;
        }
        Ok(())
    }
}

fn axis(kind: &Kind, vary: &str) -> Outcome<Axis> {
    let (path, values) = vary.split_once('=').ok_or_else(|| {
        let found = words::quoted(vary);
        Failure::Usage(format!("--vary: expected PATH=A..B or PATH=x,y,z, found {found}"))
    })?;
    Axis::new(kind.layout, path, values).map_err(|error| wrong_vary(&error))
}

fn wrong_vary(error: &Error) -> Failure {
    Failure::Usage(format!("--vary: {error}"))
}

/// Each row's varied values, then its figures. A refused row has `null` for those.
fn rows(
    page: &Batch,
    mut refused: impl FnMut(&Error) -> Outcome,
    progress: &ProgressBar,
) -> Outcome<Vec<Vec<Value>>> {
    let mut rows = Vec::new();
    let stopped = page.run(|index, figures| {
        let empty = || vec![Value::Null; page.picks.len()];
        match figures.or_else(|error| refused(&error).map(|()| empty())) {
            Ok(figures) => {
                let varied = page.patches[index].0.iter().map(|(_, value)| value.clone());
                rows.push(varied.chain(figures).collect());
                progress.inc(1);
                ControlFlow::Continue(())
            }
            Err(failure) => ControlFlow::Break(failure),
        }
    });
    stopped.break_value().map_or(Ok(rows), Err)
}

/// Reports each distinct fault once, against the flag or the line that caused it.
struct Refusals<'a> {
    input: Input,
    document: Document,
    axes: &'a [Axis],
    seen: HashSet<String>,
}

impl Refusals<'_> {
    fn report(&mut self, error: &Error, console: &mut Console) -> Outcome {
        for fault in error.faults().iter().filter(|fault| self.seen.insert(fault.to_string())) {
            let alone = Error::at(&fault.path, &fault.problem);
            if fault.path == "pick" {
                return Err(Failure::Usage(format!("--{fault}")));
            } else if self.axes.iter().any(|axis| axis.path == fault.path) {
                console.refuse("--vary", &alone);
            } else {
                let located = self.document.locate(alone);
                console.refuse_quoting(&self.input, &located, |line| self.document.line(line));
            }
        }
        Ok(())
    }
}

struct Sheet {
    kind: &'static Kind,
    format: Format,
    columns: Vec<String>,
    started: bool,
}

impl Sheet {
    fn print_page(&mut self, rows: Vec<Vec<Value>>, console: &mut Console) -> Outcome {
        let is_first = !std::mem::replace(&mut self.started, true);
        match self.format {
            Format::Table => {
                let cells = |row: &Vec<Value>| {
                    self.columns
                        .iter()
                        .zip(row)
                        .map(|(path, value)| self.rounded(path, value))
                        .collect()
                };
                console.painted(&terminal::table(
                    &self.columns,
                    &rows.iter().map(cells).collect::<Vec<_>>(),
                ))
            }
            Format::Csv => {
                let headings = is_first.then(|| self.columns.clone());
                let cells = rows.iter().map(|row| row.iter().map(in_full).collect());
                console.data(&oddsmith::internal::csv(headings.into_iter().chain(cells))?)
            }
            Format::Json => rows
                .into_iter()
                .try_for_each(|row| console.json(&self.columns.iter().zip(row).collect::<Value>())),
        }
    }

    fn rounded(&self, path: &str, value: &Value) -> String {
        let measure = self.kind.measures.iter().find(|measure| measure.path == path);
        let of_chances = path.split('.').any(|key| ["pmf", "atLeast"].contains(&key));
        let format =
            measure.map(|measure| measure.format).or(of_chances.then_some(core::Format::Chance));
        match (value, format) {
            (Value::Null, _) => "–".to_owned(),
            (Value::Number(number), Some(format)) => format.print(number.as_f64()),
            (Value::Number(number), None) if number.is_f64() => {
                words::decimal(number.as_f64().unwrap_or_default(), 4)
            }
            _ => in_full(value),
        }
    }
}

fn in_full(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
