//! Two set-ups, A and B. The form edits one of them, and the results show both.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Job, Shape};
use oddsmith::internal::scenarios::{Evaluate, Evaluation};
use oddsmith::internal::{compare, stored};
use serde_json::{Value, json};

use crate::controls::{Side, button, name_input, switcher};
use crate::engine::{Engine, Query};
use crate::reactive::{live, on_change};
use crate::share::summary;
use crate::state::address::{self, Visit, kind_of};
use crate::state::{Calculator, respell};

const LETTERS: [&str; 2] = ["A", "B"];
const SIDES: [Side; 2] = [Side::First, Side::Second];

/// One set-up, or two.
#[derive(Clone, Copy)]
pub(super) struct Comparison {
    /// The set-up in the form.
    pub edited: Calculator,
    /// The one set-up, or the list of A and B.
    pub document: Memo<Value>,
    /// The one answer, or both side by side.
    pub explanation: Memo<Explanation>,
    /// The set-up that is not in the form, with its index.
    other: RwSignal<Option<(usize, Value)>>,
    other_answer: Query<Evaluation>,
}

impl Comparison {
    pub(super) fn new<J: Job>(visit: &Visit, example: fn() -> Value) -> Self {
        let (other, scenario) =
            match visit.document.as_ref().and_then(Value::as_array).map(Vec::as_slice) {
                Some([a, b]) if kind_of(a) == kind_of(b) => {
                    let mut a = a.clone();
                    respell(&mut a, &Shape::Record(J::LAYOUT));
                    (Some((0, a)), b.clone())
                }
                _ => (None, visit.scenario_or(example)),
            };
        let (edited, other) =
            (Calculator::new::<J>(Engine::Legion, scenario), RwSignal::new(other));
        let document = Memo::new(move |_| match other.get() {
            Some((0, a)) => json!([stored(&a, J::LAYOUT), edited.stored()]),
            Some((_, b)) => json!([edited.stored(), stored(&b, J::LAYOUT)]),
            None => edited.stored(),
        });
        let other_answer = Query::new(Engine::Legion, move || {
            other.get().map(|(_, scenario)| Evaluate { scenario })
        });
        let explanation = Memo::new(move |_| {
            match in_order(edited, other, other_answer)
                .map(|answer| answer.part(|reply| Some(reply.explanation.clone())))
            {
                [Some(a), Some(b)] if other.with(Option::is_some) => document
                    .with(|both| compare([0, 1].map(|index| name_of(both, index)), [&a, &b])),
                _ => edited.explanation.get(),
            }
        });
        Self { edited, document, explanation, other, other_answer }
    }

    /// Whether either answer is still being worked out.
    pub(super) fn busy(self) -> Signal<bool> {
        Signal::derive(move || self.edited.answer.busy.get() || self.other_answer.busy.get())
    }

    /// Keeps the set-up in the form, and drops the other.
    pub(super) fn stop(self) {
        address::checkpoint();
        self.other.set(None);
    }

    /// The button that starts a comparison, or the tabs that choose which set-up is edited.
    pub(super) fn tabs(self) -> AnyView {
        let comparing = Memo::new(move |_| self.other.with(Option::is_some));
        let pin = move || {
            address::checkpoint();
            self.other.set(Some((0, self.edited.draft.value.get_untracked())));
            self.edited.at("name").remove();
        };
        let rulebook = move || {
            let ruleset = self.edited.at("ruleset");
            format!("Rules: {}", ruleset.field().word(&ruleset.get()))
        };
        let shown = move || {
            if comparing.get() {
                untrack(|| self.editor())
            } else {
                button("columns", "Compare", pin)
            }
        };
        view! { <div class="compare-bar">{live(shown)}<small>{live(rulebook)}</small></div> }
            .into_any()
    }

    fn editor(self) -> AnyView {
        let editing =
            RwSignal::new(self.other.with(|other| usize::from(matches!(other, Some((0, _))))));
        let switch = move |index: usize| {
            if let Some((_, wanted)) =
                self.other.get_untracked().filter(|(other, _)| *other == index)
            {
                self.other.set(Some((1 - index, self.edited.draft.value.get_untracked())));
                self.edited.draft.value.set(wanted);
                self.edited.answer.trade(self.other_answer);
            }
        };
        on_change(move || editing.get().into(), move |_| switch(editing.get()));
        let stop = move || {
            address::offer_undo("The other set-up is gone.");
            self.stop();
        };
        view! {
            <div class=move || format!("compare-tabs {}", SIDES[editing.get()].class())>
                {switcher("Set-up to edit", &["Edit A", "Edit B"], editing)}
                {name_input(self.edited.at("name"), "Name of this set-up", "Name this set-up")}
            </div>
            {live(move || button("close", format!("Keep only {}", LETTERS[editing.get()]), stop))}
        }
        .into_any()
    }

    /// A card for each of two set-ups.
    pub(super) fn summaries(self) -> AnyView {
        let summary = move |both: &Value, index: usize| {
            let scenario = &both[index];
            let sides = ["attacker", "defender"].map(|key| {
                let field = self.edited.draft.layout.field(key)?;
                Some(view! { <p class="hint"><b>{field.label}": "</b>{summary::record(field.shape.layout()?, &scenario[key])}</p> })
            });
            let answer = in_order(self.edited, self.other, self.other_answer)[index];
            let headline = answer.error.get().map_or_else(
                || answer.part(|reply| reply.explanation.headline.clone()),
                |error| error.to_string(),
            );
            view! {
                <section class=format!("card {}", SIDES[index].class()) aria-label=format!("Summary of {}", LETTERS[index])>
                    <header><h2>{name_of(both, index).to_owned()}</h2></header>
                    <p>{headline}</p>
                    {sides}
                </section>
            }
        };
        let shown = move || {
            self.document.with(|both| both.is_array().then(|| view! { <div class="summaries">{[0, 1].map(|index| summary(both, index))}</div> }))
        };
        live(shown)
    }
}

/// The answers of A and of B.
fn in_order(
    edited: Calculator,
    other: RwSignal<Option<(usize, Value)>>,
    other_answer: Query<Evaluation>,
) -> [Query<Evaluation>; 2] {
    if other.with(|other| matches!(other, Some((0, _)))) {
        [other_answer, edited.answer]
    } else {
        [edited.answer, other_answer]
    }
}

fn name_of(both: &Value, index: usize) -> &str {
    both[index]["name"].as_str().filter(|name| !name.trim().is_empty()).unwrap_or(LETTERS[index])
}
