//! The files, folders and standard input that a command was given.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fmt};

use oddsmith::Error;
use oddsmith::internal::core::{text, words};
use oddsmith::internal::is_link;

/// One thing to read. It displays as the user would name it.
#[derive(Clone, Debug)]
pub(crate) struct Input {
    path: PathBuf,
    in_folder: bool,
}

/// The paths as they are. `-` is standard input.
pub(crate) fn named(paths: &[PathBuf]) -> Vec<Input> {
    paths.iter().map(|path| Input::at(path)).collect()
}

/// As [`named`], with each folder replaced by the files in and under it, in name order.
///
/// Hidden entries and links to folders are left out. A folder that cannot be listed stays, and
/// reading it says why.
pub(crate) fn with_folders(paths: &[PathBuf]) -> Vec<Input> {
    named(paths).into_iter().flat_map(Input::opened).collect()
}

impl Input {
    pub(crate) fn at(path: &Path) -> Self {
        Self { path: path.to_owned(), in_folder: false }
    }

    /// Where it is, unless it is standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        (self.path != Path::new("-")).then_some(&self.path)
    }

    /// The share link that was given in place of a file.
    pub(crate) fn link(&self) -> Option<&str> {
        self.path.to_str().filter(|text| is_link(text) && !self.path.exists())
    }

    /// The last part of its path.
    pub(crate) fn file_name(&self) -> Option<&OsStr> {
        self.path()?.file_name()
    }

    /// Whether it was found in a folder. The user did not name it, so it may be of another sort.
    pub(crate) fn in_folder(&self) -> bool {
        self.in_folder
    }

    /// The whole content. A file past the size limit is refused unread.
    pub(crate) fn read(&self) -> Result<Vec<u8>, Error> {
        self.check_size()?;
        read_all(self.open()?)
    }

    /// The content as a stream, of any length.
    pub(crate) fn open(&self) -> Result<Box<dyn Read>, Error> {
        match self.path() {
            None => Ok(Box::new(io::stdin())),
            Some(path) if path.is_dir() => {
                fs::read_dir(path).map_err(unreadable)?;
                Err(Error::new("this is a folder; name the files in it"))
            }
            Some(path) => Ok(Box::new(File::open(path).map_err(unreadable)?)),
        }
    }

    /// Refuses a file that is too large to read whole.
    pub(crate) fn check_size(&self) -> Result<(), Error> {
        let size = self.path().and_then(|path| path.metadata().ok()).map_or(0, |file| file.len());
        text::check_size(size.try_into().unwrap_or(usize::MAX))
    }

    fn opened(self) -> Vec<Self> {
        let listed = self.path().map(|path| fs::read_dir(path)?.collect::<io::Result<Vec<_>>>());
        let Some(Ok(mut entries)) = listed else { return vec![self] };
        entries.retain(|entry| {
            let folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            let hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            !hidden && (folder || entry.path().is_file())
        });
        entries.sort_by_key(fs::DirEntry::file_name);
        let found = entries.iter().map(|entry| Self { path: entry.path(), in_folder: true });
        found.flat_map(Self::opened).collect()
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.link(), self.path()) {
            (Some(link), _) => f.write_str(&words::clipped(link)),
            (_, Some(path)) => path.display().fmt(f),
            (_, None) => f.write_str("standard input"),
        }
    }
}

/// All of a stream, refused as soon as it passes the size limit.
pub(crate) fn read_all(source: impl Read) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(text::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    text::check_size(bytes.len()).map(|()| bytes)
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
pub(crate) fn unreadable(error: io::Error) -> Error {
    match error.kind() {
        io::ErrorKind::NotFound => Error::new("no such file"),
        _ => Error::new(format!("cannot read it: {error}")),
    }
}
