//! A record written as words: `att=10 str=4 hatred great-weapon name='Black Guard'`.

use oddsmith::internal::core::{Field, Layout, Shape, path, words};
use serde_json::Value;

use super::draft::Draft;
use super::spelling;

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
                draft.set(&draft.next_in(&path::join(at, key)), value, &typed);
            }
            Err(problem) => draft.refuse(&typed, problem),
        }
    }
}

enum Meaning {
    /// The value of the field at this path.
    Set(String, Value),
    /// One more entry of the list with this key.
    Add(&'static str, Value),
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
        let (key, inner) = match (shape, shape.layout()) {
            (Shape::List { item, .. }, _) if segment.parse::<u8>().is_ok() => (segment, *item),
            (_, Some(layout)) => {
                let field = field(layout, segment).ok_or_else(|| unknown(layout, segment))?;
                (field.key, field.shape)
            }
            _ => return Err(format!("{at} takes {}", shape.allowed())),
        };
        (at, shape) = (path::join(&at, key), inner);
    }
    Ok(Meaning::Set(at, spelling::value(&shape, text)))
}

/// A flag, `no-` and a flag, a name from a list such as the rule library, or a named value.
fn bare(layout: &'static Layout, word: &str) -> Result<Meaning, String> {
    let flag = |word| field(layout, word).filter(|field| matches!(field.shape, Shape::Flag));
    if let Some(field) = flag(word) {
        return Ok(Meaning::Set(field.key.to_owned(), true.into()));
    }
    if let Some(field) = word.strip_prefix("no-").and_then(flag) {
        return Ok(Meaning::Set(field.key.to_owned(), false.into()));
    }
    let owners: Vec<_> = (layout.fields().into_iter())
        .filter_map(|field| Some((field, spelling::choice(field.shape.entry(), word)?.value)))
        .collect();
    match (&owners[..], field(layout, word)) {
        (&[(field @ Field { shape: Shape::List { .. }, .. }, value)], _) => {
            Ok(Meaning::Add(field.key, value.into()))
        }
        (_, Some(field)) => Err(format!("give it a value after \"=\": {}", field.shape.allowed())),
        (&[(field, value)], None) => Ok(Meaning::Set(field.key.to_owned(), value.into())),
        ([], None) => Err(unknown(layout, word)),
        (_, None) => {
            let ways = owners.iter().map(|(field, _)| format!("{}={word}", spelling::key(field)));
            Err(format!("several fields take it; write {}", words::list(ways, "or")))
        }
    }
}

fn field(layout: &Layout, word: &str) -> Option<&'static Field> {
    let named = |name: fn(&Field) -> &'static str| {
        layout.fields().into_iter().find(|field| spelling::alike(name(field), word))
    };
    named(|field| field.key).or_else(|| named(|field| field.short))
}

/// The names that stand alone for entries of the record's lists, such as `great-weapon`.
pub(super) fn listed_names(layout: &Layout) -> Vec<String> {
    let lists =
        layout.fields().into_iter().filter(|field| matches!(field.shape, Shape::List { .. }));
    lists
        .flat_map(|list| list.shape.entry().choices())
        .map(|name| spelling::kebab(name.value))
        .collect()
}

fn unknown(layout: &Layout, word: &str) -> String {
    let fields = layout.fields().into_iter();
    let keys = fields.flat_map(|field| [spelling::key(field), spelling::kebab(field.key)]);
    let names: Vec<_> = keys.chain(listed_names(layout)).collect();
    match words::did_you_mean(word, names.iter().map(String::as_str)).as_str() {
        "" => "unknown word; --help lists them all".to_owned(),
        hint => format!("unknown word{hint}"),
    }
}
