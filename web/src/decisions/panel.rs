//! One against many: the attacker against a panel of stock or saved defenders.

use leptos::prelude::*;
use oddsmith::internal::core::Measure;
use oddsmith::internal::presets::Preset;
use oddsmith::internal::{Batch, Patch};
use serde_json::Value;

use super::progress_bar;
use crate::controls::{MOST_ROWS, Slot, icon, lazy_card, switcher};
use crate::engine::{Progress, run_batch};
use crate::later::{later, once_loaded};
use crate::reactive::live;
use crate::results::scrolling;
use crate::state::{Calculator, address, presets};

/// A preset as a scenario's `defender`, if it can be one.
type Defender = fn(&Preset) -> Option<Value>;

/// The paths of the three figures that fit beside a name on a phone.
type Figures = [&'static str; 3];

/// `slot` is the defender's.
pub(crate) fn one_against_many(
    calculator: Calculator,
    slot: Slot,
    defender: Defender,
    figures: Figures,
) -> AnyView {
    lazy_card("One against many", "Other defenders", move || {
        once_loaded(
            later!(tools, panel: fn(Calculator, Slot, Defender, Figures) -> AnyView),
            move |panel: fn(_, _, _, _) -> _| panel(calculator, slot, defender, figures),
        )
    })
}

fn panel(calculator: Calculator, slot: Slot, defender: Defender, figures: Figures) -> AnyView {
    let measures =
        figures.map(|path| calculator.measures.iter().find(|measure| measure.path == path));
    let measures = move || measures.into_iter().flatten();
    let source = RwSignal::new(0);
    let panel = Memo::new(move |_| {
        let mut shelf = if source.get() == 0 {
            presets::starters(slot.game)
        } else {
            presets::saved(slot.game)
        };
        shelf.retain(|preset| defender(preset).is_some());
        shelf
    });
    let progress = run_batch(calculator.engine, move || {
        let patches = panel.with(|panel| {
            panel.iter().map(|preset| Patch::of("defender", defender(preset))).collect()
        });
        Some(Batch {
            base: calculator.draft.value.get(),
            patches,
            picks: measures().map(|measure| measure.path.to_owned()).collect(),
        })
    });
    let order = RwSignal::new(Order { column: 1, rising: false });
    let row = move |(index, preset): (usize, &Preset)| {
        let figure = |(pick, measure): (usize, &Measure)| view! { <td>{measure.format.print(progress.number(index, pick))}</td> };
        let refusal =
            progress.rows.with(|rows| rows.get(index)?.as_ref().err().map(ToString::to_string));
        let (name, preset) = (preset.name.clone(), preset.clone());
        let load = move |_| {
            let preset = preset.clone();
            address::checkpoint();
            address::offer_undo(format!("{} is the defender.", preset.name));
            slot.load.run(preset);
        };
        view! {
            <tr>
                <th scope="row"><button type="button" class="link" on:click=load>{name}</button><p class="problem">{refusal}</p></th>
                {measures().enumerate().map(figure).collect_view()}
            </tr>
        }
    };
    let labels = ["Defender"].into_iter().chain(measures().map(|measure| measure.label));
    let body = view! {
        <thead><tr>{labels.enumerate().map(|(column, label)| heading(label, column, order)).collect_view()}</tr></thead>
        <tbody>{live(move || panel.with(|panel| order.get().first(panel, progress).into_iter().map(row).collect_view()))}</tbody>
    };
    let hint = move || match panel.with(Vec::len) {
        0 => "No saved defenders yet. Save one under Presets.".to_owned(),
        1..=MOST_ROWS => "Tap a heading to sort, or a name to make it the defender.".to_owned(),
        count => format!("The first {MOST_ROWS} of {count}. Tap a heading to sort them all."),
    };
    view! {
        <div class="choices">{switcher("Defenders", &["Stock", "Saved"], source)}</div>
        <p class="hint">{live(hint)}</p>
        {progress_bar(progress)}
        {scrolling("One against many", "sortable", body.into_any())}
    }
    .into_any()
}

/// Column 0 holds the names.
#[derive(Clone, Copy)]
struct Order {
    column: usize,
    rising: bool,
}

impl Order {
    /// The rows to show, each with its index in the batch.
    fn first(self, panel: &[Preset], progress: Progress) -> Vec<(usize, &Preset)> {
        let key = |(index, preset): &(usize, &Preset)| match self.column {
            0 => (None, preset.name.to_ascii_lowercase()),
            column => (progress.number(*index, column - 1), String::new()),
        };
        // Inserting in place spares the download a sorting routine.
        let mut rows = Vec::new();
        for row in panel.iter().enumerate() {
            let own = key(&row);
            let place = rows.partition_point(|other| {
                if self.rising { key(other) <= own } else { key(other) >= own }
            });
            rows.insert(place, row);
            rows.truncate(MOST_ROWS);
        }
        rows
    }
}

fn heading(label: &'static str, column: usize, order: RwSignal<Order>) -> impl IntoView {
    let sort = move |_| {
        order.update(|order| {
            *order = Order {
                column,
                rising: if order.column == column { !order.rising } else { column == 0 },
            }
        });
    };
    let direction = move || {
        Some(order.get())
            .filter(|order| order.column == column)
            .map(|order| if order.rising { "ascending" } else { "descending" })
    };
    view! { <th scope="col" aria-sort=direction><button type="button" on:click=sort>{label}{icon("chevron")}</button></th> }
}
