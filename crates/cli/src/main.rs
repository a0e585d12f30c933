//! The `oddsmith` command: files, flags and terminal output around the library.

mod commands;
mod console;
mod draw_steel;
mod input;
mod ninth_age;
mod output;
mod scenarios;
mod spreadsheet;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::console::Console;

/// Exact combat maths for The Ninth Age, Star Wars: Legion and Draw Steel
#[derive(Debug, Parser)]
#[command(name = "oddsmith", version, max_term_width = 100)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let call = Call::parse();
    let mut console = Console::new();
    let outcome = call.command.run(&mut console);
    console.finish(outcome)
}
