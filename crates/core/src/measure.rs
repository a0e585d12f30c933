//! The figures of a report that people quote, compare and rank by.

use serde::{Deserialize, Serialize};

use crate::words;

/// How a figure is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Format {
    /// A percentage.
    Chance,
    /// Two decimal places.
    Mean,
    /// One decimal place.
    Points,
    /// No decimal places.
    Whole,
}

/// Which way a figure is good for the attacker, or for whoever asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Better {
    /// More is better.
    Higher,
    /// Less is better.
    Lower,
    /// Neither is.
    Neither,
}

/// A number in a kind's report that sweeps, rankings and tables can pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// Its dotted path in the report.
    pub path: &'static str,
    /// Its name, such as "Mean wounds".
    pub label: &'static str,
    /// How it is printed.
    pub format: Format,
    /// Which way is good.
    pub better: Better,
}

/// A [`Measure`] with its value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    /// Its name.
    pub label: String,
    /// `None` where it has no meaning, such as points per wound with no wounds.
    pub value: Option<f64>,
    /// How it is printed.
    pub format: Format,
    /// Which way is good.
    pub better: Better,
}

impl Measure {
    /// A measure of which more is better.
    pub const fn new(path: &'static str, label: &'static str, format: Format) -> Self {
        Self { path, label, format, better: Better::Higher }
    }

    /// A whole number that is neither good nor bad.
    pub const fn whole(path: &'static str, label: &'static str) -> Self {
        Self::new(path, label, Format::Whole).better(Better::Neither)
    }

    /// Sets which way is good.
    pub const fn better(self, better: Better) -> Self {
        Self { better, ..self }
    }

    /// This measure with its value.
    pub fn of(self, value: impl Into<Option<f64>>) -> Figure {
        Figure {
            label: self.label.to_owned(),
            value: value.into(),
            format: self.format,
            better: self.better,
        }
    }
}

impl Format {
    /// The value as text. No value is a dash.
    pub fn print(self, value: impl Into<Option<f64>>) -> String {
        match (self, value.into()) {
            (_, None) => "–".to_owned(),
            (Self::Chance, Some(value)) => words::fine_percent(value),
            (Self::Mean, Some(value)) => words::decimal(value, 2),
            (Self::Points, Some(value)) => words::decimal(value, 1),
            (Self::Whole, Some(value)) => words::decimal(value, 0),
        }
    }

    /// A change in the value, with its sign.
    pub fn print_change(self, change: f64) -> String {
        let size = match self {
            Self::Chance => format!("{}%", words::decimal(change.abs() * 100.0, 1)),
            _ => self.print(change.abs()),
        };
        let visible = size.bytes().any(|digit| matches!(digit, b'1'..=b'9'));
        let sign = if change < 0.0 { "−" } else { "+" };
        if visible { [sign, &size].concat() } else { size }
    }
}

impl Figure {
    /// A figure that is neither good nor bad.
    pub fn new(label: impl Into<String>, value: impl Into<Option<f64>>, format: Format) -> Self {
        Self { label: label.into(), value: value.into(), format, better: Better::Neither }
    }

    /// The value as text.
    pub fn print(&self) -> String {
        self.format.print(self.value)
    }
}
