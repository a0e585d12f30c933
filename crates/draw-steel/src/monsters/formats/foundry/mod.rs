//! Foundry actors. Shapes are told apart by their keys: the version that a file states is often wrong.

mod ability;

use serde_json::Value;

use crate::Rank;
use crate::monsters::item::{ActiveEffect, Item, ItemKind};
use crate::monsters::monster::{CHARACTERISTICS, Modifier, Monster, name_of};
use crate::monsters::node::Node;
use crate::monsters::number::Number;
use crate::monsters::prose::Quantity;

pub(in crate::monsters) use ability::{PowerEffect, best_score, damage_tier, power_effects, roll};

/// The objects under `system` that may hold the level, role and organization.
const HOLDERS: [&str; 2] = ["monster", "details"];

pub(in crate::monsters) fn monster(actor: &Node<'_>) -> Monster {
    let system = actor.get("system");
    let places = |paths: &[&str]| -> Vec<_> {
        let all = paths.iter().map(|path| system.get(path));
        all.filter(|place| place.is_present() && !place.value.is_object()).collect()
    };
    let number = |paths: &[&str]| Number::first(&places(paths));
    let word = |paths: &[&str]| places(paths).first().map(Node::printed).unwrap_or_default();
    let modifiers = |path| {
        let members = system.get(path).members().into_iter();
        members.filter_map(|(name, amount)| Modifier::new(name, amount.number()?)).collect()
    };
    let current = places(&["stamina.value", "attributes.stamina.value"]);
    let mut monster = Monster {
        root: actor.at.clone(),
        name: name_of(actor),

        prose: system.texts(&["biography.value", "biography.director"]),
        items: Vec::new(),
        level: number(&["monster.level", "details.level"]),
        written_role: word(&["monster.role", "details.role"]),
        written_organization: word(&["monster.organization", "details.organization"]),
        ev: number(&["ev", "monster.ev", "attributes.ev"]),
        stamina: number(&["stamina.max", "attributes.stamina", "attributes.stamina.max"]),
        current_stamina: current.iter().filter_map(Node::number).collect(),
        free_strike: number(&["monster.freeStrike"]),
        scores: CHARACTERISTICS.map(|name| number(&[&format!("characteristics.{name}.value")])),
        immunities: modifiers("damage.immunities"),
        weaknesses: modifiers("damage.weaknesses"),
    };
    let scores = monster.characteristics();
    monster.items.extend(actor.get("items").children().iter().map(|node| item(node, scores)));
    monster.items.extend(actor.get("effects").children().iter().map(|effect| Item {
        prose: effect.texts(&["description"]),
        active_effects: active_effects(effect),
        ..Item::new(effect, ItemKind::Effect)
    }));
    monster
}

fn item(node: &Node<'_>, scores: [Option<i32>; 5]) -> Item {
    let system = node.get("system");
    let mut item = Item::new(node, ItemKind::Feature);
    item.shared = system.get("type").is("none");
    item.prose = system.texts(&["story", "trigger", "target.custom", "effect", "effect.before"]);
    if node.get("type").is("ability") {
        ability::read(&mut item, &system, scores);
    }
    let closing = ["effect.after", "spend.text", "description.value", "description.director"];
    item.prose.extend(system.texts(&closing));
    for effect in system.get("effects").children().iter().chain(&node.get("effects").children()) {
        item.labels.extend(effect.get("name").text());
        item.prose.extend(effect.get("description").text());
        item.active_effects.extend(active_effects(effect));
    }
    item
}

fn active_effects(effect: &Node<'_>) -> Vec<ActiveEffect> {
    let changes = [effect.get("changes").children(), effect.get("system.changes").children()];
    let on_damage_or_stamina = |change: &Node<'_>| {
        let key = change.get("key").word().to_ascii_lowercase();
        let quantity = [
            ("immunit", Quantity::Immunity),
            ("weakness", Quantity::Weakness),
            ("damage", Quantity::Damage),
            ("stamina", Quantity::Stamina),
        ]
        .into_iter()
        .find_map(|(part, quantity)| key.contains(part).then_some(quantity))?;
        let value = change.get("value");
        Some(ActiveEffect { quantity, written: value.printed(), amount: value.number() })
    };
    changes.iter().flatten().filter_map(on_damage_or_stamina).collect()
}

/// Writes each key wherever it is present, or else beside the level.
pub(super) fn write_rank(actor: &mut Value, rank: Rank) {
    let Some(system) = actor.get_mut("system") else { return };
    for (key, word) in
        [("role", rank.role().value()), ("organization", rank.organization().value())]
    {
        let holding = |key| -> Vec<_> {
            HOLDERS.into_iter().filter(|holder| system[holder].get(key).is_some()).collect()
        };
        let holders = Some(holding(key)).filter(|some| !some.is_empty());
        for holder in holders.unwrap_or_else(|| holding("level")) {
            system[holder][key] = word.into();
        }
    }
}
