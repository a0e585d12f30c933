//! Attacks, rolled one at a time.

use oddsmith::internal::ninth_age::{
    Ability, Amount, Attack, FailureReroll, Profiles, Roll, SuccessReroll, Target,
};

use super::Dice;

/// One part's attacks on one target.
pub(super) struct Volley {
    pub(super) attack: Attack,
    printed: Amount,
    /// A model's attacks after modifiers, by the number that it rolls.
    modified: Vec<u32>,
}

impl Volley {
    pub(super) fn new(profiles: &Profiles) -> Self {
        let printed = profiles.attacker.offense.attacks;
        let modified = (0..=printed.max()).map(|rolled| profiles.attacks(rolled)).collect();
        Self { attack: profiles.attack(), printed, modified }
    }

    /// Special attacks, which hit without a roll and ignore modifiers to Attacks.
    pub(super) fn of_hits(hits: Amount, mut attack: Attack) -> Self {
        attack.hit.target = Target::Auto;
        Self { attack, printed: hits, modified: (0..=hits.max()).collect() }
    }

    /// Rolls one model's number of attacks.
    pub(super) fn attacks(&self, dice: &mut Dice) -> u32 {
        self.modified[amount(self.printed, dice) as usize]
    }
}

pub(super) fn amount(amount: Amount, dice: &mut Dice) -> u32 {
    amount.throw(|sides| dice.roll(sides as u8).into())
}

/// The Health Points that so many attacks cost.
pub(super) fn wounds(attack: &Attack, attacks: u32, dice: &mut Dice) -> u32 {
    let mut unsaved = unsaved_wounds(attack, attacks, dice);
    if attack.abilities.has(Ability::RedFury) {
        unsaved += unsaved_wounds(attack, unsaved, dice);
    }
    (0..unsaved).map(|_| amount(attack.multiple_wounds, dice).min(attack.wound_cap)).sum()
}

fn unsaved_wounds(attack: &Attack, attacks: u32, dice: &mut Dice) -> u32 {
    let has = |ability| attack.abilities.has(ability);
    let mut unsaved = 0;
    for _ in 0..attacks {
        let Some(face) = passes(attack.hit, dice) else { continue };
        let poisoned =
            (face == 6 && has(Ability::Poison)) || (face >= 5 && has(Ability::PoisonOn5Plus));
        unsaved += u32::from(if poisoned { !saved(attack, dice) } else { hurts(attack, dice) });
        if face == 6 && has(Ability::Fury) {
            unsaved += u32::from(hurts(attack, dice));
        }
    }
    unsaved
}

fn hurts(attack: &Attack, dice: &mut Dice) -> bool {
    match passes(attack.wound, dice) {
        None => false,
        Some(6) if attack.abilities.has(Ability::LethalStrike) => {
            passes(attack.aegis, dice).is_none()
        }
        Some(_) => !saved(attack, dice),
    }
}

fn saved(attack: &Attack, dice: &mut Dice) -> bool {
    passes(attack.armor_save, dice).is_some() || passes(attack.special_save, dice).is_some()
}

/// The final face of a roll that passes, or 0 if it passes without a die.
fn passes(roll: Roll, dice: &mut Dice) -> Option<u8> {
    let needed = match roll.target {
        Target::Auto => return Some(0),
        Target::None => return None,
        Target::Face(needed) => needed,
    };
    let mut face = dice.roll(6);
    let again = if face >= needed {
        roll.successes == SuccessReroll::All
            || (roll.successes == SuccessReroll::Sixes && face == 6)
    } else {
        roll.failures == FailureReroll::All || (roll.failures == FailureReroll::Ones && face == 1)
    };
    if again {
        face = dice.roll(6);
    }
    (face >= needed).then_some(face)
}
