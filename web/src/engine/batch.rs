//! A batch sent in parts, so that its rows fill in as they come and it can be cancelled.

use js_sys::Date;
use leptos::prelude::*;
use oddsmith::internal::{Batch, Row};

use super::{Engine, Lane, Ticket};

/// A part is sized to take about this many milliseconds.
const PART_TIME: f64 = 60.0;

/// A batch under way.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    /// The rows so far, in order.
    pub rows: RwSignal<Vec<Row>>,
    /// How many there will be.
    pub total: RwSignal<usize>,
    /// Whether more are coming.
    pub running: RwSignal<bool>,
    ticket: StoredValue<Option<Ticket>>,
}

/// Runs `batch`, and starts afresh whenever it changes.
pub(crate) fn run_batch(engine: Engine, batch: impl Fn() -> Option<Batch> + 'static) -> Progress {
    let progress = Progress {
        rows: RwSignal::default(),
        total: RwSignal::new(0),
        running: RwSignal::new(false),
        ticket: StoredValue::new(None),
    };
    Effect::new(move || {
        let batch = batch();
        progress.rows.set(Vec::new());
        progress.total.set(batch.as_ref().map_or(0, |batch| batch.patches.len()));
        if let Some(batch) = batch {
            progress.send(engine, batch, 4);
        }
        on_cleanup(move || progress.cancel());
    });
    progress
}

impl Progress {
    /// Stops, and keeps the rows so far.
    pub(crate) fn cancel(self) {
        if let Some(ticket) = self.ticket.try_update_value(Option::take).flatten() {
            ticket.abandon();
        }
        self.running.try_set(false);
    }

    /// The number that a row picked, once it has come.
    pub(crate) fn number(self, row: usize, pick: usize) -> Option<f64> {
        self.rows.with(|rows| rows.get(row)?.as_ref().ok()?.get(pick)?.as_f64())
    }

    fn send(self, engine: Engine, mut rest: Batch, size: usize) {
        let size = size.min(rest.patches.len());
        self.running.set(size > 0);
        if size == 0 {
            return;
        }
        let part = Batch {
            base: rest.base.clone(),
            patches: rest.patches.drain(..size).collect(),
            picks: rest.picks.clone(),
        };
        let sent = Date::now();
        let ticket = engine.ask_in(Lane::Batch, &part, move |reply| {
            let rows = match reply {
                Ok(rows) => rows.into_iter().map(Row::from).collect(),
                Err(error) => vec![Err(error); size],
            };
            if self.rows.try_update(|all| all.extend(rows)).is_some() {
                let growth = (PART_TIME / (Date::now() - sent).max(1.0)).min(8.0);
                self.send(engine, rest, (size as f64 * growth).ceil() as usize);
            }
        });
        self.ticket.set_value(Some(ticket));
    }
}
