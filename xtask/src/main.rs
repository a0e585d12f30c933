//! Oddsmith's build steps: `cargo xtask --help`.

mod bench;
mod checks;
mod dist;
mod foundry;
mod run;
mod wasm;
mod web;

use anyhow::Result;
use clap::Parser;

/// Builds, checks and measures Oddsmith
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the web app and open it
    Serve {
        #[command(flatten)]
        options: web::Options,
        /// Flags for `oddsmith serve`, after `--`
        #[arg(last = true)]
        arguments: Vec<String>,
    },
    /// Build the web app into a folder for any static host
    Web(web::Options),
    /// Build the Foundry VTT module into target/oddsmith-foundry.zip, and the engine's types for it
    Foundry {
        /// Build quickly, without optimizing
        #[arg(long)]
        dev: bool,
    },
    /// Run the native tests; with ODDSMITH_SAMPLES set, also those on real files
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    Test,
    /// Run every check that a change must pass
    Ci,
    /// Build the program's archive, the site and the Foundry module into target/dist
    Dist,
    /// Package the crates for a registry, with the web app inside the program's
    Package,
    /// Time every workload beside a sampler and icepool, and print a Markdown table
    Bench {
        /// Only the workloads whose names hold this
        filter: Option<String>,
    },
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Serve { options, arguments } => web::serve(options, &arguments),
        Task::Web(options) => web::build(options).map(drop),
        Task::Foundry { dev } => {
            foundry::build(if dev { wasm::Profile::Dev } else { wasm::Profile::Small })?;
            foundry::declarations()
        }
        Task::Test => checks::test(),
        Task::Ci => checks::ci(),
        Task::Dist => dist::dist(),
        Task::Package => dist::package(),
        Task::Bench { filter } => bench::table(filter.as_deref()),
    }
}
