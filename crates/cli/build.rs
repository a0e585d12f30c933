//! Embeds the web app for `oddsmith serve`. Without it, every other command still works.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const WASM: &str = "wasm32-unknown-unknown";

fn main() -> Result<()> {
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").ok_or("not run by Cargo")?);
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("not run by Cargo")?);
    let site = find_site(&package, &out).unwrap_or_else(|reason| {
        println!("cargo::warning=`oddsmith serve` will have no web app: {reason}");
        None
    });
    let mut entries = String::new();
    if let Some(site) = site {
        list(&site.canonicalize()?, "", &mut entries)?;
    }
    Ok(fs::write(out.join("site.rs"), format!("&[{entries}]"))?)
}

fn find_site(package: &Path, out: &Path) -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed=ODDSMITH_SITE");
    println!("cargo::rerun-if-env-changed=ODDSMITH_SKIP_WEB");
    let packaged = Some(package.join("dist")).filter(|folder| folder.is_dir());
    if let Some(built) = env::var_os("ODDSMITH_SITE").map(PathBuf::from).or(packaged) {
        watch(&built);
        return Ok(Some(built));
    }
    let wanted = cfg!(feature = "build-web")
        && env::var("PROFILE")? == "release"
        && env::var_os("ODDSMITH_SKIP_WEB").is_none();
    if wanted { build_site(&package.join("../.."), out).map(Some) } else { Ok(None) }
}

fn build_site(root: &Path, out: &Path) -> Result<PathBuf> {
    if !root.join("web").is_dir() {
        return Err("this copy of the source does not hold it".into());
    }
    // A build script has no business changing the user's toolchain, so it only looks.
    let rustc = env::var_os("RUSTC").ok_or("not run by Cargo")?;
    let asked =
        Command::new(rustc).args(["--print", "target-libdir", "--target", WASM]).output()?;
    let libraries = PathBuf::from(String::from_utf8(asked.stdout)?.trim());
    if !libraries.is_dir() {
        // The folder of all targets changes when one is added.
        libraries.ancestors().nth(2).inspect(|targets| watch(targets));
        return Err(format!("run `rustup target add {WASM}`, then build again").into());
    }
    for source in ["web", "crates", "xtask", "Cargo.toml", "Cargo.lock"] {
        watch(&root.join(source));
    }
    // The outer build holds the lock on the usual target folder.
    let (site, target) = (out.join("site"), out.join("target"));
    let built = Command::new(env::var_os("CARGO").ok_or("not run by Cargo")?)
        .current_dir(root)
        .args(["run", "--locked", "--package", "xtask", "--", "web", "--out"])
        .args([site.as_os_str(), "--target-dir".as_ref(), target.as_os_str()])
        .env("CARGO_TARGET_DIR", &target)
        .env_remove("CARGO_BUILD_TARGET")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .stdout(std::io::stderr())
        .status()?;
    if built.success() {
        Ok(site)
    } else {
        Err("`cargo xtask web` failed; run it to see why".into())
    }
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

/// Writes `(address, bytes),` for each file in and under `folder`.
fn list(folder: &Path, address: &str, entries: &mut String) -> Result<()> {
    let mut files = fs::read_dir(folder)?.collect::<std::io::Result<Vec<_>>>()?;
    files.sort_by_key(fs::DirEntry::file_name);
    for file in files {
        let address = format!("{address}/{}", file.file_name().display());
        if file.path().is_dir() {
            list(&file.path(), &address, entries)?;
        } else {
            let path = file.path().display().to_string();
            writeln!(entries, "({address:?}, include_bytes!({path:?})),")?;
        }
    }
    Ok(())
}
