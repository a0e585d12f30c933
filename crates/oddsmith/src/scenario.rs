//! A checked question, and the one function that answers it.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use oddsmith_core::{AnyJob, Error, Kind, Read, Shape, check_version, json, words};
use serde_json::Value;

use crate::Report;
use crate::kinds::find_kind;

/// A question for one game, checked and ready to [`evaluate`]. Cloning one is cheap.
#[derive(Clone)]
pub struct Scenario {
    kind: &'static Kind,
    name: Option<Arc<str>>,
    job: Arc<dyn AnyJob>,
}

impl fmt::Debug for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scenario")
            .field("kind", &self.kind.id)
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl Scenario {
    /// Checks a scenario given as a JSON value.
    ///
    /// # Errors
    ///
    /// Names every field that is unknown, of the wrong type or out of range.
    pub fn from_value(mut draft: Value) -> Result<Self, Error> {
        if !draft.is_object() {
            let found = words::found(&draft);
            return Err(Error::new(format!(
                "expected a scenario, an object with a \"kind\", found {found}"
            )));
        }
        // A later version may have kinds and fields that this one lacks, so it is checked first.
        check_version(&take(&mut draft, "version"))?;
        let kind = find_kind(&draft)?;
        let name = Option::<String>::read(&take(&mut draft, "name"), &Shape::NAME);
        take(&mut draft, "kind");
        take(&mut draft, "$schema");
        match (name.map_err(|error| error.within("name")), kind.read(&draft)) {
            (Ok(name), Ok(job)) => Ok(Self { kind, name: name.map(Arc::from), job }),
            (Err(first), Err(second)) => Err(first.and(second)),
            (Err(error), _) | (_, Err(error)) => Err(error),
        }
    }

    /// Its kind, such as `legion/attack`.
    pub fn kind(&self) -> &'static str {
        self.kind.id
    }

    /// The name that its author gave it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
}

/// Reads one scenario from JSON text. Each fault carries its line.
impl FromStr for Scenario {
    type Err = Error;

    fn from_str(source: &str) -> Result<Self, Error> {
        let source = source.trim_start_matches('\u{feff}');
        Self::from_value(json::parse(source)?)
            .map_err(|error| error.located(|fault| Some(json::line_of(source, &fault.path))))
    }
}

/// Answers a scenario exactly. The same scenario always gives the same report.
pub fn evaluate(scenario: &Scenario) -> Report {
    Report::new(scenario.kind.id, scenario.name.clone(), Arc::clone(&scenario.job).solve())
}

fn take(draft: &mut Value, key: &str) -> Value {
    draft.as_object_mut().and_then(|members| members.shift_remove(key)).unwrap_or_default()
}
