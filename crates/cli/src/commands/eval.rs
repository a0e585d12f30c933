//! `oddsmith eval`: scenarios in, one line of JSON out for each.

use std::path::PathBuf;

use clap::Args;
use oddsmith::internal::Document;
use oddsmith::{Error, evaluate};
use rayon::prelude::*;
use serde_json::json;

use crate::console::{Console, Outcome};
use crate::{input, scenarios};

const EXAMPLES: &str = "\
Examples:
  oddsmith eval attack.toml
  oddsmith eval - < scenarios.jsonl > reports.jsonl";

/// Answer scenarios with one line of JSON each
///
/// Reports come in the order of the scenarios. A refused scenario prints {"error": {"message",
/// "path"}} in its place, and the rest go on. JSON Lines are answered as they arrive.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Eval {
    /// Files of JSON, JSON Lines or TOML, or share links; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Eval {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        for input in input::named(&self.files) {
            scenarios::in_batches(&input, |documents| {
                let answers: Vec<_> = documents.par_iter().map(answer).collect();
                for (document, answer) in documents.iter().zip(answers) {
                    match answer {
                        Ok(report) => console.data(&report)?,
                        Err(error) => {
                            console.json(&json!({"error": error}))?;
                            console.refuse_quoting(&input, &error, |line| document.line(line));
                        }
                    }
                }
                console.flush()
            })?;
        }
        Ok(())
    }
}

fn answer(document: &Document) -> Result<Vec<u8>, Error> {
    let mut line = evaluate(&document.scenario()?).to_json().into_bytes();
    line.push(b'\n');
    Ok(line)
}
