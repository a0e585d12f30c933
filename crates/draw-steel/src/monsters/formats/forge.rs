//! Forge Steel monsters and groups.

use serde_json::{Value, json};

use super::worded;
use crate::monsters::item::{Bonus, Item, ItemKind};
use crate::monsters::monster::{CHARACTERISTICS, Modifier, Monster, name_of};
use crate::monsters::node::Node;
use crate::{Organization, Rank};

/// A group's Malice features and lore go with its first solo, or else with its first monster.
pub(in crate::monsters) fn group(group: &Node<'_>) -> Vec<Monster> {
    let mut monsters: Vec<_> = group.get("monsters").children().iter().map(monster).collect();
    let solo = monsters.iter().position(|one| one.organization() == Some(Organization::Solo));
    if let Some(owner) = monsters.get_mut(solo.unwrap_or(0)) {
        let scores = owner.characteristics();
        let malice = features(&group.get("malice"));
        owner.items.extend(malice.iter().map(|node| Item { shared: true, ..item(node, scores) }));
        owner.prose.extend(group.get("description").text());
        for lore in group.get("information").children() {
            owner.prose.extend(lore.texts(&["name", "description"]));
        }
    }
    monsters
}

pub(in crate::monsters) fn monster(node: &Node<'_>) -> Monster {
    let (listed, features) =
        (node.get("characteristics").children(), features(&node.get("features")));
    let score = |name| {
        listed.iter().find(|entry| entry.get("characteristic").is(name))?.get("value").number()
    };
    let modifiers = |kind| {
        let all = features.iter().flat_map(|feature| feature.get("data.modifiers").children());
        let of_kind = all.filter(|modifier| modifier.get("type").is(kind));
        let read =
            |m: Node<'_>| Modifier::new(m.get("damageType").word(), m.get("value").number()?);
        of_kind.filter_map(read).collect()
    };
    let mut monster = Monster {
        root: node.at.clone(),
        name: name_of(node),

        prose: node.texts(&["description"]),
        level: node.get("level").number(),
        written_role: node.get("role.type").printed(),
        written_organization: node.get("role.organization").printed(),
        ev: node.get("encounterValue").number(),
        stamina: node.get("stamina").number(),
        free_strike: node.get("freeStrikeDamage").number(),
        scores: CHARACTERISTICS.map(score),
        immunities: modifiers("Immunity"),
        weaknesses: modifiers("Weakness"),
        ..Monster::default()
    };
    let scores = monster.characteristics();
    monster.items.extend(features.iter().map(|feature| item(feature, scores)));
    monster.items.extend(worded::with_captain(&node.get("withCaptain")));
    monster
}

/// The features of a list, with each bundle of several opened.
fn features<'a>(list: &Node<'a>) -> Vec<Node<'a>> {
    let opened = |feature: Node<'a>| match feature.get("data.features") {
        inner if inner.value.is_array() => features(&inner),
        _ => vec![feature],
    };
    list.children().into_iter().flat_map(opened).collect()
}

fn item(feature: &Node<'_>, scores: [Option<i32>; 5]) -> Item {
    let ability = feature.get("data.ability");
    let mut item = Item::new(feature, ItemKind::Feature);
    if ability.is_present() {
        item.kind = ItemKind::Ability;
        item.names.extend(ability.get("name").text());
        item.name = item.names.last().map_or(item.name, |name| name.text.trim().to_owned());
        item.signature = ability.get("cost").is("signature");
        worded::read_attack(&mut item, &ability);
    }
    worded::read_body(&mut item, feature, scores, bonus);
    item
}

/// A roll that names a characteristic, as a test does, has a bonus of 0 that means "none".
fn bonus(roll: &Node<'_>) -> Option<Bonus> {
    let named = !roll.get("characteristic").words().is_empty();
    roll.get("bonus").number().filter(|bonus| !named || bonus.value != 0).map(Bonus::Written)
}

pub(super) fn write_rank(monster: &mut Value, rank: Rank) {
    let Some(monster) = monster.as_object_mut() else { return };
    let role = monster.entry("role").or_insert(Value::Null);
    if !role.is_object() {
        *role = json!({});
    }
    role["type"] = if rank.role().is_combat() { rank.role().label() } else { "No Role" }.into();
    role["organization"] = rank.organization().label().into();
}
