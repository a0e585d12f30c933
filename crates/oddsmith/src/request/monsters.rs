//! Requests on Draw Steel monster files.

use oddsmith_core::{Error, Note, Record, safe_file_name};
use oddsmith_draw_steel::monsters::{
    Changes, FileFormat, MISSING_DATA, Monster, MonsterFile, Reworked, Signature, StatBlock,
    printable_page,
};
use oddsmith_draw_steel::{Level, Organization, Role, calculators};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ask, Upload};

/// Finds out what a monster file holds, to fill in a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct InspectMonster {
    /// The file.
    pub file: Upload,
}

/// What a monster file holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InspectedFile {
    /// The name of its monster or group.
    pub name: String,
    /// Its format.
    pub format: FileFormat,
    /// Its monsters. There is at least one, and only a group has several.
    pub monsters: Vec<InspectedMonster>,
}

/// One monster as its file has it. What the file does not say is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct InspectedMonster {
    /// Its name.
    pub name: String,
    /// Its level.
    pub level: Option<Level>,
    /// Its role. Without one, a re-level must be given it.
    pub role: Option<Role>,
    /// Its organization. Without one, a re-level must be given it.
    pub organization: Option<Organization>,
    /// Its encounter value.
    pub ev: Option<i32>,
    /// Whether that is the usual one for its level and organization.
    pub has_standard_ev: bool,
    /// Its maximum Stamina.
    pub stamina: Option<i32>,
    /// The damage of its free strike.
    pub free_strike: Option<i32>,
    /// Its Might, Agility, Reason, Intuition and Presence.
    pub characteristics: [Option<i32>; 5],
    /// Its signature ability.
    pub signature: Option<Signature>,
    /// What to show in place of the level adjustment, if it has no level, Stamina or EV.
    pub missing_data: Option<String>,
}

/// Changes a monster file, and describes the result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ReworkMonster {
    /// The file.
    pub file: Upload,
    /// A draft of [`Changes`], unchecked. An error's path, such as `relevel.level`, starts from it.
    pub changes: Value,
}

/// A changed monster file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReworkedFile {
    /// A safe name for the new file, such as `cinder-hound-level-5.json`.
    pub file_name: String,
    /// The new file.
    pub text: String,
    /// What was done.
    #[serde(flatten)]
    pub reworked: Reworked,
    /// The stat block of each new monster.
    pub stat_blocks: Vec<StatBlock>,
    /// Where each new monster is off the ladder. `None` for one that cannot be checked.
    pub lint: Vec<Option<Vec<Note>>>,
    /// The stat blocks as Markdown.
    pub markdown: String,
    /// The stat blocks as an HTML page to print.
    pub page: String,
}

impl Ask for InspectMonster {
    type Reply = InspectedFile;

    fn answer(self) -> Result<InspectedFile, Error> {
        let file = MonsterFile::read(&self.file.bytes()?)?;
        let monsters = file.monsters().iter().map(inspect).collect();
        Ok(InspectedFile { name: file.name(), format: file.format(), monsters })
    }
}

fn inspect(monster: &Monster) -> InspectedMonster {
    InspectedMonster {
        name: monster.name().to_owned(),
        level: monster.level(),
        role: monster.role(),
        organization: monster.organization(),
        ev: monster.ev(),
        has_standard_ev: monster.level().zip(monster.organization()).is_some_and(
            |(level, organization)| monster.ev() == Some(calculators::ev(level, organization)),
        ),
        stamina: monster.stamina(),
        free_strike: monster.free_strike(),
        characteristics: monster.characteristics(),
        signature: monster.signature(),
        missing_data: monster.checked_level().is_err().then(|| MISSING_DATA.to_owned()),
    }
}

impl Ask for ReworkMonster {
    type Reply = ReworkedFile;

    fn answer(self) -> Result<ReworkedFile, Error> {
        let mut file = MonsterFile::read(&self.file.bytes()?)?;
        let changes = Changes::from_draft(&self.changes)?;
        let reworked = file.rework(&changes)?;
        let level = changes.relevel.and_then(|change| change.level);
        let title = level.map_or_else(|| file.name(), |n| format!("{} level {n}", file.name()));
        let stat_blocks = file.stat_blocks();
        Ok(ReworkedFile {
            file_name: safe_file_name(&title, file.format().extension()),
            text: file.write(),
            reworked,
            lint: file.monsters().iter().map(|monster| monster.lint().ok()).collect(),
            markdown: stat_blocks.iter().map(StatBlock::markdown).collect::<Vec<_>>().join("\n"),
            page: printable_page(&stat_blocks),
            stat_blocks,
        })
    }
}
