//! Exact maths for The Ninth Age.

use oddsmith_core::Kind;

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[];
