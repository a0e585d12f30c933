//! One Agility step, in which both sides strike at once with the models that they have before it.

use std::ops::Range;

use oddsmith_dice::vectorised;

use super::engagements::Engagements;
use super::grid::{Grid, Row};
use super::replies::{Reply, Struck, TOGETHER};
use super::sides::BySide;
use super::unit::Losses;
use super::volley::Volleys;

pub(super) struct Exchange<'a> {
    pub(super) volleys: BySide<Option<&'a Volleys>>,
    pub(super) engagements: &'a BySide<Engagements>,
    pub(super) health: BySide<usize>,
}

impl Exchange<'_> {
    /// Adds to `into` what becomes of `from`. It may move `faint` of the chance to nearby states.
    pub(super) fn play(&self, from: &Grid, into: &mut Grid, struck: &mut Struck, faint: f64) {
        let each_cell = faint / from.cells_used() as f64;
        if let Some(answers) = self.volleys.defender {
            self.play_with_replies(answers, from, into, struck, each_cell);
        } else {
            for (attacker, row) in from.rows() {
                self.attack(attacker, row, row.used(), into.open_row(attacker), each_cell);
            }
        }
        into.trim(faint);
    }

    /// Neighbours in a row mostly face the same reply. So the defender's losses are summed over
    /// each such run first, and the attacker's are then spread once for the whole run. Runs are
    /// taken down a few rows before across, as those overlap most.
    fn play_with_replies(
        &self,
        answers: &Volleys,
        from: &Grid,
        into: &mut Grid,
        struck: &mut Struck,
        each_cell: f64,
    ) {
        let (engagements, mut replies) = (&self.engagements.defender, Vec::with_capacity(TOGETHER));
        for top in from.used().step_by(TOGETHER) {
            let band = top..from.used().end.min(top + TOGETHER);
            let mut columns = from.columns(band.clone());
            while !columns.is_empty() {
                let at = |attacker| Losses { attacker, defender: columns.start };
                let end = band.clone().map(|it| engagements.lasts_until(at(it))).min().unwrap_or(0);
                for attacker in band.clone() {
                    let row = from.row(attacker);
                    let run = columns.start.max(row.used().start)..end.min(row.used().end);
                    if run.is_empty() {
                        continue;
                    }
                    let (faint, target) = (each_cell * run.len() as f64, struck.row(replies.len()));
                    self.attack(attacker, row, run, target, each_cell);
                    if target.used().is_empty() {
                        continue;
                    }
                    let volley = answers.get(engagements, at(attacker));
                    replies.push(Reply { volley, lost: attacker, faint });
                    if replies.len() == TOGETHER {
                        struck.answer(&replies, into);
                        replies.clear();
                    }
                }
                columns.start = end;
            }
        }
        struck.answer(&replies, into);
    }

    /// Adds the defender's losses from a run of the row in which the attacker has lost so much.
    fn attack(&self, attacker: usize, row: &Row, run: Range<usize>, target: &mut Row, faint: f64) {
        vectorised(
            #[inline(always)]
            || {
                for (defender, &chance) in run.clone().zip(row.at(run)) {
                    let weight = chance.total();
                    if weight == 0.0 {
                        continue;
                    }
                    let Some(volleys) = self.volleys.attacker else {
                        *target.cell(defender) += chance;
                        continue;
                    };
                    let volley =
                        volleys.get(&self.engagements.attacker, Losses { attacker, defender });
                    let cut = volley.cut(self.health.defender - defender, weight, faint);
                    let cells = target.open(cut.after(defender));
                    cut.spread(cells, |cell, part| *cell += chance * part);
                }
            },
        );
    }
}
