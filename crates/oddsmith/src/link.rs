//! Share links. The fragment holds a version and a JSON document: `#v1=<Base64>`.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use oddsmith_core::{Error, Layout, VERSION, json, text};
use serde_json::{Map, Value};

/// What a link carries.
#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    /// One scenario, or a list of two to compare. They are unchecked.
    Scenarios(Value),
    /// A file of presets.
    Presets(Value),
}

impl Shared {
    /// The fragment of a link to this, without its `#`.
    pub fn fragment(&self) -> String {
        let (key, document) = match self {
            Self::Scenarios(document) => ("v", document),
            Self::Presets(document) => ("presets", document),
        };
        format!("{key}{VERSION}={}", BASE64.encode(document.to_string()))
    }

    /// Reads a whole link, or its fragment alone. It may be one of Legion Roller's.
    pub fn read(link: &str) -> Result<Self, Error> {
        text::check_size(link.len())?;
        Self::read_ours(link).unwrap_or_else(|| foreign(fragment_of(link)))
    }

    /// As [`Shared::read`], but `None` for a link that Oddsmith did not write.
    pub fn read_ours(link: &str) -> Option<Result<Self, Error>> {
        let fragment = fragment_of(link);
        let (key, payload) = fragment.split_once('=').unwrap_or((fragment, ""));
        let name = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let wrap = match name {
            "v" => Self::Scenarios,
            "presets" => Self::Presets,
            _ => return None,
        };
        Some(match key[name.len()..].parse::<u32>() {
            Ok(VERSION) => decode(payload).map(wrap).ok_or_else(damaged),
            Ok(later @ 2..) => Err(Error::new(format!(
                "this link is format version {later}, and this release reads up to {VERSION}; update Oddsmith"
            ))),
            _ => Err(damaged()),
        })
    }
}

fn fragment_of(link: &str) -> &str {
    link.split_once('#').map_or(link, |(_, fragment)| fragment).trim()
}

/// Whether a command-line argument or pasted text is meant as a link.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let starts = ["http://", "https://", "#", "?mode=", "/?mode=", "/#"];
    starts.iter().any(|start| text.starts_with(start)) && !text.contains(char::is_whitespace)
}

/// The `mode` of the web page that shows a kind. The first page has none.
pub fn mode_of(kind: &str) -> &str {
    match kind.split_once('/') {
        Some(("legion", "attack")) => "legion",
        Some((_, "dice")) | None => "",
        Some((_, "discipline")) => "charge",
        Some((_, "stats")) => "draw-steel",
        Some((_, "power-roll")) => "encounter",
        Some((_, job)) => job,
    }
}

/// A draft as links and saved files hold it: with its version, and with lasting names for defaults.
pub fn stored(draft: &Value, layout: &Layout) -> Value {
    let Some(members) = draft.as_object() else { return draft.clone() };
    let mut whole = Map::from_iter([
        ("kind".to_owned(), draft["kind"].clone()),
        ("version".to_owned(), VERSION.into()),
    ]);
    whole.extend(members.clone());
    for field in layout.fields().into_iter().filter(|field| !field.pinned.is_empty()) {
        let given = draft[field.key].as_str();
        if draft[field.key].is_null()
            || given.is_some_and(|word| field.fallback.value() == Some(word.into()))
        {
            whole.insert(field.key.to_owned(), field.pinned.into());
        }
    }
    Value::Object(whole)
}

fn decode(payload: &str) -> Option<Value> {
    // Mail and chat programs wrap long links, and sentences put a full stop after them.
    let payload: String = payload.split_whitespace().collect();
    let bytes = BASE64.decode(payload.trim_end_matches(['=', '.', ',', ')', '>'])).ok()?;
    json::parse(str::from_utf8(&bytes).ok()?)
        .ok()
        .filter(|document| document.is_object() || document.is_array())
}

/// Reads a link that another calculator made.
#[cfg_attr(not(feature = "legion"), expect(unused_variables))]
fn foreign(fragment: &str) -> Result<Shared, Error> {
    #[cfg(feature = "legion")]
    if let Some(link) = oddsmith_legion::RollerLink::read(fragment) {
        return Ok(Shared::Scenarios(link.into()));
    }
    Err(Error::new("this link holds no scenario; copy all of it, with the part after #"))
}

fn damaged() -> Error {
    Error::new("this link is damaged or cut short; ask for it again, and copy all of it")
}
