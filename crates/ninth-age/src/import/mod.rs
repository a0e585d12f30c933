//! Reads a player's own catalogues, rosters and text lists into unit profiles.
//!
//! Each format is first read into a selection: a unit with its options chosen. One set of steps
//! then turns any selection into a profile. No stat is ever guessed. One that the files lack is
//! left as empty text, which every scenario refuses by name.

mod archive;
mod catalogue;
mod draft;
mod file;
mod list;
mod lookup;
mod names;
mod node;
mod roster;
mod rule_text;
mod selection;
mod stats;
mod unit;
mod xml;

use oddsmith_core::{Error, text, words};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::catalogue::{Menu, MenuItem, Template, Ticks};
use self::file::{Content, Parsed};
use self::lookup::Lookup;
use self::node::Node;
pub use self::unit::ImportedUnit;
use crate::{Army, Ruleset, UnitDraft};

/// A file as it was saved. Its name only serves to say which one was refused.
#[derive(Clone, Copy, Debug)]
pub struct File<'a> {
    /// What the player calls it.
    pub name: &'a str,
    /// Its content.
    pub bytes: &'a [u8],
}

/// What some files hold.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Import {
    /// The units of every source, in order.
    pub units: Vec<ImportedUnit>,
    /// The catalogues, rosters, lists and army files that were read.
    pub sources: Vec<Source>,
    /// What to check about the files as wholes, in sentences.
    pub warnings: Vec<String>,
    /// The files that could not be read. The others are read all the same.
    pub refused: Vec<RefusedFile>,
}

/// One file that holds units.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Source {
    /// What sort of file it is.
    pub kind: SourceKind,
    /// The army's name, if the file gives one.
    pub name: Option<String>,
    /// The player, if a list's header names one.
    pub player: Option<String>,
    /// The file's edition, where it can be told.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub ruleset: Option<Ruleset>,
    /// What its units cost together. A catalogue has no total.
    pub points: Option<f64>,
    /// Its place among the files given.
    #[serde(skip)]
    pub file: usize,
}

/// The sorts of file that hold units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SourceKind {
    /// Every unit of an army book, each with options to tick.
    Catalogue,
    /// A list builder's saved army.
    Roster,
    /// An army as plain text.
    List,
    /// Oddsmith's own army file.
    Army,
}

/// A file that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RefusedFile {
    /// Its name.
    pub name: String,
    /// Why.
    #[cfg_attr(feature = "typescript", ts(type = "{ message: string, path: string }"))]
    pub error: Error,
}

/// Refuses more units in one file than any army book has.
fn check_unit_count(count: usize) -> Result<(), Error> {
    const MOST_UNITS: usize = 1000;
    if count > MOST_UNITS {
        return Err(Error::new(format!("more than the limit of {MOST_UNITS} units")));
    }
    Ok(())
}

/// What was read from one file.
struct Found {
    source: Source,
    units: Vec<ImportedUnit>,
    warnings: Vec<String>,
}

/// Reads files of any sort, in any order. Each is recognised by its content.
///
/// A unit without stats takes them from the preset of its name, and a list's unit can also take them
/// from a catalogue among the files. A preset is a unit's profile with its `name`.
pub fn import(files: &[File<'_>], presets: &[Value]) -> Import {
    let texts: Vec<_> = files.iter().map(|file| text_of(file.bytes)).collect();
    let parsed: Vec<_> = texts.iter().map(|text| Parsed::new(borrowed(text)?)).collect();
    let contents: Vec<_> = parsed.iter().map(|parsed| borrowed(parsed)?.content()).collect();
    let sound = || contents.iter().flatten();
    let systems: Vec<_> = sound().filter_map(Content::game_system).collect();
    let catalogues: Vec<_> = sound().filter_map(Content::catalogue).collect();

    // Catalogues go first, because lists look their units up in them.
    let mut lookup = Lookup::new(presets);
    let read = |content: &Result<Content<'_>, Error>| {
        let node = content.as_ref().ok()?.catalogue()?;
        Some(catalogue::read(node, &systems, &catalogues, &lookup))
    };
    let books: Vec<_> = contents.iter().map(read).collect();
    lookup.add_catalogues(books.iter().flatten().flatten().flat_map(|book| &book.units));

    let mut import = Import::default();
    for (index, (content, book)) in contents.into_iter().zip(books).enumerate() {
        match book.or_else(|| content.and_then(|content| content.army(&lookup)).transpose()) {
            Some(Ok(found)) => import.add(index, found),
            Some(Err(error)) => {
                import.refused.push(RefusedFile { name: files[index].name.to_owned(), error });
            }
            None => {}
        }
    }
    if import.sources.is_empty() && !systems.is_empty() {
        import.warnings.push("A game system holds no units. Give a catalogue with it.".to_owned());
    }
    import
}

fn text_of(bytes: &[u8]) -> Result<String, Error> {
    Ok(text::decode(&archive::unpacked(bytes)?)?.trim_start_matches('\u{feff}').to_owned())
}

fn borrowed<T>(result: &Result<T, Error>) -> Result<&T, Error> {
    result.as_ref().map_err(Error::clone)
}

impl Import {
    fn add(&mut self, file: usize, found: Found) {
        let Found { source, units, mut warnings } = found;
        warnings.extend(lack_of_stats(&source, &units));
        let title = words::clipped(source.title());
        self.warnings.extend(warnings.iter().map(|warning| format!("{title}: {warning}.")));
        let index = self.sources.len();
        self.units.extend(units.into_iter().map(|unit| ImportedUnit { source: index, ..unit }));
        self.sources.push(Source { file, ..source });
    }

    /// The units of the source at this index.
    pub fn units_of(&self, source: usize) -> impl Iterator<Item = &ImportedUnit> {
        self.units.iter().filter(move |unit| unit.source == source)
    }

    /// The catalogues' unit of this name, with its template.
    pub fn catalogue_unit(&self, name: &str) -> Result<(&ImportedUnit, &Template), Error> {
        let units = self.units.iter().filter_map(|unit| Some((unit, unit.template.as_ref()?)));
        let key = names::key(&names::tidy(name));
        units.clone().find(|(unit, _)| names::key(&unit.name) == key).ok_or_else(|| {
            let hint = words::did_you_mean(name, units.map(|(unit, _)| unit.name.as_str()));
            Error::new(format!("no catalogue given has a unit {}{hint}", words::quoted(name)))
        })
    }

    /// The source at this index as an army.
    pub fn army(&self, source: usize) -> Army {
        let found = self.sources.get(source);
        Army {
            name: found.and_then(|source| source.name.clone()),
            ruleset: found.and_then(|source| source.ruleset),
            units: self.units_of(source).map(|unit| UnitDraft(unit.profile.clone())).collect(),
        }
    }
}

fn lack_of_stats(source: &Source, units: &[ImportedUnit]) -> Option<String> {
    let lacking = units.iter().filter(|unit| !unit.has_stats).count();
    let cause = match (source.kind, source.ruleset) {
        _ if lacking == 0 => return None,
        (SourceKind::List, _) => {
            "a text list has no stats, and no preset or catalogue gives them for"
        }
        (SourceKind::Catalogue | SourceKind::Roster, Some(Ruleset::Third)) => {
            "third-edition files have no stats, so they are missing for"
        }
        _ => "some stats are missing or unusable for",
    };
    Some(format!(
        "{cause} {lacking} of its {}; type them in once and keep them as presets",
        words::count(units.len() as u32, "unit", "units")
    ))
}

impl Source {
    fn new(kind: SourceKind, name: Option<String>, ruleset: Option<Ruleset>) -> Self {
        let name = name.filter(|name| !name.is_empty());
        Self { kind, name, player: None, ruleset, points: None, file: 0 }
    }

    /// Its name, or else its sort.
    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(match self.kind {
            SourceKind::Catalogue => "The catalogue",
            SourceKind::Roster => "The roster",
            SourceKind::List => "The list",
            SourceKind::Army => "The army",
        })
    }
}

/// The edition of a catalogue or roster, from its game system's name or else that system's id.
fn edition(file: Node<'_>, system_name: &str) -> Option<Ruleset> {
    const EDITIONS: [(Ruleset, &str, &str); 2] = [
        (Ruleset::Second, "2nd ed", "aa64-1e8e-66fc-9abf"),
        (Ruleset::Third, "3rd ed", "8c9a-3026-84b4-cf16"),
    ];
    let name = system_name.to_ascii_lowercase();
    let by_name = EDITIONS.iter().find(|(_, words, _)| name.contains(words));
    let by_id = || EDITIONS.iter().find(|(.., id)| file.get("gameSystemId") == *id);
    by_name.or_else(by_id).map(|&(ruleset, ..)| ruleset)
}

const UNKNOWN_EDITION: &str = "its game system is not a known edition of The Ninth Age; check the units, and choose the ruleset yourself";
