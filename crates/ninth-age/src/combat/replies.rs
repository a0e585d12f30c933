//! Spreads the attacker's losses over rows that already have the defender's.
//!
//! The largest combats spend most of their time here. Four rows are spread together, so that each
//! cell of the grid is read and written a quarter as often.

use std::mem::take;
use std::ops::Range;

use oddsmith_dice::vectorised;

use super::grid::{Grid, Row, total, widen};
use super::sides::BySide;
use super::volley::Cut;

const TOGETHER: usize = 4;

/// Rows that wait for the defender's volley.
pub(super) struct Replies {
    struck: [Row; TOGETHER],
    waiting: usize,
    /// By the attacker's loss, the part of each row that ends there.
    parts: Vec<[f64; TOGETHER]>,
    /// The losses that any of them reaches.
    reach: BySide<Range<usize>>,
}

impl Replies {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self {
            struck: std::array::from_fn(|_| Row::new(health.defender)),
            waiting: 0,
            parts: vec![[0.0; TOGETHER]; health.attacker + 1],
            reach: BySide::default(),
        }
    }

    /// An empty row, to fill before [`Replies::answer`].
    pub(super) fn struck(&mut self) -> &mut Row {
        &mut self.struck[self.waiting]
    }

    /// Meets that row, in which the attacker has `lost` so much, with a volley.
    #[inline]
    pub(super) fn answer(&mut self, lost: usize, reply: &Cut<'_>, into: &mut Grid) {
        let (lane, least) = (self.waiting, lost + reply.least);
        let (start, len) = (self.struck[lane].start(), self.struck[lane].chances().len());
        if len == 0 {
            return;
        }
        widen(&mut self.reach.attacker, least..least + reply.len());
        widen(&mut self.reach.defender, start..start + len);
        reply.spread(&mut self.parts[least..], |parts, part| parts[lane] = part);
        self.waiting += 1;
        if self.waiting == TOGETHER {
            self.flush(into);
        }
    }

    /// Spreads the rows that still wait.
    pub(super) fn flush(&mut self, into: &mut Grid) {
        if self.waiting == 0 {
            return;
        }
        let BySide { attacker: rows, defender: columns } = take(&mut self.reach);
        let [a, b, c, d] = self.struck.each_ref().map(|row| row.fours(&columns));
        let (targets, parts) = (into.open(rows.start, rows.len()), &mut self.parts[rows]);
        vectorised(
            #[inline(always)]
            || {
                for (row, parts) in targets.iter_mut().zip(parts) {
                    let parts = take(parts);
                    // Multiple Wounds can skip most numbers.
                    if total(&parts) > 0.0 {
                        add_mix(row.open_fours(&columns), parts, a, b, c, d);
                    }
                }
            },
        );
        self.struck[..take(&mut self.waiting)].iter_mut().for_each(Row::clear);
    }
}

type Fours = [[f64; 4]];

/// Adds a part of each of four rows.
#[inline]
fn add_mix(sums: &mut Fours, parts: [f64; TOGETHER], a: &Fours, b: &Fours, c: &Fours, d: &Fours) {
    for ((((sum, a), b), c), d) in sums.iter_mut().zip(a).zip(b).zip(c).zip(d) {
        let mix =
            |i: usize| (parts[0] * a[i] + parts[1] * b[i]) + (parts[2] * c[i] + parts[3] * d[i]);
        *sum = std::array::from_fn(|i| sum[i] + mix(i));
    }
}
