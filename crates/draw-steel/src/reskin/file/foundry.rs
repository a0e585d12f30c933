//! Where a Foundry actor keeps its damage types, conditions, movement and image.

use oddsmith_core::path::{get, get_mut, set};
use serde_json::{Map, Value};

use super::editor::Editor;
use crate::monsters::TIERS;
use crate::reskin::{Condition, DamageType, Movement};

pub(super) fn monster(editor: &mut Editor<'_>, actor: &mut Value) {
    if let Some(name) = &editor.change.name {
        put(editor, actor, "prototypeToken.name", name.as_str().into());
    }
    if let Some(image) = editor.image(&actor["img"]) {
        put(editor, actor, "img", image.into());
        put(editor, actor, "prototypeToken.texture.src", image.into());
    }
    editor.word_list(get_mut(actor, "system.monster.keywords"), Editor::keyword);
    editor.word_list(get_mut(actor, "system.statuses.immunities"), Editor::condition_word);
    for table in ["system.damage.immunities", "system.damage.weaknesses"] {
        if let Some(Value::Object(table)) = get_mut(actor, table) {
            amounts_by_type(editor, table);
        }
    }
    movement(editor, actor);
}

fn put(editor: &mut Editor<'_>, actor: &mut Value, path: &str, value: Value) {
    if set(actor, path, value).is_err() {
        editor.cannot_hold(path);
    }
}

/// The entries of the list at `path`, or the members of an object keyed by id.
fn children<'a>(parent: &'a mut Value, path: &str) -> Vec<&'a mut Value> {
    match get_mut(parent, path) {
        Some(Value::Array(entries)) => entries.iter_mut().collect(),
        Some(Value::Object(members)) => members.values_mut().collect(),
        _ => Vec::new(),
    }
}

/// An item, or one of the actor's own effects.
pub(super) fn item(editor: &mut Editor<'_>, item: &mut Value) {
    for effect in children(item, "system.power.effects") {
        for tiers in children(effect, "") {
            for name in TIERS {
                tiers.get_mut(name).into_iter().for_each(|outcome| tier(editor, outcome));
            }
        }
    }
    // System 0.6 has a list of outcomes for each tier.
    for name in TIERS {
        for outcome in children(item, &format!("system.powerRoll.{name}")) {
            tier(editor, outcome);
        }
    }
    for effect in children(item, "effects") {
        active_effect(editor, effect);
    }
    active_effect(editor, item);
}

fn tier(editor: &mut Editor<'_>, tier: &mut Value) {
    editor.word_list(tier.get_mut("types"), Editor::type_word);
    editor.word_list(tier.get_mut("ignoredImmunities"), Editor::type_word);
    if let Some(Value::Object(applied)) = tier.get_mut("effects") {
        applied_conditions(editor, applied);
    }
}

/// Renames condition keys in place. In a clash, the one that was not swapped wins.
fn applied_conditions(editor: &mut Editor<'_>, applied: &mut Map<String, Value>) {
    let swap = |key: &String| {
        let old = Condition::named(key)?;
        Some((old, editor.condition(old))).filter(|(old, new)| old != new)
    };
    let swaps: Vec<_> = applied.keys().map(swap).collect();
    let unswapped = applied.keys().zip(&swaps).filter(|(_, swap)| swap.is_none());
    let unswapped: Vec<_> = unswapped.map(|(key, _)| key.clone()).collect();
    for ((key, mut value), swap) in std::mem::take(applied).into_iter().zip(swaps) {
        let Some((old, new)) = swap else {
            applied.insert(key, value);
            continue;
        };
        if old.gains_duration_as(new) && value.is_object() && is_blank(&value["end"]) {
            value["end"] = "save".into();
        }
        if !unswapped.iter().any(|key| key == new.value()) {
            applied.entry(new.value()).or_insert(value);
        }
    }
}

fn is_blank(value: &Value) -> bool {
    value.is_null() || value == ""
}

fn active_effect(editor: &mut Editor<'_>, effect: &mut Value) {
    let statuses = effect["statuses"].as_array().into_iter().flatten();
    let mut statuses = statuses.filter_map(|status| Condition::named(status.as_str()?));
    if statuses.any(|old| old.gains_duration_as(editor.condition(old)))
        && let Some(end) = get_mut(effect, "system.end.type").filter(|end| is_blank(end))
    {
        *end = "save".into();
    }
    editor.word_list(effect.get_mut("statuses"), Editor::condition_word);
    for changes in ["changes", "system.changes"] {
        for change in children(effect, changes) {
            if let Some(Value::String(key)) = change.get_mut("key") {
                *key =
                    key.split('.').map(|word| editor.type_word(word)).collect::<Vec<_>>().join(".");
            }
        }
    }
}

fn amount(value: &Value) -> f64 {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).unwrap_or(0.0)
}

/// Moves each immunity or weakness to its new type. In a clash, the larger wins.
fn amounts_by_type(editor: &mut Editor<'_>, table: &mut Map<String, Value>) {
    let mut moved = Vec::new();
    for (key, value) in table.iter_mut().filter(|(_, value)| amount(value) != 0.0) {
        let Some(old) = DamageType::named(key) else { continue };
        let new = editor.damage_type(old);
        if new != old {
            let zero = if value.is_string() { "0".into() } else { 0.into() };
            moved.push((new, std::mem::replace(value, zero)));
        }
    }
    for (new, value) in moved {
        let held = table.entry(new.value()).or_insert(Value::Null);
        if amount(held) == 0.0 || amount(&value) > amount(held) {
            *held = value;
        }
    }
}

fn movement(editor: &mut Editor<'_>, actor: &mut Value) {
    let old = get(actor, "system.movement").cloned().unwrap_or_default();
    if old.get("types").is_none() && old.get("walk").is_some() {
        return speed_for_each_type(editor, actor, &old);
    }
    let listed = old["types"].as_array().cloned().unwrap_or_else(|| vec!["walk".into()]);
    let named = |entry: &Value| Movement::named(entry.as_str()?);
    // Some published actors list hovering among their types.
    let hovers = old["hover"] == true || listed.contains(&"hover".into());
    let mut types = listed.clone();
    if let Some(new) = editor.movement(listed.iter().filter_map(named).collect(), hovers) {
        types.retain(|entry| named(entry).is_none_or(|movement| new.contains(&movement)));
        let added = new
            .iter()
            .filter(|&&movement| !listed.iter().any(|entry| named(entry) == Some(movement)));
        types.extend(added.map(|movement| movement.value().into()));
    }
    if let Some(hover) = editor.change.hover {
        types.retain(|entry| hover || entry != "hover");
        put(editor, actor, "system.movement.hover", hover.into());
    }
    if types != listed {
        put(editor, actor, "system.movement.types", types.into());
    }
}

/// System 0.6 keeps a speed, or null, for each way of moving.
fn speed_for_each_type(editor: &mut Editor<'_>, actor: &mut Value, old: &Value) {
    let held: Vec<_> =
        Movement::ALL.iter().copied().filter(|way| amount(&old[way.value()]) > 0.0).collect();
    let speed = held.first().map_or_else(|| 5.into(), |way| old[way.value()].clone());
    if let Some(new) = editor.movement(held.clone(), false) {
        for way in Movement::ALL.iter().filter(|way| held.contains(way) != new.contains(way)) {
            let speed = if new.contains(way) { speed.clone() } else { Value::Null };
            put(editor, actor, &format!("system.movement.{}", way.value()), speed);
        }
    }
    if editor.change.hover == Some(true) {
        editor.cannot_hold("hovering");
    }
}
