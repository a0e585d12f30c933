//! The one error type: every reason why some input was refused.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One thing wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Fault {
    /// The dotted path of the field, such as `lines.0.toHit`. Empty when no one field is at fault.
    pub path: String,
    /// What is wrong and how to cure it, without the path.
    pub problem: String,
    /// The line of the source text, counted from 1, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<usize>,
}

/// Why some input was refused. It holds at least one [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Wire", from = "Wire")]
pub struct Error {
    faults: Vec<Fault>,
}

// The hidden methods serve our own crates, and are no part of what `oddsmith` promises.
impl Error {
    /// A fault of the input as a whole, or of the value being read.
    #[doc(hidden)]
    pub fn new(problem: impl Into<String>) -> Self {
        Self::at("", problem)
    }

    /// A fault of the field at `path`.
    #[doc(hidden)]
    pub fn at(path: impl Into<String>, problem: impl Into<String>) -> Self {
        Self { faults: vec![Fault { path: path.into(), problem: problem.into(), line: None }] }
    }

    /// Moves every fault under `parent`, a key or a list index.
    #[doc(hidden)]
    pub fn within(mut self, parent: impl fmt::Display) -> Self {
        let parent = parent.to_string();
        for fault in &mut self.faults {
            fault.path = crate::path::join(&parent, &fault.path);
        }
        self
    }

    /// Sets each fault's path to what `name` gives for it, such as the flag that was typed.
    #[doc(hidden)]
    pub fn renamed(mut self, mut name: impl FnMut(&str) -> String) -> Self {
        for fault in &mut self.faults {
            fault.path = name(&fault.path);
        }
        self
    }

    /// Sets each fault's line to what `find` gives for it.
    #[doc(hidden)]
    pub fn located(mut self, find: impl Fn(&Fault) -> Option<usize>) -> Self {
        for fault in &mut self.faults {
            fault.line = find(fault);
        }
        self
    }

    /// Puts every fault on this line.
    #[doc(hidden)]
    pub fn on_line(self, line: usize) -> Self {
        self.located(|_| Some(line))
    }

    /// This error's faults, then the other's.
    #[doc(hidden)]
    pub fn and(mut self, other: Self) -> Self {
        self.faults.extend(other.faults);
        self
    }

    /// Fails with all of `errors`, if there are any.
    #[doc(hidden)]
    pub fn gather(errors: impl IntoIterator<Item = Self>) -> Result<(), Self> {
        errors.into_iter().reduce(Self::and).map_or(Ok(()), Err)
    }

    /// Everything that is wrong, in the order found.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The path of the first fault.
    pub fn path(&self) -> &str {
        self.faults.first().map_or("", |fault| &fault.path)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.problem)
    }
}

/// One fault to a line.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.faults.iter().enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// An [`Error`] as JSON.
#[derive(Serialize, Deserialize)]
struct Wire {
    message: String,
    path: String,
    faults: Vec<Fault>,
}

impl From<Error> for Wire {
    fn from(error: Error) -> Self {
        Self { message: error.to_string(), path: error.path().to_owned(), faults: error.faults }
    }
}

impl From<Wire> for Error {
    fn from(wire: Wire) -> Self {
        if wire.faults.is_empty() {
            Self::at(wire.path, wire.message)
        } else {
            Self { faults: wire.faults }
        }
    }
}
