//! Reads an input's scenarios. JSON Lines stream through; any other format is read whole.

use std::io::{BufRead, BufReader, Read};

use oddsmith::Error;
use oddsmith::internal::core::text;
use oddsmith::internal::{Document, MOST_SCENARIO_BYTES, documents, opens_lines};

use crate::console::{Failure, Outcome};
use crate::input::{self, Input};

/// Enough to keep every core busy, and few enough that their reports take little memory.
const BATCH: usize = 512;

/// JSON Lines are still known for what they are after a title, or a few bad lines.
const OPENING_LINES: usize = 10;

type Reader = BufReader<Box<dyn Read>>;

/// Hands over the input's documents in order, never holding one back to wait for more input.
///
/// An input that cannot be read gives one document, which is refused.
pub(crate) fn in_batches(input: &Input, mut take: impl FnMut(&[Document]) -> Outcome) -> Outcome {
    if let Some(link) = input.link() {
        return take(&Document::from_link(link, None));
    }
    let mut reader = match input.open() {
        Ok(source) => BufReader::with_capacity(1 << 18, source),
        Err(error) => return take(&[Document::refused(error)]),
    };
    let start = match opening(&mut reader) {
        Ok(start) => start,
        Err(error) => return take(&[Document::refused(error)]),
    };
    if start.len() < MOST_SCENARIO_BYTES && opens_lines(&start) {
        return stream(&start, reader, take);
    }
    let bytes = input.check_size().and_then(|()| input::read_all(start.chain(reader)));
    match bytes.and_then(|bytes| Ok(text::decode(&bytes)?.into_owned())) {
        Ok(text) => {
            let mut rest = documents(&text).peekable();
            while rest.peek().is_some() {
                take(&rest.by_ref().take(BATCH).collect::<Vec<_>>())?;
            }
            Ok(())
        }
        Err(error) => take(&[Document::refused(error)]),
    }
}

/// The document of an input that must hold one scenario.
pub(crate) fn only(input: &Input) -> Outcome<Document> {
    let not_one = |count| Error::new(format!("{input}: it holds {count}; give a file with one"));
    let mut found = None;
    in_batches(input, |documents| {
        documents.iter().try_for_each(|document| match found.replace(document.clone()) {
            // A first line that is no scenario says more than the count does.
            Some(first) if first.draft().is_err() => {
                found = Some(first);
                Ok(())
            }
            Some(_) => Err(not_one("several scenarios").into()),
            None => Ok(()),
        })
    })?;
    found.ok_or_else(|| Failure::from(not_one("no scenario")))
}

/// Reads as few lines as will tell whether the input can be streamed.
fn opening(reader: &mut Reader) -> Result<Vec<u8>, Error> {
    let mut start = Vec::new();
    let mut limited = reader.take(MOST_SCENARIO_BYTES as u64);
    let mut lines = 0;
    while lines < OPENING_LINES {
        let read = limited.read_until(b'\n', &mut start).map_err(input::unreadable)?;
        let blank = start[start.len() - read..].trim_ascii().is_empty();
        if read == 0 || !blank && opens_lines(&start) {
            break;
        }
        lines += usize::from(!blank);
    }
    Ok(start)
}

fn stream(
    start: &[u8],
    mut reader: Reader,
    mut take: impl FnMut(&[Document]) -> Outcome,
) -> Outcome {
    let mut batch = Vec::new();
    let mut number = 0;
    for line in start.split_inclusive(|&byte| byte == b'\n') {
        number += 1;
        batch.extend(Document::from_line(line, number));
    }
    let mut line = Vec::new();
    loop {
        if batch.len() >= BATCH || !reader.buffer().contains(&b'\n') {
            take(&batch)?;
            batch.clear();
        }
        number += 1;
        match next_line(&mut reader, &mut line) {
            Ok(0) => return Ok(()),
            Ok(_) => batch.extend(Document::from_line(&line, number)),
            Err(error) => return take(&[Document::refused(input::unreadable(error))]),
        }
    }
}

/// Reads a line, keeping only enough of an overlong one to refuse it.
fn next_line(reader: &mut Reader, line: &mut Vec<u8>) -> std::io::Result<usize> {
    line.clear();
    let read = reader.take(MOST_SCENARIO_BYTES as u64 + 1).read_until(b'\n', line)?;
    if read > MOST_SCENARIO_BYTES && !line.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
    }
    Ok(read)
}
