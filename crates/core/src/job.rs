//! A kind of scenario: the contract between a game and the rest of the product.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use crate::{Error, Explanation, Layout, Measure, Record, Step};

/// A checked question that a game can answer. Whatever is refused, is refused while reading it.
pub trait Job: Record + Send + Sync + 'static {
    /// The scenario's `kind`, as `game/job`.
    const KIND: &'static str;

    /// The question that it answers, in one line.
    const ABOUT: &'static str;

    /// The figures worth sweeping and ranking by. The first is the default.
    const MEASURES: &'static [Measure];

    /// The answer. It serializes as an object, without `kind` and `name`.
    type Report: Serialize + Send + Sync;

    /// Works out the answer, and none of its wording.
    fn evaluate(&self) -> Self::Report;

    /// The working. Keep it cheap: every JSON report carries its sentences.
    fn steps(&self, report: &Self::Report) -> Vec<Step>;

    /// The answer for people, with `steps` left empty. `name` is the scenario's.
    fn explain(&self, report: &Self::Report, name: Option<&str>) -> Explanation;
}

/// A [`Job`] type as a value, so that games can list theirs.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// See [`Job::KIND`].
    pub id: &'static str,
    /// See [`Job::ABOUT`].
    pub about: &'static str,
    /// Its fields.
    pub layout: &'static Layout,
    /// See [`Job::MEASURES`].
    pub measures: &'static [Measure],
    read: fn(&Value) -> Result<Arc<dyn AnyJob>, Error>,
}

impl Kind {
    /// The entry for `J`.
    pub const fn of<J: Job>() -> Self {
        Self {
            id: J::KIND,
            about: J::ABOUT,
            layout: J::LAYOUT,
            measures: J::MEASURES,
            read: |draft| Ok(Arc::new(J::from_draft(draft)?)),
        }
    }

    /// Checks a draft that has no `kind`, `name` or `version` left in it.
    pub fn read(&self, draft: &Value) -> Result<Arc<dyn AnyJob>, Error> {
        (self.read)(draft)
    }
}

/// A checked job of any kind.
pub trait AnyJob: Send + Sync {
    /// Works out the answer.
    fn solve(self: Arc<Self>) -> Box<dyn Solved>;
}

/// An answered job of any kind.
pub trait Solved: Send + Sync {
    /// Appends the report to `json`, as an object.
    fn write_report(&self, json: &mut Vec<u8>);

    /// See [`Job::steps`].
    fn steps(&self) -> Vec<Step>;

    /// The answer for people, working included.
    fn explain(&self, name: Option<&str>) -> Explanation;
}

struct Solution<J: Job> {
    report: J::Report,
    job: Arc<J>,
}

impl<J: Job> AnyJob for J {
    fn solve(self: Arc<Self>) -> Box<dyn Solved> {
        Box::new(Solution { report: self.evaluate(), job: self })
    }
}

impl<J: Job> Solved for Solution<J> {
    fn write_report(&self, json: &mut Vec<u8>) {
        crate::json::write(json, &self.report);
    }

    fn steps(&self) -> Vec<Step> {
        self.job.steps(&self.report)
    }

    fn explain(&self, name: Option<&str>) -> Explanation {
        Explanation { steps: self.steps(), ..self.job.explain(&self.report, name) }
    }
}
