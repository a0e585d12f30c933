//! The rules of The Ninth Age, by topic.

#[cfg(feature = "import")]
mod import;
mod attacks;
mod combat;
mod modifiers;
mod other_rolls;
mod profiles;
mod refusals;
mod scoring;
mod support;
mod working;
