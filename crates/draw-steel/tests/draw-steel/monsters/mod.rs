//! Monster files, and what their tests share.

mod abilities;
mod formats;
mod limits;
mod mutations;
mod notes;
mod samples;
mod stat_blocks;
mod stats;
mod writing;

use oddsmith_core::{Error, Record, path};
use oddsmith_draw_steel::monsters::{LevelChange, MonsterFile, Relevelled};
use serde_json::{Value, json};

const HOUND: &str = include_str!("../../../../../examples/monsters/cinder-hound.json");
const WISP: &str = include_str!("../../../../../examples/monsters/mire-wisp.json");
const TYRANT: &str = include_str!("../../../../../examples/monsters/rust-tyrant.json");

/// One monster in each format that words its abilities.
const OGRES: [&str; 3] = [
    include_str!("../files/moss-ogre.json"),
    include_str!("../files/moss-ogre.md"),
    include_str!("../files/moss-ogre.ds-monster"),
];

fn every_file() -> impl Iterator<Item = &'static str> {
    [HOUND, WISP, TYRANT].into_iter().chain(OGRES)
}

fn read(text: &str) -> MonsterFile {
    MonsterFile::read(text.as_bytes()).unwrap()
}

/// A re-levelled file, and what was said of its first monster.
struct Moved {
    text: String,
    said: Relevelled,
}

impl Moved {
    /// The value at a dotted path of the new file.
    fn at(&self, dotted: &str) -> Value {
        let tree = serde_json::from_str(&self.text).unwrap();
        path::get(&tree, dotted).cloned().unwrap_or_default()
    }

    fn sentences(&self) -> Vec<&str> {
        self.said.notes.iter().map(|note| note.note.sentence.as_str()).collect()
    }

    fn codes(&self) -> Vec<&str> {
        self.said.notes.iter().map(|note| note.note.code.as_str()).collect()
    }
}

#[expect(clippy::needless_pass_by_value, reason = "tests pass `json!` literals")]
fn try_relevel(file: impl ToString, change: Value) -> Result<Moved, Error> {
    let mut file = read(&file.to_string());
    let said = file.relevel(&LevelChange::from_draft(&change)?)?.remove(0)?;
    Ok(Moved { text: file.write(), said })
}

#[track_caller]
fn relevel(file: impl ToString, change: Value) -> Moved {
    try_relevel(file, change).unwrap()
}

/// A level 2 platoon brute on the ladder, with each of `changes` set at its dotted path.
///
/// Its standard damage is 5 / 8 / 11, + 2 for a strike. At level 5 it is 6 / 11 / 14, + 3.
#[expect(clippy::needless_pass_by_value, reason = "tests pass `json!` literals")]
fn brute(changes: Value) -> Value {
    let mut actor = json!({"name": "Brute", "type": "npc", "system": {
        "monster": {"level": 2, "role": "brute", "organization": "platoon", "ev": 8, "freeStrike": 5},
        "stamina": {"value": 31, "max": 50},
        "characteristics": {"might": {"value": 2}, "agility": {"value": 1}, "reason": {"value": -1}},
    }});
    for (at, value) in changes.as_object().unwrap() {
        path::set(&mut actor, at, value.clone()).unwrap();
    }
    actor
}

/// The brute with one trait that says `prose`.
fn brute_saying(prose: &str) -> Value {
    brute(
        json!({"items.0": {"name": "Trait", "type": "feature", "system": {"description": {"value": prose}}}}),
    )
}

const PROSE: &str = "items.0.system.description.value";
