//! A reply that follows its request.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::Arm;

use super::{Engine, Lane};

/// The latest good reply to a request that may change, and whether it is out of date.
pub(crate) struct Query<T> {
    /// Kept while later requests are refused, so that a half-typed value loses nothing.
    pub reply: RwSignal<Option<T>>,
    /// Why the latest request was refused.
    pub error: RwSignal<Option<Error>>,
    /// Whether the engine is still working on the latest request.
    pub busy: RwSignal<bool>,
}

impl<T> Clone for Query<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Query<T> {}

impl<T: Send + Sync + 'static> Query<T> {
    /// Asks again whenever `request` changes, and abandons the older request. `None` clears it.
    pub(crate) fn new<A: Arm<Reply = T>>(
        engine: Engine,
        request: impl Fn() -> Option<A> + 'static,
    ) -> Self {
        let query = Self {
            reply: RwSignal::new(None),
            error: RwSignal::new(None),
            busy: RwSignal::new(true),
        };
        Effect::new(move || {
            let Some(request) = request() else {
                query.reply.set(None);
                query.error.set(None);
                query.busy.set(false);
                return;
            };
            query.busy.set(true);
            let ticket = engine.ask_in(Lane::Page, &request, move |reply| {
                let error = reply.map(|reply| query.reply.set(Some(reply))).err();
                // Every control watches the error, so they are woken only if it is a new one.
                if query.error.with_untracked(|old| *old != error) {
                    query.error.set(error);
                }
                query.busy.set(false);
            });
            on_cleanup(move || ticket.abandon());
        });
        query
    }

    /// Trades replies with `other`, so that neither shows the wrong one once their requests are traded.
    pub(crate) fn trade(self, other: Self) {
        std::mem::swap(&mut *self.reply.write(), &mut *other.reply.write());
        std::mem::swap(&mut *self.error.write(), &mut *other.error.write());
    }

    /// Reads a part of the reply, or gives a default before there is one.
    pub(crate) fn part<P: Default>(self, read: impl FnOnce(&T) -> P) -> P {
        self.reply.with(|reply| reply.as_ref().map(read).unwrap_or_default())
    }
}
