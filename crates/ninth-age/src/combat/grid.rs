//! The chance of each state of a combat: a row for each attacker's loss, a cell for each defender's.

use std::ops::Range;

use super::sides::BySide;

/// One row. It remembers which cells are in use, so that the rest are never visited.
#[derive(Clone)]
pub(super) struct Row {
    cells: Vec<f64>,
    used: Range<usize>,
}

pub(super) struct Grid {
    rows: Vec<Row>,
    used: Range<usize>,
}

/// Adds `weight` times each of `chances` to the cell beside it.
#[inline]
pub(super) fn add_scaled(cells: &mut [f64], chances: &[f64], weight: f64) {
    for (cell, chance) in cells.iter_mut().zip(chances) {
        *cell += weight * chance;
    }
}

/// A sum in four lanes, which the processor can run side by side.
#[inline]
pub(super) fn total(chances: &[f64]) -> f64 {
    let (fours, rest) = chances.as_chunks::<4>();
    let lanes = fours.iter().fold([0.0; 4], |sum, four| std::array::from_fn(|i| sum[i] + four[i]));
    rest.iter().fold((lanes[0] + lanes[2]) + (lanes[1] + lanes[3]), |sum, chance| sum + chance)
}

#[inline]
pub(super) fn widen(used: &mut Range<usize>, more: Range<usize>) {
    *used = if used.start == used.end {
        more
    } else {
        used.start.min(more.start)..used.end.max(more.end)
    };
}

impl Row {
    /// It has three cells to spare, so that any part of it can be taken in fours.
    pub(super) fn new(defender_health: usize) -> Self {
        Self { cells: vec![0.0; defender_health + 4], used: 0..0 }
    }

    #[inline]
    pub(super) fn add_row(&mut self, other: &Self) {
        if !other.used.is_empty() {
            for (sum, four) in self.open_fours(&other.used).iter_mut().zip(other.used_fours()) {
                *sum = std::array::from_fn(|i| sum[i] + four[i]);
            }
        }
    }

    #[inline]
    pub(super) fn used_fours(&self) -> &[[f64; 4]] {
        self.fours(&self.used)
    }

    /// These cells, in use or not, and as many more as make whole fours.
    #[inline]
    pub(super) fn fours(&self, cells: &Range<usize>) -> &[[f64; 4]] {
        self.cells[cells.start..cells.end + 3].as_chunks().0
    }

    /// As [`Row::fours`], to add to. The spare cells must stay as they are.
    #[inline]
    pub(super) fn open_fours(&mut self, cells: &Range<usize>) -> &mut [[f64; 4]] {
        widen(&mut self.used, cells.clone());
        self.cells[cells.start..cells.end + 3].as_chunks_mut().0
    }

    #[inline]
    pub(super) fn total(&self) -> f64 {
        total(self.chances())
    }

    /// The defender's loss in the first cell of [`Row::chances`].
    pub(super) fn start(&self) -> usize {
        self.used.start
    }

    pub(super) fn chances(&self) -> &[f64] {
        &self.cells[self.used.clone()]
    }

    pub(super) fn chances_mut(&mut self) -> &mut [f64] {
        &mut self.cells[self.used.clone()]
    }

    /// These cells, to add to.
    #[inline]
    pub(super) fn open(&mut self, start: usize, len: usize) -> &mut [f64] {
        widen(&mut self.used, start..start + len);
        &mut self.cells[start..start + len]
    }

    #[inline]
    pub(super) fn add(&mut self, start: usize, chances: &[f64], weight: f64) {
        add_scaled(self.open(start, chances.len()), chances, weight);
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.chances_mut().fill(0.0);
        self.used = 0..0;
    }

    /// Moves a chance of `faint` or less from either end to the cell beside it.
    fn trim(&mut self, faint: f64) {
        let (cells, used) = (&mut self.cells, &mut self.used);
        while used.len() > 1 && cells[used.end - 1] <= faint {
            used.end -= 1;
            cells[used.end - 1] += std::mem::take(&mut cells[used.end]);
        }
        while used.len() > 1 && cells[used.start] <= faint {
            cells[used.start + 1] += std::mem::take(&mut cells[used.start]);
            used.start += 1;
        }
    }
}

impl Grid {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self { rows: vec![Row::new(health.defender); health.attacker + 1], used: 0..0 }
    }

    /// Each row in use, with the attacker's loss.
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.used.clone().zip(&self.rows[self.used.clone()])
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = (usize, &mut Row)> {
        self.used.clone().zip(&mut self.rows[self.used.clone()])
    }

    pub(super) fn row(&self, attacker: usize) -> &Row {
        &self.rows[attacker]
    }

    /// These rows, to add to.
    #[inline]
    pub(super) fn open(&mut self, start: usize, len: usize) -> &mut [Row] {
        widen(&mut self.used, start..start + len);
        &mut self.rows[start..start + len]
    }

    pub(super) fn add_state(&mut self, lost: BySide<usize>, chance: f64) {
        self.open(lost.attacker, 1)[0].open(lost.defender, 1)[0] += chance;
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (attacker, row) in other.rows() {
            self.open(attacker, 1)[0].add_row(row);
        }
    }

    pub(super) fn chance(&self, lost: BySide<usize>) -> f64 {
        self.rows[lost.attacker].cells[lost.defender]
    }

    /// Each state in use, with its chance.
    pub(super) fn states(&self) -> impl Iterator<Item = (BySide<usize>, f64)> {
        self.rows().flat_map(|(attacker, row)| {
            let cells = (row.start()..).zip(row.chances());
            cells.map(move |(defender, &chance)| (BySide { attacker, defender }, chance))
        })
    }

    pub(super) fn cells_used(&self) -> usize {
        self.rows().map(|(_, row)| row.used.len()).sum()
    }

    pub(super) fn clear(&mut self) {
        self.rows_mut().for_each(|(_, row)| row.clear());
        self.used = 0..0;
    }

    /// Narrows each row past the cells that hold `faint` or less, without losing their chance.
    pub(super) fn trim(&mut self, faint: f64) {
        self.rows_mut().for_each(|(_, row)| row.trim(faint));
    }
}
