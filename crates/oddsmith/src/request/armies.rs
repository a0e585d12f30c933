//! Requests that read a player's Ninth Age files.

use oddsmith_core::Error;
use oddsmith_ninth_age::import::{self, File, Import, ImportedUnit, Template, Ticks};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ask, Upload};

/// Reads catalogues, game systems, rosters, text lists and army files, in any order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ImportUnits {
    /// The files. A catalogue needs its game system among them.
    pub files: Vec<Upload>,
    /// Profiles, each with its `name`. A unit without stats takes those of its name.
    #[serde(default)]
    pub presets: Vec<Value>,
}

impl Ask for ImportUnits {
    type Reply = Import;

    fn answer(self) -> Result<Import, Error> {
        let contents = self.files.iter().map(Upload::bytes).collect::<Result<Vec<_>, _>>()?;
        let files = self.files.iter().zip(&contents);
        let files: Vec<_> = files.map(|(file, bytes)| File { name: &file.name, bytes }).collect();
        Ok(import::import(&files, &self.presets))
    }
}

/// Works out a catalogue's unit for a player's ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ConfigureUnit {
    /// The unit's template, as its import gave it.
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    pub template: Template,
    /// The ticks of its last menu, with the player's change.
    pub ticks: Ticks,
}

impl Ask for ConfigureUnit {
    type Reply = ImportedUnit;

    fn answer(self) -> Result<ImportedUnit, Error> {
        self.template.configure(&self.ticks)
    }
}
