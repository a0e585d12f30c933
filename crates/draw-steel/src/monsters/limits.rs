//! How much a monster file may hold.
//!
//! A path or a name is copied for each thing under it, and lists are searched for repeats. So these
//! have limits of their own: the size of the file alone would not bound the work.

use oddsmith_core::{Error, words};
use serde_json::Value;

use super::{Monster, Text};

const MOST_LINES: usize = 50_000;
const MOST_ITEMS: usize = 5000;
const MOST_TEXT_BYTES: usize = 2 << 20;
const MOST_ENTRIES: usize = 5000;
const LONGEST_PATH: usize = 300;
const LONGEST_NAME: usize = 1000;

/// Refuses Markdown that is too long to be one stat block.
pub(super) fn check_markdown(source: &str) -> Result<(), Error> {
    let ends = |end| source.matches(end).nth(MOST_LINES).is_some();
    if ends('\n') || ends('\r') {
        Err(past(&format!("{MOST_LINES} lines")))
    } else if source.len() > MOST_TEXT_BYTES {
        Err(past(&format!("{} MB of Markdown", MOST_TEXT_BYTES >> 20)))
    } else {
        Ok(())
    }
}

/// Refuses a tree with too long a list in it, or too long a path to some value.
pub(super) fn check_tree(tree: &Value) -> Result<(), Error> {
    check_below(tree, 0)
}

fn check_below(value: &Value, path: usize) -> Result<(), Error> {
    let too_many = || past(&format!("{MOST_ENTRIES} entries in one list or object"));
    match value {
        _ if path > LONGEST_PATH => {
            Err(past(&format!("{LONGEST_PATH} bytes in the path to a value")))
        }
        Value::Array(entries) if entries.len() > MOST_ENTRIES => Err(too_many()),
        Value::Object(members) if members.len() > MOST_ENTRIES => Err(too_many()),
        Value::Array(entries) => entries.iter().enumerate().try_for_each(|(index, entry)| {
            let digits = index.max(1).ilog10() as usize + 1;
            check_below(entry, path + 1 + digits).map_err(|error| error.within(index))
        }),
        Value::Object(members) => members.iter().try_for_each(|(key, member)| {
            check_below(member, path + 1 + key.len())
                .map_err(|error| error.within(words::clipped(key)))
        }),
        _ => Ok(()),
    }
}

/// Refuses more abilities or text than can be reworded at once.
pub(super) fn check_contents(monsters: &[Monster]) -> Result<(), Error> {
    let items = || monsters.iter().flat_map(|monster| &monster.items);
    let titles = || items().flat_map(|item| item.names.iter().chain(&item.labels));
    let names = || monsters.iter().map(|monster| &monster.name).chain(titles().map(text));
    let prose = monsters.iter().flat_map(|monster| &monster.prose);
    let prose = prose.chain(items().flat_map(|item| &item.prose)).map(text);
    if monsters.len() + items().count() > MOST_ITEMS {
        Err(past(&format!("{MOST_ITEMS} monsters, abilities and traits in one file")))
    } else if names().chain(prose).map(String::len).sum::<usize>() > MOST_TEXT_BYTES {
        Err(past(&format!("{} MB of names and ability text in one file", MOST_TEXT_BYTES >> 20)))
    } else if let Some(name) = names().find(|name| name.chars().count() > LONGEST_NAME) {
        Err(past(&format!("{LONGEST_NAME} characters in the name {}", words::quoted(name))))
    } else {
        Ok(())
    }
}

fn text(text: &Text) -> &String {
    &text.text
}

fn past(limit: &str) -> Error {
    Error::new(format!("more than the limit of {limit}"))
}
