//! Every combination of some fields' values, as a [`Batch`].

use oddsmith_core::{Error, Field, Layout, Shape, words};
use serde_json::Value;

use crate::batch::{Batch, Patch};

/// The most rows in one sweep.
const MOST_ROWS: usize = 1_000_000;

/// One field, and the values that it runs through.
#[derive(Clone, Debug)]
pub struct Axis {
    /// The field's dotted path.
    pub path: String,
    /// The field.
    pub field: Field,
    /// Its values, unchecked: a row whose value does not fit is refused alone.
    pub values: Vec<Value>,
}

impl Axis {
    /// Reads `A..B`, both ends included, or `x,y,z`. Either may be part of a list: `2..6,none`.
    pub fn new(layout: &'static Layout, path: &str, values: &str) -> Result<Self, Error> {
        let path = path.trim();
        let field = layout.find(path)?;
        let mut listed = Vec::new();
        for part in values.split(',').map(str::trim) {
            match part.split_once("..") {
                Some((from, to)) => {
                    listed.extend(range(from, to).map_err(|error| error.within(path))?);
                }
                None if part.eq_ignore_ascii_case("null") => listed.push(Value::Null),
                None => listed.push(field.shape.typed(part)),
            }
            check_rows(listed.len())?;
        }
        Ok(Self { path: path.to_owned(), field, values: listed })
    }

    /// A dozen or so values of a field around `current`, or all that it has. `None` for a field
    /// that has no such run.
    pub fn around(path: &str, field: Field, current: Option<&Value>) -> Option<Self> {
        let now = current.and_then(Value::as_i64).unwrap_or(0);
        let near = |min: i64, max: i64| {
            let first = (now - 5).min(max - 10).max(min);
            (first..=max.min(first + 10)).map(Value::from).collect()
        };
        let values = match field.shape {
            Shape::Flag => vec![false.into(), true.into()],
            Shape::Choice(choices) => choices.iter().map(|choice| choice.value.into()).collect(),
            Shape::Target(_) => near(2, 6),
            Shape::Whole { min, max } | Shape::Number { min, max } => near(min.into(), max.into()),
            Shape::Dice { max } => near(0, max.into()),
            _ => return None,
        };
        Some(Self { path: path.to_owned(), field, values })
    }
}

/// One row for each of the axes' [`combinations`].
pub fn sweep(base: Value, axes: &[Axis], picks: Vec<String>) -> Result<Batch, Error> {
    Ok(Batch { base, patches: combinations(axes)?.collect(), picks })
}

/// Each combination of the axes' values, made as it is asked for. The last axis changes fastest.
pub fn combinations(axes: &[Axis]) -> Result<impl ExactSizeIterator<Item = Patch>, Error> {
    let rows = axes.iter().fold(1, |rows, axis| axis.values.len().saturating_mul(rows));
    check_rows(rows)?;
    for (index, axis) in axes.iter().enumerate() {
        if axes[..index].iter().any(|earlier| earlier.path == axis.path) {
            return Err(Error::at(&axis.path, "varied twice; list all its values once"));
        }
    }
    Ok((0..rows).map(move |row| {
        let mut rows_per_value = rows;
        let value = |Axis { path, values, .. }: &Axis| {
            rows_per_value /= values.len();
            (path.clone(), values[row / rows_per_value % values.len()].clone())
        };
        Patch(axes.iter().map(value).collect())
    }))
}

fn range(from: &str, to: &str) -> Result<Vec<Value>, Error> {
    let end = |text: &str| {
        let whole = text.trim().trim_start_matches('=').trim_end_matches('+').parse::<i32>();
        whole.map_err(|_| {
            Error::new(format!(
                "a range runs between whole numbers, such as 0..3; found {}",
                words::quoted(text)
            ))
        })
    };
    let (from, to) = (end(from)?, end(to)?);
    check_rows(from.abs_diff(to) as usize)?;
    let rising = (from.min(to)..=from.max(to)).map(Value::from);
    Ok(if from <= to { rising.collect() } else { rising.rev().collect() })
}

fn check_rows(rows: usize) -> Result<(), Error> {
    if rows > MOST_ROWS {
        return Err(Error::new(format!(
            "more than the limit of {MOST_ROWS} rows; vary fewer values"
        )));
    }
    Ok(())
}
