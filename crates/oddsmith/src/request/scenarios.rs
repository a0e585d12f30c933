//! Requests that work on any scenario.

use oddsmith_core::{Error, Explanation};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ask, Reply};
use crate::batch::Batch;
use crate::report::explain;
use crate::{Scenario, evaluate};

/// Answers one scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Evaluate {
    /// The scenario, unchecked.
    pub scenario: Value,
}

/// A report, for programs and for people.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Evaluation {
    /// The report that `oddsmith eval` prints.
    pub report: Value,
    /// The same for people.
    pub explanation: Explanation,
}

impl Ask for Evaluate {
    type Reply = Evaluation;

    fn answer(self) -> Result<Evaluation, Error> {
        let report = evaluate(&Scenario::from_value(self.scenario)?);
        Ok(Evaluation { report: report.to_value(), explanation: explain(&report) })
    }
}

/// Send a long batch in parts, to show progress and to be able to cancel it.
impl Ask for Batch {
    type Reply = Vec<Reply<Vec<Value>>>;

    fn answer(self) -> Result<Self::Reply, Error> {
        Ok(self.rows().into_iter().map(Reply::from).collect())
    }
}
