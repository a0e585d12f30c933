//! The five calculators. All work in whole numbers: in floats, 10 × 1.1 rounds up to 12.

mod characteristic;
mod damage;
mod ev;
mod scaling;
mod stamina;

use std::fmt;

use oddsmith_core::choice;

pub use characteristic::{characteristic, echelon, potency};
pub(crate) use characteristic::{potency_bonus, potency_from};
pub use damage::{Attack, damage, damage_modifier, free_strike};
pub(crate) use damage::{damage_with, damage_working};
pub use ev::ev;
pub(crate) use ev::ev_working;
pub use scaling::scale;
pub(crate) use scaling::target_factor;
pub(crate) use stamina::stamina_working;
pub use stamina::{extra_stamina, stamina};

choice! {
    /// A set of formulas for a monster's standard numbers.
    #[non_exhaustive]
    pub enum Formulas {
        /// The formulas that the book gives for adjusting a monster's level.
        Book = "book", "Book";
        /// The book's formulas, with damage from a table fitted to the published monsters.
        Ladder = "ladder", "Ladder";
        /// Unofficial formulas, with tougher minions and solos and lower characteristics than the
        /// book's. Few published monsters match them.
        Design = "design", "Unofficial";
    }
}

/// A multiplier, as a numerator and a denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Factor(i32, i32);

impl Factor {
    const ONE: Self = Self(1, 1);

    fn up(self, number: i32) -> i32 {
        (number * self.0 + self.1 - 1).div_euclid(self.1)
    }

    fn down(self, number: i32) -> i32 {
        (number * self.0).div_euclid(self.1)
    }
}

impl fmt::Display for Factor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(whole, 1) => write!(f, "{whole}"),
            Self(tenths, 10) => write!(f, "{}.{}", tenths / 10, tenths % 10),
            Self(above, below) => write!(f, "{above}/{below}"),
        }
    }
}
