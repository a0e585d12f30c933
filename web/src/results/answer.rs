//! The headline, which stays on screen while any input changes.

use leptos::prelude::*;
use oddsmith::Fault;
use oddsmith::internal::core::{Block, Explanation, Series, words};

use crate::browser;
use crate::controls::{button, icon};
use crate::reactive::live;
use crate::state::Draft;

const SPARK_BARS: usize = 12;

/// The headline of an explanation. While `draft` is refused, it is marked stale and says why.
pub(crate) fn answer(
    explanation: Memo<Explanation>,
    draft: Signal<Draft>,
    busy: Signal<bool>,
) -> AnyView {
    let fault = Memo::new(move |_| {
        draft.get().error.with(|error| error.as_ref()?.faults().first().cloned())
    });
    let headline = move || match explanation.with(|all| all.headline.clone()) {
        headline if !headline.is_empty() => headline,
        _ if fault.get().is_some() => "No answer yet.".to_owned(),
        _ => "Working it out…".to_owned(),
    };
    view! {
        <section class="answer" class:busy=busy class:stale=move || fault.get().is_some() aria-label="Result">
            <div role="status" aria-busy=move || busy.get().to_string()>
                <p class="headline">{live(headline)}</p>
                {live(move || fault.get().map(|fault| stale(draft.get(), &fault)))}
            </div>
            <button type="button" class="jump" aria-label="Jump between the form and the results" on:click=|_| jump()>
                {live(move || explanation.with(spark))}
                {icon("jump")}
            </button>
        </section>
    }
    .into_any()
}

fn stale(draft: Draft, fault: &Fault) -> AnyView {
    let label = draft.label(&fault.path);
    let place = draft.at(&fault.path);
    let reason = if label.is_empty() {
        words::sentence_case(&fault.problem)
    } else {
        format!("{label}: {}", fault.problem)
    };
    // A field that only a link or a file brought has no control to mend it in.
    let cure = if fault.problem.starts_with("unknown field") {
        Some(button("trash", "Remove it", move || place.remove()))
    } else {
        let control = browser::find(&format!("[data-path='{}']", place.path));
        control.map(|control| button("pencil", "Fix it", move || browser::reveal(&control)))
    };
    view! { <div class="reason"><p><b>"Out of date. "</b>{reason}</p>{cure}</div> }.into_any()
}

/// The first chart in miniature.
fn spark(explanation: &Explanation) -> AnyView {
    let heights: Vec<f64> = match explanation.blocks.first() {
        Some(Block::Distribution { series, .. }) if series.len() == 1 => {
            Series::bins(series, SPARK_BARS).into_iter().map(|bin| series[0].between(bin)).collect()
        }
        _ => Vec::new(),
    };
    let tallest = heights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let bar = |height: &f64| view! { <i style:height=super::plot::share(height / tallest)></i> };
    view! { <span class="spark">{heights.iter().map(bar).collect_view()}</span> }.into_any()
}

/// On a phone the results follow the form. This goes to whichever is out of sight.
fn jump() {
    let Some(results) = browser::find(".outputs") else { return };
    let middle =
        window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or(0.0) / 2.0;
    if results.get_bounding_client_rect().top() > middle {
        results.scroll_into_view();
    } else if let Some(form) = browser::find(".inputs") {
        form.scroll_into_view();
    }
}
