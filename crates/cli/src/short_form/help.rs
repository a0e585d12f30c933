//! The flags of a short form as clap knows them, and the words of its `--help`.

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command};
use oddsmith::internal::core::{Choice, Fallback, Field, Kind, Layout, Shape};

use super::flags::{Flag, Takes};
use super::vocabulary::{listed_names, terms};
use super::{examples, spelling};
use crate::terminal::hanging;

const WORD_COLUMN: usize = 22;

/// A sentence as clap words a summary: with no full stop.
pub(super) fn summary(sentence: &'static str) -> &'static str {
    sentence.trim_end_matches('.')
}

pub(super) fn arguments(flags: &[Flag]) -> impl Iterator<Item = Arg> {
    flags.iter().map(|flag| {
        let field = &flag.field;
        let argument = Arg::new(flag.path.clone())
            .long(flag.long.clone())
            .aliases(flag.aliases.clone())
            .help_heading(flag.heading.clone());
        let help = summary(field.help);
        match Takes::of(field) {
            Takes::Nothing(true) => argument.action(ArgAction::SetTrue).help(help),
            Takes::Nothing(false) => {
                argument.action(ArgAction::SetTrue).help(format!("Turn this off: {help}"))
            }
            Takes::Value => argument
                .value_name(placeholder(&field.shape))
                .value_parser(Offering(field.shape.choices()))
                .hide_possible_values(true)
                .allow_negative_numbers(true)
                .allow_hyphen_values(matches!(field.shape, Shape::List { .. }))
                .help(format!("{help}{}", particulars(field))),
            Takes::Words(_) => argument.value_name("WORDS").action(ArgAction::Append).help(help),
            Takes::Entry(_) => argument
                .value_name("WORDS")
                .action(ArgAction::Append)
                .help(format!("{help}. Repeat the flag for each")),
        }
    })
}

/// The words that each record takes, then examples.
pub(super) fn closing(kind: &Kind, flags: &[Flag]) -> String {
    let mut records: Vec<(Vec<String>, &Layout)> = Vec::new();
    for flag in flags {
        let (Takes::Words(layout) | Takes::Entry(layout)) = Takes::of(&flag.field) else {
            continue;
        };
        let long = format!("--{}", flag.long);
        match records.iter_mut().find(|(_, listed)| listed.name == layout.name) {
            Some((longs, _)) => longs.push(long),
            None => records.push((vec![long], layout)),
        }
    }
    let sections = records.iter().map(|(longs, layout)| {
        format!("Words for {}, in one pair of quotes:\n{}", longs.join(" and "), vocabulary(layout))
    });
    let examples = examples::of(kind).map(|example| format!("\n  oddsmith {example}"));
    let examples = ["Examples:".to_owned()].into_iter().chain(examples).collect();
    sections.chain([examples]).collect::<Vec<_>>().join("\n\n")
}

fn vocabulary(layout: &Layout) -> String {
    let terms = terms(layout);
    let (switches, valued): (Vec<_>, Vec<_>) = terms
        .iter()
        .map(|term| term.field)
        .partition(|field| matches!(Takes::of(field), Takes::Nothing(_)));
    let line = |field: &Field| {
        let word = match field.shape {
            Shape::Record(_) => format!("{}.KEY=VALUE", spelling::key(field)),
            Shape::List { item, .. } if item.layout().is_some() => return None,
            _ => format!("{}={}", spelling::key(field), placeholder(&field.shape)),
        };
        Some(hanging(
            &format!("  {word:<WORD_COLUMN$}"),
            &format!("{}{}", field.label, particulars(field)),
        ))
    };
    let switch = |field: &Field| match Takes::of(field) {
        Takes::Nothing(false) => format!("no-{}", spelling::key(field)),
        _ => spelling::key(field),
    };
    let mut alone: Vec<_> = switches.into_iter().map(switch).chain(listed_names(&terms)).collect();
    alone.sort_unstable();
    alone.dedup();
    let alone = (!alone.is_empty()).then(|| hanging("  On their own:", &alone.join(", ")));
    valued.into_iter().filter_map(line).chain(alone).collect::<Vec<_>>().join("\n")
}

fn placeholder(shape: &Shape) -> &'static str {
    match shape {
        Shape::Flag => "BOOL",
        Shape::Whole { .. } | Shape::Number { .. } => "N",
        Shape::Text { .. } => "TEXT",
        Shape::Choice(_) => "NAME",
        Shape::Target(_) => "ROLL",
        Shape::Dice { .. } => "DICE",
        Shape::List { .. } => "A,B,…",
        Shape::Record(_) | Shape::Pairs { .. } | Shape::Either(_) => "VALUE",
    }
}

/// Its range and default, in brackets.
fn particulars(field: &Field) -> String {
    let shape = *field.shape.entry();
    let range = match shape {
        Shape::Whole { min, max } | Shape::Number { min, max } => Some(format!("{min} to {max}")),
        Shape::Dice { max } => Some(format!("up to {max}")),
        Shape::Choice(_) | Shape::Target(_) => Some(shape.allowed().replace('"', "")),
        _ => None,
    };
    let default = match field.fallback {
        Fallback::Required => Some("required".to_owned()),
        Fallback::Whole(number) if number != 0 => Some(format!("default {number}")),
        Fallback::Word(word) => Some(format!("default {word}")),
        _ => None,
    };
    let parts: Vec<_> = range.into_iter().chain(default).collect();
    if parts.is_empty() { String::new() } else { format!(" [{}]", parts.join("; ")) }
}

/// Offers named values to a shell's completion, and leaves checking them to the scenario.
#[derive(Clone)]
struct Offering(&'static [Choice]);

impl TypedValueParser for Offering {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = self.0.iter().map(|choice| PossibleValue::new(spelling::kebab(choice.value)));
        if self.0.is_empty() { None } else { Some(Box::new(names)) }
    }
}
