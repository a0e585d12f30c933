//! The army file: a name, a ruleset and units that a player can edit.

use oddsmith_core::{Error, Field, Read, Record, Shape, VERSION, check_version, record};
use serde_json::{Value, json};

use crate::{Ruleset, UnitProfile};

const MOST_UNITS: usize = 100;

record! {
    /// The units that one player brings.
    pub struct Army {
        /// What its owner calls it.
        pub name: Option<String> = Field::name(),
        /// The edition that its stats are from.
        pub ruleset: Option<Ruleset> = Field::new("ruleset", "Ruleset", Ruleset::SHAPE),
        /// Its units, each written like a side of a combat.
        pub units: Vec<UnitDraft> = Field::new("units", "Units", Shape::list(&UnitProfile::SHAPE, 1, MOST_UNITS)),
    }
}

/// A unit's fields. They are checked when it fights, so an army can be saved with stats to fill in.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitDraft(pub Value);

impl Read for UnitDraft {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        if value.is_object() { Ok(Self(value.clone())) } else { Err(shape.refuse(value)) }
    }
}

impl Army {
    /// Reads the content of an army file.
    pub fn from_document(mut document: Value) -> Result<Self, Error> {
        let version = document.as_object_mut().and_then(|members| members.shift_remove("version"));
        check_version(&version.unwrap_or_default())?;
        Self::from_draft(&document)
    }

    /// The content of its army file.
    pub fn document(&self) -> Value {
        let units: Vec<_> = self.units.iter().map(|unit| &unit.0).collect();
        let mut document =
            json!({"version": VERSION, "name": self.name, "ruleset": self.ruleset, "units": units});
        if let Some(members) = document.as_object_mut() {
            members.retain(|_, value| !value.is_null());
        }
        document
    }

    /// The army as one player of a `ninth-age/match` scenario, which needs no stats.
    pub fn match_player(&self) -> Value {
        let entry = |unit: &UnitDraft| json!({"name": unit.label(), "points": unit.0["points"], "status": "alive"});
        json!({"name": self.name, "units": self.units.iter().map(entry).collect::<Vec<_>>()})
    }
}

impl UnitDraft {
    /// Its name, after the number of models where there are several: "20 Spearmen".
    pub fn label(&self) -> String {
        let name = self.0["name"].as_str().map(str::trim).filter(|name| !name.is_empty());
        match (self.0["models"].as_f64().filter(|&models| models > 1.0), name) {
            (Some(models), _) => format!("{models} {}", name.unwrap_or("models")),
            (None, _) => name.unwrap_or("1 model").to_owned(),
        }
    }
}
