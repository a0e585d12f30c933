//! The rules of Draw Steel, a topic to a module.

mod calculators;
mod encounter;
mod fit;
#[cfg(feature = "monsters")]
mod monsters;
mod power_roll;
#[cfg(feature = "monsters")]
mod reskin_bestiary;
#[cfg(feature = "monsters")]
mod reskin_files;
#[cfg(feature = "monsters")]
mod reskin_text;
