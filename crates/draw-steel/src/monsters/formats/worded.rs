//! What Forge Steel and the Steel Compendium share: tiers and targets written out as text.

use super::TIERS;
use crate::DamageType;
use crate::monsters::item::{Bonus, Item, ItemKind, Tier, target_count};
use crate::monsters::monster::CHARACTERISTICS;
use crate::monsters::node::Node;

const PROSE_KEYS: [&str; 10] = [
    "description",
    "text",
    "effect",
    "preEffect",
    "trigger",
    "target",
    "sections",
    "tier1",
    "tier2",
    "tier3",
];

const COUNTS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Reads the keywords and the target of an ability.
pub(super) fn read_attack(item: &mut Item, ability: &Node<'_>) {
    item.strike = ability.get("keywords").lists("strike");
    let first = ability.get("target").word().split_whitespace().next().unwrap_or_default();
    let spelled = COUNTS.iter().position(|count| count.eq_ignore_ascii_case(first));
    let count = spelled.map(|index| index as i32 + 1).or_else(|| first.parse().ok());
    item.targets = count.and_then(target_count);
}

/// Gathers the prose and the power rolls under `node`. `bonus` reads what a roll adds.
pub(super) fn read_body(
    item: &mut Item,
    node: &Node<'_>,
    scores: [Option<i32>; 5],
    bonus: fn(&Node<'_>) -> Option<Bonus>,
) {
    if TIERS.iter().any(|tier| node.get(tier).value.is_string()) {
        let tiers = TIERS.map(|tier| damage(&node.get(tier), scores));
        if tiers.iter().any(|tier| tier.number().is_some()) {
            // These formats have no flag for a test, but only a test hurts most at tier 1.
            item.marked_reactive |= item.damage.is_empty() && tiers[0].value() > tiers[2].value();
            item.damage.push(tiers);
        }
        item.bonuses.extend(bonus(node));
    }
    // A file may list its tiers in any order.
    let mut tiers = TIERS.into_iter().filter(|&tier| node.value.get(tier).is_some());
    for (key, child) in node.members() {
        let tier = if TIERS.contains(&key) { tiers.next() } else { None };
        let child = tier.map_or(child, |tier| node.get(tier));
        if PROSE_KEYS.contains(&key) {
            let listed =
                if child.value.is_array() { child.children() } else { vec![child.clone()] };
            item.prose.extend(listed.iter().filter_map(Node::text));
        }
        read_body(item, &child, scores, bonus);
    }
}

/// The number that a tier starts with, unless it counts something else: "2 squares".
fn damage(tier: &Node<'_>, scores: [Option<i32>; 5]) -> Tier {
    let Some((number, rest)) = tier.leading_number() else { return Tier::Nothing };
    let clause = rest.split([';', '.']).next().unwrap_or_default().trim().to_lowercase();
    if !(clause.is_empty() || clause.contains("damage") || DamageType::named(&clause).is_some()) {
        return Tier::Nothing;
    }
    let Some(added) = clause.strip_prefix('+') else { return Tier::Plain(number) };
    let letter = added.split([' ', ',']).find(|word| !word.is_empty()).unwrap_or_default();
    match CHARACTERISTICS.iter().position(|name| *name == letter || name[..1] == *letter) {
        Some(index) => Tier::WithScore(number, scores[index].unwrap_or(0)),
        None => Tier::Plain(number),
    }
}

/// What a minion gains from its captain, as an effect on the monster.
pub(super) fn with_captain(benefit: &Node<'_>) -> Option<Item> {
    Some(Item {
        root: benefit.at.clone(),
        name: "With Captain".to_owned(),
        kind: ItemKind::Effect,
        prose: vec![benefit.text().filter(|_| !benefit.is("-"))?],
        ..Item::default()
    })
}
