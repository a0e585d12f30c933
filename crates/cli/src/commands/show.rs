//! `oddsmith show`: reports for people.

use std::path::PathBuf;

use clap::Args;
use oddsmith::internal::{Document, compare, explain};
use oddsmith::{Error, Report, evaluate};

use crate::console::{Console, Failure, Outcome};
use crate::input::{self, Input};
use crate::terminal::{FAINT, paint};
use crate::{draw, scenarios};

const EXAMPLES: &str = "\
Examples:
  oddsmith show attack.toml
  oddsmith show --compare spears.json halberds.json
  oddsmith show 'http://127.0.0.1:7420/?mode=legion#v1=…'";

/// Answer scenario files or share links with a headline, charts and the working
///
/// A link may be Oddsmith's or Legion Roller's. One that holds two scenarios shows them side by side.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Show {
    /// Files of JSON, JSON Lines or TOML, or share links; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Set two scenarios of one kind side by side
    #[arg(long)]
    compare: bool,
}

impl Show {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let inputs = input::named(&self.files);
        let mut page = Page { console, started: false };
        if self.compare {
            let [(first, a), (second, b)] = the_two(&inputs)?;
            return page.pair([(first, &a), (second, &b)]);
        }
        for input in &inputs {
            scenarios::in_batches(input, |documents| {
                let mut rest = documents.iter();
                while let Some(document) = rest.next() {
                    match document.opens_pair().then(|| rest.next()).flatten() {
                        Some(second) => page.pair([(input, document), (input, second)])?,
                        None => page.single(input, document)?,
                    }
                }
                page.console.flush()
            })?;
        }
        Ok(())
    }
}

fn the_two(inputs: &[Input]) -> Outcome<[(&Input, Document); 2]> {
    let not_two = || Failure::Usage("--compare takes two scenarios, in one file or in two".into());
    let mut found = Vec::new();
    for input in inputs {
        scenarios::in_batches(input, |documents| {
            found.extend(documents.iter().map(|document| (input, document.clone())));
            if found.len() > 2 { Err(not_two()) } else { Ok(()) }
        })?;
    }
    found.try_into().map_err(|_| not_two())
}

/// Prints reports with a blank line between them.
struct Page<'a> {
    console: &'a mut Console,
    started: bool,
}

impl Page<'_> {
    fn single(&mut self, input: &Input, document: &Document) -> Outcome {
        let Some(report) = self.answer(input, document) else { return Ok(()) };
        self.print(report.name().unwrap_or(report.kind()), &draw::explanation(&explain(&report)))
    }

    fn pair(&mut self, sides: [(&Input, &Document); 2]) -> Outcome {
        let [Some(a), Some(b)] = sides.map(|(input, document)| self.answer(input, document)) else {
            return Ok(());
        };
        if a.kind() != b.kind() {
            let problem = format!("{} cannot be compared with {}", b.kind(), a.kind());
            self.console.refuse(sides[1].0, &Error::at("kind", problem));
            return Ok(());
        }
        let names = match (a.name(), b.name()) {
            (Some(a), Some(b)) if a != b => [a, b],
            _ => ["A", "B"],
        };
        let both = compare(names, [&explain(&a), &explain(&b)]);
        self.print(&names.join(" against "), &draw::explanation(&both))
    }

    fn answer(&mut self, input: &Input, document: &Document) -> Option<Report> {
        let refuse = |error| self.console.refuse_quoting(input, &error, |line| document.line(line));
        document.scenario().map(|scenario| evaluate(&scenario)).map_err(refuse).ok()
    }

    fn print(&mut self, title: &str, drawn: &str) -> Outcome {
        let gap = if std::mem::replace(&mut self.started, true) { "\n" } else { "" };
        self.console.painted(&format!("{gap}{}\n{drawn}", paint(FAINT, title)))
    }
}
