//! Builds the Foundry VTT module: its sources, and the engine with Draw Steel alone.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::run::{Run, cargo, root, target};
use crate::wasm::{Profile, Wasm};
use crate::web::files;

const FEATURES: &str = "draw-steel-monsters";

/// Leaves `oddsmith-foundry.zip` in the target folder, and gives its path.
pub(crate) fn build(profile: Profile) -> Result<PathBuf> {
    let engine = target().join("foundry-engine");
    Wasm::find(None)?.engine(FEATURES, profile, &engine, "engine")?;

    let path = target().join("oddsmith-foundry.zip");
    let mut zip = ZipWriter::new(File::create(&path)?);
    add_folder(&mut zip, &root().join("foundry/module"), "")?;
    add_folder(&mut zip, &engine, "engine/")?;
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        add(&mut zip, &root().join(licence), licence)?;
    }
    zip.finish()?;
    eprintln!("The module is in {}", path.display());
    Ok(path)
}

/// Writes the engine's TypeScript declarations, which the module is type-checked against.
pub(crate) fn declarations() -> Result<()> {
    let example = "run --locked --quiet --package oddsmith-wasm --example declarations";
    let text = cargo(&format!("{example} --features typescript,{FEATURES}")).read()?;
    Ok(fs::write(root().join("foundry/types/engine/door.d.ts"), text + "\n")?)
}

fn add_folder(zip: &mut ZipWriter<File>, folder: &Path, under: &str) -> Result<()> {
    for file in files(folder)? {
        let name = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        add(zip, &file, &[under, &name].concat())?;
    }
    Ok(())
}

fn add(zip: &mut ZipWriter<File>, file: &Path, name: &str) -> Result<()> {
    zip.start_file(name, SimpleFileOptions::default())?;
    Ok(zip.write_all(&fs::read(file)?)?)
}
