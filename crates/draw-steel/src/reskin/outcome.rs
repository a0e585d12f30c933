//! What a reskin reports, and what a form needs to offer one.

use oddsmith_core::Note;
use serde::{Deserialize, Serialize};

use super::{Condition, DamageType, Movement};

/// What a reskin did to one monster.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reskinned {
    /// What the monster held before.
    pub skin: Skin,
    /// The short names and families that were used, whether given or worked out.
    pub names: Names,
    /// Every sentence that changed, in the order of the file.
    pub sentences: Vec<Rewording>,
    /// What is left for the game master.
    pub notes: Vec<Note>,
}

/// The parts of a monster that a reskin can change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Skin {
    /// Its full name.
    pub name: String,
    /// The damage types that it deals, resists or mentions, in the game's order.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub damage_types: Vec<DamageType>,
    /// The conditions that it inflicts or mentions, in the game's order.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub conditions: Vec<Condition>,
    /// The names of its abilities and traits, each once.
    pub abilities: Vec<String>,
    /// How it moves.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub movement: Vec<Movement>,
    /// Whether it hovers.
    pub hover: bool,
    /// Its image, perhaps empty. `None` in a format that has no place for one.
    pub image: Option<String>,
}

/// What the text calls a monster and its kin, before and after.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Names {
    /// Such as "the warrior" or "Morwen".
    pub old_short_name: String,
    /// Such as "the skirmisher".
    pub short_name: String,
    /// Such as "goblin". `None` if the text speaks of no kin.
    pub old_family: Option<String>,
    /// Such as "kobold". `None` for a personal name, which leaves the family as it is.
    pub family: Option<String>,
}

/// One changed sentence, without its markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rewording {
    /// The new name of the ability, trait or effect that holds it, or else of the monster.
    pub place: String,
    /// The sentence in order. A piece that is the same before and after did not change.
    pub pieces: Vec<Piece>,
}

/// A stretch of a sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    /// As it was.
    pub before: String,
    /// As it is now.
    pub after: String,
}

impl Rewording {
    /// The sentence as it was.
    pub fn before(&self) -> String {
        self.pieces.iter().map(|piece| piece.before.as_str()).collect()
    }

    /// The sentence as it is now.
    pub fn after(&self) -> String {
        self.pieces.iter().map(|piece| piece.after.as_str()).collect()
    }
}
