//! Builds a package for the browser, and writes its JavaScript bindings.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use wasm_bindgen_cli_support::Bindgen;

use crate::run::{Run, cargo, command, target};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";

/// What a build is tuned for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    /// Quick to build.
    Dev,
    Fast,
    Small,
}

/// A compiler that can build for the browser.
pub(crate) struct Wasm {
    /// A private toolchain's `bin` folder, when the active toolchain lacks the target.
    private: Option<PathBuf>,
    target_dir: PathBuf,
}

impl Wasm {
    /// The active toolchain, with the target added if need be, or else a private one.
    pub(crate) fn find(target_dir: Option<PathBuf>) -> Result<Self> {
        let ready = || {
            let libraries =
                command("rustc", &format!("--print target-libdir --target {TARGET}")).read();
            libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
        };
        let active = ready()
            || (command("rustup", &format!("target add {TARGET}")).run().is_ok() && ready());
        let private = if active { None } else { Some(private_toolchain()?) };
        Ok(Self { private, target_dir: target_dir.unwrap_or_else(target) })
    }

    /// A Cargo subcommand for the browser, with `words` after it.
    pub(crate) fn cargo(&self, subcommand: &str, words: &str) -> Command {
        let mut call = cargo("");
        if let Some(bin) = &self.private {
            // Its own Cargo finds its own Clippy and compiler beside it.
            let rest = std::env::var_os("PATH").unwrap_or_default();
            let path =
                std::env::join_paths([bin.clone()].into_iter().chain(std::env::split_paths(&rest)));
            call = command(bin.join("cargo"), "");
            call.env("PATH", path.unwrap_or(rest)).env("RUSTC", bin.join("rustc"));
        }
        call.args([subcommand, "--target", TARGET, "--target-dir"]).arg(&self.target_dir);
        call.args(words.split_whitespace());
        call
    }

    /// Leaves the engine with these features in `out`, as `<name>.js` and `<name>_bg.wasm`.
    pub(crate) fn engine(
        &self,
        features: &str,
        profile: Profile,
        out: &Path,
        name: &str,
    ) -> Result<()> {
        let what = format!("--package oddsmith-wasm --lib --features {features}");
        let built = self.build(&what, profile)?;
        bind(&built.join("oddsmith_wasm.wasm"), profile, out, name)
    }

    /// Leaves the web app in `out`: `app.js`, `app_bg.wasm`, and the parts that load when needed.
    pub(crate) fn app(&self, profile: Profile, out: &Path) -> Result<()> {
        if profile == Profile::Dev {
            return bind(
                &self.build("--package oddsmith-web", profile)?.join("app.wasm"),
                profile,
                out,
                "app",
            );
        }
        let built = self.build("--package oddsmith-web -- -Clink-arg=--emit-relocs", profile)?;
        let (whole, main) = (fs::read(built.join("app.wasm"))?, built.join("app-main.wasm"));
        let mut split = wasm_split_cli_support::Options::new(&whole);
        split.output_dir = out;
        split.main_out_path = &main;
        split.link_name = "./parts.js";
        split.main_module = "./app.js";
        let parts = wasm_split_cli_support::transform(split)
            .map_err(|error| anyhow!("cannot split the app: {error}"))?;
        // Writing a part again drops its function names and the padding of its numbers.
        for part in parts.split_modules {
            let mut lean = walrus::ModuleConfig::new();
            lean.generate_name_section(false).generate_producers_section(false);
            lean.parse_file(&part)?.emit_wasm_file(&part)?;
        }
        bind(&main, profile, out, "app")
    }

    /// Builds, and gives the folder that holds the result.
    fn build(&self, what: &str, profile: Profile) -> Result<PathBuf> {
        let (name, folder) = match profile {
            Profile::Dev => ("dev", "debug"),
            Profile::Fast => ("wasm-fast", "wasm-fast"),
            Profile::Small => ("wasm-small", "wasm-small"),
        };
        let mut build = self.cargo("rustc", &format!("--locked --profile {name} {what}"));
        if profile != Profile::Dev {
            build.env("CARGO_ENCODED_RUSTFLAGS", release_flags(profile).join("\x1f"));
        }
        build.run()?;
        Ok(self.target_dir.join(TARGET).join(folder))
    }
}

/// Panic messages would otherwise carry the builder's folders into the download. These replace the
/// flags of `.cargo/config.toml`, so they repeat them.
fn release_flags(profile: Profile) -> Vec<String> {
    let home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let registries = home
        .and_then(|home| fs::read_dir(home.join("registry/src")).ok())
        .into_iter()
        .flatten()
        .flatten();
    let remapped =
        registries.map(|folder| format!("--remap-path-prefix={}=", folder.path().display()));
    // Every browser that can draw our stylesheet has these instructions.
    let vectors = (profile == Profile::Fast).then(|| "-Ctarget-feature=+simd128".to_owned());
    ["--cfg=erase_components".to_owned()].into_iter().chain(vectors).chain(remapped).collect()
}

fn private_toolchain() -> Result<PathBuf> {
    let prefix = target().join("toolchain");
    if !prefix.join("lib/rustlib").join(TARGET).is_dir() {
        let packages = format!("create -y -c conda-forge rust=1.96.0 rust-std-{TARGET}=1.96.0 -p");
        command("micromamba", &packages).arg(&prefix).run().with_context(|| {
            format!("no compiler for the browser: run `rustup target add {TARGET}`, or install micromamba")
        })?;
    }
    Ok(prefix.join("bin"))
}

fn bind(module: &Path, profile: Profile, out: &Path, name: &str) -> Result<()> {
    fs::create_dir_all(out)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.omit_default_module_path(false);
    // The app's parts link to its main module by exports that look unused.
    bindgen.keep_lld_exports(true);
    bindgen
        .remove_name_section(profile != Profile::Dev)
        .remove_producers_section(true)
        .generate(out)
}
