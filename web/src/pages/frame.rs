//! The layout that every page shares: its title and tools, the form, and the results.

use leptos::prelude::*;
use oddsmith::internal::core::Explanation;
use serde_json::Value;

use crate::controls::tool_button;
use crate::results;
use crate::share::Sharing;
use crate::state::Calculator;
use crate::state::address::Visit;

/// What a page puts in the frame.
pub(super) struct Frame {
    /// Its draft gives the faults, and its answer says when the engine is busy.
    pub calculator: Calculator,
    /// What the address, the device and the scenario file keep.
    pub document: Memo<Value>,
    /// What the headline and the shared summary show.
    pub explanation: Memo<Explanation>,
    pub reset: Callback<()>,
    pub inputs: AnyView,
    /// What follows the headline.
    pub outputs: AnyView,
}

impl Frame {
    /// The frame of a page that shows one scenario. Reset gives `blank`.
    pub(super) fn new(
        calculator: Calculator,
        blank: fn() -> Value,
        inputs: impl IntoView + 'static,
        outputs: impl IntoView + 'static,
    ) -> Self {
        Self::around(calculator, blank, inputs.into_any(), outputs.into_any())
    }

    fn around(
        calculator: Calculator,
        blank: fn() -> Value,
        inputs: AnyView,
        outputs: AnyView,
    ) -> Self {
        Self {
            calculator,
            document: Memo::new(move |_| calculator.stored()),
            explanation: calculator.explanation,
            reset: Callback::new(move |()| calculator.replace(blank())),
            inputs,
            outputs,
        }
    }

    pub(super) fn show(self, visit: &Visit) -> AnyView {
        let Self { calculator, document, explanation, reset, inputs, outputs } = self;
        let (page, draft) = (visit.page, calculator.draft);
        let stale = Signal::derive(move || draft.error.with(Option::is_some));
        visit.keep(document);
        view! {
            <div class="page-head">
                <div><h1>{page.title}</h1><p>{page.lede}</p></div>
                <div class="tools">
                    {Sharing { page, document, layout: draft.layout, explanation, stale }.tools()}
                    {tool_button("reset", "Reset", move || reset.run(()))}
                </div>
            </div>
            <div class="workbench">
                <div class="inputs">{inputs}</div>
                <div class="outputs" class:stale=stale>
                    {results::answer(explanation, draft, calculator.answer.busy.into())}
                    {outputs}
                </div>
            </div>
        }
        .into_any()
    }
}
