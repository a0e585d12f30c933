//! `oddsmith draw-steel fit`: the levels that suit an encounter to a party.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsmith::Error;
use oddsmith::internal::core::{Record, path, words};
use oddsmith::internal::draw_steel::monsters::{MonsterFile, Unread};
use oddsmith::internal::draw_steel::{self, Difficulty, FitEntry, Role};
use oddsmith::internal::encounters::{EntryFile, FitEncounter, FittedEncounter};
use oddsmith::internal::{Ask, Upload};
use serde_json::{Value, json};

use super::preview;
use crate::choices::one_of;
use crate::console::{Console, Failure, Outcome};
use crate::draw;
use crate::input::{self, Input};
use crate::output::Output;
use crate::short_form::{kebab, read_words};

const EXAMPLES: &str = "\
Examples:
  oddsmith draw-steel fit examples/monsters/cinder-hound.json:3 examples/monsters/mire-wisp.json:8 \\
      --heroes 4 --hero-level 6 --difficulty hard --out tonight
  oddsmith draw-steel fit --monster 'level=2 horde count=6' --monster 'level=3 leader' --hero-level 5";

/// Find the levels that make an encounter as hard as you want for your party
///
/// It changes as few levels as it can, counted once for each stat block. If no levels will do, it
/// says what would.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fit {
    /// Monster files or folders; add :4 for four of each, and :keep to keep the level
    #[arg(value_name = "PATH[:COUNT][:keep]", required_unless_present = "monster")]
    paths: Vec<PathBuf>,
    /// A monster without a file, such as "level=2 horde count=6"; also name=, ev= and keep-level
    #[arg(long, value_name = "WORDS")]
    monster: Vec<String>,
    /// How many heroes there are, retainers included (default: 5)
    #[arg(long, value_name = "N")]
    heroes: Option<i32>,
    /// The heroes' level (default: 1)
    #[arg(long, value_name = "N")]
    hero_level: Option<i32>,
    /// The Victories that each hero has on average (default: 0)
    #[arg(long, value_name = "N")]
    victories: Option<i32>,
    /// How hard the encounter should be (default: standard)
    #[arg(long, value_parser = one_of(Difficulty::CHOICES), ignore_case = true)]
    difficulty: Option<String>,
    /// Move no monster to a level above this (default: 20)
    #[arg(long, value_name = "N")]
    highest_level: Option<i32>,
    /// Use only levels that the book advises for this party, even if that takes more change
    #[arg(long)]
    advised_levels: bool,
    /// The role of any monster whose file gives none
    #[arg(long, value_parser = one_of(Role::CHOICES), ignore_case = true)]
    role: Option<String>,
    /// Accept every suggested value for a number in ability text
    #[arg(long)]
    accept_all: bool,
    /// The folder to write the re-levelled files to; without it nothing is written
    #[arg(long, short, value_name = "DIR", requires = "paths")]
    out: Option<PathBuf>,
    /// Replace files that are in that folder already
    #[arg(long, requires = "out")]
    force: bool,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
}

/// Takes any `:COUNT` and `:keep` off a path, unless a file is really called that.
fn counted(typed: &Path) -> (PathBuf, Value) {
    let mut entry = json!({});
    let mut path = typed;
    while let Some((rest, last)) = path.to_str().and_then(|text| text.rsplit_once(':'))
        && !path.exists()
    {
        match last.parse::<i64>() {
            Ok(count) => entry["count"] = count.into(),
            Err(_) if last == "keep" => entry["keepLevel"] = true.into(),
            Err(_) => break,
        }
        path = Path::new(rest);
    }
    (path.to_owned(), entry)
}

impl Fit {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        console.outlast_reader();
        let (inputs, request) = self.request()?;
        let fitted = request.answer().map_err(|error| blame(error, &inputs))?;
        if self.json {
            let reworked: Vec<_> = fitted.files.iter().map(|file| &file.reworked).collect();
            console.json(&json!({"fit": fitted.report, "files": reworked}))?;
        } else {
            let moved = fitted.files.iter().flat_map(|file| &file.reworked.monsters);
            let moved: String =
                moved.filter(|monster| monster.relevel.is_some()).map(preview::whole).collect();
            console.painted(&(moved + &draw::explanation(&fitted.explanation)))?;
        }
        self.write(console, &inputs, &fitted)
    }

    /// The monster files, and the request whose first entries they are.
    fn request(&self) -> Outcome<(Vec<Input>, FitEncounter)> {
        let role = self.role.as_deref().and_then(Role::named);
        let (mut inputs, mut entries, mut files, mut errors) = (vec![], vec![], vec![], vec![]);
        for (path, entry) in self.paths.iter().map(|typed| counted(typed)) {
            for input in input::with_folders(&[path]) {
                let is_other =
                    |bytes: &[u8]| matches!(MonsterFile::read(bytes), Err(Unread::NotAMonster(_)));
                match input.read() {
                    Ok(bytes) if input.in_folder() && is_other(&bytes) => {}
                    Ok(bytes) => {
                        let file = Upload::from_bytes(input.to_string(), &bytes);
                        files.push(EntryFile { entry: entries.len(), file, role });
                        entries.push(entry.clone());
                        inputs.push(input);
                    }
                    Err(error) => errors.push(error.within(&input)),
                }
            }
        }
        // A fit without one of its monsters would be a wrong answer, so none is given.
        Error::gather(errors)?;
        for words in &self.monster {
            entries.push(read_words::<FitEntry>("--monster", words)?);
        }
        let encounter = json!({
            "heroes": self.heroes,
            "heroLevel": self.hero_level,
            "victories": self.victories,
            "difficulty": self.difficulty,
            "highestLevel": self.highest_level,
            "advisedLevels": self.advised_levels,
            "monsters": entries,
        });
        Ok((inputs, FitEncounter { encounter, files, accept_all: self.accept_all }))
    }

    fn write(&self, console: &mut Console, inputs: &[Input], fitted: &FittedEncounter) -> Outcome {
        let Some(folder) = &self.out else { return Ok(()) };
        if fitted.report.fitted.is_none() {
            return Err(Error::new("no levels fit, so nothing was written").into());
        }
        let mut output = Output::new(inputs, self.force);
        let mut written = 0;
        for (input, file) in inputs.iter().zip(&fitted.files) {
            let name = input.file_name().unwrap_or(file.file_name.as_ref());
            match output.write(&folder.join(name), file.text.as_bytes()) {
                Ok(()) => written += 1,
                Err(error) => console.refuse(input, &error),
            }
        }
        console.note(format!(
            "Wrote {} to {}.",
            words::count(written, "file", "files"),
            folder.display()
        ));
        Ok(())
    }
}

/// The error with each fault under the file or the flag that it came from.
fn blame(error: Error, inputs: &[Input]) -> Failure {
    let mut by_flag = false;
    let error = error.renamed(|at| {
        let segments: Vec<_> = path::segments(at).collect();
        let input = segments.get(1).and_then(|index| inputs.get(index.parse::<usize>().ok()?));
        match (input, &segments[..]) {
            (Some(input), [_, _, "role"]) => format!("{input}: --role"),
            (Some(input), [_, _, field]) => format!("{input}: {field}"),
            (Some(input), _) => input.to_string(),
            (None, [field])
                if *field != "monsters" && draw_steel::Fit::LAYOUT.field(field).is_some() =>
            {
                by_flag = true;
                format!("--{}", kebab(field))
            }
            (None, _) => at.to_owned(),
        }
    });
    if by_flag { Failure::Usage(error.to_string()) } else { error.into() }
}
