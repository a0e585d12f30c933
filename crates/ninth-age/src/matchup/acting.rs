//! Which rules act on an attack.

use oddsmith_core::Error;

use super::{Party, Setting, Situation};
use crate::attack::Abilities;
use crate::offense::Offense;
use crate::roll::{FailureReroll, Roll, SuccessReroll, Target};
use crate::rules::{
    Change, Clause, Effect, Guard, LibraryRule, MOST_RESTRICTED, Modifier, Reroll, RuleEntry,
    RuleSet, Side, Subject, When, modified_roll, modified_stat,
};
use crate::ruleset::Ruleset;
use crate::warning::{Warning, Warnings};

/// One effect on an attack, with the rule that it comes from.
#[derive(Clone, Copy)]
pub(super) struct Acting<'a> {
    pub(super) rule: &'a str,
    pub(super) effect: Effect,
    owner: Party,
}

/// Every effect on one attack. Their order never matters.
pub(super) struct ActingRules<'a> {
    pub(super) all: Vec<Acting<'a>>,
    pub(super) striker: RuleSet,
    target: RuleSet,
    setting: Setting,
    /// A bit for each subject that an effect touches. Most are touched by none.
    touched: u16,
    pub(super) parried: bool,
    pub(super) warnings: Warnings,
}

impl<'a> ActingRules<'a> {
    pub(super) fn new(striker: &'a Offense, target: &'a Offense, setting: Setting) -> Self {
        let (own, enemy) = (striker.library(), target.library());
        let mut rules = Self {
            all: Vec::new(),
            striker: own,
            target: enemy,
            setting,
            touched: 0,
            parried: enemy.has(LibraryRule::Parry)
                && !own.has(LibraryRule::PairedWeapons)
                && setting.flanked != Some(Party::Target),
            warnings: Warnings::default(),
        };
        rules.gather(Party::Striker, striker, own);
        rules.gather(Party::Target, target, enemy);
        rules.gather_circumstances();
        rules
    }

    fn gather(&mut self, owner: Party, profile: &'a Offense, library: RuleSet) {
        for rule in library.iter() {
            self.admit(owner, rule.label(), rule.clauses());
        }
        for entry in &profile.special_rules {
            if let RuleEntry::Custom(rule) = entry {
                let acts = self.admit(owner, &rule.name, &rule.clauses);
                self.warnings |= Warning::ConditionIgnored.when(acts && rule.conditional);
            }
        }
    }

    /// Takes in the clauses that fit, and says whether any did.
    fn admit(&mut self, owner: Party, rule: &'a str, clauses: &[Clause]) -> bool {
        let side = if owner == Party::Striker { Side::Attacking } else { Side::Defending };
        let before = self.all.len();
        for clause in clauses {
            if clause.side == side && self.holds(clause.guard, owner) {
                self.warnings |= Warning::ReadAsStrength.when(clause.read_as_strength);
                self.push(owner, rule, clause.effect);
            }
        }
        self.all.len() > before
    }

    fn holds(&self, guard: Guard, owner: Party) -> bool {
        let (situation, own) = match owner {
            Party::Striker => (self.setting.situation, self.striker),
            Party::Target => (self.setting.situation.opposite(), self.target),
        };
        match guard {
            Guard::When(When::Always) => true,
            Guard::When(When::FirstRound) => situation != Situation::Later,
            Guard::When(When::Charging) => situation == Situation::Charging,
            Guard::When(When::Charged) => situation == Situation::Charged,
            Guard::Braced => {
                matches!(situation, Situation::First | Situation::Charged)
                    && self.setting.flanked != Some(owner)
            }
            Guard::StandardRuleset => self.setting.ruleset == Ruleset::Standard,
            Guard::RulebookRuleset => self.setting.ruleset != Ruleset::Standard,
            Guard::NoGreatWeapon => !own.has(LibraryRule::GreatWeapon),
            Guard::HandFree => {
                let two_handed =
                    [LibraryRule::GreatWeapon, LibraryRule::Halberd, LibraryRule::PairedWeapons];
                !two_handed.into_iter().any(|weapon| own.has(weapon))
            }
            Guard::AgainstFlaming => self.striker.has(LibraryRule::FlamingAttacks),
        }
    }

    fn gather_circumstances(&mut self) {
        if self.setting.situation == Situation::Charging {
            self.push(Party::Striker, "Charging", Effect::add(Subject::Agility, 1));
        }
        if let Some(afraid) = self.setting.afraid {
            let harder = if afraid == Party::Striker { 1 } else { -1 };
            self.push(afraid, LibraryRule::Fear.label(), Effect::add(Subject::Hit, harder));
        }
        if self.setting.pressing {
            let effect = Effect::Modify(Subject::Wound, Modifier::PRESSING);
            self.push(Party::Striker, "Steadfast and solid", effect);
        }
        // Last, because it gives way to every other penalty.
        if self.target.has(LibraryRule::Distracting)
            && !self.modifiers(Subject::Hit).any(|other| matches!(other.change, Change::Add(1..)))
        {
            self.push(
                Party::Target,
                LibraryRule::Distracting.label(),
                Effect::add(Subject::Hit, 1),
            );
        }
    }

    fn push(&mut self, owner: Party, rule: &'a str, effect: Effect) {
        self.touched |= effect.subject().map_or(0, |subject| 1 << subject as u8);
        self.all.push(Acting { rule, effect, owner });
    }

    fn touches(&self, subject: Subject) -> bool {
        self.touched >> subject as u8 & 1 == 1
    }

    fn modifiers(&self, subject: Subject) -> impl Iterator<Item = Modifier> + Clone {
        self.all.iter().filter_map(move |acting| match acting.effect {
            Effect::Modify(own, modifier) if own == subject => Some(modifier),
            _ => None,
        })
    }

    pub(super) fn stat(&self, subject: Subject, printed: impl Into<i64>) -> i64 {
        let printed = printed.into();
        if self.touches(subject) {
            modified_stat(printed, self.modifiers(subject))
        } else {
            printed
        }
    }

    pub(super) fn roll(&self, subject: Subject, base: i64, settle: fn(i64) -> Target) -> Roll {
        if !self.touches(subject) {
            return Roll { target: settle(base), ..Roll::NONE };
        }
        let rerolls = |dice| self.all.iter().any(|it| it.effect == Effect::Reroll(subject, dice));
        Roll {
            target: modified_roll(base, self.modifiers(subject), settle),
            failures: match (rerolls(Reroll::Failed), rerolls(Reroll::Ones)) {
                (true, _) => FailureReroll::All,
                (false, true) => FailureReroll::Ones,
                (false, false) => FailureReroll::None,
            },
            successes: if rerolls(Reroll::Successful) {
                SuccessReroll::All
            } else {
                SuccessReroll::None
            },
        }
    }

    pub(super) fn abilities(&self) -> Abilities {
        let granted = self.all.iter().filter_map(|acting| match acting.effect {
            Effect::Grant(ability) => Some(ability),
            _ => None,
        });
        granted.collect()
    }

    /// Refuses more restricted modifiers on one value than can be tried in every order.
    pub(super) fn check(&self) -> Result<(), (Party, Error)> {
        let restricted = self.all.iter().filter_map(|acting| match acting.effect {
            Effect::Modify(subject, Modifier { limit: Some(_), .. }) => {
                Some((subject, acting.owner))
            }
            _ => None,
        });
        for (subject, _) in restricted.clone() {
            let mut rivals = restricted.clone().filter(|&(other, _)| other == subject);
            if let Some((_, owner)) = rivals.nth(MOST_RESTRICTED) {
                let problem = format!(
                    "more than {MOST_RESTRICTED} restricted modifiers act on one value ({}); \
                     remove some",
                    subject.name()
                );
                return Err((owner, Error::at("specialRules", problem)));
            }
        }
        Ok(())
    }
}
