//! The checks that a change must pass.

use std::env;

use anyhow::Result;

use crate::run::{Run, cargo, command};
use crate::wasm::{Profile, Wasm};
use crate::{foundry, web};

/// The web app runs only in a browser, and building it natively would compile Leptos a second time.
const NATIVE: &str = "--locked --workspace --exclude oddsmith-web";

pub(crate) fn test() -> Result<()> {
    let mut test = cargo(&format!("test {NATIVE} --all-features --no-fail-fast"));
    if env::var_os("ODDSMITH_SAMPLES").is_some() {
        test.args(["--", "--include-ignored"]);
    }
    test.run()
}

pub(crate) fn ci() -> Result<()> {
    cargo("fmt --all --check").run()?;
    cargo(&format!("clippy {NATIVE} --all-targets --all-features -- -D warnings")).run()?;
    Wasm::find(None)?.cargo("clippy", "--locked --package oddsmith-web -- -D warnings").run()?;
    test()?;
    cargo(&format!("doc {NATIVE} --all-features --no-deps"))
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    scripts()
}

/// The checks that need Node.js and Chromium.
fn scripts() -> Result<()> {
    let npm = |words| command(if cfg!(windows) { "npm.cmd" } else { "npm" }, words).run();
    npm("ci --no-audit --no-fund")?;
    npm("run lint")?;
    foundry::build(Profile::Small)?;
    foundry::declarations()?;
    npm("run types")?;
    npm("run test:foundry")?;
    // The browser tests check the pages against the command line.
    cargo("build --locked --package oddsmith-cli").run()?;
    web::build(web::Options::default())?;
    npm("run test:web")
}
