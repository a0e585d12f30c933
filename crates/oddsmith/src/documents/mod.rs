//! Finds the scenarios in a file by its content, and traces each fault to its line.

mod split;
#[cfg(feature = "toml")]
mod toml;

use oddsmith_core::{Error, Kind, json, text};
use serde_json::Value;

use crate::Scenario;
use crate::kinds::find_kind;
use crate::link::Shared;
pub use split::{documents, opens_lines};

/// The most text that one scenario may take, in bytes.
pub const MOST_SCENARIO_BYTES: usize = 1 << 20;

/// Reads every scenario of a file: JSON (one, or an array), JSON Lines, TOML or share links.
///
/// The format and the encoding are told from the content. A refused scenario stands as an error in
/// its place, with its line, and does not stop the rest.
///
/// ```
/// let file = b"{\"kind\": \"legion/attack\", \"attacker\": {\"red\": 2}}\n{\"kind\": \"chess\"}\n";
/// let scenarios = oddsmith::read_scenarios(file);
/// assert_eq!(scenarios[1].as_ref().unwrap_err().faults()[0].line, Some(2));
/// ```
pub fn read_scenarios(file: &[u8]) -> Vec<Result<Scenario, Error>> {
    match text::decode(file) {
        Ok(text) => documents(&text).map(|document| document.scenario()).collect(),
        Err(error) => vec![Err(error)],
    }
}

/// One scenario as it stands in a file, not yet checked.
#[derive(Clone, Debug)]
pub struct Document {
    source: String,
    first_line: usize,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    Json,
    #[cfg(feature = "toml")]
    Toml,
    Linked {
        draft: Value,
        line: Option<usize>,
        opens_pair: bool,
    },
    Refused(Error),
}

impl Document {
    fn new(source: &str, first_line: usize, form: Form) -> Self {
        if source.len() > MOST_SCENARIO_BYTES {
            return Self::too_long(first_line);
        }
        Self { source: source.to_owned(), first_line, form }
    }

    fn too_long(line: usize) -> Self {
        let problem =
            format!("longer than the limit of {} MB for one scenario", MOST_SCENARIO_BYTES >> 20);
        Self::refused(Error::new(problem).on_line(line))
    }

    /// Stands for input that could not be read.
    pub fn refused(error: Error) -> Self {
        Self { source: String::new(), first_line: 1, form: Form::Refused(error) }
    }

    /// What one line of a stream holds. A blank line holds nothing.
    pub fn from_line(line: &[u8], number: usize) -> Vec<Self> {
        if line.len() > MOST_SCENARIO_BYTES {
            return vec![Self::too_long(number)];
        }
        match text::decode(line) {
            Ok(line) => split::line(&line, number),
            Err(error) => vec![Self::refused(error.on_line(number))],
        }
    }

    /// What a share link holds: one scenario, or two to compare. It may stand on a line of a file.
    pub fn from_link(address: &str, line: Option<usize>) -> Vec<Self> {
        let refused = |error: Error| vec![Self::refused(error.located(|_| line))];
        let drafts = match Shared::read(address) {
            Ok(Shared::Scenarios(Value::Array(drafts))) if !drafts.is_empty() => drafts,
            Ok(Shared::Scenarios(draft)) => vec![draft],
            Ok(Shared::Presets(_)) => {
                return refused(Error::new("this link holds saved units; open it in the web app"));
            }
            Err(error) => return refused(error),
        };
        let pair = drafts.len() == 2;
        let linked = |(index, draft)| {
            Self::new("", 1, Form::Linked { draft, line, opens_pair: pair && index == 0 })
        };
        drafts.into_iter().enumerate().map(linked).collect()
    }

    /// Whether its author meant it to be compared with the next document.
    pub fn opens_pair(&self) -> bool {
        matches!(self.form, Form::Linked { opens_pair: true, .. })
    }

    /// The scenario as written.
    pub fn draft(&self) -> Result<Value, Error> {
        let parsed = match &self.form {
            Form::Json => json::parse(&self.source),
            #[cfg(feature = "toml")]
            Form::Toml => toml::parse(&self.source),
            Form::Linked { draft, .. } => return Ok(draft.clone()),
            Form::Refused(error) => return Err(error.clone()),
        };
        parsed.map_err(|error| error.located(|fault| Some(self.first_line + fault.line? - 1)))
    }

    /// The scenario as written, and the kind that it names.
    pub fn draft_of_kind(&self) -> Result<(Value, &'static Kind), Error> {
        let draft = self.draft()?;
        let kind = find_kind(&draft).map_err(|error| self.locate(error))?;
        Ok((draft, kind))
    }

    /// The scenario, checked.
    pub fn scenario(&self) -> Result<Scenario, Error> {
        Scenario::from_value(self.draft()?).map_err(|error| self.locate(error))
    }

    /// Puts each fault on the line of its field.
    pub fn locate(&self, error: Error) -> Error {
        error.located(|fault| {
            let line = match self.form {
                Form::Json => json::line_of(&self.source, &fault.path),
                #[cfg(feature = "toml")]
                Form::Toml => toml::line_of(&self.source, &fault.path),
                Form::Linked { line, .. } => return line,
                Form::Refused(_) => return fault.line,
            };
            Some(self.first_line + line - 1)
        })
    }

    /// The text of a line of the file, if this document has it.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.source.lines().nth(number.checked_sub(self.first_line)?)
    }
}
