//! A unit's special rules, each with its effect in words.

use leptos::prelude::*;
use oddsmith::internal::core::Read;
use oddsmith::internal::ninth_age::{LibraryRule, RuleEntry};
use serde_json::Value;

use super::rule_builder::{self, Edit};
use crate::controls::{Offer, button, icon_button, picker, problem};
use crate::reactive::live;
use crate::state::Place;

const ELSEWHERE: &str = "Aegis, Fortitude (Regeneration), Multiple Wounds, Impact Hits and Stomps are \
    fields of the unit. For others, such as Devastating Charge, make a custom rule.";

/// A rule that a unit has, as a flag or as an entry of its list.
#[derive(Clone, PartialEq)]
struct Held {
    /// Its path under the unit.
    path: String,
    name: String,
    effect: String,
    custom: bool,
}

/// The list with its buttons, and the rules' names in a line.
pub(super) fn rules(unit: Place, in_combat: bool) -> (AnyView, Signal<String>) {
    let list = unit.at("specialRules");
    let held = Memo::new(move |_| unit.with(held_by));
    let editing = RwSignal::new(None);
    let offers = Signal::derive(move || {
        // Only extra ranks add up, so every other rule is offered once.
        let wanted = |rule: &&LibraryRule| {
            let has = held.with(|held| held.iter().any(|other| other.name == rule.value()));
            (in_combat || !rule.combat_only()) && (!has || **rule == LibraryRule::FightInExtraRank)
        };
        let offer = |rule: &LibraryRule| Offer {
            key: rule.value(),
            label: rule.label(),
            aliases: LibraryRule::CHOICES[*rule as usize].aliases,
            help: rule.effect(),
            group: rule.group().label(),
        };
        LibraryRule::ALL.iter().filter(wanted).map(offer).collect()
    });
    let pick = Callback::new(move |name: &'static str| {
        match LibraryRule::named(name).and_then(LibraryRule::flag) {
            Some(flag) => unit.at(flag).set(true.into()),
            None => _ = list.push(name.into()),
        }
    });
    let row = move |rule: Held| {
        let place = unit.at(&rule.path);
        let edit = rule.custom.then(|| {
            icon_button("pencil", format!("Edit {}", rule.name), move || {
                editing.set(Some(Edit { rule: place, is_new: false }));
            })
        });
        view! {
            <li class="held">
                <div><b>{rule.name.clone()}</b>" "<small>{rule.effect}</small></div>
                {edit}
                {icon_button("close", format!("Remove {}", rule.name), move || place.remove())}
            </li>
        }
    };
    let body = view! {
        <ul class="held-list">{live(move || held.get().into_iter().map(row).collect_view())}</ul>
        {problem(list)}
        <div class="actions">
            {picker("Add rule", offers, ELSEWHERE, pick)}
            {button("pencil", "Custom rule", move || editing.set(Some(Edit { rule: list.push(rule_builder::fresh()), is_new: true })))}
        </div>
        {rule_builder::builder(editing)}
    };
    let names = Signal::derive(move || {
        held.with(|held| held.iter().map(|rule| rule.name.as_str()).collect::<Vec<_>>().join(", "))
    });
    (body.into_any(), names)
}

/// An entry's name and its effect, or else why it cannot be read.
pub(super) fn worded(entry: &Value) -> (String, String) {
    match RuleEntry::read(entry, &RuleEntry::SHAPE) {
        Ok(rule) => (rule.name().to_owned(), rule.effect()),
        Err(error) => (
            entry.as_str().or(entry["name"].as_str()).unwrap_or("Custom rule").to_owned(),
            format!("Not usable yet: {error}."),
        ),
    }
}

fn held_by(unit: &Value) -> Vec<Held> {
    let flags = LibraryRule::ALL.iter().filter_map(|rule| {
        let flag = rule.flag().filter(|flag| unit[flag] == true)?;
        Some(Held {
            path: flag.to_owned(),
            name: rule.value().to_owned(),
            effect: rule.effect().to_owned(),
            custom: false,
        })
    });
    let entries =
        unit["specialRules"].as_array().into_iter().flatten().enumerate().map(|(index, entry)| {
            let (name, effect) = worded(entry);
            Held { path: format!("specialRules.{index}"), name, effect, custom: entry.is_object() }
        });
    flags.chain(entries).collect()
}
