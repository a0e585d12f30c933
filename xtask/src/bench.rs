//! Builds what the benchmark table needs, and prints it.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;

use crate::run::{Run, cargo, command, target};

pub(crate) fn table(filter: Option<&str>) -> Result<()> {
    let python = python_with_icepool()?;
    cargo("build --locked --release --package oddsmith-cli --package oddsmith-bench")
        .env("ODDSMITH_SKIP_WEB", "1")
        .run()?;
    let built = |name| target().join(format!("release/{name}{EXE_SUFFIX}"));
    command(built("table"), "").args([built("oddsmith"), python]).args(filter).run()
}

/// A private environment keeps icepool out of the user's own Python.
fn python_with_icepool() -> Result<PathBuf> {
    let (system, inside) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let environment = target().join("icepool");
    let python = environment.join(inside);
    if !python.exists() {
        command(system, "-m venv").arg(&environment).run()?;
    }
    let install =
        "-m pip install --quiet --disable-pip-version-check -r bench/icepool/requirements.txt";
    command(&python, install).run()?;
    Ok(python)
}
