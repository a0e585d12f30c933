//! The form that every rule takes before it acts: one effect, for one side, under one guard.

use super::modifier::{Change, Modifier};
use super::structured::{
    Operation, Phase, Reroll, RuleModifier, Saves, Side, SpecialRule, Stat, When,
};
use crate::attack::Ability;

/// A number that rules can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Attacks,
    OffensiveSkill,
    Strength,
    ArmorPenetration,
    Agility,
    DefensiveSkill,
    Resilience,
    Armor,
    Hit,
    Wound,
    ArmorSave,
    Aegis,
    Regeneration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Grant(Ability),
    Reroll(Subject, Reroll),
    Modify(Subject, Modifier),
}

/// What must hold for a clause to act. Only the library uses more than `When`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guard {
    When(When),
    /// The first round, when the owner neither charges nor is engaged in its flank or rear.
    Braced,
    StandardRuleset,
    RulebookRuleset,
    NoGreatWeapon,
    /// The owner has no weapon that takes both hands.
    HandFree,
    AgainstFlaming,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clause {
    pub(crate) effect: Effect,
    pub(crate) side: Side,
    pub(crate) guard: Guard,
    /// Whether it was written for the roll to wound and is taken to mean Strength.
    pub(crate) read_as_strength: bool,
}

impl Subject {
    pub(crate) fn is_roll(self) -> bool {
        self as u8 >= Self::Hit as u8
    }

    const fn is_the_targets(self) -> bool {
        use Subject::{Aegis, Armor, ArmorSave, DefensiveSkill, Regeneration, Resilience};
        matches!(self, DefensiveSkill | Resilience | Armor | ArmorSave | Aegis | Regeneration)
    }
}

impl Effect {
    pub(crate) const fn add(subject: Subject, amount: i8) -> Self {
        Self::Modify(subject, Modifier::free(Change::Add(amount)))
    }

    pub(crate) fn subject(self) -> Option<Subject> {
        match self {
            Self::Grant(_) => None,
            Self::Reroll(subject, _) | Self::Modify(subject, _) => Some(subject),
        }
    }

    /// A rule belongs to whoever rolls the die or has the stat, unless it spoils a save.
    const fn usual_side(self) -> Side {
        match self {
            Self::Grant(_)
            | Self::Reroll(_, Reroll::Successful)
            | Self::Modify(_, Modifier { change: Change::Forbid, .. }) => Side::Attacking,
            Self::Reroll(subject, _) | Self::Modify(subject, _) => {
                if subject.is_the_targets() {
                    Side::Defending
                } else {
                    Side::Attacking
                }
            }
        }
    }
}

impl Clause {
    pub(super) const fn new(effect: Effect) -> Self {
        let guard = Guard::When(When::Always);
        Self { effect, side: effect.usual_side(), guard, read_as_strength: false }
    }

    pub(super) const fn only(self, guard: Guard) -> Self {
        Self { guard, ..self }
    }

    pub(super) const fn defending(self) -> Self {
        Self { side: Side::Defending, ..self }
    }
}

impl SpecialRule {
    pub(super) fn clauses(&self) -> Vec<Clause> {
        let effect = &self.effect;
        let granted = effect.special.iter().map(|it| self.clause(Effect::Grant(it.ability)));
        let rerolls = effect.reroll.into_iter().flat_map(|reroll| {
            self.rolls().map(move |roll| self.clause(Effect::Reroll(roll, reroll)))
        });
        let modifiers = effect.modifier.iter().flat_map(|modifier| self.modifying(modifier));
        granted.chain(rerolls).chain(modifiers).collect()
    }

    fn clause(&self, effect: Effect) -> Clause {
        let usual = Clause::new(effect).only(Guard::When(self.when));
        Clause { side: self.side.unwrap_or(usual.side), ..usual }
    }

    /// Each roll that it touches, once.
    fn rolls(&self) -> impl Iterator<Item = Subject> {
        let usual = if self.is_divine_attacks() { Saves::Aegis } else { Saves::Both };
        let saves = self.save.unwrap_or(usual);
        let listed = |phase| self.target_phases.contains(&phase);
        let rolls = [
            (Subject::Hit, listed(Phase::Hit)),
            (Subject::Wound, listed(Phase::Wound)),
            (Subject::ArmorSave, listed(Phase::ArmorSave)),
            (Subject::Aegis, listed(Phase::SpecialSave) && saves != Saves::Regeneration),
            (Subject::Regeneration, listed(Phase::SpecialSave) && saves != Saves::Aegis),
        ];
        rolls.into_iter().filter_map(|(roll, touched)| touched.then_some(roll))
    }

    fn modifying(&self, written: &RuleModifier) -> Vec<Clause> {
        let on = |subject| self.clause(Effect::Modify(subject, written.modifier()));
        if let Some(stat) = written.stat.and_then(Stat::subject) {
            return vec![on(stat)];
        }
        let means_strength = written.stat.is_none()
            && written.restriction.is_none()
            && self.side != Some(Side::Defending)
            && (matches!(written.operation, Operation::Multiply | Operation::Divide)
                || matches!(written.modifier().change, Change::Add(1..)));
        let clause = |roll| match roll {
            Subject::Wound if means_strength => {
                Clause { read_as_strength: true, ..on(Subject::Strength) }
            }
            _ => on(roll),
        };
        self.rolls().map(clause).collect()
    }
}

impl Stat {
    pub(super) fn subject(self) -> Option<Subject> {
        match self {
            Self::Roll => None,
            Self::Attacks => Some(Subject::Attacks),
            Self::OffensiveSkill => Some(Subject::OffensiveSkill),
            Self::Strength => Some(Subject::Strength),
            Self::ArmorPenetration => Some(Subject::ArmorPenetration),
            Self::Agility => Some(Subject::Agility),
            Self::DefensiveSkill => Some(Subject::DefensiveSkill),
            Self::Resilience => Some(Subject::Resilience),
            Self::Armor => Some(Subject::Armor),
        }
    }
}
