//! Sweeps: one field as a curve, or two as a heat map.

use leptos::prelude::*;
use oddsmith::internal::core::{Layout, Measure, Shape, path};
use oddsmith::internal::{Axis, Batch, sweep};
use serde_json::Value;

use super::{measure_menu, progress_bar};
use crate::controls::{dropdown, lazy_card, table_fold};
use crate::engine::{Progress, run_batch};
use crate::later::{later, once_loaded};
use crate::reactive::{live, when};
use crate::results::{HeatMap, Scale, curve, heat_map, table};
use crate::state::Calculator;

/// `first` is the path of the field that the sweep starts on.
pub(crate) fn sweeps(calculator: Calculator, first: &'static str) -> AnyView {
    lazy_card("Sweep", "Vary one field or two", move || {
        once_loaded(
            later!(tools, sweeper: fn(Calculator, &'static str) -> AnyView),
            move |sweeper: fn(_, _) -> _| sweeper(calculator, first),
        )
    })
}

fn sweeper(calculator: Calculator, first: &'static str) -> AnyView {
    let paths = Memo::new(move |_| {
        calculator.draft.value.with(|draft| sweepable("", calculator.draft.layout, draft))
    });
    let (menu, measure) = measure_menu(calculator);
    let (across, down) = (
        RwSignal::new(paths.get_untracked().iter().position(|path| path == first).unwrap_or(0)),
        RwSignal::new(0),
    );
    let menus = move || {
        let labels: Vec<_> = paths.get().iter().map(|path| calculator.draft.label(path)).collect();
        (
            dropdown("Vary", labels.clone(), across),
            dropdown("And vary", [vec!["Nothing else".to_owned()], labels].concat(), down),
        )
    };
    let axes = Signal::derive(move || {
        let second = down.get().checked_sub(1).filter(|&second| second != across.get());
        second
            .into_iter()
            .chain([across.get()])
            .filter_map(|index| axis(calculator, paths.get().get(index)?))
            .collect::<Vec<_>>()
    });
    let base = calculator.as_played();
    let batch = Memo::new(move |_| {
        sweep(base.get(), &axes.get(), vec![measure.get().path.to_owned()]).ok()
    });
    let progress = run_batch(calculator.engine, move || batch.get());
    let numbers =
        move || axes.get().first().map(|axis| listing(calculator, axis, measure.get(), progress));
    // It stands apart from the curve, so that it stays open while the numbers change.
    let folded = when(move || axes.with(Vec::len) == 1, move || table_fold(numbers));
    let drawn = move || match &axes.get()[..] {
        [across] => line(calculator, across, measure.get(), progress),
        [down, across] => grid(calculator, [down, across], measure.get(), progress, batch),
        _ => ().into_any(),
    };
    view! { <div class="choices">{live(menus)}{menu}</div>{progress_bar(progress)}{live(drawn)}{folded} }
        .into_any()
}

/// The path of every field in the draft that has a run of values.
fn sweepable(parent: &str, layout: &Layout, record: &Value) -> Vec<String> {
    let mut paths = Vec::new();
    for field in layout.fields() {
        let (at, value) = (path::join(parent, field.key), &record[field.key]);
        match field.shape {
            Shape::Record(inner) if field.fallback.value().is_some() || value.is_object() => {
                paths.extend(sweepable(&at, inner, value));
            }
            Shape::List { item: Shape::Record(inner), .. } => {
                for (index, entry) in value.as_array().into_iter().flatten().enumerate() {
                    paths.extend(sweepable(&format!("{at}.{index}"), inner, entry));
                }
            }
            _ => paths.extend(Axis::around(&at, *field, None).map(|axis| axis.path)),
        }
    }
    paths
}

fn axis(calculator: Calculator, at: &str) -> Option<Axis> {
    let place = calculator.at(at);
    Axis::around(at, place.field(), Some(&place.get()))
}

fn labels(axis: &Axis) -> Vec<String> {
    axis.values.iter().map(|value| axis.field.word(value)).collect()
}

fn points(axis: &Axis, progress: Progress) -> Vec<(String, Option<f64>)> {
    labels(axis)
        .into_iter()
        .enumerate()
        .map(|(row, label)| (label, progress.number(row, 0)))
        .collect()
}

fn line(calculator: Calculator, axis: &Axis, measure: Measure, progress: Progress) -> AnyView {
    let points = points(axis, progress);
    let scale = Scale::over(points.iter().filter_map(|(_, value)| *value), measure.format);
    curve([&calculator.draft.label(&axis.path), measure.label], scale, points)
}

fn listing(calculator: Calculator, axis: &Axis, measure: Measure, progress: Progress) -> AnyView {
    let rows = points(axis, progress)
        .into_iter()
        .map(|(label, value)| vec![label, measure.format.print(value)]);
    table(
        "Sweep",
        vec![calculator.draft.label(&axis.path), measure.label.to_owned()],
        rows.collect(),
    )
}

fn grid(
    calculator: Calculator,
    axes: [&Axis; 2],
    measure: Measure,
    progress: Progress,
    batch: Memo<Option<Batch>>,
) -> AnyView {
    let [down, across] = axes.map(|axis| calculator.draft.label(&axis.path));
    let apply = move |cell: usize| {
        if let Some(Ok(changed)) = batch.get_untracked().and_then(|batch| {
            Some(batch.patches.get(cell)?.applied_to(&calculator.draft.value.get_untracked()))
        }) {
            calculator.replace(changed);
        }
    };
    let map = HeatMap {
        title: "Sweep".to_owned(),
        corner: format!("{}\u{a0}↓ {}\u{a0}→", axes[0].field.label, axes[1].field.label),
        rows: labels(axes[0]),
        columns: labels(axes[1]),
        format: measure.format,
        values: Signal::derive(move || {
            (0..progress.rows.with(Vec::len)).map(|row| progress.number(row, 0)).collect()
        }),
        open: Callback::new(apply),
    };
    view! { <p class="hint">{format!("Rows are {down}, and columns are {across}. Tap a cell to apply it.")}</p>{heat_map(map)} }.into_any()
}
