//! The one batch primitive. Sweeps, army tables and rankings are uses of it.

use std::ops::ControlFlow;

use oddsmith_core::{Error, path};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::pick::pick;
use crate::{Scenario, evaluate};

/// A base scenario, the patches to try on it, and the figures to pick from each report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Batch {
    /// The scenario, unchecked.
    pub base: Value,
    /// One row is worked out for each.
    pub patches: Vec<Patch>,
    /// Dotted paths into the report.
    pub picks: Vec<String>,
}

/// Values to put into a scenario, each at its dotted path. `null` takes a value out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Patch(pub Vec<(String, Value)>);

/// The picked values of one patched scenario, or why it was refused.
pub type Row = Result<Vec<Value>, Error>;

impl Patch {
    /// A patch of one value.
    pub fn of(path: impl Into<String>, value: impl Into<Value>) -> Self {
        Self(vec![(path.into(), value.into())])
    }

    /// `base` with this patch applied.
    pub fn applied_to(&self, base: &Value) -> Result<Value, Error> {
        let mut draft = base.clone();
        for (at, value) in &self.0 {
            if value.is_null() {
                path::remove(&mut draft, at);
            } else {
                path::set(&mut draft, at, value.clone())?;
            }
        }
        Ok(draft)
    }
}

impl Batch {
    /// Works out the rows, on all cores where the build allows, and hands them over in order.
    ///
    /// `each` gets a row's index and the row, so it can show progress. It breaks to cancel the rest.
    pub fn run<B>(&self, mut each: impl FnMut(usize, Row) -> ControlFlow<B>) -> ControlFlow<B> {
        let mut rows =
            self.patches.chunks(chunk_len()).flat_map(|chunk| self.rows_of(chunk)).enumerate();
        rows.try_for_each(|(index, row)| each(index, row))
    }

    /// Every row, in order.
    pub fn rows(&self) -> Vec<Row> {
        self.rows_of(&self.patches)
    }

    fn rows_of(&self, patches: &[Patch]) -> Vec<Row> {
        #[cfg(feature = "parallel")]
        use rayon::prelude::*;
        #[cfg(feature = "parallel")]
        let patches = patches.par_iter();
        #[cfg(not(feature = "parallel"))]
        let patches = patches.iter();
        patches.map(|patch| self.row(patch)).collect()
    }

    fn row(&self, patch: &Patch) -> Row {
        let figures = evaluate(&Scenario::from_value(patch.applied_to(&self.base)?)?).figures();
        self.picks.iter().map(|at| pick(&figures, at)).collect()
    }
}

/// Enough rows to keep every core busy, and few enough that progress and cancelling feel prompt.
fn chunk_len() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads() * 16;
    #[cfg(not(feature = "parallel"))]
    1
}
