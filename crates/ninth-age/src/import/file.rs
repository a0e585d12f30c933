//! Tells what a file is from its content, and reads the sorts that hold one army.

use oddsmith_core::{Error, json, words};
use serde_json::{Value, json};

use super::list::{self, List};
use super::lookup::Lookup;
use super::node::Node;
use super::{Found, ImportedUnit, Source, SourceKind, UNKNOWN_EDITION, edition, roster, xml};
use crate::Army;

pub(super) enum Parsed<'a> {
    Xml(roxmltree::Document<'a>),
    Json(Value),
    Text(&'a str),
}

pub(super) enum Content<'a> {
    GameSystem(Node<'a>),
    Catalogue(Node<'a>),
    Roster(Node<'a>),
    List(List),
    Army(Army),
}

impl<'a> Parsed<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, Error> {
        match text.trim_start().chars().next() {
            None => Err(Error::new("the file is empty")),
            Some('<') => xml::parse(text).map(Self::Xml),
            Some('{') => json::parse_file(text).map(Self::Json),
            Some('/' | '`') if ["\"roster\"", "\"units\""].iter().any(|key| text.contains(key)) => {
                Err(Error::new(json::SURROUNDED))
            }
            Some(_) => Ok(Self::Text(text)),
        }
    }

    pub(super) fn content(&self) -> Result<Content<'_>, Error> {
        match self {
            Self::Text(text) => list::read(text).map(Content::List),
            Self::Xml(document) => {
                let root = document.root_element();
                let tag = root.tag_name().name();
                Content::tagged(tag, Node::Xml(root)).ok_or_else(|| {
                    Error::new(format!(
                        "expected a catalogue, a game system or a roster, found XML of {}",
                        words::quoted(tag)
                    ))
                })
            }
            Self::Json(value) => {
                let mut members = value.as_object().into_iter().flatten();
                let tree = members.find_map(|(key, root)| Content::tagged(key, Node::Json(root)));
                tree.map_or_else(|| army(value).map(Content::Army), Ok)
            }
        }
    }
}

/// An army file, or an earlier import's own JSON.
fn army(document: &Value) -> Result<Army, Error> {
    let units = document["units"].as_array().ok_or_else(|| {
        Error::new("expected a roster, with a \"roster\" key, or an army, with a \"units\" list")
    })?;
    if !document["warnings"].is_array() {
        return Army::from_document(document.clone());
    }
    let profiles: Vec<_> = units.iter().map(|unit| &unit["profile"]).collect();
    let source = &document["sources"][0];
    Army::from_document(
        json!({"name": source["name"], "ruleset": source["ruleset"], "units": profiles}),
    )
}

impl<'a> Content<'a> {
    fn tagged(tag: &str, root: Node<'a>) -> Option<Self> {
        match tag {
            "gameSystem" => Some(Self::GameSystem(root)),
            "catalogue" => Some(Self::Catalogue(root)),
            "roster" => Some(Self::Roster(root)),
            _ => None,
        }
    }

    pub(super) fn game_system(&self) -> Option<Node<'a>> {
        if let Self::GameSystem(root) = *self { Some(root) } else { None }
    }

    pub(super) fn catalogue(&self) -> Option<Node<'a>> {
        if let Self::Catalogue(root) = *self { Some(root) } else { None }
    }

    /// The army that it holds, if it is one army.
    pub(super) fn army(self, lookup: &Lookup<'_>) -> Result<Option<Found>, Error> {
        Ok(match self {
            Self::GameSystem(_) | Self::Catalogue(_) => None,
            Self::Roster(root) => Some(from_roster(root, lookup)?),
            Self::List(list) => Some(from_list(list, lookup)),
            Self::Army(army) => {
                let unit =
                    |unit: crate::UnitDraft| ImportedUnit::from_profile(unit.0, army.ruleset);
                let source = Source::new(SourceKind::Army, army.name, army.ruleset);
                Some(Found::totalled(source, army.units.into_iter().map(unit).collect(), None))
            }
        })
    }
}

fn from_roster(root: Node<'_>, lookup: &Lookup<'_>) -> Result<Found, Error> {
    let ruleset = edition(root, &root.get("gameSystemName"));
    let (units, others): (Vec<_>, Vec<_>) =
        roster::units(root)?.into_iter().partition(roster::is_unit);
    super::check_unit_count(units.len() + others.len())?;
    if units.is_empty() {
        return Err(Error::new("the roster has no units"));
    }
    let unit = |unit| ImportedUnit::new(unit, lookup.preset(&unit.name), ruleset);
    let source = Source::new(SourceKind::Roster, Some(root.name()), ruleset);
    let army_wide: f64 = others.iter().map(super::selection::Selection::total_points).sum();
    let stated = root.points()?.map(|total| total - army_wide);
    let mut found = Found::totalled(source, units.iter().map(unit).collect(), stated);
    let unused = others.iter().map(|other| format!("{} is no unit, and was not used", other.name));
    found.warnings.extend(unused.chain(ruleset.is_none().then(|| UNKNOWN_EDITION.to_owned())));
    Ok(found)
}

fn from_list(list: List, lookup: &Lookup<'_>) -> Found {
    let units: Vec<_> = list.lines.iter().map(|line| lookup.unit(line)).collect();
    let ruleset = units.iter().find_map(|unit| unit.ruleset);
    let source =
        Source { player: list.player, ..Source::new(SourceKind::List, list.army, ruleset) };
    let mut found = Found::totalled(source, units, list.total);
    found.warnings.extend(list.warnings);
    found
}

impl Found {
    /// An army with its units' points added up, and checked against the total that it states.
    fn totalled(source: Source, units: Vec<ImportedUnit>, stated: Option<f64>) -> Self {
        let sum: f64 = units.iter().map(|unit| unit.points).sum();
        let warning = stated.filter(|&stated| !list::same(stated, sum)).map(|stated| {
            format!("its units add up to {sum} points, but its total says {stated}; look for a lost or changed line")
        });
        Self {
            source: Source { points: Some(sum), ..source },
            units,
            warnings: warning.into_iter().collect(),
        }
    }
}
