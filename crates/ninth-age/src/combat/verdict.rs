//! The end of a round: who wins it, and whether the loser breaks.

use super::Facing;
use super::formation::Formations;
use super::grid::{Grid, Row};
use super::sides::{BySide, Role};
use super::unit::Losses;
use crate::rules::LibraryRule;
use crate::ruleset::Ruleset;

/// With this penalty no Discipline passes, so a greater one changes nothing.
const HOPELESS: u8 = 10;

/// What happens in a round: chances, and Health Points weighted by them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Verdict {
    pub(super) wins: BySide<f64>,
    pub(super) draw: f64,
    pub(super) breaks: BySide<f64>,
    pub(super) wiped_out: BySide<f64>,
    pub(super) both_wiped_out: f64,
    pub(super) fighting: f64,
    pub(super) lost: BySide<f64>,
    /// The Health Points left in a unit that breaks.
    pub(super) fled: BySide<f64>,
}

/// What the end of a round needs to know about a state.
#[derive(Clone, Copy)]
struct Standing {
    /// The attacker's bonuses less the defender's, charging aside.
    bonus_lead: i8,
    /// The greatest penalty that each side's break test can have.
    most_penalty: BySide<u8>,
}

pub(super) struct Referee {
    health: BySide<usize>,
    bonuses_first: bool,
    standings: Vec<Standing>,
    /// The chance of breaking, by penalty.
    breaks: BySide<[f64; HOPELESS as usize + 1]>,
    unstable: BySide<bool>,
    /// Where Unstable units end up, with the chance of each.
    crumbled: Vec<(Losses, f64)>,
    /// The chance that the round last judged ends the combat, by each side's losses.
    pub(super) endings: BySide<Row>,
}

impl Formations<'_> {
    pub(super) fn most_penalty(&self, role: Role, lost: Losses) -> u8 {
        let unit = &self.units[role];
        if unit.rules.has(LibraryRule::Stubborn) {
            0
        } else if !self.is_steadfast(role, lost) {
            HOPELESS
        } else if unit.ruleset == Ruleset::Third {
            if self.is_solid(role, lost) { 0 } else { 2 }
        } else {
            let disrupted =
                unit.facing != Facing::Front && self.full_ranks(role.enemy(), lost) >= 2;
            if disrupted { HOPELESS } else { 0 }
        }
    }
}

impl Referee {
    pub(super) fn new(formations: &Formations<'_>) -> Self {
        let standing = |lost| {
            let bonus = |role| formations.score(role, lost, 0, false).total;
            Standing {
                bonus_lead: (bonus(Role::Attacker) - bonus(Role::Defender)) as i8,
                most_penalty: BySide::new(|role| formations.most_penalty(role, lost)),
            }
        };
        let (units, health) = (formations.units, formations.health());
        Self {
            health,
            bonuses_first: formations.counts_bonuses_first(),
            standings: formations.states().map(standing).collect(),
            breaks: BySide::new(|role| {
                let tests = !units[role].rules.has(LibraryRule::Unbreakable);
                std::array::from_fn(
                    |by| if tests { units[role].fails_test(by as i32) } else { 0.0 },
                )
            }),
            unstable: BySide::new(|role| units[role].rules.has(LibraryRule::Unstable)),
            crumbled: Vec::new(),
            endings: BySide::new(|role| Row::new(health[role])),
        }
    }

    /// Judges the states after the strikes, and leaves in `after` those that fight on.
    pub(super) fn judge(&mut self, start: Losses, charging: bool, after: &mut Grid) -> Verdict {
        let mut verdict = Verdict::default();
        self.endings.attacker.clear();
        self.endings.defender.clear();
        let mut head_start = start.attacker as i32 - start.defender as i32 + i32::from(charging);
        if self.bonuses_first {
            let standing =
                self.standings[start.attacker * (self.health.defender + 1) + start.defender];
            head_start += i32::from(standing.bonus_lead);
        }
        for (attacker, row) in after.rows_mut() {
            let first = row.start();
            let cells = row.chances_mut();
            let alive =
                if attacker == self.health.attacker { 0 } else { self.health.defender - first };
            let (standing, fallen) = cells.split_at_mut(alive.min(cells.len()));
            for (defender, chance) in (first + standing.len()..).zip(fallen) {
                let (lost, chance) = (Losses { attacker, defender }, std::mem::take(chance));
                match self.wipe_out(lost, chance, &mut verdict) {
                    Some(survivor) => verdict.wins[survivor] += chance,
                    None => verdict.draw += chance,
                }
                verdict.add_losses(start, lost, chance);
            }
            if !standing.is_empty() {
                let first = Losses { attacker, defender: first };
                self.judge_row(start, first, head_start, standing, &mut verdict);
            }
        }
        while let Some((lost, chance)) = self.crumbled.pop() {
            if lost.attacker == self.health.attacker || lost.defender == self.health.defender {
                self.wipe_out(lost, chance, &mut verdict);
            } else {
                verdict.fighting += chance;
                after.add_state(lost, chance);
            }
        }
        verdict
    }

    /// Ends the combat in a state where a unit has no models, and gives the survivor.
    fn wipe_out(&mut self, lost: Losses, chance: f64, verdict: &mut Verdict) -> Option<Role> {
        let survivor = Role::BOTH.into_iter().find(|&role| lost[role] < self.health[role]);
        match survivor {
            Some(role) => verdict.wiped_out[role.enemy()] += chance,
            None => verdict.both_wiped_out += chance,
        }
        for role in Role::BOTH {
            self.endings[role].add(lost[role], &[chance], 1.0);
        }
        survivor
    }

    /// Judges the states from `first` along its row, in all of which both units have models.
    fn judge_row(
        &mut self,
        start: Losses,
        first: Losses,
        head_start: i32,
        cells: &mut [f64],
        total: &mut Verdict,
    ) {
        let mut verdict = *total;
        let standings =
            &self.standings[first.attacker * (self.health.defender + 1) + first.defender..];
        let endings = self.endings.defender.open(first.defender, cells.len());
        let mut ended = 0.0;
        let states = cells.iter_mut().zip(standings).zip(endings).zip(first.defender..);
        for (((cell, standing), ending), defender) in states {
            let (mut lost, chance) = (Losses { defender, ..first }, *cell);
            let bonus_lead = if self.bonuses_first { 0 } else { standing.bonus_lead };
            let lead = head_start + i32::from(bonus_lead) + defender as i32 - lost.attacker as i32;
            let margin = lead.unsigned_abs() as usize;
            let mut loses = |loser: Role| {
                verdict.wins[loser.enemy()] += chance;
                if self.unstable[loser] {
                    lost[loser] = (lost[loser] + margin).min(self.health[loser]);
                    self.crumbled.push((lost, std::mem::take(cell)));
                } else {
                    let penalty = margin.min(standing.most_penalty[loser].into());
                    let breaks = chance * self.breaks[loser][penalty];
                    verdict.breaks[loser] += breaks;
                    verdict.fled[loser] +=
                        breaks * f64::from((self.health[loser] - lost[loser]) as i32);
                    *ending += breaks;
                    ended += breaks;
                    *cell -= breaks;
                }
            };
            match lead {
                0 => verdict.draw += chance,
                1.. => loses(Role::Defender),
                _ => loses(Role::Attacker),
            }
            verdict.fighting += *cell;
            verdict.add_losses(start, lost, chance);
        }
        self.endings.attacker.add(first.attacker, &[ended], 1.0);
        *total = verdict;
    }
}

impl Verdict {
    #[inline]
    fn add_losses(&mut self, start: Losses, lost: Losses, chance: f64) {
        for role in Role::BOTH {
            self.lost[role] += chance * f64::from((lost[role] - start[role]) as i32);
        }
    }

    /// Adds a round that is fought with this chance.
    pub(super) fn add(&mut self, other: &Self, chance: f64) {
        self.draw += chance * other.draw;
        self.both_wiped_out += chance * other.both_wiped_out;
        self.fighting += chance * other.fighting;
        for role in Role::BOTH {
            self.wins[role] += chance * other.wins[role];
            self.breaks[role] += chance * other.breaks[role];
            self.wiped_out[role] += chance * other.wiped_out[role];
            self.lost[role] += chance * other.lost[role];
            self.fled[role] += chance * other.fled[role];
        }
    }
}
