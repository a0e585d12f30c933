//! Every answer comes from the engine, which runs in workers so that typing never waits.

mod batch;
mod query;
mod worker;

use oddsmith::Error;
use oddsmith::internal::core::json;
use oddsmith::internal::{Arm, Reply};
use serde::de::DeserializeOwned;

pub(crate) use batch::{Progress, run_batch};
pub(crate) use query::Query;
use worker::{Lane, Ticket};

/// A build of the engine. Each loads when a page first asks it something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    NinthAge,
    Legion,
    DrawSteel,
    /// The readers of Ninth Age catalogues, rosters and lists.
    Import,
}

impl Engine {
    fn name(self) -> &'static str {
        match self {
            Self::NinthAge => "ninth-age",
            Self::Legion => "legion",
            Self::DrawSteel => "draw-steel",
            Self::Import => "import",
        }
    }

    /// Asks once, as on a button press. `done` may run after the page has gone.
    pub(crate) fn ask<A: Arm>(self, ask: &A, done: impl FnOnce(Result<A::Reply, Error>) + 'static) {
        self.ask_in(Lane::Page, ask, done);
    }

    fn ask_in<A: Arm>(
        self,
        lane: Lane,
        ask: &A,
        done: impl FnOnce(Result<A::Reply, Error>) + 'static,
    ) -> Ticket {
        let request =
            format!("{{\"{}\":{}}}", A::KEY, serde_json::to_string(ask).unwrap_or_default());
        lane.send(
            self.name(),
            request,
            Box::new(move |reply| done(reply.and_then(|text| read(&text)))),
        )
    }
}

fn read<T: DeserializeOwned>(reply: &str) -> Result<T, Error> {
    // By way of a value, so that the app carries one JSON parser for all replies.
    let reply = serde_json::from_value::<Reply<T>>(json::parse(reply)?);
    reply
        .map_err(|_| {
            Error::new("the app and its engine are of different versions; reload the page")
        })?
        .into()
}
