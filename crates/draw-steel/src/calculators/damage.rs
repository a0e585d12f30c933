//! Damage and the free strike.

use super::{Factor, Formulas, characteristic, scale};
use crate::{Organization, Rank};

const TIER_TENTHS: [i32; 3] = [6, 11, 14];

/// The published monsters' damage at each tier, by level + damage modifier from 1 to 12.
const LADDER: [[i32; 12]; 3] = [
    [3, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 10],
    [5, 7, 8, 9, 10, 11, 12, 13, 13, 14, 15, 16],
    [7, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
];

/// What an ability's standard damage depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub(crate) strike: bool,
    pub(crate) targets: Option<u8>,
}

impl Attack {
    /// A strike, which adds the highest characteristic, at the expected number of targets.
    pub const STRIKE: Self = Self { strike: true, targets: None };

    /// Any other ability, such as an area one.
    pub const NON_STRIKE: Self = Self { strike: false, targets: None };

    /// The same against this many targets. No targets means the expected number.
    pub fn against(self, targets: u8) -> Self {
        Self { targets: (targets > 0).then_some(targets), ..self }
    }
}

/// What a monster's role, and being an elite, add to its level in the damage formulas.
pub fn damage_modifier(rank: Rank) -> i32 {
    let elite = rank.organization() == Organization::Elite && rank.role().is_combat();
    rank.role().damage_modifier() + i32::from(elite)
}

/// An ability's standard damage at tiers 1, 2 and 3.
pub fn damage(rank: Rank, attack: Attack, formulas: Formulas) -> [i32; 3] {
    damage_with(characteristic(rank, formulas), rank, attack, formulas)
}

/// The damage of a monster's free strike.
pub fn free_strike(rank: Rank, formulas: Formulas) -> i32 {
    tier_damage(0, 0, rank, formulas)
}

pub(crate) fn damage_with(
    characteristic: i32,
    rank: Rank,
    attack: Attack,
    formulas: Formulas,
) -> [i32; 3] {
    let bonus = strike_bonus(characteristic, rank, attack, formulas);
    [0, 1, 2].map(|tier| {
        let damage = tier_damage(tier, bonus, rank, formulas);
        let scaled = |targets| scale(damage as u16, targets, rank.organization(), formulas);
        attack.targets.map_or(damage, scaled)
    })
}

/// The sum behind [`damage_with`], before scaling.
pub(crate) fn damage_working(
    characteristic: i32,
    rank: Rank,
    attack: Attack,
    formulas: Formulas,
) -> String {
    let step = format!("level {} + modifier {}", rank.level(), damage_modifier(rank));
    let halved = if rank.organization().deals_half_damage() { ", halved" } else { "" };
    let bonus = match strike_bonus(characteristic, rank, attack, formulas) {
        0 => String::new(),
        bonus => format!(" + {bonus} for a strike"),
    };
    let comma = if bonus.is_empty() { "" } else { "," };
    match formulas {
        Formulas::Book => {
            format!("(4 + {step}) × 0.6 / 1.1 / 1.4{halved}, rounded up{comma}{bonus}")
        }
        Formulas::Design => format!("(4 + {step}{bonus}) × 0.6 / 1.1 / 1.4{halved}, rounded up"),
        Formulas::Ladder => format!("The ladder at {step}{halved}{comma}{bonus}"),
    }
}

fn strike_bonus(characteristic: i32, rank: Rank, attack: Attack, formulas: Formulas) -> i32 {
    let left_out = formulas == Formulas::Ladder && rank.organization() == Organization::Minion;
    if attack.strike && !left_out { characteristic } else { 0 }
}

fn tier_damage(tier: usize, bonus: i32, rank: Rank, formulas: Formulas) -> i32 {
    let modifier = damage_modifier(rank);
    let step = rank.level().get() + modifier;
    let divisor = if rank.organization().deals_half_damage() { 2 } else { 1 };
    let factor = Factor(TIER_TENTHS[tier], 10 * divisor);
    match formulas {
        Formulas::Book => factor.up(4 + step) + bonus,
        Formulas::Design => factor.up(4 + step + bonus),
        Formulas::Ladder => {
            let rung = LADDER[tier][step.min(12) as usize - 1] + (step - 12).max(0);
            let share = Factor(1, divisor);
            bonus + if modifier > 0 { share.up(rung) } else { share.down(rung) }
        }
    }
}
