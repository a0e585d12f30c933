//! The rules of Draw Steel, a topic to a module.

mod encounter;
mod fit;
mod power_roll;
#[cfg(feature = "monsters")]
mod reskin_text;
