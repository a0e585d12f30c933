//! A command for each kind of scenario, made from its field descriptions: `oddsmith GAME JOB --flag`.

mod draft;
mod examples;
mod flags;
mod help;
mod legion;
mod record;
mod spelling;
mod vocabulary;

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use oddsmith::internal::core::{Kind, Record};
use oddsmith::internal::{Shared, explain, kinds, mode_of, stored};
use oddsmith::{Error, Scenario, evaluate};
use serde_json::{Value, json};

use crate::console::{Console, Failure, Outcome};
use crate::output::Output;
use crate::{draw, serve};
use draft::Draft;
use flags::Flag;
pub(crate) use spelling::kebab;

// What to do with the scenario. A doc comment here would replace each command's summary.
#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
struct Delivery {
    /// Print the report as one line of JSON
    #[arg(long, conflicts_with = "link")]
    json: bool,
    /// Print a share link to the web app at this address instead
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = serve::usual_address())]
    link: Option<String>,
    /// Also write the scenario to a file; - prints it instead, for sweep or what-helps
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save")]
    force: bool,
}

/// Adds each kind's command under its game's.
pub(crate) fn attach(root: Command) -> Command {
    kinds().fold(root.subcommand(legion::command()), |root, kind| {
        let (game, job) = kind.id.split_once('/').unwrap_or_default();
        let command =
            Command::new(job).about(help::summary(kind.about)).arg_required_else_help(true);
        let command = with_fields(command, kind);
        root.mut_subcommand(game, |game| {
            let game = if kind.id == legion::ATTACK { with_fields(game, kind) } else { game };
            game.subcommand(command.display_order(0))
        })
    })
}

/// The kind whose short form was called, if one was, with its flags.
pub(crate) fn called(matches: &ArgMatches) -> Option<(&'static Kind, &ArgMatches)> {
    let (game, matches) = matches.subcommand()?;
    let (job, flags) = matches.subcommand().unwrap_or(("attack", matches));
    Some((kinds().find(|kind| kind.id.split_once('/') == Some((game, job)))?, flags))
}

pub(crate) fn run(kind: &'static Kind, matches: &ArgMatches, console: &mut Console) -> Outcome {
    let delivery =
        Delivery::from_arg_matches(matches).map_err(|e| Failure::Usage(e.to_string()))?;
    let (draft, scenario) = read(kind, matches).inspect_err(|error| {
        if delivery.json {
            // The refusal matters more than a failure to print it.
            let _ = console.json(&json!({"error": error}));
        }
    })?;
    let lasting = stored(&draft, kind.layout);
    match delivery.save {
        Some(path) if path == Path::new("-") => return console.json(&lasting),
        Some(path) => {
            Output::new(&[], delivery.force).write(&path, format!("{lasting:#}\n").as_bytes())?;
        }
        None => {}
    }
    match delivery.link {
        Some(address) => console.line(link(&address, kind, lasting)),
        None if delivery.json => console.json(&evaluate(&scenario)),
        None => console.painted(&draw::explanation(&explain(&evaluate(&scenario)))),
    }
}

fn with_fields(command: Command, kind: &'static Kind) -> Command {
    let flags = flags_of(kind);
    let pool = (kind.id == legion::ATTACK).then(legion::pool_argument);
    let command = command.args(pool).args(help::arguments(&flags));
    Delivery::augment_args(command).after_help(help::closing(kind, &flags))
}

fn flags_of(kind: &'static Kind) -> Vec<Flag> {
    if kind.id == legion::ATTACK { legion::flags(kind.layout) } else { flags::nested(kind.layout) }
}

/// The scenario that the flags spell. Each fault names what was typed.
fn read(kind: &'static Kind, matches: &ArgMatches) -> Result<(Value, Scenario), Error> {
    let flags = flags_of(kind);
    let mut draft = Draft::new(json!({"kind": kind.id}));
    for flag in &flags {
        flag.fill(&mut draft, matches);
    }
    if kind.id == legion::ATTACK {
        legion::fill(&mut draft, matches);
    }
    draft.check(&flags, |draft| Scenario::from_value(draft.clone()))
}

/// The checked draft of one record, from the words that followed `flag`.
pub(crate) fn read_words<R: Record>(flag: &str, words: &str) -> Result<Value, Error> {
    let mut draft = Draft::new(json!({}));
    record::fill(&mut draft, "", R::LAYOUT, words, flag);
    draft.check(&[], R::from_draft).map(|(draft, _)| draft)
}

fn link(address: &str, kind: &Kind, draft: Value) -> String {
    let query = match mode_of(kind.id) {
        "" => String::new(),
        mode => format!("?mode={mode}"),
    };
    format!("{address}{query}#{}", Shared::Scenarios(draft).fragment())
}

#[cfg(test)]
mod tests;
