//! Every answer comes from the engine, which runs in workers so that typing never waits.

mod batch;
mod query;
mod worker;

use std::cell::RefCell;
use std::rc::Rc;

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
    /// The Ninth Age's plain dice, which keep the first page small.
    Dice,
    NinthAge,
    Legion,
    DrawSteel,
    /// Reads scenario files, catalogues, rosters and lists, and writes spreadsheets and archives.
    Files,
}

impl Engine {
    fn name(self) -> &'static str {
        match self {
            Self::Dice => "dice",
            Self::NinthAge => "ninth-age",
            Self::Legion => "legion",
            Self::DrawSteel => "draw-steel",
            Self::Files => "files",
        }
    }

    /// Asks once, as on a button press. `done` may run after the page has gone.
    pub(crate) fn ask<A: Arm>(self, ask: &A, done: impl FnOnce(Result<A::Reply, Error>) + 'static) {
        self.ask_in(Lane::Page, ask, done);
    }

    /// Asks each in turn, tells `progress` how many are done, and hands over all the replies.
    /// With nothing to ask, `done` never runs.
    pub(crate) fn ask_each<A: Arm<Reply: 'static>>(
        self,
        asks: &[A],
        progress: impl Fn(usize) + 'static,
        done: impl FnOnce(Vec<Result<A::Reply, Error>>) + 'static,
    ) {
        let (total, progress) = (asks.len(), Rc::new(progress));
        let gathered = Rc::new(RefCell::new((Vec::new(), Some(done))));
        for ask in asks {
            let (gathered, progress) = (Rc::clone(&gathered), Rc::clone(&progress));
            self.ask(ask, move |reply| {
                let (replies, done) = &mut *gathered.borrow_mut();
                replies.push(reply);
                progress(replies.len());
                if let Some(done) = done.take_if(|_| replies.len() == total) {
                    done(std::mem::take(replies));
                }
            });
        }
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
