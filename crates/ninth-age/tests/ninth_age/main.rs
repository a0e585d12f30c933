//! The rules of The Ninth Age, by topic.

mod attacks;
mod combat;
#[cfg(feature = "import")]
mod import;
mod modifiers;
mod other_rolls;
mod profiles;
mod refusals;
mod scoring;
mod support;
mod working;
