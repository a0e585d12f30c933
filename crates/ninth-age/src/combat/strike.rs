//! Who strikes with what, and at which Agility step.

use oddsmith_dice::Distribution;

use super::unit::{ModelPart, Place, Unit, model_parts};
use crate::amount::Amount;
use crate::attack::Attack;
use crate::matchup::{Matchup, Setting, Situation};
use crate::offense::{Offense, SpecialAttacks};
use crate::profile::Height;
use crate::roll::Roll;
use crate::rules::LibraryRule;

/// Steps are played from this one down to 0.
pub(super) const FIRST_STEP: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Manner {
    Ordinary,
    Impact,
    Grind,
    Breath,
    Stomp,
}

/// One sort of attack by one part.
pub(super) struct Strike<'a> {
    pub(super) part: ModelPart<'a>,
    pub(super) manner: Manner,
    pub(super) step: usize,
    pub(super) attack: Attack,
    pub(super) crews: Vec<Crew>,
}

/// Some of the models that make a strike.
pub(super) struct Crew {
    pub(super) who: Who,
    /// The attacks that each of them makes.
    pub(super) attacks: Distribution,
}

#[derive(Clone, Copy)]
pub(super) enum Who {
    InContact,
    /// The supporters in up to this many ranks.
    Supporting(u32),
    One,
}

/// The models of a unit that can reach the enemy.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Engaged {
    pub(super) in_contact: u32,
    /// Those of the part that supports from deepest.
    pub(super) supporters: u32,
}

impl Who {
    pub(super) fn count(self, engaged: Engaged) -> u32 {
        match self {
            Self::InContact => engaged.in_contact,
            Self::Supporting(ranks) => engaged.supporters.min(ranks * engaged.in_contact),
            Self::One => engaged.in_contact.min(1),
        }
    }
}

/// Every strike that `unit` makes in one round.
pub(super) fn strikes<'a>(unit: &Unit<'a>, enemy: &Unit<'_>, setting: Setting) -> Vec<Strike<'a>> {
    let mut strikes = Vec::new();
    for part in model_parts(unit.profile) {
        let matchup = Matchup::new(part.offense, enemy.profile, setting);
        let agility = matchup.effective.agility.min(FIRST_STEP as i64) as usize;
        let rules = part.offense.library();
        let slow =
            rules.has(LibraryRule::GreatWeapon) && !rules.has(LibraryRule::LightningReflexes);
        strikes.push(Strike {
            part,
            manner: Manner::Ordinary,
            step: if slow { 0 } else { agility },
            attack: matchup.attack,
            crews: ordinary_crews(unit, part, matchup.attacks_per_model()),
        });
        if let Some(attacks) = part.special_attacks {
            strikes.extend(special_strikes(part, attacks, agility, enemy, setting));
        }
    }
    strikes.retain(|strike| !strike.crews.is_empty());
    strikes
}

fn ordinary_crews(unit: &Unit<'_>, part: ModelPart<'_>, attacks: Distribution) -> Vec<Crew> {
    let ranks = unit.supporting_ranks(part);
    let support = (ranks > 0).then(|| Crew {
        who: Who::Supporting(ranks),
        attacks: attacks.clone().capped(unit.support_attacks),
    });
    let champion = (part.place == Place::Main && unit.profile.champion)
        .then(|| Crew { who: Who::One, attacks: Distribution::constant(1) });
    let who = if part.place == Place::Character { Who::One } else { Who::InContact };
    let crews = [Crew { who, attacks }].into_iter().chain(support).chain(champion);
    crews.filter(|crew| crew.attacks.max() > 0).collect()
}

fn special_strikes<'a>(
    part: ModelPart<'a>,
    attacks: &SpecialAttacks,
    agility: usize,
    enemy: &Unit<'_>,
    setting: Setting,
) -> Vec<Strike<'a>> {
    let mut strikes = Vec::new();
    let mut add = |manner, step, who, hits: Amount, bare: &Offense| {
        if hits.max() > 0 {
            let setting = Setting { pressing: false, ..setting };
            let attack =
                Attack { hit: Roll::AUTO, ..Matchup::new(bare, enemy.profile, setting).attack };
            let crews = vec![Crew { who, attacks: hits.roll() }];
            strikes.push(Strike { part, manner, step, attack, crews });
        }
    };
    let printed = Offense::bare(part.offense.strength, part.offense.armor_penetration);
    if setting.situation == Situation::Charging && attacks.impact_hits.max() > 0 {
        add(Manner::Impact, FIRST_STEP, Who::InContact, attacks.impact_hits, &printed);
    } else {
        add(Manner::Grind, agility, Who::InContact, attacks.grind_attacks, &printed);
    }
    if let Some(breath) = &attacks.breath
        && setting.situation != Situation::Later
    {
        let bare = Offense::bare(breath.strength, breath.armor_penetration);
        let bare = Offense { flaming_attacks: breath.flaming, ..bare };
        add(Manner::Breath, agility, Who::One, breath.hits, &bare);
    }
    if enemy.profile.height == Height::Standard && !enemy.rules.has(LibraryRule::CannotBeStomped) {
        add(Manner::Stomp, 0, Who::InContact, attacks.stomp_attacks, &printed);
    }
    strikes
}
