//! The layout that every page shares: its title and tools, the form, and the results.

use leptos::prelude::*;
use oddsmith::internal::core::Explanation;
use serde_json::{Value, json};

use crate::controls::tool_button;
use crate::pages::Page;
use crate::reactive::on_change;
use crate::results;
use crate::share::{Sharing, summary};
use crate::state::address::{self, Visit, kind_of};
use crate::state::{Calculator, Draft};

/// What a page puts in the frame.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// What the address, the device and the scenario file keep.
    pub document: Memo<Value>,
    /// What the headline and the shared summary show.
    pub explanation: Memo<Explanation>,
    /// The draft whose faults make the answer stale.
    pub draft: Signal<Draft>,
    pub busy: Signal<bool>,
    /// The set-up in words, for the shared summary.
    pub setup: Signal<Vec<String>>,
    pub reset: Callback<()>,
}

impl Frame {
    /// The frame of a page that shows one scenario. Reset gives `blank`.
    pub(super) fn new(calculator: Calculator, blank: fn() -> Value) -> Self {
        let draft = calculator.draft;
        Self {
            document: Memo::new(move |_| calculator.stored()),
            explanation: calculator.explanation,
            draft: Signal::stored(draft),
            busy: calculator.answer.busy.into(),
            setup: Signal::derive(move || summary::setup(draft.layout, &draft.value.get())),
            reset: Callback::new(move |()| calculator.replace(blank())),
        }
    }

    /// The frame of a page that shows two scenarios. The headline is that of the one last edited.
    pub(super) fn and(self, other: Self, visit: &Visit) -> Self {
        let second = RwSignal::new(visit.is_only(&other.document.with_untracked(kind_of)));
        for (document, is_second) in [(self.document, false), (other.document, true)] {
            on_change(move || document.get(), move |_| second.set(is_second));
        }
        Self {
            document: Memo::new(move |_| json!([self.document.get(), other.document.get()])),
            explanation: Memo::new(move |_| {
                if second.get() { other.explanation.get() } else { self.explanation.get() }
            }),
            draft: Signal::derive(
                move || if second.get() { other.draft.get() } else { self.draft.get() },
            ),
            busy: Signal::derive(move || self.busy.get() || other.busy.get()),
            setup: Signal::derive(
                move || if second.get() { other.setup.get() } else { self.setup.get() },
            ),
            reset: Callback::new(move |()| {
                other.reset.run(());
                self.reset.run(());
            }),
        }
    }

    /// `outputs` is what follows the headline.
    pub(super) fn show(
        self,
        visit: &Visit,
        inputs: impl IntoView + 'static,
        outputs: impl IntoView + 'static,
    ) -> AnyView {
        self.draw(visit, inputs.into_any(), outputs.into_any())
    }

    fn draw(self, visit: &Visit, inputs: AnyView, outputs: AnyView) -> AnyView {
        let Self { document, explanation, draft, busy, setup, reset } = self;
        let stale = Signal::derive(move || draft.get().error.with(Option::is_some));
        let sharing = Sharing { page: visit.page, document, setup, explanation, stale };
        visit.keep(document);
        view! {
            {page_head(visit.page, sharing.tools(), reset)}
            <div class="workbench">
                <div class="inputs">{inputs}</div>
                <div class="outputs" class:stale=stale>{results::answer(explanation, draft, busy)}{outputs}</div>
            </div>
        }
        .into_any()
    }
}

/// A page's title, its `tools` and Reset.
pub(super) fn page_head(page: &Page, tools: AnyView, reset: Callback<()>) -> AnyView {
    let start_over = move || {
        address::offer_undo("The page is reset.");
        reset.run(());
    };
    view! {
        <div class="page-head">
            <div><h1>{page.title}</h1><p>{page.lede}</p></div>
            <div class="tools">{tools}{tool_button("reset", "Reset", start_over)}</div>
        </div>
    }
    .into_any()
}
