//! `oddsmith ninth-age import`: a player's catalogues, rosters and lists as units.

use std::path::{Path, PathBuf};

use clap::Args;
use oddsmith::Error;
use oddsmith::internal::core::words;
use oddsmith::internal::ninth_age::Army;
use oddsmith::internal::ninth_age::import::{Import as Imported, ImportedUnit, SourceKind};
use serde_json::json;

use super::{army_files, unit_tables};
use crate::console::{Console, Failure, Outcome};
use crate::input::{self, Input};
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  oddsmith ninth-age import empire.cat ninth-age.gst
  oddsmith ninth-age import empire.cat ninth-age.gst --unit 'Heavy Infantry' --models 25 \\
      --take Spear --take Champion --add-to army.json
  oddsmith ninth-age import roster.rosz --save army.json
  oddsmith ninth-age import list.txt --presets army.json --json
  oddsmith ninth-age import mine.txt theirs.txt --match > match.json";

/// Read units from catalogues, rosters and text lists
///
/// Each file is recognised by its content. A stat that the files lack is never guessed, and every
/// rule that cannot be used is listed. A text list takes its stats from the presets, or from a
/// catalogue given with it.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Import {
    /// Catalogues with their game system, rosters, text lists or army files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// An army file, or presets from the web app, for the stats of units that have none
    #[arg(long, value_name = "FILE")]
    presets: Vec<PathBuf>,
    /// Print {"units", "sources", "warnings"} as JSON
    #[arg(long)]
    json: bool,
    /// Print a match scenario for one or two armies, to fill in after the game
    #[arg(long = "match", conflicts_with_all = ["json", "unit"])]
    as_match: bool,
    /// Take only this unit of a catalogue, and list its options
    #[arg(long, value_name = "NAME", help_heading = "One unit")]
    unit: Option<String>,
    /// Its number of models [default: the fewest allowed]
    #[arg(long, value_name = "N", requires = "unit", help_heading = "One unit")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    models: Option<u32>,
    /// How many models stand abreast [default: 5, or 3 if they are Large]
    #[arg(long, value_name = "N", requires = "unit", help_heading = "One unit")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100))]
    width: Option<u32>,
    /// Tick one of its options; repeat for more
    #[arg(long, value_name = "OPTION", requires = "unit", help_heading = "One unit")]
    take: Vec<String>,
    /// Write the units as an army file, to edit or to give to `armies`
    #[arg(long, value_name = "FILE", help_heading = "Saving")]
    save: Option<PathBuf>,
    /// Add the units to an army file, making it if there is none
    #[arg(long, value_name = "FILE", conflicts_with = "save", help_heading = "Saving")]
    add_to: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save", help_heading = "Saving")]
    force: bool,
}

impl Import {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        console.outlast_reader();
        let (inputs, preset_inputs) =
            (army_files::with_folders(&self.files), input::named(&self.presets));
        if inputs.is_empty() {
            return Err(Error::new("no catalogue, roster or list was found there").into());
        }
        let presets = army_files::presets(&preset_inputs, console);
        let files: Vec<_> =
            inputs.iter().filter_map(|input| army_files::load(input, console)).collect();
        let mut import = army_files::import(&files, &presets, console);
        if import.sources.is_empty() && import.warnings.is_empty() {
            return Ok(());
        }
        if let Some(name) = &self.unit {
            import.units = vec![self.picked(&import, name)?];
        }
        let shown = self.shown(&import);
        if self.json {
            console.json(&as_json(&import))?;
        } else {
            self.print(&import, &shown, console)?;
            import.warnings.iter().for_each(|warning| console.warn(warning));
        }
        self.write(&import, &shown, &[inputs, preset_inputs].concat(), console);
        Ok(())
    }

    /// The catalogue unit of that name, with the options taken.
    fn picked(&self, import: &Imported, name: &str) -> Outcome<ImportedUnit> {
        let (unit, template) = import.catalogue_unit(name)?;
        let ticks = template.ticks(self.models, &self.take)?;
        let mut picked = ImportedUnit { source: unit.source, ..template.configure(&ticks)? };
        if let Some(width) = self.width {
            picked.profile["width"] = width.into();
        }
        Ok(picked)
    }

    /// The sources that the user is after. Beside a list, a catalogue is there to be looked up in.
    fn shown(&self, import: &Imported) -> Vec<usize> {
        let is_list = |&index: &usize| import.sources[index].kind == SourceKind::List;
        let for_lookup =
            self.unit.is_none() && (0..import.sources.len()).any(|index| is_list(&index));
        let is_shown = |&index: &usize| {
            import.units_of(index).next().is_some()
                && !(for_lookup && import.sources[index].kind == SourceKind::Catalogue)
        };
        (0..import.sources.len()).filter(is_shown).collect()
    }

    fn print(&self, import: &Imported, shown: &[usize], console: &mut Console) -> Outcome {
        if self.as_match {
            return print_match(import, shown, console);
        }
        let tables: Vec<_> =
            shown.iter().map(|&source| unit_tables::source(import, source)).collect();
        console.painted(&tables.join("\n"))?;
        match import.units.first().and_then(|unit| unit.menu.as_ref()) {
            Some(menu) if self.unit.is_some() => console.painted(&unit_tables::menu(menu)),
            _ => Ok(()),
        }
    }

    fn write(&self, import: &Imported, shown: &[usize], inputs: &[Input], console: &mut Console) {
        let Some(path) = self.save.as_ref().or(self.add_to.as_ref()) else { return };
        let saved = self.army_at(path, import, shown).and_then(|army| {
            // A file that could not be read back must not replace one that can.
            let document = army.document();
            Army::from_document(document.clone())?;
            let mut output = Output::new(inputs, self.force || self.add_to.is_some());
            output.write(path, format!("{document:#}\n").as_bytes()).map(|()| army.units.len())
        });
        match saved {
            Ok(units) => {
                let units = words::count(units as u32, "unit", "units");
                console.note(format!("Saved {units} in {}.", path.display()));
            }
            Err(error) => console.refuse(path.display(), &error),
        }
    }

    /// The army to write: what the file holds, if it is added to, then the imported units.
    fn army_at(&self, path: &Path, import: &Imported, shown: &[usize]) -> Result<Army, Error> {
        let mut army = Army { name: None, ruleset: None, units: Vec::new() };
        if self.add_to.is_some() && path.exists() {
            let inputs = input::named(&[path.to_owned()]);
            army = Army::from_document(army_files::document(&inputs[0])?)?;
        }
        for more in shown.iter().map(|&source| import.army(source)) {
            if army.ruleset.zip(more.ruleset).is_some_and(|(old, new)| old != new) {
                return Err(Error::new(
                    "the units are of different editions; keep them in two files",
                ));
            }
            army.name = army.name.or(more.name);
            army.ruleset = army.ruleset.or(more.ruleset);
            army.units.extend(more.units);
        }
        Ok(army)
    }
}

fn print_match(import: &Imported, shown: &[usize], console: &mut Console) -> Outcome {
    if shown.len() > 2 {
        return Err(Failure::Usage(format!(
            "--match takes one or two armies, found {}",
            shown.len()
        )));
    }
    let mut scenario = json!({"kind": "ninth-age/match"});
    for (key, &source) in ["player1", "player2"].into_iter().zip(shown) {
        scenario[key] = import.army(source).match_player();
    }
    console.data(&format!("{scenario:#}\n"))
}

/// Each unit's losses are repeated among the warnings, for whoever reads only those.
fn as_json(import: &Imported) -> serde_json::Value {
    let units: Vec<_> =
        import.units.iter().map(|unit| ImportedUnit { template: None, ..unit.clone() }).collect();
    let lacking = units.iter().filter(|unit| !unit.unused.is_empty());
    let unused =
        lacking.map(|unit| format!("{}: not used: {}.", unit.name, unit.unused.join(", ")));
    let warnings: Vec<_> = import.warnings.iter().cloned().chain(unused).collect();
    json!({"units": units, "sources": import.sources, "warnings": warnings})
}
