//! An ability's power roll, in the shape of system 0.6 and of the later ones.

use crate::monsters::formats::TIERS;
use crate::monsters::item::{Bonus, Item, ItemKind, Tier, target_count};
use crate::monsters::monster::CHARACTERISTICS;
use crate::monsters::node::Node;

/// One thing that a power roll does, with its particulars at each tier.
pub(in crate::monsters) struct PowerEffect<'a> {
    pub(in crate::monsters) kind: &'a str,
    pub(in crate::monsters) tiers: [Node<'a>; 3],
}

/// The node that holds the roll's `formula` and `characteristics`.
pub(in crate::monsters) fn roll<'a>(system: &Node<'a>) -> Node<'a> {
    Some(system.get("power.roll")).filter(Node::is_present).unwrap_or(system.get("powerRoll"))
}

/// The effects in the order that they apply.
pub(in crate::monsters) fn power_effects<'a>(system: &Node<'a>) -> Vec<PowerEffect<'a>> {
    let mut keyed = system.get("power.effects").children();
    let sort = |effect: &Node<'_>| effect.get("sort").value.as_f64().unwrap_or(0.0) + 0.0;
    keyed.sort_by(|a, b| sort(a).total_cmp(&sort(b)));
    let effects = keyed.iter().map(|effect| {
        let kind = effect.get("type").word();
        let particulars = effect.members().into_iter().find(|(key, _)| *key == kind);
        let particulars = particulars.map_or_else(|| effect.get(ABSENT), |(_, node)| node);
        PowerEffect { kind, tiers: TIERS.map(|tier| particulars.get(tier)) }
    });
    effects.chain(listed_effects(&system.get("powerRoll"))).collect()
}

/// A key that no file has.
const ABSENT: &str = "";

/// System 0.6 lists entries by tier. The nth entry of a type in each list makes one effect.
fn listed_effects<'a>(roll: &Node<'a>) -> Vec<PowerEffect<'a>> {
    let lists = TIERS.map(|tier| roll.get(tier).children());
    let mut effects = Vec::new();
    for kind in ["damage", "forced", "applied", "ae", "other"] {
        let mut of_kind =
            lists.each_ref().map(|list| list.iter().filter(|e| e.get("type").is(kind)));
        loop {
            let entries = of_kind.each_mut().map(Iterator::next);
            if entries.iter().all(Option::is_none) {
                break;
            }
            let tiers = entries.map(|entry| entry.cloned().unwrap_or_else(|| roll.get(ABSENT)));
            effects.push(PowerEffect { kind, tiers });
        }
    }
    effects
}

/// What `@chr` stands for: the best score among the roll's characteristics.
pub(in crate::monsters) fn best_score(roll: &Node<'_>, scores: [Option<i32>; 5]) -> i32 {
    let listed = roll.get("characteristics");
    let named = CHARACTERISTICS.iter().zip(scores).filter(|(name, _)| listed.lists(name));
    let best = named.filter_map(|(_, score)| score).max();
    best.or(scores.into_iter().flatten().max()).unwrap_or(0)
}

pub(super) fn read(item: &mut Item, system: &Node<'_>, scores: [Option<i32>; 5]) {
    let (roll, effects) = (roll(system), power_effects(system));
    let best = best_score(&roll, scores);
    item.kind = ItemKind::Ability;
    item.signature = system.get("category").is("signature");
    item.strike = system.get("keywords").lists("strike");
    item.targets = system.get("target.value").whole().and_then(target_count);
    item.marked_reactive = roll.get("reactive").value == true;
    let derived = (!effects.is_empty()).then_some(Bonus::Derived(best));
    item.bonuses.extend(roll.get("formula").number().map(Bonus::Written).or(derived));
    let named = system.get("power.effects").children();
    item.labels.extend(named.iter().filter_map(|effect| effect.get("name").text()));
    for effect in effects {
        for tier in &effect.tiers {
            let potency = tier.get("potency.value");
            item.potencies.extend(potency.number());
            item.derives_potency |= potency.word().contains("@potency");
            item.prose.extend(tier.get("display").text());
        }
        if effect.kind == "damage" {
            item.damage.push(effect.tiers.map(|tier| damage_tier(&tier, best, scores)));
        }
    }
}

/// One tier of a damage effect. `best` is what `@chr` stands for.
pub(in crate::monsters) fn damage_tier(
    tier: &Node<'_>,
    best: i32,
    scores: [Option<i32>; 5],
) -> Tier {
    let value = tier.get("value");
    let written = value.printed();
    let score = |added: &str| {
        let name = added.trim().strip_prefix('+')?.trim_start().strip_prefix('@')?;
        let letter = CHARACTERISTICS.iter().position(|full| full[..1].eq_ignore_ascii_case(name));
        letter.map(|index| scores[index].unwrap_or(0)).or((name == "chr").then_some(best))
    };
    match value.leading_number() {
        None if written.is_empty() => Tier::Blank,
        Some((number, rest)) if rest.trim().is_empty() => Tier::Plain(number),
        Some((number, rest)) if let Some(score) = score(rest) => Tier::WithScore(number, score),
        _ => Tier::Formula(written),
    }
}
