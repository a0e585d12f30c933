//! Plays an exchange a patch at a time: a rectangle of states that all face the same reply.
//!
//! The largest combats spend most of their time here. A patch's rows meet the attacker's volley in
//! strips of four, and are then turned so that its columns meet the defender's in the same way.

#![expect(clippy::inline_always, reason = "`vectorised` reaches only inlined code")]

use std::ops::Range;

use oddsmith_dice::{Bundle, vectorised};

use super::exchange::Exchange;
use super::grid::{Grid, Row, widen};
use super::sides::BySide;
use super::strips::{ACROSS, ALONG, Piece, Strip};
use super::unit::Losses;

pub(super) struct Patches {
    /// One patch, after the attacker's volley.
    rows: [Strip; ALONG / ACROSS],
    /// Every patch, after both volleys, until it goes back in the grid.
    columns: Vec<Strip>,
    piece: Piece,
    health: BySide<usize>,
}

/// The rows of `grid`, in bands that are engaged alike in every column.
pub(super) fn bands<'a>(
    exchange: &Exchange<'a>,
    grid: &Grid,
) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let (BySide { attacker, defender }, mut rows) = (exchange.engagements, grid.used());
    std::iter::from_fn(move || {
        let top = rows.clone().next()?;
        let alike = attacker.rows_last_until(top).min(defender.rows_last_until(top));
        rows.start = alike.min(rows.end).min(top + ALONG);
        Some(top..rows.start)
    })
}

impl Patches {
    pub(super) fn new(health: BySide<usize>) -> Self {
        Self {
            rows: std::array::from_fn(|_| Strip::new(health.defender)),
            columns: vec![Strip::new(health.attacker); health.defender / ACROSS + 1],
            piece: Piece::default(),
            health,
        }
    }

    /// Turns `grid` into what becomes of it. It may move `faint` of the chance to nearby states.
    pub(super) fn play(&mut self, exchange: &Exchange<'_>, grid: &mut Grid, faint: f64) {
        let each_cell = faint / grid.cells_used() as f64;
        vectorised(
            #[inline(always)]
            || {
                for band in bands(exchange, grid) {
                    let mut columns = grid.columns(band.clone());
                    while !columns.is_empty() {
                        let corner = Losses { attacker: band.start, defender: columns.start };
                        let end = exchange.volleys.defender.map_or(columns.end, |it| {
                            it.lasts_until(&exchange.engagements.defender, corner, columns.end)
                        });
                        let run = columns.start..end;
                        columns.start = run.end;
                        let cells = self.attack(exchange, grid, band.clone(), run, each_cell);
                        self.reply(exchange, corner, band.end, each_cell * cells as f64);
                    }
                    // Losses only grow, so no later band can reach this one.
                    grid.open(band.clone()).iter_mut().for_each(Row::clear);
                    self.put_back(band.end, grid);
                }
                self.put_back(usize::MAX, grid);
            },
        );
        grid.trim(faint);
    }

    /// Fills `rows` from a run of a band's columns, and gives the number of cells in it.
    #[inline(always)]
    fn attack(
        &mut self,
        exchange: &Exchange<'_>,
        grid: &Grid,
        band: Range<usize>,
        run: Range<usize>,
        each_cell: f64,
    ) -> usize {
        let (engagements, mut all_cells) = (&exchange.engagements.attacker, 0);
        for (strip, top) in self.rows.iter_mut().zip(band.clone().step_by(ACROSS)) {
            let rows = top..band.end.min(top + ACROSS);
            let used = grid.columns(rows.clone());
            let mut columns = run.start.max(used.start)..run.end.min(used.end);
            while !columns.is_empty() {
                let corner = Losses { attacker: top, defender: columns.start };
                let end = engagements.lasts_until(corner).min(columns.start + ALONG);
                let lost = columns.start..columns.end.min(end);
                columns.start = lost.end;
                if rows.len() < ACROSS {
                    self.piece.bundles[..lost.len()].fill(Bundle::default());
                }
                for (across, row) in (0..ACROSS).zip(rows.clone()) {
                    let cells = grid.row(row).at(lost.clone());
                    for (bundle, cell) in self.piece.bundles.iter_mut().zip(cells) {
                        bundle.0[across] = cell.0;
                    }
                }
                let volley = exchange.volleys.attacker.map(|it| it.get(engagements, corner));
                let cells = lost.len() * rows.len();
                self.piece.suffer(volley, lost, each_cell * cells as f64, strip);
                all_cells += cells;
            }
        }
        all_cells
    }

    /// Empties `rows`, which run from the patch's `corner` down to `end`, into `columns`.
    #[inline(always)]
    fn reply(&mut self, exchange: &Exchange<'_>, corner: Losses, end: usize, faint: f64) {
        let volleys = exchange.volleys.defender;
        let volley = volleys.map(|it| it.get(&exchange.engagements.defender, corner));
        let mut columns = 0..0;
        for strip in self.rows.iter().filter(|it| !it.used().is_empty()) {
            widen(&mut columns, strip.used());
        }
        let strips = columns.start / ACROSS..columns.end.div_ceil(ACROSS);
        let faint = faint / strips.len() as f64;
        for index in strips {
            let left = index * ACROSS;
            let meets = |it: &Strip| it.used().start.max(left) < it.used().end.min(left + ACROSS);
            let Some((first, last)) =
                self.rows.iter().position(meets).zip(self.rows.iter().rposition(meets))
            else {
                continue;
            };
            let squares = self.piece.bundles.as_chunks_mut().0;
            for (strip, square) in self.rows[first..=last].iter().zip(squares) {
                strip.turn(left, square);
            }
            let top = |strip| corner.attacker + strip * ACROSS;
            let rows = top(first)..top(last + 1).min(end);
            self.piece.suffer(volley, rows, faint, &mut self.columns[index]);
        }
        self.rows.iter_mut().for_each(|it| it.clear_below(usize::MAX));
    }

    /// Moves the rows before `end` from `columns` to the grid, where they are empty.
    #[inline(always)]
    fn put_back(&mut self, end: usize, grid: &mut Grid) {
        for (strip, left) in self.columns.iter_mut().zip((0..).step_by(ACROSS)) {
            let (rows, columns) =
                (strip.used_below(end), left..(left + ACROSS).min(self.health.defender + 1));
            if rows.is_empty() {
                continue;
            }
            for (row, bundle) in grid.open(rows.clone()).iter_mut().zip(strip.at(rows)) {
                let cells = row.open(columns.clone());
                for (across, chances) in bundle.0.iter().enumerate() {
                    if let Some(cell) = cells.get_mut(across) {
                        cell.0 = *chances;
                    }
                }
            }
            strip.clear_below(end);
        }
    }
}

#[cfg(test)]
mod tests {
    use oddsmith_core::Record;
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;
    use serde_json::{Value, json};

    use super::super::engagements::Engagements;
    use super::super::formation::Formations;
    use super::super::lanes::{LANES, Lanes};
    use super::super::replies::Struck;
    use super::super::strike::strikes;
    use super::super::volley::Volleys;
    use super::super::{Combat, Timing};
    use super::*;

    fn any_unit() -> impl Strategy<Value = Value> {
        let shape = select(vec![(1, 1, 1), (3, 20, 2), (5, 7, 5), (9, 3, 4), (45, 1, 3)]);
        (shape, select(vec!["0", "1", "d6"]), select(vec!["1", "3", "2d6"])).prop_map(
            |((models, wounds, width), attacks, multiple)| {
                json!({
                    "models": models, "wounds": wounds, "width": width, "attacks": attacks,
                    "multipleWounds": multiple,
                })
            },
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn patches_match_playing_row_by_row(
            (attacker, defender) in (any_unit(), any_unit()),
            facing in select(vec!["front", "flank"]),
            starts in prop::collection::vec((0..61usize, 0..61usize, 0..LANES), 1..40),
            faint in select(vec![0.0, 1e-10]),
        ) {
            let draft = json!({"attacker": attacker, "defender": defender, "facing": facing});
            let combat = Combat::from_draft(&draft).unwrap();
            let units = combat.units();
            let formations = Formations::new(&units);
            let (health, engagements) = (formations.health(), BySide::new(|role| Engagements::new(&formations, role)));
            let volleys = BySide::new(|role| {
                let strikes = strikes(&units[role], &units[role.enemy()], combat.setting(role, Timing::Later));
                Volleys::new(strikes.iter(), &engagements[role], health[role.enemy()] as u32)
            });
            let exchange = Exchange { volleys: BySide::new(|role| volleys[role].as_ref()), engagements: &engagements, health };
            let (mut got, mut want) = (Grid::new(health), Grid::new(health));
            for &(attacker, defender, lane) in &starts {
                let lost = Losses { attacker: attacker % (health.attacker + 1), defender: defender % (health.defender + 1) };
                *got.cell(lost) += Lanes::only(lane, 1.0 / starts.len() as f64);
            }
            want.add(&got);
            // The second exchange meets whatever the first has left in the strips.
            let mut patches = Patches::new(health);
            for _ in 0..2 {
                patches.play(&exchange, &mut got, faint);
                let before = std::mem::replace(&mut want, Grid::new(health));
                exchange.play(&before, &mut want, &mut Struck::new(health), 0.0);
            }
            let apart: f64 = formations.states().flat_map(|lost| (got.chance(lost) - want.chance(lost)).0).map(f64::abs).sum();
            // Each exchange has two cuts and a trim, and a moved chance differs in two places.
            assert!(apart <= 12.0 * faint + 1e-13, "{apart}");
            assert!((got.states().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-13);
        }
    }
}
