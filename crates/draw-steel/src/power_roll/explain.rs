//! A power roll's odds in words.

use oddsmith_core::words::{count, decimal, fine_percent, percent, signed};
use oddsmith_core::{Block, Explanation, Note, Share, Step, Tone};

use super::tier::THRESHOLDS;
use super::{
    CRITICAL, DEFEAT, MEAN_DAMAGE, MEAN_USES, POTENCY_APPLIES, PowerRoll, PowerRollReport, TIER_3,
};
use crate::wording::tiers;

const TIERS: [(&str, Tone); 3] =
    [("Tier 1", Tone::Open), ("Tier 2", Tone::Good), ("Tier 3", Tone::Best)];

pub(super) fn explain(roll: &PowerRoll, report: &PowerRollReport) -> Explanation {
    let deals_damage = report.damage.max() > 0;
    let mut figures = Vec::from_iter(deals_damage.then(|| MEAN_DAMAGE.of(report.damage.mean())));
    if let Some(defeat) = &report.defeat {
        figures.extend([DEFEAT.of(defeat.defeat), MEAN_USES.of(defeat.mean_uses_to_defeat)]);
    }
    figures.extend(report.potency_applies.map(|chance| POTENCY_APPLIES.of(chance)));
    figures.push(TIER_3.of(report.tiers[2]));
    figures.extend(roll.main_action.then(|| CRITICAL.of(report.critical)));

    let share = |((label, tone), chance)| Share::new(label, chance, tone);
    let shares = TIERS.into_iter().zip(report.tiers).map(share).collect();
    let mut blocks = vec![Block::Shares { title: "Tier of one roll".to_owned(), shares }];
    if deals_damage {
        let title = match roll.uses {
            1 => "Damage".to_owned(),
            uses => format!("Damage over {uses} uses"),
        };
        blocks.push(Block::distribution(title, report.damage.outcomes()));
    }
    if roll.damage.is_some() || roll.potency.is_some() {
        blocks.push(by_tier(roll, report));
    }
    let extra_action = "A critical hit grants another action, whose damage is not counted here.";
    let notes = (roll.main_action && deals_damage).then(|| Note::new("extraAction", extra_action));
    Explanation {
        headline: headline(roll, report),
        figures,
        blocks,
        steps: Vec::new(),
        notes: notes.into_iter().collect(),
    }
}

fn headline(roll: &PowerRoll, report: &PowerRollReport) -> String {
    let mean = decimal(report.damage.mean(), 1);
    let uses = count(roll.uses, "use", "uses");
    match (&report.defeat, report.potency_applies) {
        (Some(odds), _) => match odds.mean_uses_to_defeat {
            None => "Deals no damage, so the target never falls.".to_owned(),
            Some(_) if odds.defeat > 0.0 => {
                format!("Defeats the target in {uses} {} of the time.", percent(odds.defeat))
            }
            Some(needed) => {
                format!("Takes {} uses on average to defeat the target.", decimal(needed, 1))
            }
        },
        _ if report.damage.max() > 0 && roll.uses > 1 => {
            format!("Deals {mean} damage on average over {uses}.")
        }
        _ if report.damage.max() > 0 => {
            format!(
                "Deals {mean} damage on average; {} of rolls reach tier 3.",
                percent(report.tiers[2])
            )
        }
        (_, Some(chance)) => format!("The effect applies {} of the time.", percent(chance)),
        _ => format!("Reaches tier 2 or better {} of the time.", percent(1.0 - report.tiers[0])),
    }
}

fn by_tier(roll: &PowerRoll, report: &PowerRollReport) -> Block {
    let columns = ["Tier", "Chance", "Damage", "Effect"];
    let row = |tier: usize| {
        let effect = roll.potent().map(|potent| if potent[tier] { "Applies" } else { "Resisted" });
        let chance = fine_percent(report.tiers[tier]);
        let cells = [TIERS[tier].0.to_owned(), chance, roll.dealt()[tier].to_string()];
        cells.into_iter().chain(effect.map(str::to_owned)).collect()
    };
    let shown = if roll.potency.is_some() { 4 } else { 3 };
    Block::table("Each tier", &columns[..shown], (0..3).map(row))
}

pub(super) fn steps(roll: &PowerRoll, report: &PowerRollReport) -> Vec<Step> {
    let mut steps = match roll.automatic_tier {
        Some(tier) => {
            vec![Step::new("tiers", "Automatic tier", format!("Every roll is tier {tier}."))]
        }
        None => edges(roll).into_iter().chain([thresholds(roll)]).collect(),
    };
    if roll.main_action {
        let sentence = "A natural 19 or 20 on a main action is a critical hit: 3 rolls in 100.";
        steps.push(Step::new("critical", "Critical hit", sentence));
    }
    if let Some(printed) = roll.damage.filter(|&printed| printed != roll.dealt()) {
        let sentence = format!(
            "{} damage + weakness {} − immunity {} deals {}.",
            tiers(printed.map(u32::cast_signed)),
            roll.weakness,
            roll.immunity,
            tiers(roll.dealt().map(u32::cast_signed)),
        );
        steps.push(Step::new("damage", "Weakness and immunity", sentence));
    }
    if let (Some(potency), Some(chance)) = (roll.potency, report.potency_applies) {
        let sentence = format!(
            "A score of {} is less than potency {} in {} of rolls.",
            signed(roll.resist),
            tiers(potency),
            percent(chance),
        );
        steps.push(Step::new("potencyApplies", "Potency", sentence));
    }
    steps
}

fn edges(roll: &PowerRoll) -> Option<Step> {
    let effect = match roll.net_edges() {
        _ if roll.edges + roll.banes == 0 => return None,
        2 => "a double edge: one tier higher",
        1 => "an edge: +2",
        0 => "no change",
        -1 => "a bane: −2",
        _ => "a double bane: one tier lower",
    };
    let (edges, banes) = (count(roll.edges, "edge", "edges"), count(roll.banes, "bane", "banes"));
    Some(Step::new("tiers", "Edges and banes", format!("{edges} and {banes} make {effect}.")))
}

fn thresholds(roll: &PowerRoll) -> Step {
    let [second, third] = THRESHOLDS;
    let sentence = format!(
        "2d10 {} needs a total of {second} for tier 2 and {third} for tier 3. \
         A natural 19 or 20 is always tier 3.",
        signed(roll.modifier()),
    );
    Step::new("tiers", "Power roll", sentence)
}
