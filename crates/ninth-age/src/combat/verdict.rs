//! The end of a round: who wins it, and whether the loser breaks.

use std::mem::take;

use super::Facing;
use super::formation::Formations;
use super::grid::{Grid, Row, total};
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
#[derive(Clone, Copy, PartialEq, Eq)]
struct Standing {
    /// The attacker's bonuses less the defender's, charging aside.
    bonus_lead: i8,
    /// The greatest penalty that each side's break test can have.
    most_penalty: BySide<u8>,
}

/// What losing a round does to a unit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Defeat {
    Crumbles,
    Stays,
    Tests,
}

pub(super) struct Referee {
    health: BySide<usize>,
    bonuses_first: bool,
    standings: Vec<Standing>,
    /// How many states from each one on have the same standing.
    alike: Vec<u8>,
    /// The chance of each of the defender's losses to the strikes.
    columns: Row,
    /// The chance of breaking, by penalty.
    breaks: BySide<[f64; HOPELESS as usize + 1]>,
    defeats: BySide<Defeat>,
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
        let (units, health) = (formations.units, formations.health());
        let defeats = BySide::new(|role| match units[role].rules {
            rules if rules.has(LibraryRule::Unstable) => Defeat::Crumbles,
            rules if rules.has(LibraryRule::Unbreakable) => Defeat::Stays,
            _ => Defeat::Tests,
        });
        let standing = |lost| {
            let bonus = |role| formations.score(role, lost, 0, false).total;
            Standing {
                bonus_lead: (bonus(Role::Attacker) - bonus(Role::Defender)) as i8,
                most_penalty: BySide::new(|role| match defeats[role] {
                    Defeat::Tests => formations.most_penalty(role, lost),
                    Defeat::Crumbles | Defeat::Stays => 0,
                }),
            }
        };
        let standings: Vec<_> = formations.states().map(standing).collect();
        let runs =
            standings.chunks(health.defender + 1).flat_map(|row| row.chunk_by(|a, b| a == b));
        Self {
            health,
            bonuses_first: formations.counts_bonuses_first(),
            alike: runs.flat_map(|run| (1..=run.len() as u8).rev()).collect(),
            standings,
            columns: Row::new(health.defender),
            breaks: BySide::new(|role| std::array::from_fn(|by| units[role].fails_test(by as i32))),
            defeats,
            crumbled: Vec::new(),
            endings: BySide::new(|role| Row::new(health[role])),
        }
    }

    fn index(&self, lost: Losses) -> usize {
        lost.attacker * (self.health.defender + 1) + lost.defender
    }

    /// All that the score owes to the state in which the round starts.
    pub(super) fn head_start(&self, start: Losses) -> i32 {
        let bonus_lead =
            if self.bonuses_first { self.standings[self.index(start)].bonus_lead } else { 0 };
        start.attacker as i32 - start.defender as i32 + i32::from(bonus_lead)
    }

    /// Judges the states after the strikes, and leaves in `after` those that fight on.
    pub(super) fn judge(&mut self, start: Losses, charging: bool, after: &mut Grid) -> Verdict {
        let mut verdict = Verdict::default();
        self.endings.attacker.clear();
        self.endings.defender.clear();
        self.count_losses(start, after, &mut verdict);
        let head_start = self.head_start(start) + i32::from(charging);
        for (attacker, row) in after.rows_mut() {
            let first = Losses { attacker, defender: row.start() };
            let cells = row.chances_mut();
            let alive = if attacker == self.health.attacker {
                0
            } else {
                self.health.defender - first.defender
            };
            let (standing, fallen) = cells.split_at_mut(alive.min(cells.len()));
            for (defender, cell) in (first.defender + standing.len()..).zip(fallen) {
                let chance = take(cell);
                match self.wipe_out(Losses { attacker, defender }, chance, &mut verdict) {
                    Some(survivor) => verdict.wins[survivor] += chance,
                    None => verdict.draw += chance,
                }
            }
            self.judge_row(first, head_start, standing, &mut verdict);
        }
        while let Some((lost, chance)) = self.crumbled.pop() {
            if lost.attacker == self.health.attacker || lost.defender == self.health.defender {
                self.wipe_out(lost, chance, &mut verdict);
            } else {
                after.add_state(lost, chance);
            }
        }
        verdict.fighting = after.rows().fold(0.0, |sum, (_, row)| sum + row.total());
        verdict
    }

    fn count_losses(&mut self, start: Losses, after: &Grid, verdict: &mut Verdict) {
        let since = |lost: usize, start: usize| f64::from(lost as i32 - start as i32);
        self.columns.clear();
        for (attacker, row) in after.rows() {
            verdict.lost.attacker += row.total() * since(attacker, start.attacker);
            self.columns.add_row(row);
        }
        for (defender, chance) in (self.columns.start()..).zip(self.columns.chances()) {
            verdict.lost.defender += chance * since(defender, start.defender);
        }
    }

    /// Ends the combat in a state where a unit has no models, and gives the survivor.
    fn wipe_out(&mut self, lost: Losses, chance: f64, verdict: &mut Verdict) -> Option<Role> {
        let survivor = Role::BOTH.into_iter().find(|&role| lost[role] < self.health[role]);
        match survivor {
            Some(role) => verdict.wiped_out[role.enemy()] += chance,
            None => verdict.both_wiped_out += chance,
        }
        for role in Role::BOTH {
            self.endings[role].open(lost[role], 1)[0] += chance;
        }
        survivor
    }

    /// Judges the states from `first` along its row, a run with one winner and standing at a time.
    fn judge_row(
        &mut self,
        mut first: Losses,
        head_start: i32,
        mut cells: &mut [f64],
        verdict: &mut Verdict,
    ) {
        while !cells.is_empty() {
            let index = self.index(first);
            let bonus_lead = if self.bonuses_first { 0 } else { self.standings[index].bonus_lead };
            let lead =
                head_start + i32::from(bonus_lead) + first.defender as i32 - first.attacker as i32;
            let same_winner =
                if lead > 0 { cells.len() } else { lead.unsigned_abs().max(1) as usize };
            let run;
            (run, cells) =
                cells.split_at_mut(cells.len().min(same_winner).min(self.alike[index].into()));
            if lead == 0 {
                verdict.draw += run[0];
            } else {
                let loser = if lead > 0 { Role::Defender } else { Role::Attacker };
                verdict.wins[loser.enemy()] += total(run);
                match self.defeats[loser] {
                    Defeat::Crumbles => self.crumble(loser, first, lead, run, verdict),
                    Defeat::Tests => self.test(loser, first, lead, run, verdict),
                    Defeat::Stays => {}
                }
            }
            first.defender += run.len();
        }
    }

    fn crumble(
        &mut self,
        loser: Role,
        first: Losses,
        lead: i32,
        run: &mut [f64],
        verdict: &mut Verdict,
    ) {
        for ((cell, lead), defender) in run.iter_mut().zip(lead..).zip(first.defender..) {
            let mut lost = Losses { defender, ..first };
            let more = (lead.unsigned_abs() as usize).min(self.health[loser] - lost[loser]);
            lost[loser] += more;
            verdict.lost[loser] += *cell * more as f64;
            self.crumbled.push((lost, take(cell)));
        }
    }

    fn test(
        &mut self,
        loser: Role,
        first: Losses,
        lead: i32,
        run: &mut [f64],
        verdict: &mut Verdict,
    ) {
        let most = u32::from(self.standings[self.index(first)].most_penalty[loser]);
        let (by_penalty, mut left) =
            (&self.breaks[loser], (self.health[loser] - first[loser]) as f64);
        let weaker = f64::from(loser == Role::Defender);
        let (mut broken, mut fled) = (0.0, 0.0);
        let endings = self.endings.defender.open(first.defender, run.len());
        for ((cell, ending), lead) in run.iter_mut().zip(endings).zip(lead..) {
            let breaks = *cell * by_penalty[lead.unsigned_abs().min(most) as usize];
            *cell -= breaks;
            *ending += breaks;
            broken += breaks;
            fled += breaks * left;
            left -= weaker;
        }
        self.endings.attacker.open(first.attacker, 1)[0] += broken;
        verdict.breaks[loser] += broken;
        verdict.fled[loser] += fled;
    }
}

impl Verdict {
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
