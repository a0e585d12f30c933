//! A report for people, as data. Games write it; the terminal and the web app only draw it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Figure;

/// What a report means, in the order that a player wants it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explanation {
    /// One short sentence that a player would say: "Kills 3 or more 62% of the time."
    pub headline: String,
    /// The few numbers worth quoting, the most telling first.
    pub figures: Vec<Figure>,
    /// Charts and tables, the most telling first.
    pub blocks: Vec<Block>,
    /// The working.
    pub steps: Vec<Step>,
    /// Warnings and caveats.
    pub notes: Vec<Note>,
}

/// One derived number, with the rule behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// The dotted path of the report field that it explains.
    pub field: String,
    /// The rule's short name, such as "To hit" or "Hatred".
    pub rule: String,
    /// The working: "Off 4 − Def 3 = +1, so 3+ to hit."
    pub sentence: String,
}

/// Something that the reader should know or check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    /// A lasting camelCase name for this sort of note.
    pub code: String,
    /// The particulars, for a front end that words the note itself.
    pub arguments: BTreeMap<String, String>,
    /// The note in English.
    pub sentence: String,
}

/// One chart or table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Block {
    /// The chance of each count. It is drawn as bars, an at-least curve and a table.
    Distribution {
        /// What is counted, such as "Wounds".
        title: String,
        /// One distribution, or two to overlay.
        series: Vec<Series>,
    },
    /// Outcomes that sum to 1, such as win, draw and loss.
    Shares {
        /// The question that they answer.
        title: String,
        /// The outcomes.
        shares: Vec<Share>,
    },
    /// The same outcomes at each of several stages, as stacked columns.
    Stacks {
        /// The question that they answer.
        title: String,
        /// What a stage is, such as "Round". Stages count from 1.
        stage: String,
        /// The outcomes at each stage, each time in the same order.
        stacks: Vec<Vec<Share>>,
    },
    /// Text in rows. The first cell of each row is its heading.
    Table {
        /// What it lists.
        title: String,
        /// The column headings.
        columns: Vec<String>,
        /// The cells.
        rows: Vec<Vec<String>>,
    },
}

/// The chances of a run of whole numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Series {
    /// Whose it is. Empty when it stands alone.
    pub name: String,
    /// The value that the first chance belongs to.
    pub first: i32,
    /// The chances.
    pub chances: Vec<f64>,
}

/// One outcome among several.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    /// What happens.
    pub label: String,
    /// How often.
    pub chance: f64,
    /// Whom it favours.
    pub tone: Tone,
}

/// Whom an outcome favours, which gives it its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    /// The attacker or side A, outright.
    Best,
    /// The attacker or side A.
    Good,
    /// Neither side.
    Even,
    /// Both sides lose.
    Ruin,
    /// Nothing is decided, or nothing happens.
    Open,
    /// The defender or side B.
    Bad,
    /// The defender or side B, outright.
    Worst,
}

impl Step {
    /// A step that explains the report's `field` by `rule`.
    pub fn new(
        field: impl Into<String>,
        rule: impl Into<String>,
        sentence: impl Into<String>,
    ) -> Self {
        Self { field: field.into(), rule: rule.into(), sentence: sentence.into() }
    }
}

impl Note {
    /// A note with no arguments.
    pub fn new(code: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self { code: code.into(), arguments: BTreeMap::new(), sentence: sentence.into() }
    }

    /// Adds an argument.
    pub fn with(mut self, name: &str, value: impl std::fmt::Display) -> Self {
        self.arguments.insert(name.to_owned(), value.to_string());
        self
    }
}

impl Share {
    /// An outcome with its chance.
    pub fn new(label: impl Into<String>, chance: f64, tone: Tone) -> Self {
        Self { label: label.into(), chance, tone }
    }
}

impl Block {
    /// The chart of one distribution, from its outcomes in rising order.
    pub fn distribution<N: Into<i64>>(
        title: impl Into<String>,
        outcomes: impl IntoIterator<Item = (N, f64)>,
    ) -> Self {
        Self::Distribution { title: title.into(), series: vec![Series::new("", outcomes)] }
    }

    /// A table with these column headings.
    pub fn table(
        title: impl Into<String>,
        columns: &[&str],
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let columns = columns.iter().map(|&column| column.to_owned()).collect();
        Self::Table { title: title.into(), columns, rows: rows.into_iter().collect() }
    }

    /// Its heading.
    pub fn title(&self) -> &str {
        let (Self::Distribution { title, .. }
        | Self::Shares { title, .. }
        | Self::Stacks { title, .. }
        | Self::Table { title, .. }) = self;
        title
    }
}
