//! The list of commands. Those that work on any scenario live here; a game's own are in its folder.

mod completions;
mod eval;
mod reference;
mod schema;
mod show;
mod sweep;
mod what_helps;

use clap::Subcommand;

use crate::console::{Console, Outcome};
use crate::{draw_steel, ninth_age, serve};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// The Ninth Age: Fantasy Battles
    #[command(subcommand)]
    NinthAge(ninth_age::Command),
    /// Draw Steel
    #[command(subcommand)]
    DrawSteel(draw_steel::Command),
    Show(show::Show),
    Eval(eval::Eval),
    Sweep(sweep::Sweep),
    WhatHelps(what_helps::WhatHelps),
    Serve(serve::Serve),
    Schema(schema::Schema),
    Completions(completions::Completions),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::NinthAge(command) => command.run(console),
            Self::DrawSteel(command) => command.run(console),
            Self::Show(command) => command.run(console),
            Self::Eval(command) => command.run(console),
            Self::Sweep(command) => command.run(console),
            Self::WhatHelps(command) => command.run(console),
            Self::Serve(command) => command.run(console),
            Self::Schema(command) => command.run(console),
            Self::Completions(command) => command.run(console),
        }
    }
}
