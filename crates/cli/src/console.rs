//! Results on standard output, everything else on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use oddsmith::Error;
use serde::Serialize;

use crate::terminal::{self, BAD, FAINT, WARNING, paint, safe};

/// What a command returns. One refused input among several is no failure: see [`Console::refuse`].
pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// Why a command stopped.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The call itself is wrong. The status is 2.
    Usage(String),
    /// The input was refused, or the work cannot be done. The status is 1.
    Refused(Error),
    /// Standard output is closed or full.
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

/// The only way to the terminal. It remembers whether anything was refused.
pub(crate) struct Console {
    out: BufWriter<StdoutLock<'static>>,
    on_terminal: bool,
    coloured: bool,
    writes_files: bool,
    progress: Option<ProgressBar>,
    refused: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        let out = io::stdout();
        Self {
            on_terminal: out.is_terminal(),
            coloured: AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never,
            out: BufWriter::with_capacity(1 << 16, out.lock()),
            writes_files: false,
            progress: None,
            refused: false,
        }
    }

    /// From here on a closed pipe does not stop the command, which has files to write as well.
    pub(crate) fn outlast_reader(&mut self) {
        self.writes_files = true;
    }

    /// Prints one line of a result. It may hold users' text.
    pub(crate) fn line(&mut self, text: impl Display) -> Outcome {
        self.painted(&format!("{}\n", safe(&text.to_string())))
    }

    /// Prints text made by [`paint`] or [`terminal::table`], in colour where that is wanted.
    pub(crate) fn painted(&mut self, text: &str) -> Outcome {
        if self.coloured {
            self.write(text.as_bytes())
        } else {
            self.write(&anstream::adapter::strip_str(text).to_string().into_bytes())
        }
    }

    /// Prints a value as one line of JSON.
    pub(crate) fn json(&mut self, value: &impl Serialize) -> Outcome {
        let line = serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?;
        self.data(&(line + "\n"))
    }

    /// Prints JSON or CSV as it is. Only a terminal sees control characters escaped.
    pub(crate) fn data(&mut self, text: &(impl AsRef<[u8]> + ?Sized)) -> Outcome {
        if !self.on_terminal {
            return self.write(text.as_ref());
        }
        String::from_utf8_lossy(text.as_ref()).lines().try_for_each(|line| self.line(line))
    }

    pub(crate) fn flush(&mut self) -> Outcome {
        self.out.flush().map_err(Failure::Output)
    }

    /// Reports why `source` was refused, and makes the exit status 1. The command goes on.
    pub(crate) fn refuse(&mut self, source: impl Display, error: &Error) {
        self.refuse_quoting(source, error, |_| None);
    }

    /// As [`Console::refuse`], showing each faulty line that `line_at` can give.
    pub(crate) fn refuse_quoting<'a>(
        &mut self,
        source: impl Display,
        error: &Error,
        line_at: impl Fn(usize) -> Option<&'a str>,
    ) {
        self.refused = true;
        let source = source.to_string();
        for fault in error.faults() {
            let place = fault.line.map_or_else(|| source.clone(), |n| format!("{source}:{n}"));
            let parts = [place.as_str(), &fault.path, &fault.problem];
            let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            self.labelled(BAD, "error", parts.join(": "));
            if let Some((number, line)) = fault.line.and_then(|n| Some((n, line_at(n)?))) {
                let key = fault.path.rsplit('.').next().unwrap_or_default();
                let gutter = paint(FAINT, format!("{number:>5} |"));
                self.aside(&format!("{gutter} {}", safe(&terminal::excerpt(line, key))));
            }
        }
    }

    /// Says on standard error that something needs checking.
    pub(crate) fn warn(&mut self, message: impl Display) {
        self.labelled(WARNING, "warning", message);
    }

    /// Says on standard error what was done.
    pub(crate) fn note(&mut self, message: impl Display) {
        self.aside(&safe(&message.to_string()));
    }

    /// A bar for `total` steps, drawn on a terminal only. Messages print above it.
    pub(crate) fn progress(&mut self, doing: &'static str, total: usize) -> ProgressBar {
        let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(total as u64).with_style(style).with_message(doing);
        self.progress.insert(bar.with_finish(ProgressFinish::AndClear)).clone()
    }

    /// Reports how the command ended, and gives the exit status.
    pub(crate) fn finish(mut self, outcome: Outcome) -> ExitCode {
        self.progress.take().inspect(ProgressBar::finish_and_clear);
        let flushed = self.flush();
        match outcome.and(flushed) {
            Ok(()) => {}
            // Whoever reads has all that they want, as with `| head`.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(Failure::Output(error)) => {
                self.refuse("standard output", &Error::new(format!("cannot write: {error}")));
            }
            Err(Failure::Refused(error)) => self.refuse("", &error),
            Err(Failure::Usage(message)) => {
                message.lines().for_each(|line| self.labelled(BAD, "error", line));
                return ExitCode::from(2);
            }
        }
        ExitCode::from(u8::from(self.refused))
    }

    fn write(&mut self, text: &[u8]) -> Outcome {
        let out = &mut self.out;
        let written = match &self.progress {
            Some(bar) if self.on_terminal => {
                bar.suspend(|| out.write_all(text).and_then(|()| out.flush()))
            }
            _ => out.write_all(text),
        };
        match written {
            Err(error) if self.writes_files && error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            written => written.map_err(Failure::Output),
        }
    }

    fn labelled(&mut self, style: Style, label: &str, message: impl Display) {
        let label = paint(style.bold(), format!("{label}:"));
        self.aside(&format!("{label} {}", safe(&message.to_string())));
    }

    /// A failure here has nowhere to be reported, and one of standard output recurs in `finish`.
    fn aside(&mut self, painted: &str) {
        let _ = self.out.flush();
        let print = || drop(anstream::stderr().write_all(format!("{painted}\n").as_bytes()));
        self.progress.as_ref().map_or_else(print, |bar| bar.suspend(print));
    }
}
