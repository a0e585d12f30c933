//! Oddsmith's build steps: `cargo xtask --help`.

mod bench;
mod checks;
mod run;

use anyhow::Result;
use clap::Parser;

/// Builds, checks and measures Oddsmith
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the native tests; with ODDSMITH_SAMPLES set, also those on real files
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Test,
    /// Run every check that a change must pass
    Ci,
    /// Time every workload beside a sampler and icepool, and print a Markdown table
    Bench {
        /// Only the workloads whose names hold this
        filter: Option<String>,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Test => checks::test(),
        Task::Ci => checks::ci(),
        Task::Bench { filter } => bench::table(filter.as_deref()),
    }
}
