//! From odds to decisions. Each card is a batch over the page's scenario, run only while it is open.

mod levers;
mod panel;
mod sweep;

use leptos::prelude::*;
use oddsmith::internal::core::Measure;

pub(crate) use levers::what_helps_most;
pub(crate) use panel::one_against_many;
pub(crate) use sweep::sweeps;

use crate::controls::dropdown;
use crate::engine::Progress;
use crate::state::Calculator;

/// A menu of the figures that a kind can be judged by, and the one picked.
fn measure_menu(calculator: Calculator) -> (AnyView, Signal<Measure>) {
    let (measures, picked) = (calculator.measures, RwSignal::new(0));
    let labels = measures.iter().map(|measure| measure.label.to_owned()).collect();
    (dropdown("Judge by", labels, picked), Signal::derive(move || measures[picked.get()]))
}

/// How far a batch has come, while it runs.
pub(crate) fn progress_bar(progress: Progress) -> AnyView {
    let done = move || progress.rows.with(Vec::len).to_string();
    view! { <progress aria-label="Progress" class:idle=move || !progress.running.get() max=move || progress.total.get().max(1).to_string() value=done></progress> }.into_any()
}
