//! Two armies as a heat map, and as a spreadsheet.

use leptos::prelude::*;
use oddsmith::internal::core::{Field, Job, Measure, Record, record};
use oddsmith::internal::exports::WriteCsv;
use oddsmith::internal::matchups::{Matchups, Stance, headings, title};
use oddsmith::internal::ninth_age::{Army, Combat, Ruleset};
use serde_json::{Value, json};

use super::combat;
use crate::browser::files;
use crate::controls::{Side, button, card, control, dropdown};
use crate::decisions::progress_bar;
use crate::engine::{Engine, Progress, run_batch};
use crate::reactive::live;
use crate::results::{HeatMap, heat_map};
use crate::state::{Draft, address, notice};

record! {
    pub(super) struct Table {
        /// The army of the rows.
        ours: Army = Field::new("ours", "Our army", Army::SHAPE),
        /// The army of the columns.
        theirs: Army = Field::new("theirs", "Their army", Army::SHAPE),
        /// How our units meet theirs.
        stance: Stance = Field::new("stance", "Our units are", Stance::SHAPE),
        /// Which edition's tables and rules apply.
        ruleset: Ruleset = Field::new("ruleset", "Ruleset", Ruleset::SHAPE),
    }
}

impl Table {
    fn read(draft: &Value) -> Result<Self, oddsmith::Error> {
        let own = |key: &str| Self::LAYOUT.field(key).is_some();
        oddsmith::internal::check_version(&draft["version"])?;
        Self::from_draft(
            &draft
                .as_object()
                .into_iter()
                .flatten()
                .filter(|(key, _)| own(key))
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect(),
        )
    }

    fn matchups(&self) -> Matchups<'_> {
        Matchups {
            ours: &self.ours,
            theirs: &self.theirs,
            ruleset: self.ruleset,
            stance: self.stance,
        }
    }
}

pub(super) fn map_card(draft: Draft) -> AnyView {
    let table = Memo::new(move |_| draft.value.with(Table::read));
    let (picked, attempt) = (RwSignal::new(0), Trigger::new());
    let measure = move || Combat::MEASURES[picked.get()];
    let progress = run_batch(Engine::NinthAge, move || {
        attempt.track();
        table.with(|table| Some(table.as_ref().ok()?.matchups().batch(&measure())))
    });
    let map = move || {
        match table.get() {
        Ok(table) => drawn(table, measure(), progress),
        Err(_) if ["ours.units", "theirs.units"].iter().any(|units| draft.at(units).len() == 0) => {
            view! { <p class="hint">"Give each army a unit: add one from your presets, or import your own files."</p> }.into_any()
        }
        Err(error) => view! { <p class="problem">{error.to_string()}</p> }.into_any(),
    }
    };
    let state =
        move || match (progress.running.get(), progress.rows.with(Vec::len) < progress.total.get())
        {
            (true, _) => Some(button("close", "Cancel", move || progress.cancel())),
            (false, true) => Some(button("reset", "Work out the rest", move || attempt.notify())),
            (false, false) => None,
        };
    let export = move || {
        if let Ok(table) = table.get_untracked() {
            let ask = WriteCsv {
                name: "oddsmith-armies.csv".to_owned(),
                rows: untrack(|| spreadsheet(&table, measure(), progress)),
            };
            Engine::Files.ask(&ask, |made| files::download_made("text/csv", made));
        }
    };
    let body = view! {
        <div class="choices">
            {dropdown("Figure", Combat::MEASURES.iter().map(title).collect(), picked)}
            {control(draft.at("stance"))}
            {control(draft.at("ruleset"))}
        </div>
        {progress_bar(progress)}
        {live(map)}
    };
    card(Side::Neither, "Heat map", (state, button("download", "Export CSV", export)), body)
}

fn figures(table: &Table, measure: Measure, progress: Progress) -> Vec<Option<f64>> {
    progress.rows.with(|rows| {
        rows.iter().map(|row| table.matchups().figure(&measure, row.as_ref().ok()?)).collect()
    })
}

fn drawn(table: Table, measure: Measure, progress: Progress) -> AnyView {
    let (rows, columns) = (headings(&table.ours), headings(&table.theirs));
    let (width, table) = (columns.len(), StoredValue::new(table));
    let open = move |cell: usize| {
        address::go(
            &combat::PAGE,
            table.with_value(|table| table.matchups().scenario(cell / width, cell % width)),
        );
        notice::say("These are copies of the units. Back returns to the heat map.");
    };
    let values = Signal::derive(move || {
        table.try_with_value(|table| figures(table, measure, progress)).unwrap_or_default()
    });
    let corner = "Ours\u{a0}↓ Theirs\u{a0}→".to_owned();
    let blanks = move || {
        values.get().contains(&None).then(|| view! { <p class="hint">"A dash has no figure. Tap it to see what the combat lacks."</p> })
    };
    (
        heat_map(HeatMap {
            title: title(&measure),
            corner,
            rows,
            columns,
            format: measure.format,
            values,
            open: Callback::new(open),
        }),
        blanks,
    )
        .into_any()
}

/// The table in full precision. A cell that has no figure, or has not come yet, is empty.
fn spreadsheet(table: &Table, measure: Measure, progress: Progress) -> Vec<Vec<String>> {
    let (columns, values) = (headings(&table.theirs), figures(table, measure, progress));
    let cell = |index: usize| {
        values
            .get(index)
            .copied()
            .flatten()
            .map(|value| json!(value).to_string())
            .unwrap_or_default()
    };
    let row = |(down, name): (usize, String)| {
        [name]
            .into_iter()
            .chain((0..columns.len()).map(|across| cell(down * columns.len() + across)))
            .collect()
    };
    let heading = [vec![title(&measure)], columns.clone()].concat();
    [heading].into_iter().chain(headings(&table.ours).into_iter().enumerate().map(row)).collect()
}
