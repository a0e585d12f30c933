//! `oddsmith schema`: the description of every field, for editors and for people.

use clap::Args;

use super::reference;
use crate::console::{Console, Outcome};

const EXAMPLES: &str = r#"Examples:
  oddsmith schema > oddsmith.schema.json
Then start a JSON scenario with "$schema": "oddsmith.schema.json", and your editor completes it."#;

/// Print the JSON Schema of scenario files
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Schema {
    /// Print a reference page for people instead
    #[arg(long)]
    markdown: bool,
}

impl Schema {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        if self.markdown {
            console.data(&reference::page())
        } else {
            console.data(&format!("{:#}\n", oddsmith::internal::schema()))
        }
    }
}
