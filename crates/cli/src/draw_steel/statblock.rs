//! `oddsmith draw-steel statblock`: monsters to read at the table.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use oddsmith::internal::draw_steel::monsters::{StatBlock, Suggestion, printable_page};

use super::files::MonsterFiles;
use super::level_flags::LevelFlags;
use crate::console::{Console, Outcome};
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  oddsmith draw-steel statblock examples/monsters/cinder-hound.json
  oddsmith draw-steel statblock examples/monsters --level 5 --accept-all --out tonight.html";

/// Print monsters as stat blocks, in Markdown or as a page for the printer
///
/// With --level it shows them re-levelled. All the monsters go into one document.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Statblock {
    /// Monster files, or folders of them; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The kind of document (default: by the ending of --out, or else markdown)
    #[arg(long, ignore_case = true)]
    format: Option<Document>,
    /// The file to write, in place of standard output
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "out")]
    force: bool,
    #[command(flatten)]
    level: LevelFlags,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Document {
    #[value(alias = "md")]
    Markdown,
    #[value(alias = "htm")]
    Html,
    Json,
}

impl Statblock {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let changes = self.level.changes(console)?;
        let files = MonsterFiles::new(&self.paths, false);
        let mut blocks = Vec::new();
        let tally = files.each(console, |console, _, mut file| {
            for monster in file.rework(&changes)?.monsters {
                let notes = monster.relevel.iter().flat_map(|relevel| &relevel.notes);
                let settled =
                    |all: &[Suggestion]| !all.is_empty() && all.iter().all(|one| one.accepted);
                let open = notes.filter(|note| !settled(&note.suggestions));
                for sentence in open.map(|note| &note.note.sentence).chain(&monster.skipped) {
                    console.warn(format!("{}: {sentence}", monster.name));
                }
            }
            blocks.extend(file.stat_blocks());
            Ok(())
        })?;
        match &self.out {
            _ if blocks.is_empty() => Ok(()),
            None => console.data(&self.document(&blocks)),
            Some(path) => {
                Output::new(&files.inputs, self.force)
                    .write(path, self.document(&blocks).as_bytes())?;
                tally.summarise(
                    console,
                    format!("Wrote {} from {}.", path.display(), tally.files()),
                );
                Ok(())
            }
        }
    }

    fn document(&self, blocks: &[StatBlock]) -> String {
        let by_ending = || Document::from_str(self.out.as_ref()?.extension()?.to_str()?, true).ok();
        match self.format.or_else(by_ending).unwrap_or(Document::Markdown) {
            Document::Markdown => {
                blocks.iter().map(StatBlock::markdown).collect::<Vec<_>>().join("\n")
            }
            Document::Html => printable_page(blocks),
            Document::Json => serde_json::json!(blocks).to_string() + "\n",
        }
    }
}
