//! Bars of eighth-blocks beside the rows of a table.

use anstyle::Style;

use crate::terminal::{FAINT, aligned, paint, width};

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// The length of the longest bar, in columns, where there is room.
pub(super) const LONGEST: usize = 40;

/// One row of a bar chart.
pub(crate) struct Bar {
    pub(crate) cells: Vec<String>,
    pub(crate) size: f64,
    pub(crate) style: Style,
}

/// A table whose rows each end in a bar. The greatest fills the room that is left.
pub(super) fn with_bars(columns: &[&str], bars: &[Bar]) -> String {
    to_scale(columns, bars, bars.iter().map(|bar| bar.size).fold(f64::MIN_POSITIVE, f64::max))
}

/// A table whose rows each end in a bar. One of the size `greatest` would fill the room that is left.
pub(crate) fn to_scale(columns: &[&str], bars: &[Bar], greatest: f64) -> String {
    let rows: Vec<_> = bars.iter().map(|bar| bar.cells.clone()).collect();
    let (lines, taken) = aligned(columns, &rows);
    let room = width().saturating_sub(taken + 2).clamp(8, LONGEST);

    let (headings, lines) = lines.split_at(usize::from(!columns.is_empty()).min(lines.len()));
    let headings = headings.iter().map(|line| paint(FAINT, line.trim_end()));
    let drawn = lines.iter().zip(bars).map(|(line, bar)| {
        match blocks(bar.size / greatest * room as f64).as_str() {
            "" => line.trim_end().to_owned(),
            blocks => format!("{line}  {}", paint(bar.style, blocks)),
        }
    });
    headings.chain(drawn).map(|line| line + "\n").collect()
}

fn blocks(columns: f64) -> String {
    let eighths = (columns * 8.0).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
}
