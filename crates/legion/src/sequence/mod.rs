//! The attack sequence, a file to a step. Rerolls are the attacker's choice, and so live with the
//! [greedy](crate::greedy) and [optimal](crate::optimal) policies.

mod changes;
mod cover;
mod defense;
mod modify;
mod pierce;
mod surges;
mod trace;
mod wounds;

pub(crate) use cover::CoverRoll;
pub(crate) use defense::DefenseRoll;
pub(crate) use modify::{Incoming, Modifier, Modifiers};
pub(crate) use trace::Trace;
pub(crate) use wounds::Outcome;

use crate::pool::{MeanPool, Pools};
use crate::{Attacker, DefenseSurge, Keywords, Ruleset, Tokens, Unit};

/// One attacker against one defender.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Matchup<'a> {
    pub ruleset: Ruleset,
    pub attacker: &'a Attacker,
    pub unit: Unit,
    pub tokens: Tokens,
    pub keywords: Keywords,
}

/// What a policy makes of the attack dice.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    /// The pool once it is rerolled and its surges are converted.
    pub converted: MeanPool,
    /// The pools after Marksman and Jar'Kai, by the Pierce that Duelist and Lethal add to them.
    pub pools: Vec<(u8, Pools)>,
}

impl Matchup<'_> {
    pub(crate) fn ranged(&self) -> bool {
        !self.attacker.melee
    }

    pub(crate) fn legacy(&self) -> bool {
        self.ruleset == Ruleset::Legacy
    }

    /// How many dice one aim token rerolls.
    pub(crate) fn aim_reach(&self) -> u8 {
        2 + self.attacker.precise
    }

    pub(crate) fn dodges(&self) -> u8 {
        if self.attacker.high_velocity { 0 } else { self.tokens.dodge }
    }

    /// A dodge token may be spent with nothing to cancel, so having one is enough.
    pub(crate) fn dodging(&self) -> bool {
        self.dodges() > 0
    }

    pub(crate) fn armored(&self) -> bool {
        self.keywords.armor > 0 || self.keywords.full_armor
    }

    pub(crate) fn deflecting(&self) -> bool {
        if self.legacy() {
            (self.keywords.deflect || self.keywords.soresu) && self.dodging()
        } else {
            self.keywords.deflect && self.ranged() && !self.attacker.high_velocity
        }
    }

    pub(crate) fn surges_to_block(&self) -> bool {
        let by_dodging = self.keywords.block || (self.legacy() && self.keywords.djem_so);
        self.unit.surge == DefenseSurge::Block
            || self.deflecting()
            || (by_dodging && self.dodging())
    }
}
