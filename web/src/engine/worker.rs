//! A queue of requests for each worker. Abandoned work is dropped, or stopped if it runs long.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use js_sys::Array;
use leptos::prelude::set_timeout;
use oddsmith::Error;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// How long abandoned work may run on. A new worker takes about this long to start.
const GRACE: Duration = Duration::from_millis(80);

/// Which worker does the work. Batches have their own, so they never hold up the page's answer.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Page,
    Batch,
}

/// A request that has been sent.
#[derive(Clone, Copy)]
pub(super) struct Ticket {
    lane: Lane,
    id: u32,
}

type Done = Box<dyn FnOnce(Result<String, Error>)>;

struct Job {
    id: u32,
    engine: &'static str,
    request: String,
    /// `None` once abandoned.
    done: Option<Done>,
}

#[derive(Default)]
struct Queue {
    worker: Option<Worker>,
    running: Option<Job>,
    /// Whether the running job's engine has loaded. Stopping a download would only restart it.
    computing: bool,
    waiting: VecDeque<Job>,
    last_id: u32,
}

thread_local! {
    static QUEUES: RefCell<[Queue; 2]> = RefCell::default();
}

impl Lane {
    pub(super) fn send(self, engine: &'static str, request: String, done: Done) -> Ticket {
        let id = self.with(|queue| {
            queue.last_id += 1;
            queue.waiting.push_back(Job { id: queue.last_id, engine, request, done: Some(done) });
            queue.last_id
        });
        self.start_next();
        Ticket { lane: self, id }
    }

    fn with<T>(self, change: impl FnOnce(&mut Queue) -> T) -> T {
        QUEUES.with_borrow_mut(|queues| change(&mut queues[self as usize]))
    }

    fn start_next(self) {
        let posted = self.with(|queue| {
            if queue.running.is_some() {
                return Ok(());
            }
            let Some(job) = queue.waiting.pop_front() else { return Ok(()) };
            let message = Array::of2(&job.engine.into(), &job.request.as_str().into());
            queue.running = Some(job);
            queue.computing = false;
            let worker = queue.worker.take().map_or_else(|| self.spawn(), Ok)?;
            queue.worker.insert(worker).post_message(&message)
        });
        if posted.is_err() {
            self.finish(None);
        }
    }

    fn spawn(self) -> Result<Worker, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("worker.js", &options)?;
        let on_message = move |event: MessageEvent| match event.data() {
            started if started == JsValue::TRUE => self.computing(),
            reply => self.finish(reply.as_string()),
        };
        let listener = |handler: Box<dyn Fn(MessageEvent)>| Closure::wrap(handler).into_js_value();
        worker.set_onmessage(Some(listener(Box::new(on_message)).unchecked_ref()));
        worker.set_onerror(Some(listener(Box::new(move |_| self.finish(None))).unchecked_ref()));
        Ok(worker)
    }

    fn computing(self) {
        self.with(|queue| queue.computing = true);
        self.stop_if_abandoned();
    }

    /// Hands over the running job's reply. With none, the worker is spoiled and is replaced.
    fn finish(self, reply: Option<String>) {
        let job = self.with(|queue| {
            if let Some(worker) = queue.worker.take_if(|_| reply.is_none()) {
                worker.set_onmessage(None);
                worker.terminate();
            }
            queue.running.take()
        });
        self.start_next();
        if let Some(done) = job.and_then(|job| job.done) {
            let failed = "the engine could not load or ran out of memory; check the connection, or try a smaller scenario";
            done(reply.ok_or_else(|| Error::new(failed)));
        }
    }

    fn abandoned(self) -> Option<u32> {
        self.with(|queue| {
            queue
                .running
                .as_ref()
                .filter(|job| queue.computing && job.done.is_none())
                .map(|job| job.id)
        })
    }

    fn stop_if_abandoned(self) {
        let Some(id) = self.abandoned() else { return };
        let stop = move || {
            if self.abandoned() == Some(id) {
                self.finish(None);
            }
        };
        set_timeout(stop, GRACE);
    }
}

impl Ticket {
    /// Its reply is no longer wanted.
    pub(super) fn abandon(self) {
        self.lane.with(|queue| {
            queue.waiting.retain(|job| job.id != self.id);
            if let Some(job) = queue.running.as_mut().filter(|job| job.id == self.id) {
                job.done = None;
            }
        });
        self.lane.stop_if_abandoned();
    }
}
