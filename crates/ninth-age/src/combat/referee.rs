//! The end of a round: who wins it, and whether the loser breaks.

use std::mem::take;

use oddsmith_dice::vectorised;

use super::Facing;
use super::formation::Formations;
use super::grid::{Grid, Row};
use super::lanes::{LANES, Lanes};
use super::sides::{BySide, Role};
use super::unit::{Losses, Unit};
use super::verdict::Verdict;
use crate::rules::LibraryRule;
use crate::ruleset::Ruleset;

/// With this penalty no Discipline passes, so a greater one changes nothing.
const HOPELESS: u8 = 10;

/// The greatest penalties that a break test can have: steadfast, steadfast but thin, and neither.
const PENALTIES: [u8; 3] = [0, 2, HOPELESS];

/// A lead beyond this, either way, has the same effect in every lane as this one.
const ROUT: i32 = HOPELESS as i32 + LANES as i32;

/// A chance for each lead of the attacker's, from `-ROUT` in the first lane to `ROUT`.
type ByLead = [f64; 2 * ROUT as usize + LANES];

/// What the end of a round needs to know about a state.
#[derive(Clone, Copy)]
struct Standing {
    /// What the attacker's lead owes to a round starting here, and to its strikes ending here.
    head_start: i16,
    lead: i16,
    /// Which of `PENALTIES` limits each side's break test.
    limit: BySide<u8>,
}

pub(super) struct Referee {
    health: BySide<usize>,
    standings: Vec<Standing>,
    wins: BySide<ByLead>,
    draw: ByLead,
    breaks: BySide<[ByLead; PENALTIES.len()]>,
    unstable: BySide<bool>,
    /// The chance that the round last judged ends the combat, by each side's losses.
    pub(super) endings: BySide<Row>,
}

impl Formations<'_> {
    pub(super) fn most_penalty(&self, role: Role, lost: Losses) -> u8 {
        let (unit, [none, thin, full]) = (&self.units[role], PENALTIES);
        if unit.rules.has(LibraryRule::Stubborn) {
            none
        } else if !self.is_steadfast(role, lost) {
            full
        } else if unit.ruleset == Ruleset::Third {
            if self.is_solid(role, lost) { none } else { thin }
        } else {
            let disrupted =
                unit.facing != Facing::Front && self.full_ranks(role.enemy(), lost) >= 2;
            if disrupted { full } else { none }
        }
    }
}

impl Unit<'_> {
    fn takes_break_tests(&self) -> bool {
        !self.rules.has(LibraryRule::Unstable) && !self.rules.has(LibraryRule::Unbreakable)
    }
}

/// By how much this side trails, when the attacker has this lead.
fn deficit(role: Role, lead: i32) -> i32 {
    if role == Role::Attacker { -lead } else { lead }
}

fn by_lead(chance: impl Fn(i32) -> f64) -> ByLead {
    std::array::from_fn(|index| chance(index as i32 - ROUT))
}

impl Referee {
    pub(super) fn new(formations: &Formations<'_>) -> Self {
        let (units, health) = (formations.units, formations.health());
        let standing = |lost: Losses| {
            let bonus = |role| formations.score(role, lost, 0, false).total as i16;
            let bonus_lead = bonus(Role::Attacker) - bonus(Role::Defender);
            let early = if formations.counts_bonuses_first() { bonus_lead } else { 0 };
            let wounds_lead = lost.defender as i16 - lost.attacker as i16;
            let limit = |role| {
                let most = formations.most_penalty(role, lost);
                PENALTIES.iter().filter(|&&penalty| penalty < most).count() as u8
            };
            Standing {
                head_start: early - wounds_lead,
                lead: wounds_lead + bonus_lead - early,
                limit: BySide::new(limit),
            }
        };
        let breaks = |role| {
            let fails: [f64; HOPELESS as usize + 1] =
                std::array::from_fn(|penalty| units[role].fails_test(penalty as i32));
            let tests = units[role].takes_break_tests();
            PENALTIES.map(|most| {
                by_lead(|lead| match deficit(role, lead) {
                    by @ 1.. if tests => fails[by.min(most.into()) as usize],
                    _ => 0.0,
                })
            })
        };
        Self {
            health,
            standings: formations.states().map(standing).collect(),
            wins: BySide::new(|role| by_lead(|lead| f64::from(deficit(role, lead) < 0))),
            draw: by_lead(|lead| f64::from(lead == 0)),
            breaks: BySide::new(breaks),
            unstable: BySide::new(|role| units[role].rules.has(LibraryRule::Unstable)),
            endings: BySide::new(|role| Row::new(health[role])),
        }
    }

    fn index(&self, lost: Losses) -> usize {
        lost.attacker * (self.health.defender + 1) + lost.defender
    }

    /// All that the score owes to the state in which the round starts.
    pub(super) fn head_start(&self, start: Losses) -> i32 {
        self.standings[self.index(start)].head_start.into()
    }

    /// Judges the states after the strikes, and leaves in `after` those that fight on. The
    /// `head_start` is the first lane's.
    pub(super) fn judge(
        &mut self,
        starts: &[(Losses, Lanes)],
        head_start: i32,
        after: &mut Grid,
    ) -> Verdict<Lanes> {
        let likeliest = starts.iter().max_by(|a, b| a.1.total().total_cmp(&b.1.total()));
        let (mut verdict, origin) = (Verdict::default(), likeliest.expect("a round has a start").0);
        self.endings.attacker.clear();
        self.endings.defender.clear();
        self.remove_fallen(origin, after, &mut verdict);
        vectorised(
            #[inline(always)]
            || {
                for (attacker, row) in after.rows_mut() {
                    self.judge_row(origin, head_start, attacker, row, &mut verdict);
                }
            },
        );
        if self.unstable.attacker || self.unstable.defender {
            self.crumble(head_start, after, &mut verdict);
        }
        // Losses were counted from the likeliest start, as rounding errors grow with the distance.
        for &(start, chance) in starts {
            verdict.count_losses(start, origin, chance);
        }
        verdict
    }

    /// Ends the combat wherever the strikes have left a unit with no models.
    fn remove_fallen(&mut self, origin: Losses, after: &mut Grid, verdict: &mut Verdict<Lanes>) {
        after.take_fallen(self.health, |lost, chance| {
            verdict.count_losses(origin, lost, chance);
            match self.wipe_out(lost, chance, verdict) {
                Some(survivor) => verdict.wins[survivor] += chance,
                None => verdict.draw += chance,
            }
        });
    }

    /// Ends the combat in a state where a unit has no models, and gives the survivor.
    fn wipe_out(
        &mut self,
        lost: Losses,
        chance: Lanes,
        verdict: &mut Verdict<Lanes>,
    ) -> Option<Role> {
        let survivor = Role::BOTH.into_iter().find(|&role| lost[role] < self.health[role]);
        match survivor {
            Some(role) => verdict.wiped_out[role.enemy()] += chance,
            None => verdict.both_wiped_out += chance,
        }
        for role in Role::BOTH {
            *self.endings[role].cell(lost[role]) += chance;
        }
        survivor
    }

    /// Finds the winner in each state of a row, and takes the loser's break test.
    #[expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]
    #[inline(always)]
    fn judge_row(
        &mut self,
        origin: Losses,
        head_start: i32,
        attacker: usize,
        row: &mut Row,
        verdict: &mut Verdict<Lanes>,
    ) {
        let used = row.used();
        if used.is_empty() {
            return;
        }
        let first = Losses { attacker, defender: used.start };
        let standings = &self.standings[self.index(first)..];
        let endings = self.endings.defender.open(used.clone());
        let Verdict { mut wins, mut draw, mut lost, mut fled, .. } = *verdict;
        let (mut holding, mut broken) = (Lanes::ZERO, BySide::<Lanes>::default());
        let mut loss = Lanes::all(first.defender as f64 - origin.defender as f64);
        let health = Lanes::all(self.health.defender as f64 - origin.defender as f64);
        for ((cell, ending), standing) in row.open(used).iter_mut().zip(endings).zip(standings) {
            let lead = (head_start + i32::from(standing.lead)).clamp(-ROUT, ROUT);
            let (chance, at) = (*cell, (lead + ROUT) as usize);
            let part = |of: &ByLead| chance * Lanes([of[at], of[at + 1], of[at + 2], of[at + 3]]);
            let breaks = BySide {
                attacker: part(&self.breaks.attacker[usize::from(standing.limit.attacker)]),
                defender: part(&self.breaks.defender[usize::from(standing.limit.defender)]),
            };
            wins.attacker += part(&self.wins.attacker);
            wins.defender += part(&self.wins.defender);
            draw += part(&self.draw);
            broken.attacker += breaks.attacker;
            broken.defender += breaks.defender;
            lost.defender += chance * loss;
            fled.defender += breaks.defender * (health - loss);
            loss += Lanes::all(1.0);
            *ending += breaks.attacker + breaks.defender;
            *cell = chance - (breaks.attacker + breaks.defender);
            holding += *cell;
        }
        let fought = holding + broken.attacker + broken.defender;
        lost.attacker += fought * (attacker as f64 - origin.attacker as f64);
        fled.attacker += broken.attacker * (self.health.attacker - attacker) as f64;
        *self.endings.attacker.cell(attacker) += broken.attacker + broken.defender;
        verdict.breaks.attacker += broken.attacker;
        verdict.breaks.defender += broken.defender;
        verdict.fighting += holding;
        (verdict.wins, verdict.draw, verdict.lost, verdict.fled) = (wins, draw, lost, fled);
    }

    /// An Unstable loser loses as many Health Points more as it trails by.
    fn crumble(&mut self, head_start: i32, after: &mut Grid, verdict: &mut Verdict<Lanes>) {
        // From the last state back, so that nothing is moved twice.
        for attacker in after.used().rev() {
            let mut lost = BySide::<Lanes>::default();
            for defender in after.row(attacker).used().rev() {
                let from = Losses { attacker, defender };
                let first_lead = head_start + i32::from(self.standings[self.index(from)].lead);
                let mut staying = after.chance(from);
                for lane in 0..LANES {
                    let lead = first_lead + lane as i32;
                    // A branch for each side is quicker than a loop over the roles.
                    if lead < 0 && self.unstable.attacker {
                        let more = (-lead as usize).min(self.health.attacker - attacker);
                        let chance = take(&mut staying[lane]);
                        lost.attacker[lane] += chance * more as f64;
                        after.cell(Losses { attacker: attacker + more, defender })[lane] += chance;
                    } else if lead > 0 && self.unstable.defender {
                        let more = (lead as usize).min(self.health.defender - defender);
                        let chance = take(&mut staying[lane]);
                        lost.defender[lane] += chance * more as f64;
                        after.cell(Losses { attacker, defender: defender + more })[lane] += chance;
                    }
                }
                *after.cell(from) = staying;
            }
            verdict.lost.attacker += lost.attacker;
            verdict.lost.defender += lost.defender;
        }
        after.take_fallen(self.health, |lost, chance| {
            self.wipe_out(lost, chance, verdict);
        });
        verdict.fighting = Lanes::ZERO;
        after.rows().for_each(|(_, row)| verdict.fighting += Lanes::sum(row.chances()));
    }
}
