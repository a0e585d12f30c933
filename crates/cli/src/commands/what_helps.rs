//! `oddsmith what-helps`: every single step that a side could take, ranked by its exact effect.

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::Args;
use oddsmith::internal::core::{Kind, Measure, words};
use oddsmith::internal::levers::{self, Effect};
use oddsmith::{Error, evaluate};
use serde_json::{Value, json};

use crate::console::{Console, Failure, Outcome};
use crate::draw::{self, Bar};
use crate::input::Input;
use crate::scenarios;
use crate::terminal::{GOOD, HEADING, paint};

const EXAMPLES: &str = "\
Examples:
  oddsmith what-helps attack.toml
  oddsmith legion 2r4w --defense white --save - | oddsmith what-helps - --top 3";

/// Rank what would help each side most: one more aim, +1 Strength, a wider rank
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct WhatHelps {
    /// A file or share link with one scenario; - is standard input
    file: PathBuf,
    /// The figure to rank by, such as wounds.mean [default: the main figure]
    #[arg(long, value_name = "PATH")]
    pick: Option<String>,
    /// How many steps to list for each side
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Print every step that helps, as one line of JSON
    #[arg(long, conflicts_with = "top")]
    json: bool,
}

impl WhatHelps {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let input = Input::at(&self.file);
        let document = scenarios::only(&input)?;
        let read =
            document.scenario().and_then(|scenario| Ok((scenario, document.draft_of_kind()?)));
        let (scenario, (draft, kind)) = match read {
            Ok(read) => read,
            Err(error) => {
                console.refuse_quoting(&input, &error, |line| document.line(line));
                return Ok(());
            }
        };
        let measure = self.measure(kind)?;
        let draft = levers::as_played(draft, &evaluate(&scenario).to_value());
        if draft["rerollPolicy"] == "greedy" {
            console.note("Rerolls are greedy here; set rerollPolicy to \"optimal\" for best play.");
        }
        let (now, effects) = rank(kind, draft, measure, console)?;
        if self.json {
            let steps: Vec<_> = effects.iter().map(to_json).collect();
            return console.json(&json!({"pick": measure.path, "value": now, "steps": steps}));
        }
        let headline = format!("{}: {} as it stands.", measure.label, measure.format.print(now));
        console.painted(&(paint(HEADING, headline) + "\n"))?;
        if effects.is_empty() {
            return console.line("No single step helps.");
        }
        let mut sides: Vec<_> = effects.iter().map(|effect| effect.lever.side).collect();
        sides.sort_unstable();
        sides.dedup();
        sides.iter().try_for_each(|side| console.painted(&self.chart(side, &effects, measure)))
    }

    fn measure(&self, kind: &Kind) -> Outcome<&'static Measure> {
        let wanted =
            |measure: &&Measure| self.pick.as_ref().is_none_or(|pick| pick == measure.path);
        kind.measures.iter().find(wanted).ok_or_else(|| {
            let paths = words::list(kind.measures.iter().map(|measure| measure.path), "or");
            Failure::Usage(format!("--pick: {} is ranked by {paths}", kind.id))
        })
    }

    fn chart(&self, side: &str, effects: &[Effect], measure: &Measure) -> String {
        let bar = |effect: &Effect| Bar {
            cells: vec![
                effect.lever.label.clone(),
                measure.format.print(effect.value),
                measure.format.print_change(effect.change),
            ],
            size: effect.change.abs(),
            style: GOOD,
        };
        let greatest = effects.first().map_or(1.0, |strongest| strongest.change.abs());
        let own = effects.iter().filter(|effect| effect.lever.side == side);
        let bars: Vec<_> = own.take(self.top).map(bar).collect();
        let title =
            if side.is_empty() { "The situation".into() } else { format!("For the {side}") };
        format!(
            "\n{}",
            draw::section(
                &title,
                &draw::to_scale(&["Step", measure.label, "Change"], &bars, greatest)
            )
        )
    }
}

/// The measure as it stands, and the steps that help.
fn rank(
    kind: &Kind,
    draft: Value,
    measure: &Measure,
    console: &mut Console,
) -> Outcome<(f64, Vec<Effect>)> {
    let levers = levers::levers(kind.layout, &draft);
    let batch = levers::batch(draft, &levers, measure);
    let progress = console.progress("Trying each step", batch.patches.len());
    let mut rows = Vec::new();
    let ControlFlow::<std::convert::Infallible>::Continue(()) = batch.run(|_, row| {
        rows.push(row);
        progress.inc(1);
        ControlFlow::Continue(())
    });
    progress.finish_and_clear();
    let now =
        rows.first().and_then(|row| row.as_ref().ok()?.first()?.as_f64()).ok_or_else(|| {
            Error::new(format!("this scenario gives no {}; choose another --pick", measure.path))
        })?;
    Ok((now, levers::rank(&levers, &rows, measure)))
}

fn to_json(Effect { lever, value, change }: &Effect) -> Value {
    let set: Value = lever.patch.0.iter().cloned().collect();
    json!({"side": lever.side, "label": lever.label, "set": set, "value": value, "change": change})
}
