//! Which flags a kind has, and what each puts into the draft.

use clap::ArgMatches;
use oddsmith::internal::core::{Fallback, Field, Layout, Shape, path, words};
use serde_json::json;

use super::draft::Draft;
use super::{record, spelling};

/// The field whose default differs from a file's. Greedy rerolls can be foolish, so a player who
/// types a question gets best play wherever that takes no time to find.
const OWN_DEFAULT: (&str, &str) = ("rerollPolicy", "optimalIfQuick");

/// One flag, and the field that it fills.
pub(super) struct Flag {
    pub(super) long: String,
    pub(super) aliases: Vec<String>,
    pub(super) heading: String,
    pub(super) path: String,
    pub(super) field: Field,
}

/// What follows a flag.
pub(super) enum Takes {
    /// Nothing: the flag alone gives this value.
    Nothing(bool),
    /// One value.
    Value,
    /// The words of a record.
    Words(&'static Layout),
    /// The words of one more entry of a list.
    Entry(&'static Layout),
}

impl Takes {
    pub(super) fn of(field: &Field) -> Self {
        match (field.shape, field.fallback) {
            (Shape::Flag, Fallback::Flag(on)) => Self::Nothing(!on),
            (Shape::Record(layout), _) => Self::Words(layout),
            (Shape::List { item: Shape::Record(layout), .. }, _) => Self::Entry(layout),
            _ => Self::Value,
        }
    }
}

/// A flag for each field of a scenario, and one for each list of records inside its sides.
pub(super) fn nested(layout: &'static Layout) -> Vec<Flag> {
    let mut flags = Vec::new();
    for field in layout.fields() {
        let own = Flag::new("", field);
        let Takes::Words(side) = Takes::of(field) else {
            flags.push(own);
            continue;
        };
        let inner = side.fields().into_iter().map(|inner| Flag::new(field.key, inner));
        let (mut lists, rest): (Vec<_>, Vec<_>) =
            inner.partition(|flag| matches!(Takes::of(&flag.field), Takes::Entry(_)));
        // A side that is only a named list is given entry by entry: `--a WORDS --a WORDS`.
        if lists.len() == 1 && rest.iter().all(|flag| flag.field.key == "name") {
            flags.extend(lists.drain(..).map(|list| list.prefixed().renamed(&own.long)));
            flags.extend(rest.into_iter().map(Flag::prefixed));
        } else {
            flags.push(own);
        }
        flags.extend(lists.into_iter().map(Flag::prefixed));
    }
    flags.push(title());
    flags
}

/// The flag for the name that every scenario may have.
pub(super) fn title() -> Flag {
    Flag::new("", &Field::name().declared("A title for the report.", true))
}

impl Flag {
    pub(super) fn new(side: &str, field: &Field) -> Self {
        let key = spelling::kebab(field.key);
        let long = match Takes::of(field) {
            Takes::Nothing(false) => format!("no-{key}"),
            Takes::Entry(_) => key.trim_end_matches('s').to_owned(),
            _ => key,
        };
        let (path, heading) = (path::join(side, field.key), "Scenario".to_owned());
        // A single letter belongs in words, not after two hyphens.
        let aliases = (field.short.len() > 1).then(|| field.short.to_owned()).into_iter().collect();
        let field = if path == OWN_DEFAULT.0 { field.or_word(OWN_DEFAULT.1) } else { *field };
        Self { long, aliases, heading, path, field }
    }

    /// The key of the record that holds its field.
    pub(super) fn side(&self) -> &str {
        self.path.rsplit_once('.').map_or("", |(side, _)| side)
    }

    /// With its side before its name: `--attacker-surge`.
    pub(super) fn prefixed(self) -> Self {
        Self { long: format!("{}-{}", spelling::kebab(self.side()), self.long), ..self }
    }

    /// Under a new name. The old one still works.
    pub(super) fn renamed(mut self, long: &str) -> Self {
        self.aliases.retain(|alias| alias != long);
        self.aliases.push(std::mem::replace(&mut self.long, long.to_owned()));
        self
    }

    pub(super) fn fill(&self, draft: &mut Draft, matches: &ArgMatches) {
        let typed = format!("--{}", self.long);
        let given = || matches.get_many::<String>(&self.path).into_iter().flatten();
        match Takes::of(&self.field) {
            Takes::Nothing(value) if matches.get_flag(&self.path) => {
                draft.set(&self.path, value.into(), &typed);
            }
            Takes::Nothing(_) => {}
            Takes::Value if self.path == OWN_DEFAULT.0 && given().next().is_none() => {
                draft.set(&self.path, OWN_DEFAULT.1.into(), &typed);
            }
            Takes::Value => given().for_each(|text| {
                draft.set(&self.path, spelling::value(&self.field.shape, text), &typed);
            }),
            Takes::Words(layout) => given().for_each(|text| {
                if !draft.has(&self.path) {
                    draft.set(&self.path, json!({}), &typed);
                }
                record::fill(draft, &self.path, layout, text, &typed);
            }),
            Takes::Entry(layout) => given().for_each(|text| {
                let entry = draft.next_in(&self.path);
                draft.set(&entry, json!({}), &format!("{typed} {}", words::quoted(text)));
                record::fill(draft, &entry, layout, text, &typed);
            }),
        }
    }
}
