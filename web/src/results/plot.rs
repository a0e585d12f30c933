//! The frame that every chart shares: labelled axes, grid lines and a legend.
//!
//! A redraw sets every attribute again, so the parts that repeat are styled by tag, not by class.

use leptos::prelude::*;
use oddsmith::internal::core::{Format, words};

/// With more columns than this, only some get a label.
const MOST_LABELS: usize = 13;

/// A vertical axis with round ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scale {
    low: f64,
    step: f64,
    steps: u8,
    format: Format,
}

impl Scale {
    /// The axis that holds 0 and all of `values`, in at most five steps.
    pub(crate) fn over(values: impl IntoIterator<Item = f64>, format: Format) -> Self {
        let (low, high) = values
            .into_iter()
            .fold((0.0, 0.01), |(low, high), value| (value.min(low), value.max(high)));
        let finest = if format == Format::Whole { 1.0 } else { 0.01 };
        let mut rounds = (0..12)
            .flat_map(|power| [1.0, 2.0, 5.0].map(|size| size * finest * 10_f64.powi(power)));
        let ends = |step: f64| ((low / step + 1e-9).floor(), (high / step - 1e-9).ceil());
        let step = rounds.find(|&step| ends(step).1 - ends(step).0 <= 5.0).unwrap_or(high - low);
        let (first, last) = ends(step);
        Self { low: first * step, step, steps: (last - first) as u8, format }
    }

    /// How far up the axis a value lies, from 0 to 1.
    pub(super) fn height(self, value: f64) -> f64 {
        (value - self.low) / (self.step * f64::from(self.steps))
    }

    fn label(self, value: f64) -> String {
        match self.format {
            Format::Chance => format!("{}%", words::decimal(value * 100.0, 0)),
            _ => words::decimal(
                value,
                usize::from(self.step < 0.99) + usize::from(self.step < 0.099),
            ),
        }
    }
}

/// A fraction as a CSS percentage.
pub(super) fn share(fraction: f64) -> String {
    format!("{}%", words::decimal(fraction.max(0.0) * 100.0, 2))
}

/// Columns on a scale. Each column is its label and what is drawn in it.
pub(super) fn plot(
    axes: [&str; 2],
    scale: Scale,
    columns: Vec<(String, AnyView)>,
    overlay: AnyView,
) -> AnyView {
    let [across, up] = axes.map(str::to_owned);
    let widest = columns.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(1);
    let every = (columns.len() * widest.max(2)).div_ceil(MOST_LABELS * 2).max(1);
    let line = |step: u8| {
        let value = scale.low + scale.step * f64::from(step);
        view! { <p style:bottom=share(scale.height(value))><small>{scale.label(value)}</small></p> }
    };
    let class = match columns.len() {
        ..=MOST_LABELS => "plot",
        count if count <= 2 * MOST_LABELS => "plot dense",
        _ => "plot crowded",
    };
    let column = |(index, (label, drawn)): (usize, (String, AnyView))| {
        view! { <div>{drawn}{(index % every == 0).then(|| view! { <small>{label}</small> })}</div> }
    };
    view! {
        <div class=class role="img" aria-label=format!("Chart of {up} by {across}. The same numbers are in its table.")>
            <p class="axis">{up.clone()}</p>
            <div class="area">
                {(0..=scale.steps).map(line).collect_view()}
                <div class="columns">{columns.into_iter().enumerate().map(column).collect_view()}</div>
                {overlay}
            </div>
            <p class="axis across">{across.clone()}</p>
        </div>
    }
    .into_any()
}

/// A line through one value for each label. A missing value leaves a gap.
pub(crate) fn curve(axes: [&str; 2], scale: Scale, points: Vec<(String, Option<f64>)>) -> AnyView {
    let mut path = String::new();
    for (index, (_, value)) in points.iter().enumerate() {
        if let Some(value) = value {
            let joined = index > 0 && points[index - 1].1.is_some();
            let depth = words::decimal((1.0 - scale.height(*value)).max(0.0), 4);
            path += &[if joined { "L" } else { "M" }, &index.to_string(), ".5 ", &depth].concat();
        }
    }
    let line = view! { <svg class="line" viewBox=format!("0 0 {} 1", points.len()) preserveAspectRatio="none"><path d=path></path></svg> };
    let dot = |value: f64| view! { <i class="dot" style:bottom=share(scale.height(value))><b>{scale.format.print(value)}</b></i> };
    let columns =
        points.into_iter().map(|(label, value)| (label, value.map(dot).into_any())).collect();
    plot(axes, scale, columns, line.into_any())
}

/// What each colour stands for. An entry is its colour's class and its name.
pub(super) fn legend(entries: impl IntoIterator<Item = (&'static str, String)>) -> AnyView {
    let entry = |(class, name): (&str, String)| view! { <li><i class=format!("swatch {class}")></i>{name}</li> };
    view! { <ul class="legend">{entries.into_iter().map(entry).collect_view()}</ul> }.into_any()
}
