//! What helps most: every single step, ranked by its exact effect.

use leptos::prelude::*;
use oddsmith::internal::core::{Measure, words};
use oddsmith::internal::levers::{self, Effect as Gain};

use super::{measure_menu, progress_bar};
use crate::controls::{lazy_card, switcher};
use crate::engine::run_batch;
use crate::later::{later, once_loaded};
use crate::reactive::live;
use crate::state::{Calculator, notice};

pub(crate) fn what_helps_most(calculator: Calculator) -> AnyView {
    lazy_card("What helps most", "Each step, ranked", move || {
        once_loaded(
            later!(tools, ranking: fn(Calculator) -> AnyView),
            move |ranking: fn(_) -> _| ranking(calculator),
        )
    })
}

fn ranking(calculator: Calculator) -> AnyView {
    let (draft, base) = (calculator.draft, calculator.as_played());
    let side = RwSignal::new(0);
    let (menu, measure) = measure_menu(calculator);
    let steps = Memo::new(move |_| {
        let mut all = draft.value.with(|value| levers::levers(draft.layout, value));
        all.retain(|lever| (lever.side == "defender") == (side.get() == 1));
        all
    });
    let progress = run_batch(calculator.engine, move || {
        Some(levers::batch(base.get(), &steps.get(), &measure.get()))
    });
    // The last ranking stays, disabled, until the next is whole: rows must not move under a finger.
    let ranked = Memo::new(move |last: Option<&Vec<Gain>>| match last {
        Some(last) if progress.running.get() => last.clone(),
        _ => {
            progress.running.track();
            progress.rows.with(|rows| {
                steps.with_untracked(|steps| levers::rank(steps, rows, &measure.get_untracked()))
            })
        }
    });
    let list = move || {
        let (ranked, measure) = (ranked.get(), measure.get_untracked());
        let best = ranked.first().map_or(1.0, |gain| gain.change.abs());
        let none = (ranked.is_empty() && !progress.running.get())
            .then(|| view! { <p class="hint">"No single step helps this side."</p> });
        let rows = ranked.into_iter().map(|gain| step(calculator, gain, best, measure));
        view! { <ol class="ranking" aria-label="Steps">{rows.collect_view()}</ol>{none} }
    };
    view! {
        <div class="choices">{switcher("Side to help", &["Attacker", "Defender"], side)}{menu}</div>
        <p class="hint">"Tap a step to apply it."</p>
        {progress_bar(progress)}
        <fieldset class=move || if side.get() == 0 { "first" } else { "second" } disabled=move || progress.running.get()>{live(list)}</fieldset>
    }
    .into_any()
}

fn step(calculator: Calculator, gain: Gain, best: f64, measure: Measure) -> AnyView {
    let Gain { lever, value, change } = gain;
    let label = lever.label.clone();
    let apply = move |_| {
        if let Ok(changed) =
            calculator.draft.value.with_untracked(|draft| lever.patch.applied_to(draft))
        {
            calculator.replace(changed);
            notice::say(format!("Applied: {}.", lever.label));
        }
    };
    view! {
        <li>
            <button type="button" style=format!("--reach:{}%", words::decimal(change.abs() / best * 100.0, 0)) on:click=apply>
                <span>{label}</span>" "
                <b>{measure.format.print_change(change)}</b>" "
                <small>"to "{measure.format.print(value)}</small>
            </button>
        </li>
    }
    .into_any()
}
