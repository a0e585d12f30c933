//! The workloads that Oddsmith is timed on, and plain samplers to time it against.
//!
//! The samplers roll die by die, as simulators do. They are baselines and cross-checks only: no
//! answer that a user sees comes from one.

mod samplers;

use std::fmt;

use serde::Deserialize;
use serde_json::Value;

pub use samplers::{RUNS, Sampler, Tally};

const WORKLOADS: [&str; 3] = [
    include_str!("../workloads/ninth-age.jsonl"),
    include_str!("../workloads/legion.jsonl"),
    include_str!("../workloads/draw-steel.jsonl"),
];

/// A named scenario to time.
#[derive(Clone, Debug, Deserialize)]
pub struct Workload {
    /// Its name in the table of results.
    pub name: String,
    /// The scenario, unchecked.
    pub scenario: Value,
}

impl Workload {
    /// The same attack with greedy rerolls. A sampler cannot play best, so it plays this instead.
    pub fn as_sampled(&self) -> Value {
        let mut scenario = self.scenario.clone();
        if let Some(policy) = scenario.get_mut("rerollPolicy") {
            *policy = "greedy".into();
        }
        scenario
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// Every workload, game by game.
///
/// # Panics
///
/// If a file in `workloads/` has a line that is no workload.
pub fn workloads() -> Vec<Workload> {
    let lines = WORKLOADS.iter().flat_map(|file| file.lines());
    lines.map(|line| serde_json::from_str(line).expect("a workload")).collect()
}
