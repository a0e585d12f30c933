//! Opens the ZIP archives that catalogues and rosters travel in.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use oddsmith_core::text::MOST_BYTES;
use oddsmith_core::{Error, text};
use zip::ZipArchive;

/// Zipping by hand adds folders and hidden files, but never many.
const MOST_ENTRIES: usize = 100;

/// The one file in an archive, or the bytes themselves when they are no archive.
pub(super) fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    text::check_size(bytes.len())?;
    if !matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..]) {
        return Ok(bytes.into());
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let index = only_file(&archive)?;
    let file = archive.by_index(index).map_err(damaged)?;
    let stated = file.size();
    if stated > MOST_BYTES as u64 {
        return Err(Error::new(format!(
            "the archive unpacks to more than the limit of {} MB",
            MOST_BYTES >> 20
        )));
    }
    // The stated size may be false, so unpacking stops one byte past it.
    let mut content = Vec::new();
    file.take(stated + 1).read_to_end(&mut content).map_err(damaged)?;
    if content.len() as u64 != stated {
        return Err(damaged("its file is not the size that it states"));
    }
    Ok(content.into())
}

fn only_file(archive: &ZipArchive<Cursor<&[u8]>>) -> Result<usize, Error> {
    let is_content = |&index: &usize| {
        archive.name_for_index(index).and_then(Result::ok).is_some_and(|path| {
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            !name.is_empty() && !name.starts_with('.')
        })
    };
    let files: Vec<_> = (0..archive.len().min(MOST_ENTRIES)).filter(is_content).collect();
    match files[..] {
        [index] if archive.len() <= MOST_ENTRIES => Ok(index),
        [] => Err(Error::new("the archive holds no file")),
        _ => Err(Error::new("the archive holds several files; unpack it and give the files")),
    }
}

fn damaged(reason: impl std::fmt::Display) -> Error {
    Error::new(format!("the archive cannot be opened: {reason}; export or download it again"))
}
