//! A record written as words: `att=10 str=4 hatred great-weapon name='Black Guard'`.

use oddsmith::internal::core::{Layout, Shape, path, words};
use serde_json::Value;

use super::draft::Draft;
use super::vocabulary::{self, find, terms};
use super::{legion, spelling};

/// Puts each word of `text` into the record at `at`. `flag` is what the text followed.
pub(super) fn fill(draft: &mut Draft, at: &str, layout: &'static Layout, text: &str, flag: &str) {
    let Some(words) = split(text) else {
        return draft.refuse(flag, "a quote is never closed");
    };
    for word in words {
        let typed = format!("{flag} {}", words::clipped(&word));
        let meaning = match word.split_once('=') {
            Some((key, text)) => keyed(layout, key, text),
            None => bare(layout, &word),
        };
        match meaning {
            Ok(Meaning::Set(key, value)) => draft.set(&path::join(at, &key), value, &typed),
            Ok(Meaning::Add(key, value)) => {
                draft.set(&draft.next_in(&path::join(at, &key)), value, &typed);
            }
            Ok(Meaning::Pool(dice)) => legion::set_pool(draft, at, dice, &typed),
            Err(problem) => draft.refuse(&typed, problem),
        }
    }
}

enum Meaning {
    /// The value of the field at this path.
    Set(String, Value),
    /// One more entry of the list at this path.
    Add(String, Value),
    /// The dice of a Legion attack.
    Pool(legion::Pool),
}

/// Spaces part the words. A quote opens only after `=`, so that a name may hold an apostrophe.
fn split(text: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let end = rest.find(char::is_whitespace).unwrap_or(rest.len());
        let opened = rest[..end].split_once('=').and_then(|(key, value)| {
            let opening = value.chars().next()?;
            let &(_, closing) = QUOTES.iter().find(|(quote, _)| *quote == opening)?;
            Some((key, closing, &rest[key.len() + 1 + opening.len_utf8()..]))
        });
        let (word, after) = match opened {
            Some((key, closing, inside)) => {
                let (value, after) = inside.split_once(closing)?;
                (format!("{key}={value}"), after)
            }
            None => (rest[..end].trim_end_matches(',').to_owned(), &rest[end..]),
        };
        words.extend(Some(word).filter(|word| !word.is_empty()));
        rest = after.trim_start();
    }
    Some(words)
}

const QUOTES: [(char, char); 4] = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')];

/// `key=text`, where the key may be a dotted path such as `breath.strength`.
fn keyed(layout: &'static Layout, key: &str, text: &str) -> Result<Meaning, String> {
    let (mut at, mut shape) = (String::new(), Shape::Record(layout));
    for segment in key.split('.') {
        (at, shape) = match (shape, shape.layout()) {
            (Shape::List { item, .. }, _) if segment.parse::<u8>().is_ok() => {
                (path::join(&at, segment), *item)
            }
            (_, Some(layout)) => {
                let terms = terms(layout);
                let term = find(&terms, segment).ok_or_else(|| unknown(layout, segment))?;
                (path::join(&at, &term.path), term.field.shape)
            }
            _ => return Err(format!("{at} takes {}", shape.allowed())),
        };
    }
    Ok(Meaning::Set(at, spelling::value(&shape, text)))
}

/// A flag, `no-` and a flag, a dice pool, a name from a list such as the rule library, or a named
/// value.
fn bare(layout: &'static Layout, word: &str) -> Result<Meaning, String> {
    let terms = terms(layout);
    let flag = |word| find(&terms, word).filter(|term| matches!(term.field.shape, Shape::Flag));
    if let Some(term) = flag(word) {
        return Ok(Meaning::Set(term.path.clone(), true.into()));
    }
    if let Some(term) = word.strip_prefix("no-").and_then(flag) {
        return Ok(Meaning::Set(term.path.clone(), false.into()));
    }
    if let Some(dice) = legion::pool(word).filter(|_| legion::has_pool(layout)) {
        return Ok(Meaning::Pool(dice));
    }
    let owners: Vec<_> = (terms.iter())
        .filter_map(|term| Some((term, spelling::choice(term.field.shape.entry(), word)?.value)))
        .collect();
    match (&owners[..], find(&terms, word)) {
        (&[(term, value)], _) if matches!(term.field.shape, Shape::List { .. }) => {
            Ok(Meaning::Add(term.path.clone(), value.into()))
        }
        (_, Some(term)) => {
            Err(format!("give it a value after \"=\": {}", term.field.shape.allowed()))
        }
        (&[(term, value)], None) => Ok(Meaning::Set(term.path.clone(), value.into())),
        ([], None) => Err(unknown(layout, word)),
        (_, None) => {
            Err(ambiguous(owners.iter().map(|(term, _)| format!("{}={word}", term.key()))))
        }
    }
}

fn ambiguous(ways: impl IntoIterator<Item = String>) -> String {
    format!("it could mean several things; write {}", words::list(ways, "or"))
}

fn unknown(layout: &Layout, word: &str) -> String {
    let ways = vocabulary::longer_ways(layout, word);
    if !ways.is_empty() {
        return ambiguous(ways);
    }
    let terms = terms(layout);
    let keys = terms.iter().flat_map(|term| [term.key(), spelling::kebab(term.field.key)]);
    let values = terms.iter().flat_map(|term| term.field.shape.entry().choices());
    let names: Vec<_> = keys.chain(values.map(|named| spelling::kebab(named.value))).collect();
    match words::did_you_mean(word, names.iter().map(String::as_str)).as_str() {
        "" => "unknown word; --help lists them all".to_owned(),
        hint => format!("unknown word{hint}"),
    }
}
