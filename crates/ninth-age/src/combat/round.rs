//! The strikes of one round: from a state to the chance of each state after step 0.

use std::cell::OnceCell;
use std::mem::swap;

use super::formation::Formations;
use super::grid::{Grid, Row, total};
use super::replies::Replies;
use super::sides::{BySide, Role};
use super::strike::{FIRST_STEP, strikes};
use super::unit::Losses;
use super::volley::{Engagements, Volleys};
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

/// The grids that a round is played on, kept from one state to the next.
pub(super) struct Board {
    /// The chance of each state after the strikes.
    pub(super) after: Grid,
    now: Grid,
    next: Grid,
    replies: Replies,
}

impl Board {
    pub(super) fn new(health: BySide<usize>) -> Self {
        let [after, now, next] = [(); 3].map(|()| Grid::new(health));
        Self { after, now, next, replies: Replies::new(health) }
    }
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
        starts: &[(Losses, f64)],
        timing: Timing,
        faint: f64,
        board: &mut Board,
    ) {
        board.after.clear();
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
            let mut last = steps.next().unwrap_or_default();
            board.now.clear();
            for &(start, reached) in starts {
                board.now.add_state(start, reached * chance);
            }
            for volleys in steps {
                board.next.clear();
                self.step(last, &board.now, &mut board.next, &mut board.replies, faint);
                swap(&mut board.now, &mut board.next);
                last = volleys;
            }
            self.step(last, &board.now, &mut board.after, &mut board.replies, faint);
        }
    }

    /// How many steps of a later round have strikes.
    pub(super) fn steps(&self) -> usize {
        let orders = Role::BOTH.map(|role| self.order(role, Timing::Later, None, false));
        (0..=FIRST_STEP).filter(|&step| orders.iter().any(|order| order[step].is_some())).count()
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

    /// Both sides strike at once, with the models that they have in `from`.
    ///
    /// Neighbours in a row mostly face the same volley. So the defender's losses are summed over
    /// each such run first, and the attacker's are then spread once for the whole run.
    fn step(
        &self,
        volleys: BySide<Option<&Volleys>>,
        from: &Grid,
        into: &mut Grid,
        replies: &mut Replies,
        faint: f64,
    ) {
        let health = self.formations.health();
        let each_cell = faint / from.cells_used() as f64;
        for (lost, row) in from.rows() {
            let first_state = lost * (health.defender + 1);
            let ways = BySide::new(|role| &self.engagements[role].by_state[first_state..]);
            let attack = |start: usize, run: &[f64], target: &mut Row| {
                let Some(volleys) = volleys.attacker else { return target.add(start, run, 1.0) };
                for (cell, &chance) in (start..).zip(run).filter(|(_, chance)| **chance > 0.0) {
                    let volley = volleys.get(&self.engagements.attacker, ways.attacker[cell]);
                    let cut = volley.cut(health.defender - cell, chance, each_cell);
                    let cells = target.open(cell + cut.least, cut.len());
                    cut.spread(cells, |cell, part| *cell += chance * part);
                }
            };
            let Some(answers) = volleys.defender else {
                attack(row.start(), row.chances(), &mut into.open(lost, 1)[0]);
                continue;
            };
            let mut start = row.start();
            for alike in ways.defender[start..][..row.chances().len()].chunk_by(|a, b| a == b) {
                let run = &row.chances()[start - row.start()..][..alike.len()];
                attack(start, run, replies.struck());
                let reply = answers.get(&self.engagements.defender, alike[0]);
                let cut =
                    reply.cut(health.attacker - lost, total(run), each_cell * run.len() as f64);
                replies.answer(lost, &cut, into);
                start += run.len();
            }
        }
        replies.flush(into);
        into.trim(faint / into.rows().count() as f64);
    }
}
