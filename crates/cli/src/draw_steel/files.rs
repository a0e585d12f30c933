//! The loop over a command's monster files, where one that is refused never stops the rest.

use std::path::PathBuf;

use oddsmith::Error;
use oddsmith::internal::core::words;
use oddsmith::internal::draw_steel::monsters::{MonsterFile, Unread};
use serde_json::json;

use super::by_flag;
use crate::console::{Console, Failure, Outcome};
use crate::input::{self, Input};

/// The files that a command was given.
pub(super) struct MonsterFiles {
    pub(super) inputs: Vec<Input>,
    /// A refusal takes its file's place among the lines of JSON too.
    json: bool,
}

/// How many files went each way.
#[derive(Default)]
pub(super) struct Tally {
    pub(super) done: u32,
    refused: u32,
    skipped: u32,
}

impl MonsterFiles {
    pub(super) fn new(paths: &[PathBuf], json: bool) -> Self {
        Self { inputs: input::with_folders(paths), json }
    }

    /// Calls `work` on each monster file. Refusals come last, where a long batch cannot bury them.
    pub(super) fn each(
        &self,
        console: &mut Console,
        mut work: impl FnMut(&mut Console, &Input, MonsterFile) -> Outcome,
    ) -> Outcome<Tally> {
        let bar = (self.inputs.len() > 1).then(|| console.progress("Monsters", self.inputs.len()));
        let mut tally = Tally::default();
        let mut refusals = Vec::new();
        let finished = self.inputs.iter().try_for_each(|input| {
            bar.as_ref().inspect(|bar| bar.inc(1));
            let outcome = match input.read().map(|bytes| MonsterFile::read(&bytes)) {
                Ok(Ok(file)) => work(console, input, file).map(|()| tally.done += 1),
                Ok(Err(Unread::NotAMonster(_))) if input.in_folder() => {
                    tally.skipped += 1;
                    Ok(())
                }
                Ok(Err(unread)) => Err(Error::from(unread).into()),
                Err(error) => Err(error.into()),
            };
            let Err(Failure::Refused(error)) = outcome else { return outcome };
            let line = json!({"file": input.to_string(), "error": error});
            refusals.push((input, error));
            if self.json { console.json(&line) } else { Ok(()) }
        });
        bar.inspect(indicatif::ProgressBar::finish_and_clear);
        for (input, error) in refusals {
            tally.refused += 1;
            console.refuse(input, &by_flag(error));
        }
        finished?;
        if tally.done + tally.refused == 0 {
            return Err(Error::new("no monster files were found there").into());
        }
        Ok(tally)
    }
}

impl Tally {
    /// "3 files", for the files that went well.
    pub(super) fn files(&self) -> String {
        words::count(self.done, "file", "files")
    }

    /// Says what was `done`, and what was not.
    pub(super) fn summarise(&self, console: &mut Console, done: String) {
        let refused = (self.refused > 0).then(|| format!("Refused {}.", self.refused));
        let skipped = (self.skipped > 0).then(|| {
            let files = words::count(self.skipped, "file that is", "files that are");
            format!("Skipped {files} no monster.")
        });
        if self.done > 0 || self.refused + self.skipped > 1 {
            let sentences: Vec<_> = [Some(done), refused, skipped].into_iter().flatten().collect();
            console.note(sentences.join(" "));
        }
    }
}
