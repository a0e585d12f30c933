//! Gives a monster a new name and look, and leaves its numbers alone.

mod change;
#[cfg(feature = "monsters")]
mod file;
mod outcome;
mod terms;
#[cfg(feature = "monsters")]
mod text;

pub use change::{Reskin, Words};
pub use outcome::{Names, Piece, Reskinned, Rewording, Skin};
pub use terms::{Condition, DamageType, Movement};
