//! Exact maths for Star Wars: Legion.

use oddsmith_core::Kind;

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[];
