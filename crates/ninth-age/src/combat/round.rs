//! The strikes of one round: from a state to the chance of each state after step 0.

use std::cell::OnceCell;

use super::board::Board;
use super::engagements::Engagements;
use super::exchange::Exchange;
use super::formation::Formations;
use super::lanes::Lanes;
use super::sides::{BySide, Role};
use super::strike::{FIRST_STEP, strikes};
use super::unit::Losses;
use super::volley::Volleys;
use super::{Combat, Timing};
use crate::matchup::{Party, Setting};

/// What one unit strikes with at each step.
type Order = [Option<Volleys>; FIRST_STEP + 1];

/// What both units strike with, in every sort of round.
pub(super) struct Melee<'a> {
    combat: &'a Combat,
    formations: &'a Formations<'a>,
    engagements: BySide<Engagements>,
    /// Who tests for Fear, and the chance that it fails. Fear never works on both.
    fear: Option<(Role, f64)>,
    /// By whether it is a later round, a Fear test has failed, and the unit is pressing.
    orders: BySide<[OnceCell<Box<Order>>; 8]>,
}

impl<'a> Melee<'a> {
    pub(super) fn new(combat: &'a Combat, formations: &'a Formations<'a>) -> Self {
        let daunted = Role::BOTH.into_iter().find(|&role| formations.units[role].daunted);
        Self {
            combat,
            formations,
            engagements: BySide::new(|role| Engagements::new(formations, role)),
            fear: daunted.map(|role| (role, formations.units[role].fails_test(0))),
            orders: BySide::default(),
        }
    }

    /// Fills `board.after`, from states that agree in who is pressing. Each step may move `faint`
    /// of the whole chance to a nearby state.
    pub(super) fn play(
        &self,
        starts: &[(Losses, Lanes)],
        timing: Timing,
        faint: f64,
        board: &mut Board,
    ) {
        board.after.clear();
        let health = self.formations.health();
        let (daunted, fails) = self.fear.map_or((None, 0.0), |(role, fails)| (Some(role), fails));
        for (afraid, chance) in [(None, 1.0 - fails), (daunted, fails)] {
            if chance == 0.0 {
                continue;
            }
            let orders = BySide::new(|role| {
                self.order(role, timing, afraid, self.formations.is_pressing(role, starts[0].0))
            });
            let mut steps = (0..=FIRST_STEP)
                .rev()
                .map(|step| BySide::new(|role| orders[role][step].as_ref()))
                .filter(|volleys| volleys.attacker.or(volleys.defender).is_some());
            let exchange = |volleys| Exchange { volleys, engagements: &self.engagements, health };
            let mut last = steps.next().unwrap_or_default();
            board.start(starts, chance);
            for volleys in steps {
                board.play(&exchange(last), faint);
                last = volleys;
            }
            board.play_last(&exchange(last), faint);
        }
    }

    /// Who strikes in each step of a later round that has strikes, in the order played.
    pub(super) fn strikers(&self) -> impl Iterator<Item = BySide<bool>> {
        let orders = BySide::new(|role| self.order(role, Timing::Later, None, false));
        let strikers = move |step: usize| BySide::new(|role| orders[role][step].is_some());
        (0..=FIRST_STEP).rev().map(strikers).filter(|it| it.attacker || it.defender)
    }

    fn order(&self, role: Role, timing: Timing, afraid: Option<Role>, pressing: bool) -> &Order {
        let sort = 4 * timing as usize + 2 * usize::from(afraid.is_some()) + usize::from(pressing);
        self.orders[role][sort].get_or_init(|| {
            let afraid = afraid.map(|who| if who == role { Party::Striker } else { Party::Target });
            let setting = Setting { afraid, pressing, ..self.combat.setting(role, timing) };
            let (unit, enemy) =
                (&self.formations.units[role], &self.formations.units[role.enemy()]);
            let strikes = strikes(unit, enemy, setting);
            Box::new(std::array::from_fn(|step| {
                let now = strikes.iter().filter(|strike| strike.step == step);
                Volleys::new(now, &self.engagements[role], enemy.health as u32)
            }))
        })
    }
}
