//! Stat blocks of Forge Steel and the Steel Compendium, whose abilities are text already.

use oddsmith_core::words;

use super::{Feature, Looks, distance, listed, owned, power_roll};
use crate::monsters::formats::TIERS;
use crate::monsters::node::Node;
use crate::monsters::prose::plain;

pub(super) fn compendium_looks(monster: &Node<'_>) -> Looks {
    Looks {
        keywords: owned(&monster.get("ancestry").words()),
        size: monster.get("size").printed(),
        speed: monster.get("speed").printed(),
        stability: monster.get("stability").printed(),
        movement: owned(&monster.get("movement").words()),
    }
}

pub(super) fn compendium_feature(node: &Node<'_>) -> Feature {
    let [usage, distance, target] =
        ["usage", "distance", "target"].map(|key| node.get(key).printed());
    let facts = vec![usage, listed(&node.get("keywords").words()), distance, target];
    let mut feature = Feature { cost: node.get("cost").printed(), facts, ..Feature::default() };
    feature.say("Trigger", &node.get("trigger"));
    for effect in node.get("effects").children() {
        let label = [effect.get("name").words(), effect.get("cost").words()].concat().join(", ");
        feature.say(&label, &effect.get("effect"));
        let heading = match effect.get("roll").word() {
            "" => "Test".to_owned(),
            roll => plain(roll).replace("Power Roll + ", "Power roll +"),
        };
        feature.roll(heading, &tiers(&effect));
    }
    feature
}

pub(super) fn forge_looks(monster: &Node<'_>) -> Looks {
    Looks {
        keywords: owned(&monster.get("keywords").words()),
        size: monster.get("size.value").printed() + monster.get("size.mod").word(),
        speed: monster.get("speed.value").printed(),
        stability: monster.get("stability").printed(),
        movement: owned(&monster.get("speed.modes").words()),
    }
}

pub(super) fn forge_feature(node: &Node<'_>) -> Feature {
    let ability = node.get("data.ability");
    let body = if ability.is_present() { ability } else { node.get("data") };
    let malice = body.get("cost").whole().filter(|cost| *cost > 0);
    let cost = malice.map(|cost| format!("{cost} Malice")).unwrap_or_default();
    let mut feature = Feature { cost, facts: forge_facts(&body), ..Feature::default() };
    let described = Some(body.get("description")).filter(|own| !own.word().is_empty());
    feature.say("", &described.unwrap_or_else(|| node.get("description")));
    feature.say("Trigger", &body.get("type.trigger"));
    for section in body.get("sections").children() {
        feature.say("", &section);
        feature.say("", &section.get("text"));
        let spent = section.get("value").whole().filter(|spent| *spent > 0);
        let label = spent.map_or_else(|| section.get("name").printed(), |n| format!("{n} Malice"));
        feature.say(&label, &section.get("effect"));
        let roll = Some(section.get("roll")).filter(Node::is_present).unwrap_or(section);
        let named = words::list(roll.get("characteristic").words(), "or");
        let heading = match roll.get("bonus").whole().unwrap_or(0) {
            0 if !named.is_empty() => plain(&format!("Power roll + {named}")),
            bonus => power_roll(bonus),
        };
        feature.roll(heading, &tiers(&roll));
    }
    feature
}

fn forge_facts(ability: &Node<'_>) -> Vec<String> {
    let free = if ability.get("type.free").value == true { "free " } else { "" };
    let usage = ability.get("type.usage").word().to_lowercase();
    let reach = |one: &Node<'_>| {
        let [size, width, within] = ["value", "value2", "within"].map(|key| one.get(key).printed());
        distance(one.get("type").word(), &size, &width, &within) + one.get("special").word()
    };
    vec![
        format!("{free}{usage} {}", ability.get("type.order").printed()),
        listed(&ability.get("keywords").words()),
        words::list(ability.get("distance").children().iter().map(reach), "or"),
        ability.get("target").printed(),
    ]
}

fn tiers(roll: &Node<'_>) -> [String; 3] {
    TIERS.map(|tier| roll.get(tier).printed())
}
