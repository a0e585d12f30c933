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
#[derive(Clone, Copy)]
struct Standing {
    /// What the attacker's lead owes to a round starting here, and to its strikes ending here.
    head_start: i16,
    lead: i16,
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

/// Neighbours in a row, in all of which one side has lost the round.
struct Run<'a> {
    loser: Role,
    first: Losses,
    head_start: i32,
    cells: &'a mut [f64],
}

pub(super) struct Referee {
    health: BySide<usize>,
    standings: Vec<Standing>,
    /// The chance of each of the defender's losses to the strikes.
    columns: Row,
    /// The chance of breaking, by penalty.
    breaks: BySide<[f64; HOPELESS as usize + 1]>,
    defeats: BySide<Defeat>,
    /// Where Unstable units end up, with the chance of each.
    crumbled: Vec<(Losses, f64)>,
    /// The chance that the round last judged ends the combat, by each side's losses.
    pub(super) endings: BySide<Row>,
    /// The chance that it does not, by the attacker's losses.
    pub(super) fighting: Row,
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
        let standing = |lost: Losses| {
            let bonus = |role| formations.score(role, lost, 0, false).total as i16;
            let bonus_lead = bonus(Role::Attacker) - bonus(Role::Defender);
            let early = if formations.counts_bonuses_first() { bonus_lead } else { 0 };
            let wounds_lead = lost.defender as i16 - lost.attacker as i16;
            Standing {
                head_start: early - wounds_lead,
                lead: wounds_lead + bonus_lead - early,
                most_penalty: BySide::new(|role| match defeats[role] {
                    Defeat::Tests => formations.most_penalty(role, lost),
                    Defeat::Crumbles | Defeat::Stays => 0,
                }),
            }
        };
        Self {
            health,
            standings: formations.states().map(standing).collect(),
            columns: Row::new(health.defender),
            breaks: BySide::new(|role| std::array::from_fn(|by| units[role].fails_test(by as i32))),
            defeats,
            crumbled: Vec::new(),
            endings: BySide::new(|role| Row::new(health[role])),
            fighting: Row::new(health.attacker),
        }
    }

    fn index(&self, lost: Losses) -> usize {
        lost.attacker * (self.health.defender + 1) + lost.defender
    }

    /// All that the score owes to the state in which the round starts.
    pub(super) fn head_start(&self, start: Losses) -> i32 {
        self.standings[self.index(start)].head_start.into()
    }

    /// Judges the states after the strikes, and leaves in `after` those that fight on.
    pub(super) fn judge(&mut self, start: Losses, charging: bool, after: &mut Grid) -> Verdict {
        let mut verdict = Verdict::default();
        self.endings.attacker.clear();
        self.endings.defender.clear();
        self.fighting.clear();
        self.columns.clear();
        let head_start = self.head_start(start) + i32::from(charging);
        for (attacker, row) in after.rows_mut() {
            self.columns.add_row(row);
            let first = Losses { attacker, defender: row.start() };
            let cells = row.chances_mut();
            let alive = if attacker == self.health.attacker {
                0
            } else {
                self.health.defender - first.defender
            };
            let (standing, fallen) = cells.split_at_mut(alive.min(cells.len()));
            let mut fought = self.judge_row(first, head_start, standing, &mut verdict);
            for (defender, cell) in (first.defender + standing.len()..).zip(fallen) {
                let chance = take(cell);
                fought += chance;
                match self.wipe_out(Losses { attacker, defender }, chance, &mut verdict) {
                    Some(survivor) => verdict.wins[survivor] += chance,
                    None => verdict.draw += chance,
                }
            }
            verdict.lost.attacker += fought * f64::from(attacker as i32 - start.attacker as i32);
        }
        for (defender, chance) in (self.columns.start()..).zip(self.columns.chances()) {
            verdict.lost.defender += chance * f64::from(defender as i32 - start.defender as i32);
        }
        while let Some((lost, chance)) = self.crumbled.pop() {
            if lost.attacker == self.health.attacker || lost.defender == self.health.defender {
                self.wipe_out(lost, chance, &mut verdict);
            } else {
                after.add_state(lost, chance);
                self.fighting.open(lost.attacker, 1)[0] += chance;
            }
        }
        Verdict { fighting: self.fighting.total(), ..verdict }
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

    /// Judges the states from `first` along its row, and gives their whole chance.
    ///
    /// The attacker's lead grows with every loss of the defender's. So a row holds the attacker's
    /// defeats, then one draw at most, then the defender's defeats.
    fn judge_row(
        &mut self,
        first: Losses,
        head_start: i32,
        cells: &mut [f64],
        verdict: &mut Verdict,
    ) -> f64 {
        let standings = &self.standings[self.index(first)..][..cells.len()];
        let lead = |standing: &Standing| head_start + i32::from(standing.lead);
        let mut behind =
            (standings.first().map_or(0, |first| -lead(first)).max(0) as usize).min(cells.len());
        // Lost ranks can bring the draw nearer than wounds alone would.
        while behind > 0 && lead(&standings[behind - 1]) >= 0 {
            behind -= 1;
        }
        let level = standings.get(behind).is_some_and(|standing| lead(standing) == 0);
        let (draw, ahead) = if level { (cells[behind], behind + 1) } else { (0.0, behind) };
        verdict.draw += draw;
        let (mut fought, mut fighting) = (draw, draw);
        for (loser, part) in [(Role::Attacker, 0..behind), (Role::Defender, ahead..cells.len())] {
            if part.is_empty() {
                continue;
            }
            let first = Losses { defender: first.defender + part.start, ..first };
            let run = Run { loser, first, head_start, cells: &mut cells[part] };
            let (ends, stays) = match self.defeats[loser] {
                Defeat::Crumbles => (self.crumble(run, verdict), 0.0),
                Defeat::Tests => self.test(run, verdict),
                Defeat::Stays => (0.0, total(run.cells)),
            };
            verdict.wins[loser.enemy()] += ends + stays;
            fought += ends + stays;
            fighting += stays;
        }
        self.fighting.open(first.attacker, 1)[0] += fighting;
        fought
    }

    /// Takes an Unstable loser out of these states, and gives their whole chance.
    fn crumble(&mut self, run: Run<'_>, verdict: &mut Verdict) -> f64 {
        let Run { loser, first, head_start, cells } = run;
        let whole = total(cells);
        for (defender, cell) in (first.defender..).zip(cells) {
            let mut lost = Losses { defender, ..first };
            let lead = head_start + i32::from(self.standings[self.index(lost)].lead);
            let more = (lead.unsigned_abs() as usize).min(self.health[loser] - lost[loser]);
            lost[loser] += more;
            verdict.lost[loser] += *cell * more as f64;
            self.crumbled.push((lost, take(cell)));
        }
        whole
    }

    /// Takes the loser's break test, and gives the chances that it breaks and that it holds.
    #[inline]
    fn test(&mut self, run: Run<'_>, verdict: &mut Verdict) -> (f64, f64) {
        let Run { loser, first, head_start, cells } = run;
        let standings = &self.standings[self.index(first)..];
        let (by_penalty, mut left) =
            (&self.breaks[loser], f64::from((self.health[loser] - first[loser]) as i32));
        let weaker = f64::from(loser == Role::Defender);
        let (mut broken, mut held, mut fled) = (0.0, 0.0, 0.0);
        let endings = self.endings.defender.open(first.defender, cells.len());
        for ((cell, ending), standing) in cells.iter_mut().zip(endings).zip(standings) {
            let margin = (head_start + i32::from(standing.lead)).unsigned_abs();
            let breaks =
                *cell * by_penalty[margin.min(standing.most_penalty[loser].into()) as usize];
            *cell -= breaks;
            *ending += breaks;
            broken += breaks;
            held += *cell;
            fled += breaks * left;
            left -= weaker;
        }
        self.endings.attacker.open(first.attacker, 1)[0] += broken;
        verdict.breaks[loser] += broken;
        verdict.fled[loser] += fled;
        (broken, held)
    }
}

impl Verdict {
    /// Adds a round that is fought with this chance.
    #[inline]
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
