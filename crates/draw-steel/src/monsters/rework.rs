//! The one pipeline from a monster file and the wanted changes to the new file.

use oddsmith_core::{Error, Field, record};
use serde::{Deserialize, Serialize};

use super::{FileFormat, LevelChange, MonsterFile, Relevelled};
use crate::{Reskin, Reskinned};

record! {
    /// Everything that is to change in a monster file. With nothing, the file stays as it is.
    pub struct Changes {
        /// A new level, role or organization.
        pub relevel: Option<LevelChange> =
            Field::new("relevel", "Level adjustment", LevelChange::SHAPE),
        /// New names, words, damage types, conditions, movement or image.
        pub reskin: Option<Reskin> = Field::new("reskin", "Reskin", Reskin::SHAPE),
    }
}

/// What was done to a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reworked {
    /// The format that the file came in, and stays in.
    pub format: FileFormat,
    /// One entry for each of its monsters. Only a group has several.
    pub monsters: Vec<ReworkedMonster>,
}

/// What was done to one monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReworkedMonster {
    /// Its name, after the changes.
    pub name: String,
    /// The re-level, if one was asked for and could be made.
    pub relevel: Option<Relevelled>,
    /// Why this member of a group kept its level while the others moved.
    pub skipped: Option<String>,
    /// The reskin, if one was asked for. An empty one tells what the monster holds.
    pub reskin: Option<Reskinned>,
}

impl MonsterFile {
    /// Makes the changes. An error's path is that of the field of [`Changes`] that would cure it.
    pub fn rework(&mut self, changes: &Changes) -> Result<Reworked, Error> {
        // The reskin goes first, so that the re-level's notes use the new names.
        let reskinned = changes.reskin.as_ref().map(|change| self.reskin(change));
        let reskinned = reskinned.transpose().map_err(|error| error.within("reskin"))?;
        let mut reskinned = reskinned.into_iter().flatten();
        let relevelled = changes.relevel.as_ref().map(|change| self.relevel(change));
        let relevelled = relevelled.transpose().map_err(|error| error.within("relevel"))?;
        let mut relevelled = relevelled.into_iter().flatten();
        let monsters = self.monsters().into_iter().map(|monster| {
            let outcome = relevelled.next().transpose();
            ReworkedMonster {
                name: monster.name,
                skipped: outcome.as_ref().err().map(ToString::to_string),
                relevel: outcome.unwrap_or_default(),
                reskin: reskinned.next(),
            }
        });
        Ok(Reworked { format: self.format(), monsters: monsters.collect() })
    }
}
