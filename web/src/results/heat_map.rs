//! A table of one figure, coloured by its value.

use leptos::prelude::*;
use oddsmith::internal::core::{Format, words};

use super::plot::share;
use super::table::scrolling;
use crate::reactive::live;

/// What a heat map shows.
pub(crate) struct HeatMap {
    pub title: String,
    /// What the rows and the columns are.
    pub corner: String,
    pub rows: Vec<String>,
    pub columns: Vec<String>,
    pub format: Format,
    /// The cells so far, row by row. A cell that has no value is `None`.
    pub values: Signal<Vec<Option<f64>>>,
    /// Called with a cell's index when it is pressed.
    pub open: Callback<usize>,
}

/// Warm cells are high, and cool ones are below zero.
pub(crate) fn heat_map(map: HeatMap) -> AnyView {
    let HeatMap { title, corner, rows, columns, format, values, open } = map;
    let values = Memo::new(move |_| values.get());
    let reach = Memo::new(move |_| match format {
        Format::Chance => 1.0,
        _ => values.with(|all| {
            all.iter().flatten().fold(f64::MIN_POSITIVE, |most, value| value.abs().max(most))
        }),
    });
    let cell = |index: usize, name: String| {
        let value = Memo::new(move |_| values.with(|all| all.get(index).copied()));
        let text = move || match value.get() {
            None => "…".to_owned(),
            Some(Some(chance)) if format == Format::Chance => words::percent(chance),
            Some(value) => format.print(value),
        };
        let number = move || value.get().flatten().unwrap_or(0.0);
        view! {
            <td>
                <button type="button" class:cool={move || number() < 0.0} style=move || format!("--heat:{}", share(number().abs() / reach.get())) aria-label=move || format!("{name}: {}", text()) on:click=move |_| open.run(index)>
                    {live(text)}
                </button>
            </td>
        }
    };
    let row = |(down, name): (usize, &String)| {
        let cells = columns
            .iter()
            .enumerate()
            .map(|(across, other)| cell(down * columns.len() + across, format!("{name}, {other}")));
        view! { <tr><th scope="row">{name.clone()}</th>{cells.collect_view()}</tr> }
    };
    let heading = |name: &String| view! { <th scope="col">{name.clone()}</th> };
    let body = view! {
        <thead><tr><th scope="col">{corner}</th>{columns.iter().map(heading).collect_view()}</tr></thead>
        <tbody>{rows.iter().enumerate().map(row).collect_view()}</tbody>
    };
    scrolling(&title, "heat", body.into_any())
}
