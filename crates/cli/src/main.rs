//! The `oddsmith` command: files, flags and terminal output around the library.

mod choices;
mod commands;
mod console;
mod draw;
mod draw_steel;
mod input;
mod ninth_age;
mod output;
mod scenarios;
mod serve;
mod short_form;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::commands::Command;
use crate::console::{Console, Failure, Outcome};

const EXAMPLES: &str = r#"Examples:
  oddsmith legion 2r4w --aim 1 --defense white --dodge 1 --outmaneuver
  oddsmith ninth-age profiles --attacker "att=10 off=4 str=4 hatred" --defender "def=3 res=3 arm=3"
  oddsmith draw-steel relevel goblin.json --level 5 --out relevelled
  oddsmith show attack.toml
  oddsmith serve

Exit status: 0 when all went well, 1 when any input was refused, 2 for a wrong call."#;

/// Exact combat maths for The Ninth Age, Star Wars: Legion and Draw Steel
#[derive(Debug, Parser)]
#[command(name = "oddsmith", version, max_term_width = terminal::WIDEST, after_help = EXAMPLES)]
struct Call {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = run(&mut console);
    console.finish(outcome)
}

/// The written commands, and the short forms that are made from the field descriptions.
fn all_commands() -> clap::Command {
    short_form::attach(Call::command())
}

fn run(console: &mut Console) -> Outcome {
    let matches = match all_commands().try_get_matches() {
        Ok(matches) => matches,
        Err(wrong_call) if wrong_call.use_stderr() => wrong_call.exit(),
        // Help and the version are results, so a failure to print them counts.
        Err(help) => return help.print().map_err(Failure::Output),
    };
    match short_form::called(&matches) {
        Some((kind, flags)) => short_form::run(kind, flags, console),
        None => Call::from_arg_matches(&matches).unwrap_or_else(|e| e.exit()).command.run(console),
    }
}
