//! `oddsmith ninth-age armies`: every unit of one army against every unit of another.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, ValueEnum};
use oddsmith::internal::core::{Measure, Record, words};
use oddsmith::internal::matchups::{self, Matchups, Stance};
use oddsmith::internal::ninth_age::import::Import;
use oddsmith::internal::ninth_age::{Army, Ruleset, UnitDraft, UnitProfile};
use oddsmith::internal::{explain, find_kind};
use oddsmith::{Error, Scenario, evaluate};
use serde_json::json;

use super::army_files;
use super::heat_map::{self, HeatMap};
use crate::choices::value_of;
use crate::console::{Console, Failure, Outcome};
use crate::draw;
use crate::input::{self, Input};

const EXAMPLES: &str = "\
Examples:
  oddsmith ninth-age armies mine.json theirs.rosz
  oddsmith ninth-age armies mine.json theirs.json --stance charged --format csv
  oddsmith ninth-age armies mine.json theirs.txt --catalogue ogres.catz --catalogue ninth-age.gst
  oddsmith ninth-age armies mine.json theirs.json --cell B3";

/// Fight every unit of one army against every unit of another
///
/// Prints a heat map with a row for each of our units. Each cell is a whole combat, fought to the
/// end, and its figure is read from our side.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Armies {
    /// Our army: an army file, a roster, a text list or a whole catalogue
    ours: PathBuf,
    /// Their army
    theirs: PathBuf,
    /// The figure in each cell, by its name or its path in a combat's report; a wrong one lists them
    #[arg(long, value_name = "FIGURE")]
    figure: Option<String>,
    /// Who charges
    #[arg(long, default_value = "charging", ignore_case = true)]
    #[arg(value_parser = value_of(Stance::CHOICES, Stance::named))]
    stance: Stance,
    /// The rules to fight by [default: the armies' edition]
    #[arg(long, ignore_case = true, value_parser = value_of(Ruleset::CHOICES, Ruleset::named))]
    ruleset: Option<Ruleset>,
    /// A catalogue or game system, for the stats of a text list; repeat for each file
    #[arg(long, value_name = "FILE")]
    catalogue: Vec<PathBuf>,
    /// An army file, or presets from the web app, for the stats of units that have none
    #[arg(long, value_name = "FILE")]
    presets: Vec<PathBuf>,
    /// Show one cell's combat, such as B3; as JSON, print its scenario
    #[arg(long, value_name = "CELL", value_parser = heat_map::cell, conflicts_with = "figure")]
    cell: Option<(usize, usize)>,
    /// How to print
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    #[default]
    Table,
    Csv,
    Json,
}

impl Armies {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let measures = find_kind(&json!({"kind": "ninth-age/combat"}))?.measures;
        let measure = self.measure(measures)?;
        let [Some(ours), Some(theirs)] = &self.armies(console) else { return Ok(()) };
        let ruleset = self.ruleset.or(matchups::shared_ruleset(ours, theirs)).ok_or_else(|| {
            Error::new("the armies are of different editions; choose one with --ruleset")
        })?;
        let table = Matchups { ours, theirs, ruleset, stance: self.stance };
        if let Some(cell) = self.cell {
            return self.show_cell(&table, cell, console);
        }
        let map = fill(&table, measure, console);
        match self.format {
            Format::Table => console.painted(&map.drawn(&table)),
            Format::Csv => console.data(&oddsmith::internal::csv(map.records())?),
            Format::Json => console.json(&map.json(&table)),
        }
    }

    /// Both armies. One is `None` after reporting why it cannot fight.
    fn armies(&self, console: &mut Console) -> [Option<Army>; 2] {
        let presets = army_files::presets(&input::named(&self.presets), console);
        let mut inputs = input::named(&[self.ours.clone(), self.theirs.clone()]);
        inputs.extend(army_files::with_folders(&self.catalogue));
        let files: Vec<_> = inputs.iter().map(|input| army_files::load(input, console)).collect();
        let Some(files) = files.into_iter().collect::<Option<Vec<_>>>() else {
            return [None, None];
        };
        let import = army_files::import(&files, &presets, console);
        import.warnings.iter().for_each(|warning| console.warn(warning));
        if !import.refused.is_empty() {
            return [None, None];
        }
        [0, 1].map(|file| {
            let army = army(&import, file, &inputs[file], console);
            army.map_err(|error| console.refuse(&inputs[file], &error)).ok()
        })
    }

    fn measure(&self, measures: &'static [Measure]) -> Outcome<&'static Measure> {
        let is_wanted = |measure: &&Measure| {
            self.figure.as_deref().is_none_or(|wanted| {
                let names = [measure.path, measure.label, &matchups::title(measure)];
                names.iter().any(|name| name.eq_ignore_ascii_case(wanted.trim()))
            })
        };
        measures.iter().find(is_wanted).ok_or_else(|| {
            let named = |measure| {
                format!("{} ({})", words::quoted(&matchups::title(measure)), measure.path)
            };
            Failure::Usage(format!(
                "--figure takes {}",
                words::list(measures.iter().map(named), "or")
            ))
        })
    }

    fn show_cell(
        &self,
        table: &Matchups<'_>,
        (row, column): (usize, usize),
        console: &mut Console,
    ) -> Outcome {
        let scenario = table.scenario(row, column).ok_or_else(|| {
            let last =
                heat_map::cell_name(table.ours.units.len() - 1, table.theirs.units.len() - 1);
            Failure::Usage(format!("--cell takes A1 to {last} for these armies"))
        })?;
        match self.format {
            Format::Json => console.json(&scenario),
            Format::Csv => {
                Err(Failure::Usage("--cell has no CSV form; leave out --format".to_owned()))
            }
            Format::Table => {
                let report = evaluate(&Scenario::from_value(scenario)?);
                console.painted(&draw::explanation(&explain(&report)))
            }
        }
    }
}

/// The units of one file that can fight. Each that cannot is refused, and the rest go on.
fn army(import: &Import, file: usize, input: &Input, console: &mut Console) -> Result<Army, Error> {
    let source = import.sources.iter().position(|source| source.file == file);
    let source =
        source.ok_or_else(|| Error::new("a game system is no army; give it with --catalogue"))?;
    let (fit, unfit): (Vec<_>, Vec<_>) = import.units_of(source).partition(|unit| unit.has_stats);
    if fit.is_empty() && unfit.iter().all(|unit| !unit.missing.is_empty()) {
        return Err(Error::new(
            "none of its units has all its stats; give --presets or --catalogue",
        ));
    }
    for unit in unfit {
        let error = match UnitProfile::from_draft(&unit.profile) {
            Err(error) if error.faults().len() > unit.missing.len() => error,
            _ => Error::new(format!("left out, as it has no {}", words::list(&unit.missing, "or"))),
        };
        console.refuse(format!("{input}: {}", UnitDraft(unit.profile.clone()).label()), &error);
    }
    let doubtful = fit.iter().filter(|unit| !unit.unused.is_empty() || !unit.notes.is_empty());
    if let doubtful @ 1.. = doubtful.count() {
        let units = words::count(doubtful as u32, "unit has", "units have");
        console.warn(format!(
            "{input}: {units} unused rules or something to check; `import` lists them"
        ));
    }
    let units = fit.iter().map(|unit| UnitDraft(unit.profile.clone())).collect();
    // Reading it as a file holds it to an army's size.
    Army::from_document(Army { units, ..import.army(source) }.document())
}

/// Fights every combat. One that is refused leaves its cell empty.
fn fill(table: &Matchups<'_>, measure: &'static Measure, console: &mut Console) -> HeatMap {
    let (rows, columns) = (matchups::headings(table.ours), matchups::headings(table.theirs));
    let batch = table.batch(measure);
    let progress = console.progress("Fighting", batch.patches.len());
    let mut cells = vec![Vec::new(); rows.len()];
    let _: ControlFlow<()> = batch.run(|index, picked| {
        let (row, column) = (index / columns.len(), index % columns.len());
        let fight = || format!("{} against {}", rows[row], columns[column]);
        let picked = picked.map_err(|error| console.refuse(fight(), &error)).ok();
        cells[row].push(picked.and_then(|picked| table.figure(measure, &picked)));
        progress.inc(1);
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    HeatMap { measure, rows, columns, cells }
}
