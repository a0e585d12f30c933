//! Tells hits from crits once the rerolls are over, and converts the surges.

use super::dice::Hand;
use super::table::Table;
use crate::pool::{Faces, Pool, Pools, add_scaled};
use crate::rolls::Rolls;
use crate::{AttackSurge, Attacker, Face};

/// The pools that the table's dice make together with those set `aside`.
pub(super) fn converted(table: &Table, attacker: &Attacker, aside: Faces) -> Pools {
    let pools = split(table, attacker);
    let faces = |surges, hits, crits| aside + Faces([0, surges, hits, crits]);
    if attacker.surge == AttackSurge::None {
        return pools
            .map(attacker.dice(), |pool| attacker.convert(faces(0, pool.hits, pool.crits)));
    }
    // With a surge chart, surges have so far been counted among the crits. Every colour has one
    // side of each, so they part evenly.
    let halves = Rolls::plain(attacker.dice(), 0.5);
    let mut converted = Pools::new(attacker.dice());
    pools.outcomes().for_each(|(pool, chance)| {
        for (surges, share) in (0..).zip(halves.successes(pool.crits)) {
            let faces = faces(surges, pool.hits, pool.crits - surges);
            converted.add(attacker.convert(faces), chance * share);
        }
    });
    converted
}

/// Sums the table by Horner's rule: a colour's successes join the running sum one die at a time.
fn split(table: &Table, attacker: &Attacker) -> Pools {
    let [reds, blacks, whites] = &table.dice;
    let dice = (reds.count + blacks.count + whites.count) as u8;
    let white_crits = Rolls::plain(whites.count as u8, whites.special);
    let (mut pools, mut without_red) = (Pools::new(dice), Pools::new(dice));
    let mut by_kept = vec![0.0; (table.usable_surges + 1) * (whites.count + 1)];
    for red in (0..=reds.count).rev() {
        for black in (0..=blacks.count).rev() {
            if black < blacks.count {
                without_red.add_success(blacks.special);
            }
            gather(table, red, black, &mut by_kept);
            for (kept, row) in (0..).zip(by_kept.chunks_exact(whites.count + 1)) {
                let base = kept_surges(attacker, kept);
                for (white, &chance) in (0..).zip(row).filter(|(_, chance)| **chance > 0.0) {
                    without_red.add_split(base, white_crits.successes(white), chance);
                }
            }
        }
        if red < reds.count {
            pools.add_success(reds.special);
        }
        pools.absorb(&mut without_red);
    }
    pools
}

fn kept_surges(attacker: &Attacker, kept: u8) -> Pool {
    let mut faces = Faces::default();
    faces[Face::Surge] = kept;
    attacker.convert(faces)
}

/// For these red and black successes: the chances by kept surges in all, then white successes.
fn gather(table: &Table, red: usize, black: usize, by_kept: &mut [f64]) {
    let [reds, blacks, whites] = &table.dice;
    let usable = table.usable_surges;
    by_kept.fill(0.0);
    for red_kept in 0..=reds.most_kept.min(reds.count - red) {
        for black_kept in 0..=blacks.most_kept.min(blacks.count - black).min(usable - red_kept) {
            let row = table.row(
                Hand { kept: red_kept, successes: red },
                Hand { kept: black_kept, successes: black },
            );
            let kept = red_kept + black_kept;
            for white_kept in 0..=whites.most_kept.min(usable - kept) {
                let sums = &mut by_kept[(kept + white_kept) * (whites.count + 1)..];
                add_scaled(sums, &row[whites.keeping(white_kept)], 1.0);
            }
        }
    }
}
