//! Finds the stats of a text list's units by name, among presets and catalogues.

use std::collections::HashMap;

use serde_json::Value;

use super::list::{self, Line};
use super::selection::{Role, Selection};
use super::{ImportedUnit, Template, draft, names, rule_text};

pub(super) struct Lookup<'a> {
    presets: HashMap<String, &'a Value>,
    templates: HashMap<String, Template>,
}

impl<'a> Lookup<'a> {
    pub(super) fn new(given: &'a [Value]) -> Self {
        // Of presets with one name, the best has its stats typed in and the least equipment.
        let rank =
            |preset: &Value| (has_blanks(preset), preset["specialRules"].as_array().map(Vec::len));
        let mut ranked: Vec<_> = given.iter().collect();
        ranked.sort_by_key(|preset| rank(preset));
        let mut presets = HashMap::new();
        for preset in ranked {
            if let Some(name) = preset["name"].as_str() {
                presets.entry(key(name)).or_insert(preset);
            }
        }
        Self { presets, templates: HashMap::new() }
    }

    /// Of catalogue units with one name, the first with stats of its own is kept.
    pub(super) fn add_catalogues<'u>(&mut self, units: impl Iterator<Item = &'u ImportedUnit>) {
        let with_stats = units.filter_map(|unit| Some((unit, unit.template.as_ref()?)));
        for (unit, template) in with_stats.filter(|(_, template)| template.has_stats()) {
            self.templates.entry(key(&unit.name)).or_insert_with(|| template.clone());
        }
    }

    pub(super) fn preset(&self, name: &str) -> Option<&'a Value> {
        self.presets.get(&key(name)).copied()
    }

    /// The unit that a line describes. Its name, size and points are always the line's own.
    pub(super) fn unit(&self, line: &Line) -> ImportedUnit {
        let options: Vec<_> = line.options.iter().flat_map(|option| unbundled(option)).collect();
        let preset = self.preset(&line.name);
        let template =
            self.templates.get(&key(&line.name)).filter(|_| preset.is_none_or(has_blanks));
        let mut selection = match template {
            Some(template) => template.listed(line.models, &options),
            None => Selection {
                role: Role::Unit,
                children: options.iter().map(|option| Selection::named(option)).collect(),
                ..Selection::default()
            },
        };
        selection.name.clone_from(&line.name);
        let ruleset = template.and_then(Template::ruleset);
        let mut unit = ImportedUnit::sized(&selection, preset, ruleset, line.models, line.points);
        if template.is_some() && !list::same(selection.total_points(), line.points) {
            unit.notes.push(format!(
                "The catalogue prices it at {} points, so it may be of another edition than the list.",
                selection.total_points()
            ));
        }
        unit
    }
}

fn key(name: &str) -> String {
    names::key(&names::tidy(name))
}

fn has_blanks(preset: &Value) -> bool {
    preset.as_object().is_none_or(|fields| fields.values().any(|value| value == draft::BLANK))
}

/// Lists put an option's own options in brackets: `Shield (Wild Warding)`. Brackets that belong to
/// a rule or a weapon's aim stay where they are.
fn unbundled(option: &str) -> Vec<&str> {
    let (head, inside) = names::bracketed(option);
    let is_argument = inside.starts_with(|letter: char| !letter.is_alphabetic() && letter != '°');
    if inside.is_empty() || is_argument || rule_text::takes_brackets(head) {
        return vec![option];
    }
    [head].into_iter().chain(names::split(inside, ",")).collect()
}
