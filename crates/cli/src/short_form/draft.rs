//! A scenario being put together from flags. It remembers what was typed for each field.

use oddsmith::Error;
use oddsmith::internal::core::{path, words};
use serde_json::Value;

use super::flags::Flag;

pub(super) struct Draft {
    value: Value,
    /// The path of each value, with the flag or word that gave it.
    typed: Vec<(String, String)>,
    faults: Vec<Error>,
}

impl Draft {
    /// A draft that starts as `value`.
    pub(super) fn new(value: Value) -> Self {
        Self { value, typed: Vec::new(), faults: Vec::new() }
    }

    pub(super) fn has(&self, at: &str) -> bool {
        path::get(&self.value, at).is_some()
    }

    /// Sets a field, unless something typed earlier did.
    pub(super) fn set(&mut self, at: &str, value: Value, typed: &str) {
        if self.has(at) {
            self.refuse(typed, "given twice; keep one");
        } else if path::set(&mut self.value, at, value).is_err() {
            self.refuse(typed, "there is no such entry; they count from 0, with no gaps");
        } else {
            self.typed.push((at.to_owned(), typed.to_owned()));
        }
    }

    /// The path of the entry that would come next in a list.
    pub(super) fn next_in(&self, list: &str) -> String {
        let entries = path::get(&self.value, list).and_then(Value::as_array).map_or(0, Vec::len);
        path::join(list, &entries.to_string())
    }

    pub(super) fn refuse(&mut self, typed: &str, problem: impl Into<String>) {
        self.faults.push(Error::at(typed, problem));
    }

    /// The draft and what `read` makes of it, or every fault under the name that the user gave it.
    pub(super) fn check<T>(
        self,
        flags: &[Flag],
        read: impl FnOnce(&Value) -> Result<T, Error>,
    ) -> Result<(Value, T), Error> {
        Error::gather(self.faults.iter().cloned())?;
        let checked =
            read(&self.value).map_err(|error| error.renamed(|at| self.source_of(at, flags)))?;
        Ok((self.value, checked))
    }

    /// The most particular thing typed that the fault lies in, or else the flag that could cure it.
    fn source_of(&self, faulty: &str, flags: &[Flag]) -> String {
        let offered = flags.iter().map(|flag| (flag.path.clone(), format!("--{}", flag.long)));
        let holding = offered.chain(self.typed.iter().cloned()).filter_map(|(at, typed)| {
            let rest = faulty.strip_prefix(&at)?;
            (rest.is_empty() || rest.starts_with('.')).then(|| (rest.replacen('.', " ", 1), typed))
        });
        let nearest = holding.rev().min_by_key(|(rest, _)| rest.len());
        nearest.map_or_else(|| words::clipped(faulty), |(rest, typed)| typed + &rest)
    }
}
