//! Writes files whole or not at all, and never over anything that the user would miss.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};

use oddsmith::Error;

use crate::input::Input;

/// Held while a temporary file exists, so that an interrupt waits until it is gone.
static WRITING: Mutex<()> = Mutex::new(());

/// Writes the files of one command.
pub(crate) struct Output {
    force: bool,
    inputs: HashSet<PathBuf>,
    written: HashSet<PathBuf>,
}

impl Output {
    /// `force` allows replacing a file, but never one of `inputs` or one that this command wrote.
    pub(crate) fn new(inputs: &[Input], force: bool) -> Self {
        let inputs = inputs.iter().filter_map(|input| input.path()?.canonicalize().ok()).collect();
        Self { force, inputs, written: HashSet::new() }
    }

    /// Writes a file, making its folder if need be. The error names the file.
    pub(crate) fn write(&mut self, path: &Path, content: &[u8]) -> Result<(), Error> {
        let refusal = |problem: &str| Error::new(format!("{} {problem}", path.display()));
        if let Ok(real) = path.canonicalize() {
            if self.inputs.contains(&real) {
                return Err(refusal("is an input, and is never replaced; write somewhere else"));
            }
            if self.written.contains(&real) {
                return Err(refusal("was just written for another input; rename one of the two"));
            }
            if !real.is_file() {
                return Err(refusal("is a folder or a device; name a file"));
            }
        }
        let exists = path.symlink_metadata().is_ok();
        if exists && !self.force {
            return Err(refusal("already exists; pass --force to replace it"));
        }
        write_whole(path, content, exists)
            .map_err(|error| refusal(&format!("cannot be written: {error}")))?;
        self.written.extend(path.canonicalize());
        Ok(())
    }
}

fn write_whole(path: &Path, content: &[u8], replace: bool) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if folder.is_file() {
        return Err(io::Error::other(format!("{} is a file, not a folder", folder.display())));
    }
    fs::create_dir_all(folder)?;
    defer_interrupts();
    let _writing = WRITING.lock();
    // Opened by hand, the file gets the usual permissions in place of a temporary file's.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.as_file_mut().write_all(content)?;
    if replace {
        // Otherwise a power cut could take the old content and not leave the new.
        file.as_file().sync_data()?;
    }
    if replace { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}

fn defer_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler an interrupt can leave a temporary file, but never a partial result.
        let _ = ctrlc::set_handler(|| {
            let _idle = WRITING.lock();
            std::process::exit(130);
        });
    });
}
