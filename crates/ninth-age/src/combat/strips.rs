//! Chances laid out for a `Convolution`: strips four cells wide, along which one unit's losses grow.

#![expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]

use std::ops::Range;

use oddsmith_dice::{Bundle, Convolution};

use super::grid::widen;
use super::volley::{Cut, Volley};

/// The cells across a strip.
pub(super) const ACROSS: usize = 4;

/// The most cells along a piece. A shorter one needs less of a volley where it is faint.
pub(super) const ALONG: usize = 20;

/// Four neighbouring rows, or four neighbouring columns.
#[derive(Clone)]
pub(super) struct Strip {
    /// By the unit's loss. A few spare ones let the last be turned with its neighbours.
    bundles: Vec<Bundle>,
    health: usize,
    used: Range<usize>,
}

/// A length of a strip, in which every state faces the same volley.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) bundles: [Bundle; ALONG],
    convolution: Convolution,
}

impl Strip {
    pub(super) fn new(health: usize) -> Self {
        Self { bundles: vec![Bundle::default(); health + ACROSS], health, used: 0..0 }
    }

    /// The losses in use.
    #[inline(always)]
    pub(super) fn used(&self) -> Range<usize> {
        self.used.clone()
    }

    /// The losses in use below `end`.
    #[inline(always)]
    pub(super) fn used_below(&self, end: usize) -> Range<usize> {
        self.used.start..end.clamp(self.used.start, self.used.end)
    }

    #[inline(always)]
    pub(super) fn at(&self, losses: Range<usize>) -> &[Bundle] {
        &self.bundles[losses]
    }

    #[inline(always)]
    pub(super) fn clear_below(&mut self, end: usize) {
        let cleared = self.used_below(end);
        self.used.start = cleared.end;
        self.bundles[cleared].fill(Bundle::default());
    }

    /// Copies four losses from `first`, turned so that they lie across a strip.
    #[inline(always)]
    pub(super) fn turn(&self, first: usize, turned: &mut [Bundle; ACROSS]) {
        let square = &self.bundles[first..][..ACROSS];
        for (along, turned) in turned.iter_mut().enumerate() {
            for (cell, bundle) in turned.0.iter_mut().zip(square) {
                *cell = bundle.0[along];
            }
        }
    }
}

impl Piece {
    /// Adds to `into` what a volley makes of the first bundles, which stand for these losses.
    #[inline(always)]
    pub(super) fn suffer(
        &mut self,
        volley: Option<&Volley>,
        lost: Range<usize>,
        faint: f64,
        into: &mut Strip,
    ) {
        let from = &self.bundles[..lost.len()];
        let chance = Bundle::total(from);
        if chance == 0.0 {
            return;
        }
        let cut = match volley {
            Some(volley) => volley.cut(into.health - lost.start, chance, faint),
            None => Cut::NOTHING,
        };
        let after = cut.after(lost.start).start..cut.after(lost.end - 1).end.min(into.health + 1);
        widen(&mut into.used, after.clone());
        self.convolution.add(from, cut.chances(), &mut into.bundles[after]);
    }
}
