//! Where an encounter's total falls among the party's bands.

use leptos::prelude::*;
use oddsmith::internal::core::words;
use oddsmith::internal::draw_steel::{Difficulty, EncounterReport};

/// The bands in equal widths, so that each has room for its name. The marker is placed within its own.
pub(super) fn budget_bar(report: &EncounterReport) -> AnyView {
    let band = |&difficulty: &Difficulty| {
        let range = report.budget.band(difficulty);
        let (low, high) = (*range.start(), *range.end());
        let (shown, top) = if difficulty == Difficulty::Extreme {
            (format!("{low}+"), low.saturating_mul(2))
        } else {
            (format!("{low}–{high}"), high)
        };
        let along = (f64::from(report.total_ev - low) + 0.5) / f64::from((top - low + 1).max(1));
        let here = difficulty == report.difficulty;
        let marker = here.then(|| view! { <i style:left=format!("{}%", words::decimal(along.clamp(0.02, 0.98) * 100.0, 0))><b>{format!("EV {}", report.total_ev)}</b></i> });
        view! { <li class=difficulty.value() aria-current=here.then_some("true")><span>{marker}</span><b>{difficulty.label()}</b>" "<small>{shown}</small></li> }
    };
    view! { <ol class="budget" aria-label="Budget">{Difficulty::ALL.iter().map(band).collect_view()}</ol> }.into_any()
}
