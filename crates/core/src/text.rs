//! The one place where bytes become text.
//!
//! The decoders are written out because a general library would add its East Asian tables to the
//! web app's download.

use std::borrow::Cow;

use crate::Error;

/// The largest file that any reader takes, in bytes.
pub const MOST_BYTES: usize = 32 << 20;

/// What Windows-1252 puts at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž',
    '\u{8f}', //
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Line ends are kept.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    check_size(bytes.len())?;
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => eight_bit(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))?,
    };
    if text.contains('\0') { Err(not_text()) } else { Ok(text) }
}

/// Refuses a file larger than [`MOST_BYTES`].
pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MOST_BYTES {
        return Err(Error::new(format!(
            "larger than the limit of {} MB; split it into smaller files",
            MOST_BYTES >> 20
        )));
    }
    Ok(())
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn eight_bit(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok(text.into());
    }
    // Mostly sound UTF-8 is a damaged file: reading it as Windows-1252 would garble every accent.
    let sound: usize = bytes
        .utf8_chunks()
        .map(|chunk| chunk.valid().chars().filter(|c| !c.is_ascii()).count())
        .sum();
    let stray = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if sound > stray {
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let problem = "the file mixes UTF-8 with another encoding; save it again as UTF-8";
        return Err(Error::new(problem).on_line(line_at(before, before.len())));
    }
    let letter = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    Ok(bytes.iter().map(letter).collect())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, []) = bytes.as_chunks() else { return Err(not_text()) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| not_text())
}

fn not_text() -> Error {
    Error::new("not a text file, or a damaged one; save it again as UTF-8")
}
