//! The Ninth Age commands that work on files. The short forms of its scenarios join them.

mod armies;
mod army_files;
mod heat_map;
mod import;
mod unit_tables;

use clap::Subcommand;

use crate::console::{Console, Outcome};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    // The short forms come first, at 0.
    #[command(display_order = 1)]
    Import(import::Import),
    #[command(display_order = 2)]
    Armies(armies::Armies),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Import(command) => command.run(console),
            Self::Armies(command) => command.run(console),
        }
    }
}
