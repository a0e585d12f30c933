//! Named units that people keep, and the versioned file that holds them.

use oddsmith_core::{Error, Field, Read, Record, Shape, VERSION, check_version, record, words};
use serde_json::{Value, json};

const MOST_PRESETS: usize = 5000;

record! {
    /// One named unit, usable on either side.
    pub struct Preset {
        /// The game that it belongs to: ninth-age, legion or draw-steel.
        pub game: String = Field::new("game", "Game", Shape::NAME),
        /// What its owner calls it.
        pub name: String = Field::name(),
        /// The unit's fields. They are checked when the unit is used, so a half-typed one can be kept.
        pub unit: Unit = Field::new("unit", "Unit", Shape::Pairs { key: &Shape::NAME, value: &Shape::NAME, max: 200 }).required(),
    }
}

/// A unit's fields as a JSON object, unchecked.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit(pub Value);

impl Read for Unit {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        if value.is_object() { Ok(Self(value.clone())) } else { Err(shape.refuse(value)) }
    }
}

impl Preset {
    /// A preset of `game`.
    pub fn new(game: &str, name: &str, unit: Value) -> Self {
        Self { game: game.to_owned(), name: name.trim().to_owned(), unit: Unit(unit) }
    }

    /// Whether both are of one game and have one name, whatever its case.
    pub fn same_name(&self, other: &Self) -> bool {
        self.game == other.game && self.name.eq_ignore_ascii_case(&other.name)
    }
}

/// Reads a file of presets.
pub fn read(document: &Value) -> Result<Vec<Preset>, Error> {
    check_version(&document["version"])?;
    if !document["presets"].is_array() {
        let found = words::found(document);
        return Err(Error::new(format!(
            "expected a file of presets, with a \"presets\" list, found {found}"
        )));
    }
    let read: Vec<Preset> =
        Vec::read(&document["presets"], &Shape::list(&Preset::SHAPE, 0, MOST_PRESETS))
            .map_err(|error| error.within("presets"))?;
    let tidied = |preset: Preset| {
        Preset::new(&preset.game.trim().to_ascii_lowercase(), &preset.name, preset.unit.0)
    };
    Ok(read.into_iter().map(tidied).collect())
}

/// The file that holds these presets.
pub fn document(presets: &[Preset]) -> Value {
    let entry =
        |preset: &Preset| json!({"game": preset.game, "name": preset.name, "unit": preset.unit.0});
    json!({"version": VERSION, "presets": presets.iter().map(entry).collect::<Vec<_>>()})
}

/// Adds presets without losing any: a different unit under a taken name gets a number. Gives the
/// count added.
pub fn merge(kept: &mut Vec<Preset>, incoming: Vec<Preset>) -> Result<usize, Error> {
    let before = kept.len();
    for mut preset in incoming {
        let name = preset.name.clone();
        for number in 2.. {
            match kept.iter().find(|other| other.same_name(&preset)) {
                Some(other) if other.unit == preset.unit => break,
                Some(_) => preset.name = format!("{name} ({number})"),
                None => {
                    kept.push(preset);
                    break;
                }
            }
        }
    }
    if kept.len() > MOST_PRESETS {
        return Err(Error::new(format!(
            "more than the limit of {MOST_PRESETS} presets; delete some first"
        )));
    }
    Ok(kept.len() - before)
}
