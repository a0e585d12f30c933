//! A monster's level.

use std::fmt;

use oddsmith_core::{Error, Read, Shape, Value};
use serde::{Deserialize, Serialize};

/// A level from 1 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "i32")]
pub struct Level(u8);

impl Level {
    /// The shape of a field that holds a level.
    #[doc(hidden)]
    pub const SHAPE: Shape = Shape::whole(1, 20);

    /// The highest level of any published monster.
    pub const HIGHEST_PRINTED: Self = Self(11);

    /// Returns `None` outside `1..=20`.
    pub fn new(level: i32) -> Option<Self> {
        (1..=20).contains(&level).then_some(Self(level as u8))
    }

    /// Every level, from the lowest.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=20).map(Self)
    }

    /// The level as a number.
    pub fn get(self) -> i32 {
        self.0.into()
    }

    /// Whether it lies past every published monster, where nothing checks the formulas.
    pub fn is_extrapolated(self) -> bool {
        self > Self::HIGHEST_PRINTED
    }
}

impl TryFrom<i32> for Level {
    type Error = Error;

    fn try_from(level: i32) -> Result<Self, Error> {
        Self::new(level).ok_or_else(|| Self::SHAPE.refuse(&level.into()))
    }
}

impl Read for Level {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        i32::read(value, shape)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
