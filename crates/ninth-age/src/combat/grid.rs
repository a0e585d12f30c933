//! The chance of each state of a combat: a row for each attacker's loss, a cell for each defender's.

use std::mem::take;
use std::ops::Range;

use super::lanes::{Lanes, cell_by_cell};
use super::sides::BySide;
use super::unit::Losses;

/// One row. It remembers which cells are in use, so that the rest are never visited.
#[derive(Clone)]
pub(super) struct Row {
    cells: Vec<Lanes>,
    used: Range<usize>,
}

pub(super) struct Grid {
    rows: Vec<Row>,
    used: Range<usize>,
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
    pub(super) fn new(health: usize) -> Self {
        Self { cells: vec![Lanes::ZERO; health + 1], used: 0..0 }
    }

    #[inline]
    pub(super) fn used(&self) -> Range<usize> {
        self.used.clone()
    }

    /// The cells in use.
    #[inline]
    pub(super) fn chances(&self) -> &[Lanes] {
        self.at(self.used())
    }

    /// These cells, in use or not.
    #[inline]
    pub(super) fn at(&self, cells: Range<usize>) -> &[Lanes] {
        &self.cells[cells]
    }

    /// These cells, to change. There must be one at least.
    #[inline]
    pub(super) fn open(&mut self, cells: Range<usize>) -> &mut [Lanes] {
        widen(&mut self.used, cells.clone());
        &mut self.cells[cells]
    }

    #[inline]
    pub(super) fn cell(&mut self, lost: usize) -> &mut Lanes {
        widen(&mut self.used, lost..lost + 1);
        &mut self.cells[lost]
    }

    #[inline]
    pub(super) fn add(&mut self, other: &Self, weight: Lanes) {
        if !other.used.is_empty() {
            for (cell, &chance) in self.open(other.used()).iter_mut().zip(other.chances()) {
                *cell += chance * weight;
                cell_by_cell();
            }
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.cells[take(&mut self.used)].fill(Lanes::ZERO);
    }

    /// Takes out the last cell in use, unless it comes before `first`.
    #[inline]
    fn pop_from(&mut self, first: usize) -> Option<(usize, Lanes)> {
        let last = self.used().next_back().filter(|&last| last >= first)?;
        self.used.end = last;
        Some((last, take(&mut self.cells[last])))
    }

    /// Moves a chance of `faint` or less from either end to the cell beside it.
    #[inline]
    fn trim(&mut self, faint: f64) {
        let (cells, used) = (&mut self.cells, &mut self.used);
        while used.len() > 1 && cells[used.end - 1].total() <= faint {
            used.end -= 1;
            let moved = take(&mut cells[used.end]);
            cells[used.end - 1] += moved;
        }
        while used.len() > 1 && cells[used.start].total() <= faint {
            let moved = take(&mut cells[used.start]);
            used.start += 1;
            cells[used.start] += moved;
        }
    }
}

impl Grid {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self { rows: vec![Row::new(health.defender); health.attacker + 1], used: 0..0 }
    }

    #[inline]
    pub(super) fn used(&self) -> Range<usize> {
        self.used.clone()
    }

    /// Each row in use, with the attacker's loss.
    #[inline]
    pub(super) fn rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.used().zip(&self.rows[self.used()])
    }

    #[inline]
    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = (usize, &mut Row)> {
        self.used().zip(&mut self.rows[self.used.clone()])
    }

    #[inline]
    pub(super) fn row(&self, attacker: usize) -> &Row {
        &self.rows[attacker]
    }

    /// The columns in use in any of these rows.
    #[inline]
    pub(super) fn columns(&self, rows: Range<usize>) -> Range<usize> {
        let mut columns = 0..0;
        for row in self.rows[rows].iter().filter(|row| !row.used.is_empty()) {
            widen(&mut columns, row.used());
        }
        columns
    }

    /// These rows, to add to. There must be one at least.
    #[inline]
    pub(super) fn open(&mut self, rows: Range<usize>) -> &mut [Row] {
        widen(&mut self.used, rows.clone());
        &mut self.rows[rows]
    }

    #[inline]
    pub(super) fn open_row(&mut self, attacker: usize) -> &mut Row {
        widen(&mut self.used, attacker..attacker + 1);
        &mut self.rows[attacker]
    }

    pub(super) fn cell(&mut self, lost: Losses) -> &mut Lanes {
        self.open_row(lost.attacker).cell(lost.defender)
    }

    pub(super) fn add(&mut self, other: &Self) {
        for (attacker, row) in other.rows() {
            self.open_row(attacker).add(row, Lanes::all(1.0));
        }
    }

    pub(super) fn chance(&self, lost: Losses) -> Lanes {
        self.rows[lost.attacker].cells[lost.defender]
    }

    /// Each state in use, with its chance over all lanes.
    pub(super) fn states(&self) -> impl Iterator<Item = (Losses, f64)> {
        self.rows().flat_map(|(attacker, row)| {
            let cells = row.used().zip(row.chances());
            cells.map(move |(defender, chance)| (Losses { attacker, defender }, chance.total()))
        })
    }

    /// Takes out each state in which a unit has lost all its `health`.
    #[inline]
    pub(super) fn take_fallen(
        &mut self,
        health: BySide<usize>,
        mut each: impl FnMut(Losses, Lanes),
    ) {
        for (attacker, row) in self.rows_mut() {
            let alive = if attacker < health.attacker { health.defender } else { 0 };
            while let Some((defender, chance)) = row.pop_from(alive) {
                each(Losses { attacker, defender }, chance);
            }
        }
    }

    pub(super) fn cells_used(&self) -> usize {
        self.rows().map(|(_, row)| row.used.len()).sum()
    }

    /// Whether most cells in use have a chance, going by one row. A fixed number of Multiple
    /// Wounds leaves most without.
    pub(super) fn is_dense(&self) -> bool {
        let cells = self.rows[self.used.start.midpoint(self.used.end)].chances();
        let filled_rows = self.rows().filter(|(_, row)| !row.used.is_empty()).count();
        2 * filled_rows > self.used.len()
            && 2 * cells.iter().filter(|it| it.total() > 0.0).count() > cells.len()
    }

    pub(super) fn clear(&mut self) {
        self.rows_mut().for_each(|(_, row)| row.clear());
        self.used = 0..0;
    }

    /// Narrows each row past its faintest cells, moving `faint` at most and losing nothing.
    pub(super) fn trim(&mut self, faint: f64) {
        let each_row = faint / self.used.len() as f64;
        self.rows_mut().for_each(|(_, row)| row.trim(each_row));
    }
}
