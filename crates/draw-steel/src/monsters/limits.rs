//! How much a monster file may hold.

use oddsmith_core::Error;

use super::{Monster, Text};

const MOST_LINES: usize = 50_000;
const MOST_ITEMS: usize = 5000;
const MOST_TEXT_BYTES: usize = 2 << 20;

/// Refuses Markdown that is too long to be one stat block.
pub(super) fn check_lines(source: &str) -> Result<(), Error> {
    let ends = |end| source.matches(end).nth(MOST_LINES).is_some();
    if ends('\n') || ends('\r') {
        return Err(Error::new(format!("more than the limit of {MOST_LINES} lines")));
    }
    Ok(())
}

/// Refuses more abilities or text than can be reworded at once.
pub(super) fn check_contents(monsters: &[Monster]) -> Result<(), Error> {
    let items = || monsters.iter().flat_map(|monster| &monster.items);
    let bytes = |texts: &[Text]| texts.iter().map(|text| text.text.len()).sum::<usize>();
    let own = monsters.iter().map(|monster| monster.name.len() + bytes(&monster.prose));
    let of_items =
        items().map(|item| bytes(&item.names) + bytes(&item.labels) + bytes(&item.prose));
    let limit = if monsters.len() + items().count() > MOST_ITEMS {
        format!("{MOST_ITEMS} monsters, abilities and traits")
    } else if own.chain(of_items).sum::<usize>() > MOST_TEXT_BYTES {
        format!("{} MB of names and ability text", MOST_TEXT_BYTES >> 20)
    } else {
        return Ok(());
    };
    Err(Error::new(format!("more than the limit of {limit} in one file")))
}
