//! One scenario being edited, with the answer that follows it.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Job, Layout, Measure, Shape, path};
use oddsmith::internal::scenarios::{Evaluate, Evaluation};
use oddsmith::internal::{levers, stored};
use serde_json::Value;

use super::{Draft, Place, address, respell};
use crate::engine::{Engine, Query};

/// A draft scenario and its answer.
#[derive(Clone, Copy)]
pub(crate) struct Calculator {
    pub draft: Draft,
    pub answer: Query<Evaluation>,
    /// The latest good answer, for people. Empty until the first one comes.
    pub explanation: Memo<Explanation>,
    pub engine: Engine,
    pub measures: &'static [Measure],
}

impl Calculator {
    /// A calculator of `J` that starts on `scenario`. Only `J`'s descriptions are linked.
    pub(crate) fn new<J: Job>(engine: Engine, scenario: Value) -> Self {
        Self::of(engine, J::KIND, J::LAYOUT, J::MEASURES, scenario)
    }

    fn of(
        engine: Engine,
        kind: &str,
        layout: &'static Layout,
        measures: &'static [Measure],
        mut scenario: Value,
    ) -> Self {
        _ = path::set(&mut scenario, "kind", kind.into());
        respell(&mut scenario, &Shape::Record(layout));
        let value = RwSignal::new(scenario);
        let answer = Query::new(engine, move || Some(Evaluate { scenario: value.get() }));
        let explanation =
            Memo::new(move |_| answer.part(|reply: &Evaluation| reply.explanation.clone()));
        Self {
            draft: Draft { value, layout, error: answer.error },
            answer,
            explanation,
            engine,
            measures,
        }
    }

    /// The field at a dotted path.
    pub(crate) fn at(self, path: &str) -> Place {
        self.draft.at(path)
    }

    /// The value at a dotted path of the latest good report.
    pub(crate) fn reported(self, dotted: &str) -> Value {
        self.answer.part(|reply| path::get(&reply.report, dotted).cloned().unwrap_or_default())
    }

    /// The scenario as a link or a file holds it.
    pub(crate) fn stored(self) -> Value {
        self.draft.value.with(|draft| stored(draft, self.draft.layout))
    }

    /// The scenario as the base of a batch whose rows are compared with one another.
    pub(crate) fn as_played(self) -> Memo<Value> {
        Memo::new(move |_| {
            let draft = self.draft.value.get();
            self.answer.reply.with(|reply| {
                levers::as_played(draft, reply.as_ref().map_or(&Value::Null, |reply| &reply.report))
            })
        })
    }

    /// Puts another scenario of the same kind in place of this one. Back undoes it.
    pub(crate) fn replace(self, mut scenario: Value) {
        address::checkpoint();
        self.draft.value.update(|draft| {
            _ = path::set(&mut scenario, "kind", draft["kind"].clone());
            *draft = scenario;
        });
    }

    /// Trades the values of two fields.
    pub(crate) fn swap(self, first: &str, second: &str) {
        let (first, second) = (self.at(first), self.at(second));
        let (a, b) = untrack(|| (first.get(), second.get()));
        first.set(b);
        second.set(a);
    }
}
