//! `oddsmith draw-steel relevel`: monster files at a new level.

use clap::Args;

use super::level_flags::LevelFlags;
use super::rework::FileFlags;
use crate::console::{Console, Failure, Outcome};

const EXAMPLES: &str = "\
Examples:
  oddsmith draw-steel relevel examples/monsters/cinder-hound.json --level 5
  oddsmith draw-steel relevel examples/monsters --level 5 --accept-all --out level-5
  oddsmith draw-steel relevel examples/monsters/cinder-hound.json --organization solo";

/// Move monster files to a new level, role or organization
///
/// Reads Foundry actors, Forge Steel monsters and groups, and Steel Compendium JSON and Markdown,
/// and writes each back in its own format with only its numbers changed. Numbers in ability text
/// get a review note and a suggested value, and change only when you accept it.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Relevel {
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    level: LevelFlags,
}

impl Relevel {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        if !self.level.ask_for_change() {
            return Err(Failure::Usage("give the new level, such as --level 5".to_owned()));
        }
        let changes = self.level.changes(console)?;
        self.files.rework(console, &changes, |_| String::new())
    }
}
