//! Reads a catalogue: every unit of an army book, with the options that it may take.

mod choosing;
mod entry;
mod links;
mod modifier;
mod options;
mod settle;

use oddsmith_core::{Error, words};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::choosing::{Choosing, MOST_TICKS};
use self::entry::Entry;
use self::links::Linker;
pub use self::options::{Menu, MenuItem, Ticks};
use super::lookup::Lookup;
use super::node::Node;
use super::selection::{Role, Selection};
use super::{Found, ImportedUnit, Source, SourceKind, UNKNOWN_EDITION, edition};
use crate::Ruleset;

/// All that is needed to work out a catalogue's unit for any ticks. Its form may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Template {
    unit: Entry,
    ruleset: Option<Ruleset>,
    /// The player's own stats, for a unit that has none.
    preset: Option<Value>,
}

/// Reads `catalogue`, whose links may lead into its game system or into other catalogues of it.
pub(super) fn read<'a>(
    catalogue: Node<'a>,
    systems: &[Node<'a>],
    catalogues: &[Node<'a>],
    lookup: &Lookup<'_>,
) -> Result<Found, Error> {
    let system_id = catalogue.get("gameSystemId");
    let system = systems.iter().copied().find(|system| system.get("id") == system_id);
    let links = catalogue.list("catalogueLinks");
    let target_of = |link: &Node<'a>| {
        catalogues.iter().copied().find(|other| other.get("id") == link.get("targetId"))
    };
    let libraries = catalogues
        .iter()
        .copied()
        .filter(|other| links.iter().any(|link| other.get("id") == link.get("targetId")));
    let mut linker = Linker::new([catalogue].into_iter().chain(system).chain(libraries));
    let ruleset = edition(catalogue, &system.map(Node::name).unwrap_or_default());

    let (mut units, mut warnings) = (Vec::new(), Vec::new());
    let entries = linker.children(catalogue)?;
    super::check_unit_count(entries.len())?;
    for unit in entries {
        let template = Template { preset: lookup.preset(&unit.name).cloned(), unit, ruleset };
        if matches!(template.unit.role, Role::Unit | Role::Model) || template.has_stats() {
            units.push(ImportedUnit {
                template: Some(template.clone()),
                ..template.configure(&Ticks::default())?
            });
        } else {
            warnings.push(format!("{} is no unit, and was not used", template.unit.name));
        }
    }
    let absent = links.iter().filter(|link| target_of(link).is_none());
    warnings.extend(absent.map(|link| {
        format!("it draws on the catalogue {}; give that too", words::quoted(&link.name()))
    }));
    warnings.extend(broken_links(&linker, system.is_some()));
    warnings.extend(ruleset.is_none().then(|| UNKNOWN_EDITION.to_owned()));
    warnings.extend(units.is_empty().then(|| "it holds no units of its own".to_owned()));
    let source = Source::new(SourceKind::Catalogue, Some(catalogue.name()), ruleset);
    Ok(Found { source, units, warnings })
}

fn broken_links(linker: &Linker<'_>, has_system: bool) -> Option<String> {
    const SHOWN: usize = 5;
    let more = linker.broken.len().saturating_sub(SHOWN);
    let names = linker.broken.iter().take(SHOWN).map(|name| words::clipped(name));
    let names = words::list(names.chain((more > 0).then(|| format!("{more} more"))), "and");
    match (has_system, names.is_empty()) {
        (_, true) => None,
        (true, false) => Some(format!(
            "its links to {names} lead nowhere, so those options and costs may be missing"
        )),
        (false, false) => Some(format!(
            "its game system (.gst) is missing, and with it the options, rules and costs of {names}; give both files together"
        )),
    }
}

impl Template {
    /// The unit with these ticks: its stats, its points and what may be ticked next.
    pub fn configure(&self, ticks: &Ticks) -> Result<ImportedUnit, Error> {
        let mut choosing = self.choosing(ticks)?;
        choosing.settle(&[]);
        let mut unit = ImportedUnit::new(&choosing.selection(), self.preset.as_ref(), self.ruleset);
        unit.notes.extend(choosing.objections());
        unit.menu = Some(choosing.menu());
        Ok(unit)
    }

    /// The ticks for options given by name. An unknown one is refused, as is one that cannot stay.
    pub fn ticks(&self, models: Option<u32>, names: &[impl AsRef<str>]) -> Result<Ticks, Error> {
        let mut choosing = self.choosing(&Ticks { models, options: Vec::new() })?;
        let mut wanted = Vec::new();
        for name in names.iter().map(AsRef::as_ref) {
            let at = choosing.tick_named(name).ok_or_else(|| {
                let options = choosing.slots.iter().map(|slot| slot.entry.name.as_str()).skip(1);
                let hint = words::did_you_mean(name, options);
                Error::new(format!(
                    "{} has no option {}{hint}",
                    self.unit.name,
                    words::quoted(name)
                ))
            })?;
            wanted.push(at);
        }
        choosing.settle(&[]);
        let times = |at| wanted.iter().filter(|&&other| other == at).count() as u32;
        if let Some(&at) = wanted.iter().find(|&&at| choosing.count(at) < times(at)) {
            let (unit, option) = (&self.unit.name, choosing.name(at));
            return Err(Error::new(format!(
                "the catalogue does not let {unit} take {option} with these options"
            )));
        }
        let (least, most) = choosing.model_range();
        match models.filter(|models| !(least..=most).contains(models)) {
            Some(found) => Err(Error::new(format!(
                "{} takes {least} to {most} models, found {found}",
                self.unit.name
            ))),
            None => Ok(Ticks { models, options: choosing.ticks }),
        }
    }

    fn choosing(&self, ticks: &Ticks) -> Result<Choosing<'_>, Error> {
        let mut choosing = Choosing::new(&self.unit);
        if ticks.options.len() > MOST_TICKS {
            return Err(Error::at(
                "ticks.options",
                format!("more than the limit of {MOST_TICKS} options"),
            ));
        } else if let Some(id) = ticks.options.iter().find(|&&id| !choosing.is_option(id)) {
            return Err(Error::at("ticks.options", format!("the unit has no option {id}")));
        } else if ticks.models == Some(0) {
            return Err(Error::at("ticks.models", "expected 1 or more, found 0"));
        }
        choosing.ticks.clone_from(&ticks.options);
        choosing.models =
            ticks.models.filter(|_| choosing.model.is_some()).unwrap_or(choosing.models);
        Ok(choosing)
    }

    /// The unit as a text list has it, legal or not. Options that the catalogue lacks come by name.
    pub(super) fn listed(&self, models: u32, options: &[&str]) -> Selection {
        let mut choosing = Choosing::new(&self.unit);
        choosing.models = models;
        let ticked: Vec<_> = options.iter().map(|name| (name, choosing.tick_named(name))).collect();
        choosing.settle(&choosing.ticks.clone());
        let mut selection = choosing.selection();
        let left = ticked.iter().filter(|(_, at)| at.is_none_or(|at| choosing.count(at) == 0));
        selection.children.extend(left.map(|(name, _)| Selection::named(name)));
        selection
    }

    pub(super) fn has_stats(&self) -> bool {
        Choosing::new(&self.unit)
            .slots
            .iter()
            .flat_map(|slot| &slot.entry.cards)
            .any(|card| card.card.kind.is_stats())
    }

    pub(super) fn ruleset(&self) -> Option<Ruleset> {
        self.ruleset
    }
}
