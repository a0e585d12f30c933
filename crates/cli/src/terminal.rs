//! Text for a terminal: colours, tables, and users' words that cannot act as commands.

use std::borrow::Cow;
use std::fmt::{Display, Write};
use std::sync::LazyLock;

use anstream::adapter::strip_str;
use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement, Table, presets};
use terminal_size::{Height, Width, terminal_size_of};

pub(crate) const HEADING: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default();
pub(crate) const WARNING: Style = AnsiColor::Yellow.on_default();
pub(crate) const BAD: Style = AnsiColor::Red.on_default();

/// Longer lines are hard to read.
pub(crate) const WIDEST: usize = 100;

/// The spaces before each column of a table.
const GAP: u16 = 2;

/// The text on one line, with whatever could steer a terminal or reorder a line escaped as in JSON.
pub(crate) fn safe(text: &str) -> Cow<'_, str> {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(steers) {
        return text.into();
    }
    let escaped = text.chars().fold(String::new(), |mut escaped, letter| {
        match letter {
            '\t' | '\n' | '\r' => escaped.push(' '),
            _ if steers(letter) => drop(write!(escaped, "\\u{:04x}", u32::from(letter))),
            _ => escaped.push(letter),
        }
        escaped
    });
    escaped.into()
}

/// The text, made [`safe`], in a style.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", safe(&text.to_string()))
}

/// How many columns to fill.
pub(crate) fn width() -> usize {
    static SIZE: LazyLock<Option<(Width, Height)>> =
        LazyLock::new(|| terminal_size_of(std::io::stdout()));
    SIZE.map_or(WIDEST, |(columns, _)| usize::from(columns.0).clamp(40, WIDEST))
}

/// A line of a file, or the part of a long one around `word`.
pub(crate) fn excerpt(line: &str, word: &str) -> String {
    const SHOWN: usize = 90;
    let line = line.trim();
    let length = line.chars().count();
    let at = line.find(word).map_or(0, |at| line[..at].chars().count());
    let start = at.saturating_sub(SHOWN / 3).min(length.saturating_sub(SHOWN));
    let part: String = line.chars().skip(start).take(SHOWN).collect();
    let cut = |cut| if cut { "…" } else { "" };
    [cut(start > 0), &part, cut(start + SHOWN < length)].concat()
}

/// The text after `lead`, in lines that fit, each later one indented as far as `lead` reaches.
pub(crate) fn hanging(lead: &str, text: &str) -> String {
    hanging_painted(lead, &safe(text))
}

/// As [`hanging`], for text that is [`safe`] already and may be painted.
pub(crate) fn hanging_painted(lead: &str, text: &str) -> String {
    let seen = |text| strip_str(text).map(|part| part.chars().count()).sum::<usize>();
    let indent = seen(lead);
    let (mut wrapped, mut column) = (lead.to_owned(), indent);
    let width = width();
    for word in text.split_whitespace() {
        let length = 1 + seen(word);
        if column > indent && column + length > width {
            wrapped = wrapped + "\n" + &" ".repeat(indent);
            column = indent;
        }
        wrapped = wrapped + " " + word;
        column += length;
    }
    wrapped
}

/// Indented rows under their headings, if any, with columns of numbers set to the right.
///
/// Cells are made [`safe`], and long ones wrap.
pub(crate) fn table(columns: &[impl AsRef<str>], rows: &[Vec<String>]) -> String {
    let mut table = layout(columns, rows);
    // Where cells wrap the headings may too, and only their first line would be faint.
    let faint_lines = usize::from(!columns.is_empty() && full_width(&table) <= width());
    for (index, column) in table.column_iter_mut().enumerate() {
        let heading = columns.get(index).map(AsRef::as_ref);
        let cells = rows.iter().filter_map(|row| Some(row.get(index)?.as_str())).chain(heading);
        let least = comfy_table::Width::Fixed(longest_word(cells) + GAP);
        column.set_constraint(ColumnConstraint::LowerBoundary(least));
    }
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(width() as u16);
    table.lines().enumerate().fold(String::new(), |text, (index, line)| {
        let style = if index < faint_lines { FAINT } else { Style::new() };
        text + &paint(style, line.trim_end()) + "\n"
    })
}

/// As [`table`], with one plain line for each row, and the width that all of them have.
pub(crate) fn aligned(columns: &[&str], rows: &[Vec<String>]) -> (Vec<String>, usize) {
    let table = layout(columns, rows);
    (table.lines().collect(), full_width(&table))
}

fn layout(columns: &[impl AsRef<str>], rows: &[Vec<String>]) -> Table {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    if !columns.is_empty() {
        table.set_header(columns.iter().map(|heading| safe(heading.as_ref())));
    }
    table.add_rows(rows.iter().map(|row| row.iter().map(|cell| safe(cell))));
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((GAP, 0));
        if rows.iter().filter_map(|row| row.get(index)).all(|cell| is_figure(cell)) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table
}

/// The width that a column needs so that no ordinary word is cut in two.
fn longest_word<'a>(cells: impl Iterator<Item = &'a str>) -> u16 {
    const LONGEST: usize = 20;
    let lengths = cells.flat_map(str::split_whitespace).map(|word| word.chars().count());
    lengths.max().unwrap_or(0).min(LONGEST) as u16
}

fn full_width(table: &Table) -> usize {
    table.column_max_content_widths().iter().map(|&cell| usize::from(cell) + usize::from(GAP)).sum()
}

fn is_figure(cell: &str) -> bool {
    cell.chars().all(|letter| letter.is_ascii_digit() || ".%+-−–<>★ ".contains(letter))
}
