//! The answer to a scenario.

use std::fmt;
use std::sync::Arc;

use oddsmith_core::{Explanation, Solved, json};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::pick::pick;

/// Room for most reports, so that writing one seldom reallocates.
const USUAL_BYTES: usize = 2048;

/// The exact answer to a [`Scenario`](crate::Scenario).
///
/// It serializes as the JSON that `oddsmith eval` prints. The working is worded only when it is
/// serialized or asked for.
pub struct Report {
    kind: &'static str,
    name: Option<Arc<str>>,
    solved: Box<dyn Solved>,
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Report")
            .field("kind", &self.kind)
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl Report {
    pub(crate) fn new(kind: &'static str, name: Option<Arc<str>>, solved: Box<dyn Solved>) -> Self {
        Self { kind, name, solved }
    }

    /// The scenario's kind.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The scenario's name.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The number at a dotted path, such as `wounds.mean` or `wounds.atLeast.3`.
    ///
    /// An index past the end of a distribution's list gives 0. Any other path that holds no number
    /// gives `None`. To read many numbers, call [`Report::to_value`] once.
    pub fn number(&self, path: &str) -> Option<f64> {
        pick(&self.figures(), path).ok()?.as_f64()
    }

    /// The answer as a sentence that a player would say. Its wording may change.
    pub fn headline(&self) -> String {
        explain(self).headline
    }

    /// The working, as one sentence for each derived number. Its wording may change.
    pub fn steps(&self) -> Vec<String> {
        self.solved.steps().into_iter().map(|step| step.sentence).collect()
    }

    /// The whole report as one line of JSON. It is the quickest way to print one.
    pub fn to_json(&self) -> String {
        let mut line = Vec::with_capacity(USUAL_BYTES);
        line.extend(b"{\"kind\":");
        json::write(&mut line, &self.kind);
        if let Some(name) = self.name() {
            line.extend(b",\"name\":");
            json::write(&mut line, &name);
        }
        // The game's members go in between, so its braces become commas.
        let start = line.len();
        self.solved.write_report(&mut line);
        line[start] = b',';
        line.pop();
        line.extend(b",\"steps\":");
        json::write(&mut line, &self.steps());
        line.push(b'}');
        String::from_utf8(line).unwrap_or_default()
    }

    /// The whole report as a JSON value.
    pub fn to_value(&self) -> Value {
        json::parse(&self.to_json()).unwrap_or_default()
    }

    /// The report as JSON, without its name and working.
    pub(crate) fn figures(&self) -> String {
        let mut written = Vec::with_capacity(USUAL_BYTES);
        self.solved.write_report(&mut written);
        String::from_utf8(written).unwrap_or_default()
    }
}

/// The report for people: headline, figures, charts, working and notes.
pub fn explain(report: &Report) -> Explanation {
    report.solved.explain(report.name())
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}
