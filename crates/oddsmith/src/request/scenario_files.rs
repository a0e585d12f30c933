//! The request that reads a file of scenarios.

use oddsmith_core::{Error, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ask, Reply, Upload};
use crate::documents::documents;

/// More than a person would pick from.
const MOST_DRAFTS: usize = 100;

/// Finds the scenarios in any file that [`read_scenarios`](crate::read_scenarios) takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ReadScenarios {
    /// The file.
    pub file: Upload,
}

/// The scenarios of a file.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Drafts {
    /// The first hundred as written, unchecked. One that cannot be parsed is an error with its line.
    pub first: Vec<Reply<Value>>,
    /// How many more the file holds.
    pub more: usize,
}

impl Ask for ReadScenarios {
    type Reply = Drafts;

    fn answer(self) -> Result<Drafts, Error> {
        let bytes = self.file.bytes()?;
        let text = text::decode(&bytes)?;
        let mut all = documents(&text);
        let first = all.by_ref().take(MOST_DRAFTS).map(|one| one.draft().into()).collect();
        Ok(Drafts { first, more: all.count() })
    }
}
