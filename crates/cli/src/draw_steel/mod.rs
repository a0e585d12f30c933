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

use crate::console::{Console, Outcome};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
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
