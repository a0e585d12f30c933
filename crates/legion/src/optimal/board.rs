//! Tables with an entry for every position, and how one die more or less moves between them.

use oddsmith_dice::vectorised;

use super::hands::{Hands, surge_counts_as};
use super::stop::Stops;
use crate::pool::{Faces, add_scaled};
use crate::{Attacker, Colour, Face, RolledDie};

/// A colour's place in the tables, which list positions by outer hand, then middle, then inner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    Outer,
    Middle,
    Inner,
}

/// How many dice lie on the table, by axis.
pub(super) type OnTable = [u8; 3];

/// A position is a hand of each colour.
#[derive(Debug)]
pub(super) struct Board {
    /// By axis.
    colours: [Colour; 3],
    pub dice: OnTable,
    pub hands: Hands,
    /// The rank of the pool that each position of all the dice converts to.
    pub pools: Vec<u16>,
    /// By the dice of a colour that stay: the hands worth leaving them in.
    pickups: Vec<Vec<Pickups>>,
}

/// A run of hands from which one die is picked up, and the run of hands that this leaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pickups {
    pub from: usize,
    pub leaving: usize,
    pub len: usize,
}

/// A table with one die picked up, beside the table with that die still down. Each is a series of
/// blocks, and a block has a run of entries for each hand of the die's colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blocks {
    pub run: usize,
    pub without_die: usize,
    pub with_die: usize,
}

impl Board {
    pub(super) fn new(attacker: &Attacker, stops: &Stops) -> Self {
        let colours = by_axis(attacker.colours());
        let dice = colours.map(|colour| attacker.colours()[colour as usize]);
        let hands = Hands::new(dice.iter().sum(), surge_counts_as(attacker));
        let goes_first = worse_faces(attacker, &hands, stops);
        let most = dice.into_iter().max().unwrap_or(0);
        let pickups = (0..most).map(|left| pickups(&hands, left, goes_first)).collect();
        let mut pools = Vec::with_capacity(dice.iter().map(|&dice| hands.count(dice)).product());
        for &outer in hands.all(dice[0]) {
            for &middle in hands.all(dice[1]) {
                let others = attacker.fixed_faces() + outer + middle;
                let pool = |&inner| attacker.convert(others + inner).rank() as u16;
                pools.extend(hands.all(dice[2]).iter().map(pool));
            }
        }
        Self { colours, dice, hands, pools, pickups }
    }

    pub(super) fn positions(&self, dice: OnTable) -> usize {
        dice.iter().map(|&dice| self.hands.count(dice)).product()
    }

    pub(super) fn per_outer_hand(&self, [_, middle, inner]: OnTable) -> usize {
        self.positions([0, middle, inner])
    }

    pub(super) fn axis_of(&self, colour: Colour) -> usize {
        self.colours.iter().take_while(|&&other| other != colour).count()
    }

    pub(super) fn position_of(&self, rolled: &[RolledDie]) -> usize {
        self.colours.iter().zip(self.dice).fold(0, |position, (&colour, dice)| {
            let own = rolled.iter().filter(|die| die.colour() == colour);
            let hand = own.fold(Faces::default(), |hand, die| self.hands.with(hand, die.face()));
            position * self.hands.count(dice) + self.hands.rank(hand)
        })
    }

    pub(super) fn hands_at(&self, dice: OnTable, mut position: usize) -> [Faces; 3] {
        let mut hands = [Faces::default(); 3];
        for (hand, dice) in hands.iter_mut().zip(dice).rev() {
            *hand = self.hands.at(dice, position % self.hands.count(dice));
            position /= self.hands.count(dice);
        }
        hands
    }

    pub(super) fn pickups(&self, left: OnTable, axis: Axis) -> &[Pickups] {
        &self.pickups[usize::from(left[axis as usize])]
    }

    pub(super) fn blocks(&self, left: OnTable, axis: Axis) -> Blocks {
        let own = left[axis as usize];
        let run = left[axis as usize + 1..].iter().map(|&dice| self.hands.count(dice)).product();
        Blocks {
            run,
            without_die: run * self.hands.count(own),
            with_die: run * self.hands.count(own + 1),
        }
    }

    /// Sets `means` to what each position of the dice `left` is worth before one more die is
    /// rolled, from the `worths` once it has landed.
    pub(super) fn before_roll(
        &self,
        worths: &[f64],
        left: OnTable,
        axis: Axis,
        means: &mut Vec<f64>,
    ) {
        let Blocks { run, without_die, with_die } = self.blocks(left, axis);
        let faces = chances(self.colours[axis as usize]);
        let landings = self.hands.with_face(left[axis as usize]);
        let len = worths.len() / with_die * without_die;
        means.reserve_exact(len.saturating_sub(means.len()));
        means.resize(len, 0.0);
        let blocks = worths.chunks_exact(with_die).zip(means.chunks_exact_mut(without_die));
        vectorised(
            #[inline(always)]
            || {
                for (block, means) in blocks {
                    average(block, landings, run, faces, means);
                }
            },
        );
    }

    /// Rolls one more die onto positions of the dice `left`, and adds the chances to `landed`.
    pub(super) fn roll(&self, from: &[f64], left: OnTable, axis: Axis, landed: &mut Vec<f64>) {
        let Blocks { run, without_die, with_die } = self.blocks(left, axis);
        let faces = chances(self.colours[axis as usize]);
        let landings = self.hands.with_face(left[axis as usize]);
        landed.resize(from.len() / without_die * with_die, 0.0);
        let blocks = from.chunks_exact(without_die).zip(landed.chunks_exact_mut(with_die));
        for (from, to) in blocks.filter(|(from, _)| from.iter().any(|&chance| chance > 0.0)) {
            if run == 1 {
                for (&chance, ranks) in from.iter().zip(landings) {
                    for (&rank, face) in ranks.iter().zip(faces) {
                        to[rank as usize] += chance * face;
                    }
                }
                continue;
            }
            let runs = from.chunks_exact(run).zip(landings);
            for (from, ranks) in runs.filter(|(from, _)| from.iter().any(|&chance| chance > 0.0)) {
                for (&rank, face) in ranks.iter().zip(faces) {
                    add_scaled(&mut to[rank as usize * run..], from, face);
                }
            }
        }
    }
}

/// One block of [`Board::before_roll`]: each hand's run of `means`, from the runs that it can land on.
#[expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]
#[inline(always)]
fn average(block: &[f64], landings: &[[u32; 4]], run: usize, faces: [f64; 4], means: &mut [f64]) {
    let [blank, surge, hit, crit] = faces;
    let mean = |[b, s, h, c]: [f64; 4]| (blank * b + surge * s) + (hit * h + crit * c);
    if run == 1 {
        for (entry, ranks) in means.iter_mut().zip(landings) {
            *entry = mean(ranks.map(|rank| block[rank as usize]));
        }
        return;
    }
    for (means, ranks) in means.chunks_exact_mut(run).zip(landings) {
        let [b, s, h, c] = ranks.map(|rank| &block[rank as usize * run..][..run]);
        for (i, entry) in means[..run].iter_mut().enumerate() {
            *entry = mean([b[i], s[i], h[i], c[i]]);
        }
    }
}

/// The colour with most dice goes innermost. With it outermost, a search can take twice the memory.
fn by_axis(dice: [u8; 3]) -> [Colour; 3] {
    let mut colours = [Colour::Red, Colour::Black, Colour::White];
    // Three swaps spare the download a sorting routine.
    for left in [0, 1, 0] {
        if dice[colours[left] as usize] > dice[colours[left + 1] as usize] {
            colours.swap(left, left + 1);
        }
    }
    colours
}

fn chances(colour: Colour) -> [f64; 4] {
    std::array::from_fn(|face| colour.chance(Face::ALL[face]))
}

/// For each face, the lesser faces that are never worth more than it against this defender.
///
/// Among dice of a colour those are picked up first, which spares the search most of its choices.
/// It has to be checked: Ram can make a blank the best face of all.
fn worse_faces(attacker: &Attacker, hands: &Hands, stops: &Stops) -> [[bool; 4]; 4] {
    let dice: u8 = attacker.colours().iter().sum();
    let others = dice.checked_sub(1).map_or(&[][..], |dice| hands.all(dice));
    let pool = |others, face: usize| attacker.convert(hands.with(others, Face::ALL[face]));
    let never_worse = |face, lesser| {
        others.iter().all(|&others| stops.never_worse(pool(others, face), pool(others, lesser)))
    };
    std::array::from_fn(|face| {
        std::array::from_fn(|lesser| lesser < face && never_worse(face, lesser))
    })
}

/// The ways worth trying to pick up one die and leave `left` of its colour.
fn pickups(hands: &Hands, left: u8, goes_first: [[bool; 4]; 4]) -> Vec<Pickups> {
    let mut runs: Vec<Pickups> = Vec::new();
    for &face in Face::ALL.iter().filter(|&&face| hands.merged(face) == face) {
        for (leaving, ranks) in hands.with_face(left).iter().enumerate() {
            let stays = hands.at(left, leaving).0;
            if goes_first[face as usize].iter().zip(stays).any(|(&worse, dice)| worse && dice > 0) {
                continue;
            }
            let from = ranks[face as usize] as usize;
            match runs.last_mut() {
                Some(run) if (run.from + run.len, run.leaving + run.len) == (from, leaving) => {
                    run.len += 1;
                }
                _ => runs.push(Pickups { from, leaving, len: 1 }),
            }
        }
    }
    runs
}
