//! Steel Compendium stat blocks. Its Markdown is read into the same tree as its JSON.

use serde_json::Value;

use super::worded;
use crate::monsters::item::{Bonus, Item, ItemKind};
use crate::monsters::monster::{CHARACTERISTICS, Modifier, Monster, name_of, organization_named};
use crate::monsters::node::Node;
use crate::{Organization, Rank, Role};

const FOR_MINIONS: &str = " for four minions";

pub(in crate::monsters) fn monster(node: &Node<'_>) -> Monster {
    let leading = |key| node.get(key).leading_number().map(|(number, _)| number);
    let modifiers = |key| {
        let read = |entry: &Node<'_>| {
            entry.trailing_number().and_then(|(amount, name)| Modifier::new(name, amount))
        };
        node.get(key).children().iter().filter_map(read).collect()
    };
    let roles = node.get("roles").words();
    let (organizations, roles): (Vec<_>, Vec<_>) = roles
        .iter()
        .flat_map(|entry| entry.split_whitespace())
        .partition(|word| organization_named(word).is_some());
    let mut monster = Monster {
        root: node.at.clone(),
        name: name_of(node),

        level: node.get("level").number(),
        written_role: roles.join(" "),
        written_organization: organizations.join(" "),
        ev: leading("ev"),
        stamina: leading("stamina"),
        free_strike: node.get("free_strike").number(),
        scores: CHARACTERISTICS.map(|name| node.get(name).number()),
        immunities: modifiers("immunities"),
        weaknesses: modifiers("weaknesses"),
        ..Monster::default()
    };
    let scores = monster.characteristics();
    monster.items.extend(node.get("features").children().iter().map(|one| item(one, scores)));
    monster.items.extend(worded::with_captain(&node.get("with_captain")));
    monster
}

fn item(feature: &Node<'_>, scores: [Option<i32>; 5]) -> Item {
    let is_ability = feature.get("feature_type").is("ability")
        || ["ability_type", "usage", "target"].iter().any(|key| feature.get(key).is_present());
    let mut item =
        Item::new(feature, if is_ability { ItemKind::Ability } else { ItemKind::Feature });
    item.signature = ["ability_type", "cost"]
        .iter()
        .any(|key| feature.get(key).word().to_lowercase().starts_with("signature"));
    let effects = feature.get("effects").children();
    item.labels.extend(effects.iter().filter_map(|effect| effect.get("name").text()));
    worded::read_attack(&mut item, feature);
    worded::read_body(&mut item, feature, scores, bonus);
    item
}

fn bonus(effect: &Node<'_>) -> Option<Bonus> {
    let (number, before) = effect.get("roll").trailing_number()?;
    before.trim_end().ends_with('+').then_some(Bonus::Written(number))
}

pub(super) fn write_rank(monster: &mut Value, rank: Rank) {
    let Some(monster) = monster.as_object_mut() else { return };
    let role = Some(rank.role()).filter(|role| role.is_combat()).map(Role::label);
    let title: Vec<_> = [rank.organization().label()].into_iter().chain(role).collect();
    let title = Value::from(title.join(" "));
    let listed = !monster.get("roles").is_some_and(Value::is_string);
    monster.insert("roles".to_owned(), if listed { vec![title].into() } else { title });
    if let Some(Value::String(ev)) = monster.get_mut("ev") {
        // A minion's EV says what it buys, and no other monster's does.
        let count = ev.find(" for ").unwrap_or(ev.len());
        if rank.organization() != Organization::Minion {
            ev.truncate(count);
        } else if count == ev.len() {
            ev.push_str(FOR_MINIONS);
        }
    }
}
