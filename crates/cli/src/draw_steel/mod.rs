//! The Draw Steel commands that work on files. The short forms of its scenarios join them.

use clap::Subcommand;

use crate::console::{Console, Outcome};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self, _console: &mut Console) -> Outcome {
        match self {}
    }
}
