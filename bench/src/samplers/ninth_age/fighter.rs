//! One unit of a combat, with its attacks prepared for every sort of round.

use oddsmith::internal::core::{Read, Record};
use oddsmith::internal::ninth_age::{
    Combat, Facing, Height, LibraryRule, Offense, Profiles, RuleEntry, Ruleset, Situation,
    SpecialAttacks, UnitProfile,
};
use serde_json::{Value, json};

use super::attack::Volley;

pub(super) struct Fighter {
    pub(super) profile: UnitProfile,
    pub(super) facing: Facing,
    pub(super) base: (u32, u32),
    pub(super) rank_width: u32,
    pub(super) support_attacks: u32,
    pub(super) daunted: bool,
    rules: Vec<LibraryRule>,
    /// By [`Mood::index`].
    strikes: Vec<Vec<Strike>>,
}

/// What sets one round's attacks apart from another's.
#[derive(Clone, Copy)]
pub(super) struct Mood {
    pub(super) first_round: bool,
    /// Whether one of the units has failed a Fear test.
    pub(super) afraid: bool,
    pub(super) pressing: bool,
}

pub(super) struct Strike {
    pub(super) step: u32,
    pub(super) volley: Volley,
    pub(super) by: By,
}

#[derive(Clone, Copy)]
pub(super) enum By {
    /// Those in contact, so many ranks of supporters, and so many attacks from a champion.
    Ranks {
        supporting: u32,
        champion: u32,
    },
    OneModel,
}

impl Mood {
    fn index(self) -> usize {
        usize::from(self.first_round)
            + 2 * usize::from(self.afraid)
            + 4 * usize::from(self.pressing)
    }
}

impl Fighter {
    /// Side 0 is the attacker.
    pub(super) fn new(combat: &Combat, side: usize) -> Self {
        let profiles = [&combat.attacker, &combat.defender];
        let (profile, enemy) = (profiles[side], profiles[1 - side]);
        let (width, rank_width, support_attacks) = match profile.height {
            Height::Standard => (25, 5, 1),
            Height::Large => (40, 3, 3),
            Height::Gigantic => (50, 1, 5),
        };
        let width = profile.base_width.unwrap_or(width);
        let brave = [LibraryRule::Fear, LibraryRule::Fearless];
        let mut fighter = Self {
            profile: profile.clone(),
            facing: if side == 0 { Facing::Front } else { combat.facing },
            base: (width, profile.base_depth.unwrap_or(width)),
            rank_width: profile.rank_width.unwrap_or(rank_width),
            support_attacks: profile.support_attacks.unwrap_or(support_attacks),
            daunted: has(&enemy.offense, LibraryRule::Fear)
                && !brave.into_iter().any(|rule| has(&profile.offense, rule)),
            rules: profile.offense.named_rules().collect(),
            strikes: Vec::new(),
        };
        let mut enemy = enemy.clone();
        if side == 0 && combat.facing != Facing::Front {
            remove(&mut enemy.offense, LibraryRule::Parry);
        }
        for bits in 0..8 {
            let mood =
                Mood { first_round: bits & 1 > 0, afraid: bits & 2 > 0, pressing: bits & 4 > 0 };
            let situation = match (mood.first_round, combat.charging, side) {
                (false, ..) => Situation::Later,
                (true, false, _) => Situation::First,
                (true, true, 0) => Situation::Charging,
                (true, true, _) => Situation::Charged,
            };
            let round = Profiles {
                attacker: profile.clone(),
                defender: enemy.clone(),
                strikers: 1,
                situation,
                ruleset: combat.ruleset,
            };
            fighter.strikes.push(fighter.prepare(&round, mood));
        }
        fighter
    }

    pub(super) fn has(&self, rule: LibraryRule) -> bool {
        self.rules.contains(&rule)
    }

    pub(super) fn strikes(&self, mood: Mood) -> &[Strike] {
        &self.strikes[mood.index()]
    }

    fn prepare(&self, round: &Profiles, mood: Mood) -> Vec<Strike> {
        let profile = &self.profile;
        let main = (&profile.offense, &profile.special_attacks, u32::from(profile.champion));
        let others = profile.parts.iter().map(|part| (&part.offense, &part.special_attacks, 0));
        let mut strikes = Vec::new();
        for (offense, special, champion) in [main].into_iter().chain(others) {
            let by = By::Ranks { supporting: self.supporting(offense, round.ruleset), champion };
            let (ordinary, agility) = self.ordinary(round, offense, mood, by);
            strikes.push(ordinary);
            strikes.extend(special_strikes(round, offense, special, agility));
        }
        if let Some(character) = &profile.character {
            strikes.push(self.ordinary(round, &character.offense, mood, By::OneModel).0);
        }
        strikes
    }

    fn supporting(&self, offense: &Offense, ruleset: Ruleset) -> u32 {
        if self.facing != Facing::Front || has(offense, LibraryRule::Harnessed) {
            return 0;
        }
        let extra = offense.named_rules().filter(|&rule| rule == LibraryRule::FightInExtraRank);
        let line = self.profile.width >= 8 && ruleset != Ruleset::Third;
        1 + extra.count() as u32 + u32::from(has(offense, LibraryRule::Spear)) + u32::from(line)
    }

    /// A part's ordinary attacks, and its Agility step.
    fn ordinary(&self, round: &Profiles, offense: &Offense, mood: Mood, by: By) -> (Strike, u32) {
        let mut offense = offense.clone();
        if self.facing != Facing::Front && has(&offense, LibraryRule::Spear) {
            remove(&mut offense, LibraryRule::Spear);
            add(
                &mut offense,
                "hit",
                &json!({"operation": "add", "value": 1, "stat": "armorPenetration"}),
            );
        }
        if mood.afraid {
            let harder = if self.daunted { 1 } else { -1 };
            add(&mut offense, "hit", &json!({"operation": "add", "value": harder}));
        }
        if mood.pressing {
            let limit = json!({"type": "max", "value": 3});
            add(
                &mut offense,
                "wound",
                &json!({"operation": "add", "value": -1, "restriction": limit}),
            );
        }
        let last = has(&offense, LibraryRule::GreatWeapon)
            && !has(&offense, LibraryRule::LightningReflexes);
        let profiles = striking_with(round, offense);
        let agility = profiles.agility().min(10) as u32;
        (
            Strike { step: if last { 0 } else { agility }, volley: Volley::new(&profiles), by },
            agility,
        )
    }
}

fn special_strikes(
    round: &Profiles,
    part: &Offense,
    special: &SpecialAttacks,
    agility: u32,
) -> Vec<Strike> {
    let bare = |strength: u8, penetration: u8, flaming: bool| {
        let draft = json!({"strength": strength, "armorPenetration": penetration, "flamingAttacks": flaming});
        striking_with(round, Offense::from_draft(&draft).expect("printed stats")).attack()
    };
    let printed = bare(part.strength, part.armor_penetration, false);
    let impact = round.situation == Situation::Charging && special.impact_hits.max() > 0;
    let stomps = round.defender.height == Height::Standard
        && !has(&round.defender.offense, LibraryRule::CannotBeStomped);
    let in_contact = By::Ranks { supporting: 0, champion: 0 };
    let mut strikes = vec![
        (impact, 10, special.impact_hits, printed, in_contact),
        (!impact, agility, special.grind_attacks, printed, in_contact),
        (stomps, 0, special.stomp_attacks, printed, in_contact),
    ];
    strikes.extend(special.breath.iter().map(|breath| {
        let attack = bare(breath.strength, breath.armor_penetration, breath.flaming);
        (round.situation != Situation::Later, agility, breath.hits, attack, By::OneModel)
    }));
    let made = strikes.into_iter().filter(|(made, _, hits, ..)| *made && hits.max() > 0);
    made.map(|(_, step, hits, attack, by)| Strike {
        step,
        volley: Volley::of_hits(hits, attack),
        by,
    })
    .collect()
}

fn striking_with(round: &Profiles, offense: Offense) -> Profiles {
    let mut profiles = round.clone();
    profiles.attacker.offense = offense;
    profiles
}

fn has(offense: &Offense, rule: LibraryRule) -> bool {
    offense.named_rules().any(|own| own == rule)
}

fn remove(offense: &mut Offense, rule: LibraryRule) {
    offense.special_rules.retain(|entry| *entry != RuleEntry::Library(rule));
}

fn add(offense: &mut Offense, phase: &str, modifier: &Value) {
    let rule =
        json!({"targetPhases": [phase], "effect": {"type": "modifier", "modifier": modifier}});
    offense.special_rules.push(RuleEntry::read(&rule, &RuleEntry::SHAPE).expect("a rule"));
}
