//! A distribution as bars or as an at-least curve, with a readout of any one result.

use std::ops::RangeInclusive;

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use oddsmith::internal::core::{Field, Format, Layout, Series, Shape, words};
use serde_json::json;

use super::plot::{Scale, legend, plot, share};
use super::table;
use crate::controls::{stepper_input, switcher, table_fold};
use crate::reactive::live;
use crate::state::{Draft, Place};

const MOST_BARS: usize = 36;
const COLOURS: [&str; 2] = ["first", "second"];

/// The result that a player asks about.
const RESULT: Layout = Layout {
    name: "Result",
    members: &[Field::new("got", "Result", Shape::whole(-9_999, 9_999_999))],
};

/// The chart of one or two series.
pub(super) fn chart(title: Memo<String>, series: Memo<Vec<Series>>) -> AnyView {
    let view = RwSignal::new(0);
    let bins = Memo::new(move |_| series.with(|series| Series::bins(series, MOST_BARS)));
    let got = Draft::new(&RESULT, json!({})).at("got");
    let picked = Memo::new(move |_| got.get().as_i64().map(|value| value as i32));
    let drawn = move || {
        series.with(|series| bars(&title.get(), series, &bins.get(), view.get() == 1, picked.get()))
    };
    let touch = move |event: PointerEvent| {
        if let Some(bin) = bin_under(&event, &bins.get_untracked()).filter(|_| event.buttons() > 0)
        {
            got.set((*bin.start()).into());
        }
    };
    let names = move || {
        series.with(|all| {
            (all.len() > 1)
                .then(|| legend(COLOURS.into_iter().zip(all.iter().map(|one| one.name.clone()))))
        })
    };
    view! {
        <div class="chart-tools">{switcher("Chart view", &["Exactly", "At least"], view)}{live(names)}</div>
        <div class="bars" class:stepped=move || view.get() == 1 on:pointerdown=touch on:pointermove=touch>{live(drawn)}</div>
        {luck(title, series, got, picked)}
        {table_fold(move || Some(series.with(|series| listing(&title.get(), series, &bins.get()))))}
    }
    .into_any()
}

fn bars(
    title: &str,
    series: &[Series],
    bins: &[RangeInclusive<i32>],
    at_least: bool,
    picked: Option<i32>,
) -> AnyView {
    let chance = |one: &Series, bin: &RangeInclusive<i32>| {
        if at_least { one.at_least(*bin.start()) } else { one.between(bin.clone()) }
    };
    let scale = Scale::over(
        series.iter().flat_map(|one| bins.iter().map(move |bin| chance(one, bin))),
        Format::Chance,
    );
    let column = |bin: &RangeInclusive<i32>| {
        let bar = |one: &Series| {
            let chance = chance(one, bin);
            let label = (series.len() == 1 && chance >= 0.005)
                .then(|| view! { <b>{words::decimal(chance * 100.0, 0)}</b> });
            view! { <i style:height=share(scale.height(chance))>{label}</i> }
        };
        let bars = series.iter().map(bar).collect_view();
        let drawn = if picked.is_some_and(|value| bin.contains(&value)) {
            view! { <span class="picked">{bars}</span> }.into_any()
        } else {
            view! { <span>{bars}</span> }.into_any()
        };
        (words::decimal((*bin.start()).into(), 0), drawn)
    };
    let up = if at_least { "Chance of this or more" } else { "Chance" };
    plot([title, up], scale, bins.iter().map(column).collect(), ().into_any())
}

fn bin_under(event: &PointerEvent, bins: &[RangeInclusive<i32>]) -> Option<RangeInclusive<i32>> {
    let chart: web_sys::Element = wasm_bindgen::JsCast::unchecked_into(event.current_target()?);
    let area = chart.query_selector(".columns").ok()??.get_bounding_client_rect();
    let along = (f64::from(event.client_x()) - area.left()) / area.width();
    bins.get((along * bins.len() as f64) as usize).cloned()
}

/// How often a result is that good, and that bad.
fn luck(
    title: Memo<String>,
    series: Memo<Vec<Series>>,
    got: Place,
    picked: Memo<Option<i32>>,
) -> AnyView {
    let line = move |one: &Series, value: i32| {
        let part = |label: String, chance: f64| view! { <span><b>{words::fine_percent(chance)}</b>" "{label}</span>" " };
        view! {
            <p>
                {(!one.name.is_empty()).then(|| view! { <strong>{one.name.clone()}</strong>" " })}
                {part(format!("{value} or more"), one.at_least(value))}
                {part(format!("exactly {value}"), one.between(value..=value))}
                {part(format!("{value} or fewer"), one.at_most(value))}
            </p>
        }
    };
    let readout = move || match picked.get() {
        Some(value) => {
            series.with(|all| all.iter().map(|one| line(one, value)).collect_view()).into_any()
        }
        None => view! { <p class="hint">"Tap a bar, or enter what you rolled."</p> }.into_any(),
    };
    view! {
        <div class="luck">
            <div><h3>"How lucky was that?"</h3>{stepper_input(got, format!("{} you got", title.get_untracked()))}</div>
            <div class="readout" aria-live="polite">{live(readout)}</div>
        </div>
    }
    .into_any()
}

fn listing(title: &str, series: &[Series], bins: &[RangeInclusive<i32>]) -> AnyView {
    let heading = |one: &Series, what: &str| {
        if one.name.is_empty() {
            words::sentence_case(what)
        } else {
            format!("{}: {what}", one.name)
        }
    };
    let columns = [title.to_owned()]
        .into_iter()
        .chain(series.iter().flat_map(|one| [heading(one, "exactly"), heading(one, "at least")]));
    let row = |bin: &RangeInclusive<i32>| {
        let value = if bin.start() == bin.end() {
            bin.start().to_string()
        } else {
            format!("{} to {}", bin.start(), bin.end())
        };
        let chances =
            series.iter().flat_map(|one| [one.between(bin.clone()), one.at_least(*bin.start())]);
        [value].into_iter().chain(chances.map(words::fine_percent)).collect()
    };
    table(title, columns.collect(), bins.iter().map(row).collect())
}
