//! The greedy policy: reroll misses, strongest dice first.
//!
//! It never looks at which success a die shows. So the [`Table`] follows only misses and kept
//! surges through the rerolls, and hits are told from crits once, at the end.

mod dice;
mod split;
mod table;

use self::dice::Dice;
use self::table::Table;
use crate::pool::{Faces, MeanPool, Pool, Pools};
use crate::sequence::{Matchup, Play};
use crate::{AttackSurge, Attacker, Colour, Face};

/// What each aim token is set aside for, before the roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aims {
    pub rerolls: u8,
    pub marksman: u8,
    pub lethal: u8,
    /// Whether one of the rerolls earns Duelist's Pierce.
    pub duelist: bool,
}

impl Aims {
    pub(crate) fn share_out(matchup: &Matchup) -> Self {
        let attacker = matchup.attacker;
        let duelist = u8::from(matchup.dueling()).min(attacker.aim);
        let wanted = attacker.lethal.min(attacker.aim - duelist);
        let lethal = if matchup.pierce(duelist + wanted) > 0 { wanted } else { 0 };
        let rest = attacker.aim - duelist - lethal;
        let marksman = if attacker.marksman { rest } else { 0 };
        Self { rerolls: duelist + rest - marksman, marksman, lethal, duelist: duelist > 0 }
    }
}

pub(crate) fn play(matchup: &Matchup) -> Play {
    let aims = Aims::share_out(matchup);
    let reaches = std::iter::repeat_n(matchup.aim_reach(), aims.rerolls.into())
        .chain(std::iter::repeat_n(1, matchup.attacker.observation.into()));
    let mut pools = converted_pools(matchup.attacker, reaches);
    let converted = MeanPool::of(pools.outcomes());
    let (dice, changes) = (matchup.attacker.dice(), aims.marksman + matchup.free_changes());
    if changes > 0 {
        pools = pools.map(dice, |pool| change(pool, dice, changes));
    }
    Play { converted, pools: vec![(u8::from(aims.duelist) + aims.lethal, pools)] }
}

/// The pools after rerolls of up to so many misses each, with their surges converted.
pub(crate) fn converted_pools(attacker: &Attacker, reaches: impl Iterator<Item = u8>) -> Pools {
    let (mut table, aside) = first_roll(attacker);
    for reach in reaches {
        table.reroll(reach.into());
    }
    split::converted(&table, attacker, aside)
}

/// The dice that may yet be rerolled, and the faces of those that never will be.
fn first_roll(attacker: &Attacker) -> (Table, Faces) {
    let colours = [Colour::Red, Colour::Black, Colour::White];
    let charted = attacker.surge != AttackSurge::None;
    let usable = if charted { 0 } else { attacker.usable_surges() };
    let dice = |colour, count| Dice::new(colour, count, charted, usable);
    let Some(rolled) = &attacker.rolled else {
        let counts = attacker.colours();
        let dice = colours.map(|colour| dice(colour, counts[colour as usize]));
        let hands = dice.each_ref().map(Dice::first_roll);
        return (Table::new(dice, &hands, usable), attacker.fixed_faces());
    };
    let (mut aside, mut open) = (Faces::default(), [Faces::default(); 3]);
    for die in &rolled.0 {
        let may_miss = die.face() == Face::Blank || (die.face() == Face::Surge && !charted);
        let place = if may_miss { &mut open[die.colour() as usize] } else { &mut aside };
        place[die.face()] += 1;
    }
    let dice = colours.map(|colour| dice(colour, open[colour as usize].0.iter().sum()));
    let hands = std::array::from_fn(|colour| dice[colour].showing(open[colour][Face::Surge]));
    (Table::new(dice, &hands, usable), aside)
}

/// Turns blanks into hits while there are any, and then hits into crits.
fn change(pool: Pool, dice: u8, changes: u8) -> Pool {
    let to_hits = changes.min(dice - pool.successes());
    pool.changed(to_hits, (changes - to_hits).min(pool.hits + to_hits))
}
