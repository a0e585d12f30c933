//! What the app holds: the draft being edited, the address, presets and messages.

pub(crate) mod address;
mod calculator;
mod draft;
pub(crate) mod notice;
pub(crate) mod presets;

pub(crate) use calculator::Calculator;
pub(crate) use draft::{Draft, Place, respell};
