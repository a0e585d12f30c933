//! The ways to give an attack pool.

use oddsmith_core::{Error, Field, Read, Shape, Value, record};

use crate::RolledDie;

/// The size of the largest attack pool.
pub const MOST_DICE: u8 = 40;

/// A number of attack dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceCount(pub u8);

/// The faces of a first roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled(pub Vec<RolledDie>);

record! {
    /// An attack pool once its surges are converted.
    pub struct Fixed {
        /// Dice that show a hit.
        pub hits: DiceCount = DiceCount::field("hits", "Hits"),
        /// Dice that show a crit.
        pub crits: DiceCount = DiceCount::field("crits", "Crits"),
        /// Dice that show a blank. They matter to Marksman, Jar'Kai, Ram and Djem So.
        pub blanks: DiceCount = DiceCount::field("blanks", "Blanks"),
    }
}

impl DiceCount {
    pub(super) const fn field(key: &'static str, label: &'static str) -> Field {
        Field::new(key, label, Shape::whole(0, MOST_DICE as i32)).or(0)
    }
}

impl Rolled {
    pub(super) const SHAPE: Shape = Shape::list(&RolledDie::SHAPE, 0, MOST_DICE as usize);
}

impl Read for DiceCount {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        if value.as_f64().is_some_and(|dice| dice > MOST_DICE.into()) {
            return Err(too_many_dice(value));
        }
        u8::read(value, shape).map(Self)
    }
}

impl Read for Rolled {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match value.as_array() {
            Some(dice) if dice.len() > MOST_DICE.into() => Err(too_many_dice(dice.len())),
            _ => Vec::read(value, shape).map(Self),
        }
    }
}

pub(super) fn too_many_dice(found: impl std::fmt::Display) -> Error {
    Error::new(format!("an attack pool holds 0 to {MOST_DICE} dice, found {found}"))
}
