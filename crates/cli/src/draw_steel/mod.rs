//! The Draw Steel commands that work on files. The short forms of its scenarios join them.

mod files;
mod fit;
mod level_flags;
mod lint;
mod preview;
mod relevel;
mod reskin;
mod rework;
mod statblock;

use clap::Subcommand;
use oddsmith::Error;
use oddsmith::internal::core::path;

use crate::console::{Console, Outcome};
use crate::short_form::kebab;

/// The flags that are not named after their fields. Each is given once for each swap.
const SWAP_FLAGS: [(&str, &str); 4] = [
    ("words", "word"),
    ("damageTypes", "damage"),
    ("conditions", "condition"),
    ("abilities", "ability"),
];

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    // The short forms come first, at 0.
    #[command(display_order = 1)]
    Relevel(relevel::Relevel),
    Reskin(Box<reskin::Reskin>),
    Fit(fit::Fit),
    Lint(lint::Lint),
    Statblock(statblock::Statblock),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Relevel(command) => command.run(console),
            Self::Reskin(command) => command.run(console),
            Self::Fit(command) => command.run(console),
            Self::Lint(command) => command.run(console),
            Self::Statblock(command) => command.run(console),
        }
    }
}

/// The error with each field of a re-level or a reskin named by its flag.
fn by_flag(error: Error) -> Error {
    error.renamed(|at| match path::segments(at).collect::<Vec<_>>()[..] {
        ["relevel" | "reskin"] => String::new(),
        ["relevel" | "reskin", field, ..] => {
            let swap = SWAP_FLAGS.iter().find(|(key, _)| *key == field);
            format!("--{}", kebab(swap.map_or(field, |(_, flag)| flag)))
        }
        _ => at.to_owned(),
    })
}
