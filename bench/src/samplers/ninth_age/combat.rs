//! A whole combat, played as at the table. Side 0 is the attacker.

use oddsmith::internal::ninth_age::{Charge, Combat, Facing, Height, LibraryRule, Ruleset};

use super::Dice;
use super::attack::wounds;
use super::fighter::{By, Fighter, Mood, Strike};

/// The Health Points that each side has left.
type Health = [u32; 2];

pub(super) struct Fight {
    sides: [Fighter; 2],
    charge: Option<Charge>,
    charging: bool,
    third_edition: bool,
    most_rounds: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    ChargeFails,
    Breaks(usize),
    WipedOut(usize),
    BothWipedOut,
    Fighting,
}

/// How one fight went.
#[cfg_attr(not(test), expect(dead_code, reason = "the benchmark counts only endings"))]
pub(super) struct Played {
    pub(super) ending: Ending,
    pub(super) rounds: usize,
    pub(super) lost: Health,
}

impl Fight {
    pub(super) fn new(combat: &Combat) -> Self {
        Self {
            sides: [0, 1].map(|side| Fighter::new(combat, side)),
            charge: combat.charge.clone(),
            charging: combat.charging,
            third_edition: combat.ruleset == Ruleset::Third,
            most_rounds: combat.rounds,
        }
    }

    pub(super) fn play(&self, dice: &mut Dice) -> Played {
        let start = self
            .sides
            .each_ref()
            .map(|side| side.profile.models * side.profile.wounds - side.profile.wounds_taken);
        let arrives = self.charge.as_ref().is_none_or(|charge| lands(charge, dice));
        let mut ending = if arrives { Ending::Fighting } else { Ending::ChargeFails };
        let (mut health, mut rounds) = (start, 0);
        while ending == Ending::Fighting && rounds < self.most_rounds {
            ending = self.round(&mut health, rounds == 0, dice);
            rounds += 1;
        }
        Played { ending, rounds, lost: [0, 1].map(|side| start[side] - health[side]) }
    }

    fn round(&self, health: &mut Health, first_round: bool, dice: &mut Dice) -> Ending {
        let start = *health;
        self.strike(health, first_round, dice);
        if let Some(ending) = wipe_out(*health) {
            return ending;
        }
        let counted = if self.third_edition { start } else { *health };
        let score =
            |side: usize| (start[1 - side] - health[1 - side]) as i32 + self.bonus(side, counted);
        let lead = score(0) - score(1) + i32::from(first_round && self.charging);
        let (loser, margin) = (usize::from(lead > 0), lead.unsigned_abs());
        let unit = &self.sides[loser];
        if unit.has(LibraryRule::Unstable) {
            health[loser] = health[loser].saturating_sub(margin);
            return wipe_out(*health).unwrap_or(Ending::Fighting);
        }
        let holds = margin == 0
            || unit.has(LibraryRule::Unbreakable)
            || passes_test(unit, self.penalty(loser, margin, *health), dice);
        if holds { Ending::Fighting } else { Ending::Breaks(loser) }
    }

    fn strike(&self, health: &mut Health, first_round: bool, dice: &mut Dice) {
        let afraid = self.sides.iter().any(|unit| unit.daunted && !passes_test(unit, 0, dice));
        let strikes = [0, 1].map(|side| {
            let pressing =
                self.third_edition && self.steadfast(side, *health) && self.solid(side, *health);
            self.sides[side].strikes(Mood { first_round, afraid, pressing })
        });
        for step in (0..=10).rev() {
            let dealt = [0, 1].map(|side| {
                let now = strikes[side].iter().filter(|strike| strike.step == step);
                now.map(|strike| self.roll(strike, side, *health, dice)).sum::<u32>()
            });
            *health = [health[0].saturating_sub(dealt[1]), health[1].saturating_sub(dealt[0])];
            if health.contains(&0) {
                return;
            }
        }
    }

    fn roll(&self, strike: &Strike, side: usize, health: Health, dice: &mut Dice) -> u32 {
        let (unit, volley) = (&self.sides[side], &strike.volley);
        let attacks = match strike.by {
            By::OneModel => volley.attacks(dice),
            By::Ranks { supporting, champion } => {
                let ((own, length), (enemies, each)) =
                    (self.edge(side, health), self.edge(1 - side, health));
                let (contact, models) =
                    (own.min(enemies * each / length + 2), self.models(side, health));
                let behind = |rank| contact.min(models.saturating_sub(rank * unit.profile.width));
                let supporters: u32 = (1..=supporting).map(behind).sum();
                let front: u32 = (0..contact).map(|_| volley.attacks(dice)).sum();
                let support =
                    (0..supporters).map(|_| volley.attacks(dice).min(unit.support_attacks));
                front + support.sum::<u32>() + champion
            }
        };
        wounds(&volley.attack, attacks, dice)
    }

    fn models(&self, side: usize, health: Health) -> u32 {
        health[side].div_ceil(self.sides[side].profile.wounds)
    }

    /// The models along the engaged side, and the length of each.
    fn edge(&self, side: usize, health: Health) -> (u32, u32) {
        let (unit, models) = (&self.sides[side], self.models(side, health));
        match unit.facing {
            Facing::Flank => (models.div_ceil(unit.profile.width), unit.base.1),
            _ => (models.min(unit.profile.width), unit.base.0),
        }
    }

    fn full_ranks(&self, side: usize, health: Health) -> u32 {
        let (unit, models) = (&self.sides[side], self.models(side, health));
        let width = unit.profile.width;
        if width < unit.rank_width || unit.has(LibraryRule::LightTroops) {
            return 0;
        }
        let ranks = models / width + u32::from(models % width >= unit.rank_width);
        let disrupted = self.third_edition && unit.facing != Facing::Front;
        if disrupted { ranks.saturating_sub(self.full_ranks(0, health)) } else { ranks }
    }

    fn steadfast(&self, side: usize, health: Health) -> bool {
        self.full_ranks(side, health) > self.full_ranks(1 - side, health)
    }

    fn solid(&self, side: usize, health: Health) -> bool {
        let standard = self.sides[side].profile.height == Height::Standard;
        self.full_ranks(side, health) >= 2 + u32::from(standard)
    }

    fn bonus(&self, side: usize, health: Health) -> i32 {
        let (profile, full) = (&self.sides[side].profile, self.full_ranks(side, health) as i32);
        let line = self.models(side, health).min(profile.width) >= 8;
        let ranks = if self.third_edition {
            full.min(4)
        } else {
            (full - 1).clamp(0, 3) * i32::from(!line)
        };
        let position = match self.sides[1 - side].facing {
            Facing::Front => 0,
            _ if self.third_edition => 2,
            facing => 1 + i32::from(facing == Facing::Rear) + i32::from(full > 0),
        };
        let standards = i32::from(profile.standard_bearer) + i32::from(profile.battle_standard);
        ranks + position + standards + profile.score_bonus
    }

    fn penalty(&self, loser: usize, margin: u32, health: Health) -> u32 {
        let (unit, steadfast) = (&self.sides[loser], self.steadfast(loser, health));
        let disrupted = unit.facing != Facing::Front && self.full_ranks(0, health) >= 2;
        match (steadfast, self.third_edition) {
            _ if unit.has(LibraryRule::Stubborn) => 0,
            (true, false) if !disrupted => 0,
            (true, true) if self.solid(loser, health) => 0,
            (true, true) => margin.min(2),
            _ => margin,
        }
    }
}

fn wipe_out(health: Health) -> Option<Ending> {
    match health {
        [0, 0] => Some(Ending::BothWipedOut),
        _ => health.iter().position(|&left| left == 0).map(Ending::WipedOut),
    }
}

/// Two dice, or three less the one that `drop` picks.
fn two_dice(dice: &mut Dice, drop: Option<fn(u8, u8) -> u8>) -> u32 {
    let (a, b) = (dice.roll(6), dice.roll(6));
    let Some(drop) = drop else { return (a + b).into() };
    let c = dice.roll(6);
    (a + b + c - drop(drop(a, b), c)).into()
}

fn lands(charge: &Charge, dice: &mut Dice) -> bool {
    (0..=u8::from(charge.reroll)).any(|_| {
        let roll = two_dice(dice, charge.swiftstride.then_some(u8::min));
        f64::from(roll + u32::from(charge.advance)) >= charge.distance
    })
}

fn passes_test(unit: &Fighter, penalty: u32, dice: &mut Dice) -> bool {
    let lent = unit.profile.character.as_ref().and_then(|character| character.discipline);
    let discipline = unit.profile.discipline.max(lent.unwrap_or(0));
    (0..=u8::from(unit.has(LibraryRule::RallyAroundTheFlag))).any(|_| {
        let roll = two_dice(dice, unit.has(LibraryRule::ColdBlooded).then_some(u8::max));
        roll + penalty + u32::from(unit.daunted) <= discipline.into()
    })
}
