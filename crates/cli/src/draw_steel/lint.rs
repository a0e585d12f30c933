//! `oddsmith draw-steel lint`: where monsters depart from the ladder.

use std::path::PathBuf;

use clap::Args;
use oddsmith::Error;
use oddsmith::internal::core::{Note, words};
use oddsmith::internal::draw_steel::monsters::MonsterFile;
use serde::Serialize;
use serde_json::json;

use super::files::MonsterFiles;
use crate::console::{Console, Outcome};
use crate::terminal::{FAINT, GOOD, HEADING, WARNING, paint, safe};

const EXAMPLES: &str = "\
Examples:
  oddsmith draw-steel lint examples/monsters
  oddsmith draw-steel lint examples/monsters/cinder-hound.json --json";

/// Report where monsters depart from the numbers of published ones
///
/// Compares EV, Stamina, the highest characteristic, the free strike and signature damage with the
/// ladder. Extra Stamina is not a fault, and a finding does not change the exit status.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Lint {
    /// Monster files, or folders of them; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    name: String,
    findings: Vec<Note>,
}

impl Lint {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let mut departing = 0_u32;
        let tally =
            MonsterFiles::new(&self.paths, self.json).each(console, |console, input, file| {
                let (checked, unchecked) = check(&file);
                if let ([], [(_, error), ..]) = (&checked[..], &unchecked[..]) {
                    return Err(error.clone().into());
                }
                for (name, error) in unchecked {
                    console.warn(format!("{input}: {name} cannot be checked: {error}"));
                }
                departing += checked.iter().filter(|one| !one.findings.is_empty()).count() as u32;
                if self.json {
                    return console.json(&json!({"file": input.to_string(), "monsters": checked}));
                }
                checked.iter().try_for_each(|one| console.painted(&draw(one, &input.to_string())))
            })?;
        let departing = words::count(departing, "monster is", "monsters are");
        tally.summarise(console, format!("Checked {}: {departing} off the ladder.", tally.files()));
        Ok(())
    }
}

/// The monsters that could be checked, and the others with the reason.
fn check(file: &MonsterFile) -> (Vec<Checked>, Vec<(String, Error)>) {
    let (mut checked, mut unchecked) = (Vec::new(), Vec::new());
    for monster in file.monsters() {
        let name = monster.name().to_owned();
        match monster.lint() {
            Ok(findings) => checked.push(Checked { name, findings }),
            Err(error) => unchecked.push((name, error)),
        }
    }
    (checked, unchecked)
}

fn draw(Checked { name, findings }: &Checked, file: &str) -> String {
    if findings.is_empty() {
        return format!("{} {} is on the ladder.\n", paint(GOOD, "✓"), safe(name));
    }
    let heading =
        format!("{} {} {}", paint(WARNING, "!"), paint(HEADING, name), paint(FAINT, file));
    findings.iter().fold(heading, |text, finding| text + "\n    " + &finding.sentence) + "\n"
}
