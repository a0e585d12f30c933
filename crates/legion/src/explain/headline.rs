//! The one sentence that a player would say.

use oddsmith_core::words::{self, percent};
use oddsmith_dice::Distribution;

use super::{VISIBLE, counts_models, mean};
use crate::sequence::Matchup;
use crate::{Advice, AttackReport, RolledDie, Token, Unit};

pub(super) fn attack(matchup: &Matchup, report: &AttackReport) -> String {
    match &report.advice {
        _ if matchup.attacker.dice() == 0 => "No attack dice, so no wounds.".to_owned(),
        Some(advice) => advised(advice),
        None => damage(matchup.unit, &report.wounds),
    }
}

/// The most that the wounds do at least half of the time, or else the least that they can do.
pub(super) fn damage(unit: Unit, wounds: &Distribution) -> String {
    let likely = |count: &Distribution| {
        let most = (1..=count.max()).rev().find(|&n| count.at_least(n) >= 0.5 - 1e-12).unwrap_or(1);
        let or_more = if most < count.max() { " or more" } else { "" };
        let plural = if count.max() > 1 { "s" } else { "" };
        (format!("{most}{or_more}"), plural, how_often(count.at_least(most)))
    };
    let models = unit.models_defeated(wounds);
    match unit.defeated(wounds) {
        _ if wounds.max() == 0 => "Cannot wound this defender.".to_owned(),
        Some(chance) if chance >= 0.5 || (chance >= 0.1 && !counts_models(unit)) => {
            format!("Defeats the unit {}.", how_often(chance))
        }
        _ if counts_models(unit) && models.at_least(1) >= 0.1 => {
            let (count, plural, often) = likely(&models);
            format!("Defeats {count} model{plural} {often}.")
        }
        _ => {
            let (count, plural, often) = likely(wounds);
            format!("Deals {count} wound{plural} {often}.")
        }
    }
}

pub(super) fn how_often(chance: f64) -> String {
    match percent(chance).as_str() {
        "100%" => "every time".to_owned(),
        share => format!("{share} of the time"),
    }
}

fn advised(advice: &Advice) -> String {
    let gain = if advice.gain < VISIBLE {
        "a very slight gain".to_owned()
    } else {
        format!("+{} wounds on average", mean(advice.gain))
    };
    match (advice.token, &advice.reroll[..]) {
        (Token::None, _) => {
            format!("Keep this roll: {} wounds on average.", mean(advice.stand_pat_mean))
        }
        (_, []) => format!("Spend an aim for Duelist, rerolling nothing: {gain}."),
        (token, dice) => format!("Spend an {} on {}: {gain}.", token.value(), named(dice)),
    }
}

/// Sorted dice in words: "2 red blanks and 1 white hit".
pub(super) fn named(dice: &[RolledDie]) -> String {
    let alike = dice.chunk_by(|one, next| one == next).map(|alike| {
        let name = format!("{} {}", alike[0].colour().value(), alike[0].face().value());
        words::count(alike.len() as u32, &name, &format!("{name}s"))
    });
    words::list(alike, "and")
}
