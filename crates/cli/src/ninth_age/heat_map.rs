//! The table of army against army: in colour, as CSV and as JSON.

use anstyle::{Ansi256Color, Style};
use oddsmith::internal::core::{Better, Format, Measure, words};
use oddsmith::internal::matchups::{self, Matchups, Stance};
use serde_json::{Value, json};

use crate::terminal::{self, FAINT, HEADING, paint};

/// Orange for bad through to blue for good, which colour-blind eyes can tell apart too.
const SHADES: [u8; 7] = [208, 215, 223, 254, 153, 111, 69];
const CELL_WIDTH: usize = 8;
const MOST_HEADING: usize = 30;

pub(super) struct HeatMap {
    pub(super) measure: &'static Measure,
    pub(super) rows: Vec<String>,
    pub(super) columns: Vec<String>,
    /// Row by row. A cell is empty where its combat was refused or the figure has no meaning.
    pub(super) cells: Vec<Vec<Option<f64>>>,
}

impl HeatMap {
    pub(super) fn drawn(&self, table: &Matchups<'_>) -> String {
        let stance = match table.stance {
            Stance::Charging => "we charge",
            Stance::Charged => "they charge",
            Stance::Neither => "nobody charges",
        };
        let ours = table.ours.name.as_deref().unwrap_or("Our army");
        let theirs = table.theirs.name.as_deref().unwrap_or("their army");
        let title = paint(HEADING, format!("{}, when {stance}", matchups::title(self.measure)));
        let about = paint(FAINT, format!("{ours} against {theirs} · {}", table.ruleset.label()));
        let margin =
            self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0).min(MOST_HEADING);
        // A wide army is cut into bands that fit the terminal.
        let across = (terminal::width().saturating_sub(margin + 6) / CELL_WIDTH).max(1);
        let indices: Vec<_> = (0..self.columns.len()).collect();
        let bands: Vec<_> = indices.chunks(across).map(|band| self.band(band, margin)).collect();
        format!("{title}\n{about}\n\n{}", bands.join("\n"))
    }

    /// Some columns, each under its letter, with a key to the letters above them.
    fn band(&self, band: &[usize], margin: usize) -> String {
        let indent = " ".repeat(margin + 5);
        let mut lines: Vec<_> = band
            .iter()
            .map(|&column| {
                format!(
                    "{indent}{} {}",
                    paint(FAINT, format!("{:>3}", letters(column))),
                    terminal::safe(&self.columns[column])
                )
            })
            .collect();
        let heads: Vec<_> = band
            .iter()
            .map(|&column| format!("{:>1$} ", letters(column), CELL_WIDTH - 1))
            .collect();
        lines.extend([
            String::new(),
            format!("{indent}{}", paint(FAINT, heads.concat().trim_end())),
        ]);
        let range = self.range();
        for (index, (name, cells)) in self.rows.iter().zip(&self.cells).enumerate() {
            let cell = |&column: &usize| {
                let text =
                    format!("{:>1$} ", self.measure.format.print(cells[column]), CELL_WIDTH - 1);
                paint(cells[column].map_or(FAINT, |value| self.shade(value, range)), text)
            };
            let (number, name) = (paint(FAINT, format!("{:>3}", index + 1)), terminal::safe(name));
            lines.push(format!(
                "{number} {name:margin$.margin$} {}",
                band.iter().map(cell).collect::<String>()
            ));
        }
        lines.join("\n") + "\n"
    }

    /// What the ends of the colour scale stand for. A figure with a sign is pale at 0.
    fn range(&self) -> (f64, f64) {
        let values = self.cells.iter().flatten().flatten();
        let (least, most) = values
            .fold((0.0_f64, 0.0_f64), |(least, most), &value| (least.min(value), most.max(value)));
        match self.measure.format {
            Format::Chance => (0.0, 1.0),
            _ if least < 0.0 => (least.min(-most), most.max(-least)),
            _ => (0.0, most),
        }
    }

    fn shade(&self, value: f64, (least, most): (f64, f64)) -> Style {
        let share = if most > least { (value - least) / (most - least) } else { 0.5 };
        let goodness = match self.measure.better {
            Better::Higher => share,
            Better::Lower => 1.0 - share,
            Better::Neither => f64::midpoint(1.0, share),
        };
        let colour = SHADES[((goodness * SHADES.len() as f64) as usize).min(SHADES.len() - 1)];
        Ansi256Color(16).on(Ansi256Color(colour))
    }

    /// The headings and the unrounded figures, for CSV.
    pub(super) fn records(&self) -> Vec<Vec<String>> {
        let head = [matchups::title(self.measure)].into_iter().chain(self.columns.iter().cloned());
        let row = |(name, cells): (&String, &Vec<Option<f64>>)| {
            let figures = cells
                .iter()
                .map(|cell| cell.map(|value| json!(value).to_string()).unwrap_or_default());
            [name.clone()].into_iter().chain(figures).collect()
        };
        [head.collect()].into_iter().chain(self.rows.iter().zip(&self.cells).map(row)).collect()
    }

    pub(super) fn json(&self, table: &Matchups<'_>) -> Value {
        json!({
            "figure": self.measure.path,
            "title": matchups::title(self.measure),
            "stance": table.stance,
            "ruleset": table.ruleset,
            "rows": self.rows,
            "columns": self.columns,
            "cells": self.cells,
        })
    }
}

/// A column's name as in a spreadsheet: A to Z, then AA.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}

pub(super) fn cell_name(row: usize, column: usize) -> String {
    format!("{}{}", letters(column), row + 1)
}

/// `B3` as its row and column, counted from 0.
pub(super) fn cell(name: &str) -> Result<(usize, usize), String> {
    let name = name.trim().to_ascii_uppercase();
    let (column, row) =
        name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(0));
    let column = (0..26 * 27).find(|&index| letters(index) == column);
    let row = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1));
    row.zip(column).ok_or_else(|| {
        format!(
            "expected a column's letter and a row's number, such as B3, found {}",
            words::quoted(&name)
        )
    })
}
