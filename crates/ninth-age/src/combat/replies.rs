//! Spreads the attacker's losses over rows that already have the defender's.
//!
//! Four rows are spread together, so that each cell of the grid is read and written a quarter as
//! often.

use std::mem::take;
use std::ops::Range;

use oddsmith_dice::vectorised;

use super::grid::{Grid, Row, widen};
use super::lanes::{LANES, Lanes};
use super::sides::BySide;
use super::volley::Volley;

pub(super) const TOGETHER: usize = LANES;

/// Long rows are spread in pieces of about this many cells, as a faint piece needs less of a volley.
const PIECE: usize = 24;

/// The rows that wait for the defender's volley.
pub(super) struct Struck {
    rows: [Row; TOGETHER],
    /// By the attacker's loss, the part of each row that ends there.
    parts: Vec<Lanes>,
}

/// What one of those rows waits for.
pub(super) struct Reply<'a> {
    pub(super) volley: &'a Volley,
    /// The attacker's loss before it.
    pub(super) lost: usize,
    /// The chance that it may misplace.
    pub(super) faint: f64,
}

impl Struck {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self {
            rows: std::array::from_fn(|_| Row::new(health.defender)),
            parts: vec![Lanes::ZERO; health.attacker + 1],
        }
    }

    #[inline]
    pub(super) fn row(&mut self, index: usize) -> &mut Row {
        &mut self.rows[index]
    }

    /// Meets each row with its reply, and empties it.
    pub(super) fn answer(&mut self, replies: &[Reply<'_>], into: &mut Grid) {
        let mut columns = 0..0;
        for row in &self.rows[..replies.len()] {
            widen(&mut columns, row.used());
        }
        let pieces = (columns.len() / PIECE).max(1);
        let (len, share) = (columns.len().div_ceil(pieces), 1.0 / pieces as f64);
        vectorised(
            #[inline(always)]
            || {
                while !columns.is_empty() {
                    let piece = columns.start..columns.end.min(columns.start + len);
                    columns.start = piece.end;
                    self.answer_piece(piece, replies, share, into);
                }
            },
        );
        self.rows[..replies.len()].iter_mut().for_each(Row::clear);
    }

    #[expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]
    #[inline(always)]
    fn answer_piece(
        &mut self,
        piece: Range<usize>,
        replies: &[Reply<'_>],
        share: f64,
        into: &mut Grid,
    ) {
        let (health, mut reach) = (self.parts.len() - 1, 0..0);
        let sources = self.rows.each_ref().map(|row| row.at(piece.clone()));
        for (index, (reply, source)) in replies.iter().zip(sources).enumerate() {
            let chance = Lanes::sum(source).total();
            if chance > 0.0 {
                let cut = reply.volley.cut(health - reply.lost, chance, reply.faint * share);
                let losses = cut.after(reply.lost);
                widen(&mut reach, losses.clone());
                cut.spread(&mut self.parts[losses], |parts, part| parts[index] = part);
            }
        }
        if reach.is_empty() {
            return;
        }
        let [a, b, c, d] = sources;
        for (row, parts) in into.open(reach.clone()).iter_mut().zip(&mut self.parts[reach]) {
            let parts = take(parts);
            // Multiple Wounds can skip most numbers.
            if parts.total() > 0.0 {
                let cells = row.open(piece.clone()).iter_mut();
                for ((((cell, a), b), c), d) in cells.zip(a).zip(b).zip(c).zip(d) {
                    *cell += parts.mix([*a, *b, *c, *d]);
                }
            }
        }
    }
}
