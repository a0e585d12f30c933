//! The list of commands. Those that work on any scenario live here; a game's own are in its folder.

mod eval;

use clap::Subcommand;

use crate::console::{Console, Outcome};
use crate::{draw_steel, ninth_age};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// The Ninth Age: Fantasy Battles
    #[command(subcommand)]
    NinthAge(ninth_age::Command),
    /// Draw Steel
    #[command(subcommand)]
    DrawSteel(draw_steel::Command),
    Eval(eval::Eval),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::NinthAge(command) => command.run(console),
            Self::DrawSteel(command) => command.run(console),
            Self::Eval(command) => command.run(console),
        }
    }
}
