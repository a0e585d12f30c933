//! Measures every workload beside its baselines, and prints a Markdown table: `cargo xtask bench`.

mod measure;

use std::collections::HashMap;
use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use oddsmith::{Scenario, evaluate};
use oddsmith_bench::{RUNS, Sampler, Workload, workloads};
use serde_json::json;

use crate::measure::Timer;

/// The workload that is also sent through `oddsmith eval`, and how many times.
const BATCH: (&str, usize) = ("skirmish", 200_000);

#[derive(Parser)]
struct Call {
    /// The `oddsmith` program
    program: PathBuf,
    /// A Python that has icepool
    python: PathBuf,
    /// Only the workloads whose names hold this
    #[arg(default_value = "")]
    filter: String,
}

fn main() -> Result<()> {
    let call = Call::parse();
    let mut workloads = workloads();
    workloads.retain(|workload| workload.name.contains(&call.filter));
    // A child starts with its parent's peak memory, so this comes before the parent has grown.
    let peaks = workloads.iter().map(|workload| Ok(call.eval(workload, 1)?.peak_bytes));
    let peaks: Vec<_> = peaks.collect::<Result<_>>()?;
    let batched = workloads.iter().find(|workload| workload.name == BATCH.0);
    let batch = batched.map(|workload| call.eval(workload, BATCH.1)).transpose()?;
    let icepool = call.icepool(&workloads)?;

    println!(
        "| Workload | Oddsmith | Sampler | Sampler ÷ Oddsmith | icepool | icepool ÷ Oddsmith | Peak memory |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (workload, peak) in workloads.iter().zip(peaks) {
        let scenario = Scenario::from_value(workload.scenario.clone())?;
        let mut timers = vec![Timer::of(|| evaluate(black_box(&scenario)))];
        timers.extend(sampler(workload)?);
        let seconds = measure::seconds(&mut timers);
        let (ours, sampler) = (seconds[0], beside(seconds[0], seconds.get(1).copied()));
        let icepool = beside(ours, icepool.get(&workload.name).copied());
        println!("| `{workload}` | {} | {sampler} | {icepool} | {} |", time(ours), memory(peak));
    }
    if let Some(batch) = batch {
        let each = batch.cpu_seconds / BATCH.1 as f64;
        println!(
            "| `{}` through `oddsmith eval`, CPU time for each of {} lines | {} | {} | {} | {} |",
            BATCH.0,
            BATCH.1,
            time(each),
            beside(each, None),
            beside(each, icepool.get(BATCH.0).copied()),
            memory(batch.peak_bytes),
        );
    }
    Ok(())
}

impl Call {
    fn eval(&self, workload: &Workload, lines: usize) -> Result<measure::Usage> {
        let line = format!("{}\n", workload.scenario);
        measure::usage(Command::new(&self.program).args(["eval", "-"]), &line, lines)
    }

    /// Its seconds for each workload that it can express. The script checks its means against ours.
    fn icepool(&self, workloads: &[Workload]) -> Result<HashMap<String, f64>> {
        let jobs = workloads.iter().map(|Workload { name, scenario }| {
            let report = evaluate(&Scenario::from_value(scenario.clone())?);
            Ok(json!({"name": name, "scenario": scenario, "report": report}))
        });
        let jobs = serde_json::to_string(&jobs.collect::<Result<Vec<_>>>()?)?;
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/icepool/baseline.py");
        Ok(serde_json::from_slice(&measure::reply(Command::new(&self.python).arg(script), &jobs)?)?)
    }
}

/// The sampler, once it is seen to agree with the exact answer.
fn sampler(workload: &Workload) -> Result<Option<Timer<'static>>> {
    let scenario = workload.as_sampled();
    let Some(mut sampler) = Sampler::of(&scenario) else { return Ok(None) };
    let report = evaluate(&Scenario::from_value(scenario)?);
    let exact = report.number(sampler.estimates).context("the report lacks the sampled figure")?;
    ensure!(sampler.run(RUNS).agrees_with(exact), "{workload}: the sampler disagrees");
    Ok(Some(Timer::of(move || sampler.run(RUNS))))
}

/// The cells of a baseline: its time, and how many times ours that is.
fn beside(ours: f64, theirs: Option<f64>) -> String {
    theirs.map_or("– | –".into(), |theirs| {
        format!("{} | {}", time(theirs), rounded(theirs / ours))
    })
}

fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (size, unit) = units.into_iter().find(|(size, _)| seconds >= *size).unwrap_or((1e-9, "ns"));
    format!("{} {unit}", rounded(seconds / size))
}

fn memory(bytes: u64) -> String {
    format!("{} MB", rounded(bytes as f64 / 1e6))
}

/// To two significant figures: timings repeat no better.
fn rounded(number: f64) -> String {
    let places = 1 - number.log10().floor() as i32;
    let scale = 10_f64.powi(places);
    format!("{:.*}", places.max(0) as usize, (number * scale).round() / scale)
}
