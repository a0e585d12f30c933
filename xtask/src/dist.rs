//! What a release hands out.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::run::{Run, cargo, command, root, target};
use crate::wasm::Profile;
use crate::{foundry, web};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What stands beside the program in its archive.
const COMPANIONS: [&str; 5] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs", "examples"];

/// Each shell, and the file that it looks for.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "oddsmith.bash"),
    ("fish", "oddsmith.fish"),
    ("powershell", "_oddsmith.ps1"),
    ("zsh", "_oddsmith"),
];

/// Leaves the program, the static site and the Foundry module in `target/dist`.
pub(crate) fn dist() -> Result<()> {
    let (dist, staging) = (target().join("dist"), target().join("staging"));
    empty(&dist)?;
    empty(&staging)?;
    let site = staging.join(format!("oddsmith-{VERSION}-site"));
    web::build(web::Options { out: Some(site.clone()), ..web::Options::default() })?;
    archive(&site, &dist)?;

    fs::copy(
        foundry::build(Profile::Small)?,
        dist.join(format!("oddsmith-{VERSION}-foundry.zip")),
    )?;

    let host = command("rustc", "--print host-tuple").read()?;
    let program = staging.join(format!("oddsmith-{VERSION}-{host}"));
    stage_program(&site, &program)?;
    archive(&program, &dist)?;
    eprintln!("The release is in {}", dist.display());
    Ok(())
}

/// Leaves the crates in `target/package`. The program's carries the site, so that installing it
/// needs no wasm tools.
pub(crate) fn package() -> Result<()> {
    let site = root().join("crates/cli/dist");
    web::build(web::Options { out: Some(site.clone()), ..web::Options::default() })?;
    let packaged = cargo("package --locked --allow-dirty").run();
    // Left there, it would stand in for the web app's source in every later build.
    fs::remove_dir_all(site)?;
    packaged
}

fn stage_program(site: &Path, folder: &Path) -> Result<()> {
    cargo("build --locked --release --package oddsmith-cli").env("ODDSMITH_SITE", site).run()?;
    let name = format!("oddsmith{EXE_SUFFIX}");
    let program = target().join("release").join(&name);
    fs::create_dir_all(folder.join("completions"))?;
    fs::copy(&program, folder.join(name))?;
    for (shell, file) in COMPLETIONS {
        let script = command(&program, "completions").arg(shell).read()?;
        fs::write(folder.join("completions").join(file), script + "\n")?;
    }
    fs::write(folder.join("oddsmith.schema.json"), command(&program, "schema").read()? + "\n")?;
    for file in command("git", "ls-files --").args(COMPANIONS).read()?.lines() {
        let copy = folder.join(file);
        fs::create_dir_all(copy.parent().context("a file is in a folder")?)?;
        fs::copy(root().join(file), copy)?;
    }
    Ok(())
}

/// Packs a folder, under its own name, into `dist`.
fn archive(folder: &Path, dist: &Path) -> Result<()> {
    let name = folder.file_name().context("a folder has a name")?;
    let file = fs::File::create(dist.join(format!("{}.tar.gz", name.display())))?;
    command("tar", "-czf -").arg(name).current_dir(folder.join("..")).stdout(file).run()
}

fn empty(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}
