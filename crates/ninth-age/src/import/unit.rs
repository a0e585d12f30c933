//! Turns a selection into a profile: its stats, then its options, then what the files leave implied.

use oddsmith_core::{Error, Fault, Record, path};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::draft::{BLANK, Draft, MAIN};
use super::rule_text::{self, Effect};
use super::selection::{CardKind, Role, Selection};
use super::stats::Bodies;
use super::{Menu, Template, names};
use crate::{Ruleset, UnitProfile};

/// One unit of a player's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImportedUnit {
    /// Its name.
    pub name: String,
    /// How many models it has. A catalogue's unit starts with the fewest.
    pub models: u32,
    /// What the whole unit costs, options included.
    pub points: f64,
    /// Its file's edition, where that can be told.
    #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
    pub ruleset: Option<Ruleset>,
    /// Whether `profile` can fight as it is. If not, `missing` and `notes` say why.
    pub has_stats: bool,
    /// The paths of the stats that must be typed into `profile`.
    pub missing: Vec<String>,
    /// The unit as an attacker or a defender. A missing stat is empty text.
    pub profile: Value,
    /// What the file calls the model's parts: the main one, then those in the profile's `parts`.
    pub part_names: Vec<String>,
    /// The options taken, as the file names them.
    pub options: Vec<String>,
    /// Every rule, option and value that has no effect in `profile`.
    pub unused: Vec<String>,
    /// What else to check, in sentences.
    pub notes: Vec<String>,
    /// The index of its file among the import's sources.
    pub source: usize,
    /// What can be ticked on a catalogue's unit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub menu: Option<Menu>,
    /// What a catalogue's unit is configured from. Only an import gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "unknown"))]
    pub template: Option<Template>,
}

impl ImportedUnit {
    /// The unit of a selection. `preset` gives the stats where the selection has none.
    pub(super) fn new(unit: &Selection, preset: Option<&Value>, ruleset: Option<Ruleset>) -> Self {
        Self::sized(unit, preset, ruleset, unit.models(), unit.total_points())
    }

    /// As [`ImportedUnit::new`], with a size and price from elsewhere.
    pub(super) fn sized(
        unit: &Selection,
        preset: Option<&Value>,
        ruleset: Option<Ruleset>,
        models: u32,
        points: f64,
    ) -> Self {
        let price = if points.fract() == 0.0 { json!(points as i64) } else { json!(points) };
        let mut draft = Draft::new(&unit.name, models, price);
        let bodies = Bodies::of(unit);
        if bodies.is_empty() {
            draft.take_stats_from(preset);
        } else {
            bodies.write(&mut draft);
        }
        let mut reader =
            Options { draft, bodies: &bodies, taken: Vec::new(), in_force: vec![unit] };
        reader.take_all(unit, MAIN);
        let Options { mut draft, taken, in_force, .. } = reader;
        bodies.add_implied_rules(&in_force, &mut draft);
        for selection in in_force {
            follow_links(selection, &mut draft);
        }
        for unread in unit.all().iter().flat_map(|selection| &selection.unread) {
            draft.leave(unread);
        }
        let finished = draft.finish();
        let mut checked = Self::from_profile(finished.profile, ruleset);
        checked.notes.extend(finished.notes);
        Self {
            part_names: bodies.part_names(),
            options: taken,
            unused: finished.unused,
            models,
            points,
            ..checked
        }
    }

    /// The unit of a profile that is already written.
    pub(super) fn from_profile(profile: Value, ruleset: Option<Ruleset>) -> Self {
        let refusal = UnitProfile::from_draft(&profile).err();
        let faults = refusal.iter().flat_map(Error::faults);
        let is_blank =
            |fault: &&Fault| path::get(&profile, &fault.path).is_some_and(|value| value == BLANK);
        let (blank, wrong): (Vec<_>, Vec<_>) = faults.partition(is_blank);
        Self {
            name: profile["name"].as_str().unwrap_or_default().to_owned(),
            models: profile["models"].as_f64().map_or(1, |models| models as u32),
            points: profile["points"].as_f64().unwrap_or(0.0),
            ruleset,
            has_stats: refusal.is_none(),
            missing: blank.iter().map(|fault| fault.path.clone()).collect(),
            profile,
            part_names: Vec::new(),
            options: Vec::new(),
            unused: Vec::new(),
            notes: wrong.iter().map(|fault| format!("{fault}.")).collect(),
            source: 0,
            menu: None,
            template: None,
        }
    }
}

/// Applies a unit's options to its draft.
struct Options<'a> {
    draft: Draft,
    bodies: &'a Bodies<'a>,
    /// The names of the options met.
    taken: Vec<String>,
    /// The selections that act on the whole unit.
    in_force: Vec<&'a Selection>,
}

impl<'a> Options<'a> {
    /// Takes the options of `owner`. Their weapons go to `part`.
    fn take_all(&mut self, owner: &'a Selection, part: usize) {
        for option in &owner.children {
            let is_heading =
                option.cards.is_empty() && option.points == 0.0 && !option.children.is_empty();
            let name = names::unlabelled(&option.name);
            let used = self.take(option, name, part);
            let is_body = self.bodies.includes(option);
            let is_model =
                option.role == Role::Model && !option.has_stats() || is_body && !option.is_mount();
            if used || !(is_heading || is_model) {
                self.taken.push(name.to_owned());
            }
            self.in_force.push(option);
            if used || is_body || is_model || is_heading || option.changes_stats {
                self.take_all(option, self.bodies.mount_part(option).unwrap_or(part));
            } else {
                self.pass_over(option, name);
            }
        }
    }

    /// Applies what an option's name says, and tells whether it says anything known.
    fn take(&mut self, option: &Selection, name: &str, part: usize) -> bool {
        let is_known = |text: &&str| rule_text::read(text).is_some();
        let mut pieces = if is_known(&name) { vec![name] } else { names::split(name, " and ") };
        // A model's own name is no rule, even if it is a Fury. "Horse and Light Troops" has one after it.
        let is_command = matches!(rule_text::read(name), Some(Effect::Command(_)));
        if (option.has_stats() || option.role == Role::Model) && !is_command {
            pieces.drain(..pieces.len().min(1));
        }
        let known = pieces.iter().any(is_known);
        for piece in pieces.into_iter().filter(|_| known) {
            self.draft.choose(piece, part);
        }
        known
    }

    /// An unknown option may stand for one model, so even known options of it are left unused.
    fn pass_over(&mut self, option: &Selection, name: &str) {
        self.draft.leave(name);
        for card in option.cards.iter().filter(|card| !is_unit_rule(option, &card.name)) {
            self.draft.mark_seen(&card.name);
        }
        for below in &option.all()[1..] {
            self.taken.push(below.name.clone());
            self.draft.leave(&format!("{} ({name})", names::unlabelled(&below.name)));
        }
    }
}

/// A rule of the whole unit belongs to no part, so its link is enough. An artefact's may be a gloss.
fn is_unit_rule(selection: &Selection, name: &str) -> bool {
    !selection.has(CardKind::Artefact)
        && rule_text::read(name).is_some_and(|effect| effect.is_on_unit())
}

/// Applies the linked rules that are sure to hold, and lists the others that nothing else covers.
fn follow_links(selection: &Selection, draft: &mut Draft) {
    for card in selection.cards.iter().filter(|card| !card.kind.is_stats()) {
        match rule_text::read(&card.name) {
            Some(_) if is_unit_rule(selection, &card.name) => draft.add(&card.name, Some(MAIN)),
            _ if draft.has_seen(&card.name) => {}
            Some(Effect::Nothing) => {}
            Some(_) => draft.leave(&format!("{} (linked, but in no profile)", card.name)),
            None => draft.leave(&card.name),
        }
    }
}
