//! Builds the web app into a folder for any static host.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::run::{Run, cargo, root, target};
use crate::wasm::{Profile, Wasm};

/// Each engine that a page may load: its name, its features and what it is tuned for.
const ENGINES: [(&str, &str, Profile); 5] = [
    ("dice", "ninth-age-dice", Profile::Small),
    ("ninth-age", "ninth-age", Profile::Fast),
    ("legion", "legion", Profile::Fast),
    ("draw-steel", "draw-steel-monsters", Profile::Small),
    ("files", "ninth-age-import,exports,toml", Profile::Small),
];

/// Where and how to build the site.
#[derive(Debug, Default, clap::Args)]
pub(crate) struct Options {
    /// Where to leave the site [default: target/site]
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Where Cargo builds
    #[arg(long, value_name = "DIR")]
    pub target_dir: Option<PathBuf>,
    /// Build quickly, for working on the app; the site is large and slow
    #[arg(long)]
    pub dev: bool,
}

/// Builds the site, and gives its folder.
pub(crate) fn build(options: Options) -> Result<PathBuf> {
    let site = std::path::absolute(options.out.unwrap_or_else(|| target().join("site")))?;
    let wasm = Wasm::find(options.target_dir.map(std::path::absolute).transpose()?)?;
    clear(&site)?;
    if options.dev {
        wasm.app(Profile::Dev, &site)?;
        dev_engines(&wasm, &site.join("engines"))?;
    } else {
        wasm.app(Profile::Small, &site)?;
        for (name, features, profile) in ENGINES {
            wasm.engine(features, profile, &site.join("engines"), name)?;
        }
    }
    assemble(&site)?;
    eprintln!("The site is in {}", site.display());
    Ok(site)
}

/// Builds the site, and serves it until interrupted. `arguments` go to `oddsmith serve`.
pub(crate) fn serve(options: Options, arguments: &[String]) -> Result<()> {
    let site = build(options)?;
    cargo("run --locked --quiet --package oddsmith-cli -- serve --dir")
        .arg(site)
        .args(arguments)
        .run()
}

/// Empties the folder, unless it holds something other than an earlier site.
fn clear(site: &Path) -> Result<()> {
    if fs::read_dir(site).is_ok_and(|mut entries| entries.next().is_some()) {
        ensure!(
            site.join("app_bg.wasm").exists(),
            "{} holds other files; pick an empty folder",
            site.display()
        );
        fs::remove_dir_all(site)?;
    }
    Ok(())
}

/// One build stands in for all the engines.
fn dev_engines(wasm: &Wasm, out: &Path) -> Result<()> {
    wasm.engine(&ENGINES.map(|(_, features, _)| features).join(","), Profile::Dev, out, "all")?;
    for (name, ..) in ENGINES {
        fs::write(
            out.join(format!("{name}.js")),
            "export { answer, default } from \"./all.js\";\n",
        )?;
    }
    Ok(())
}

/// Adds the static files, the one stylesheet, and the service worker's list of files.
fn assemble(site: &Path) -> Result<()> {
    let source = root().join("web");
    for file in files(&source.join("static"))? {
        fs::copy(&file, site.join(file.file_name().context("a file has a name")?))?;
    }
    let sheets: Result<Vec<_>, _> =
        files(&source.join("styles"))?.iter().map(fs::read_to_string).collect();
    fs::write(site.join("app.css"), compact(&sheets?.concat()))?;
    // Inlined, because Safari lets no other file's icons take the page's colours.
    fill(
        &site.join("index.html"),
        "<!-- icons -->",
        &fs::read_to_string(source.join("icons.svg"))?,
    )?;

    let (mut names, mut version) = (Vec::new(), DefaultHasher::new());
    for file in files(site)? {
        fs::read(&file)?.hash(&mut version);
        names.push(file.strip_prefix(site)?.to_string_lossy().replace('\\', "/"));
    }
    names.retain(|name| name != "service-worker.js");
    let release = format!("{{ version: \"{:x}\", files: {names:?} }}", version.finish());
    fill(&site.join("service-worker.js"), "{ version: \"\", files: [\"\"] }", &release)
}

/// A stylesheet without its comments and indentation.
fn compact(css: &str) -> String {
    let code = css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn fill(file: &Path, gap: &str, text: &str) -> Result<()> {
    let template = fs::read_to_string(file)?;
    ensure!(template.contains(gap), "{} lacks `{gap}`", file.display());
    Ok(fs::write(file, template.replace(gap, text))?)
}

/// Every file under a folder, in order of name.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        found.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    found.sort();
    Ok(found)
}
