//! Changes each monster file, shows what changed, and writes the result.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::Args;
use oddsmith::Error;
use oddsmith::internal::core::{safe_file_name, words};
use oddsmith::internal::draw_steel::Status;
use oddsmith::internal::draw_steel::monsters::{Changes, MonsterFile, Reworked};
use serde::Serialize;

use super::files::MonsterFiles;
use super::preview;
use crate::console::{Console, Outcome};
use crate::input::Input;
use crate::output::Output;

#[derive(Debug, Args)]
pub(super) struct FileFlags {
    /// Monster files, or folders of them; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder to write to, under each input's file name; without it nothing is written
    #[arg(long, short, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Replace files that are in that folder already
    #[arg(long, requires = "out")]
    force: bool,
    /// Show one line for each monster
    #[arg(long, conflicts_with = "json")]
    brief: bool,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// One line of `--json`.
#[derive(Serialize)]
struct Line<'a> {
    file: String,
    written: Option<String>,
    #[serde(flatten)]
    reworked: &'a Reworked,
}

/// What the closing summary needs to know of the re-levels.
#[derive(Default)]
struct Seen {
    to_review: u32,
    offered: BTreeSet<String>,
    unaccepted: u32,
}

impl FileFlags {
    /// Makes `changes` to every file. `more` draws whatever they do besides re-levelling.
    pub(super) fn rework(
        &self,
        console: &mut Console,
        changes: &Changes,
        more: impl Fn(&Reworked) -> String,
    ) -> Outcome {
        if self.out.is_some() {
            console.outlast_reader();
        }
        let files = MonsterFiles::new(&self.paths, self.json);
        let mut output = Output::new(&files.inputs, self.force);
        let mut seen = Seen::default();
        let tally = files.each(console, |console, input, mut file| {
            let reworked = file.rework(changes)?;
            let path = self.out.as_ref().map(|folder| destination(folder, input, &file));
            path.iter().try_for_each(|path| output.write(path, file.write().as_bytes()))?;
            seen.add(&reworked);
            for monster in &reworked.monsters {
                if let Some(reason) = &monster.skipped {
                    console.warn(format!("{input}: {} stays as it was: {reason}", monster.name));
                }
            }
            if self.json {
                let written = path.map(|path| path.display().to_string());
                console.json(&Line { file: input.to_string(), written, reworked: &reworked })
            } else if self.brief {
                console.painted(&reworked.monsters.iter().map(preview::line).collect::<String>())
            } else {
                let shown: String = reworked.monsters.iter().map(preview::whole).collect();
                console.painted(&(shown + &more(&reworked)))
            }
        })?;
        let done = match &self.out {
            Some(folder) => format!("Wrote {} to {}.", tally.files(), folder.display()),
            None => format!("Previewed {}; --out DIR writes the result.", tally.files()),
        };
        if tally.done > 0 {
            seen.report(console, changes, tally.done > 1);
        }
        tally.summarise(console, done);
        Ok(())
    }
}

fn destination(folder: &Path, input: &Input, file: &MonsterFile) -> PathBuf {
    match input.file_name() {
        Some(name) => folder.join(name),
        None => folder.join(safe_file_name(&file.name(), file.format().extension())),
    }
}

impl Seen {
    fn add(&mut self, reworked: &Reworked) {
        for relevel in reworked.monsters.iter().filter_map(|monster| monster.relevel.as_ref()) {
            self.to_review += u32::from(relevel.preview.status == Status::Review);
            for suggestion in relevel.notes.iter().flat_map(|note| &note.suggestions) {
                self.offered.insert(suggestion.id.clone());
                self.unaccepted += u32::from(!suggestion.accepted);
            }
        }
    }

    fn report(&self, console: &mut Console, changes: &Changes, is_batch: bool) {
        let asked = changes.relevel.iter().flat_map(|change| &change.accept);
        for id in asked.filter(|id| !self.offered.contains(*id)) {
            let hint = words::did_you_mean(id, self.offered.iter().map(String::as_str));
            let problem = format!("no suggestion has the id {}{hint}", words::quoted(id));
            console.refuse("--accept", &Error::new(problem));
        }
        if is_batch && self.to_review > 0 {
            let monsters = words::count(self.to_review, "monster", "monsters");
            console.note(format!("Manual review is advised for {monsters}."));
        }
        if self.unaccepted > 0 {
            let values =
                words::count(self.unaccepted, "suggested value waits", "suggested values wait");
            console.note(format!("{values} for --accept ID or --accept-all."));
        }
    }
}
