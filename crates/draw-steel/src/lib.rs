//! Exact maths for Draw Steel.

use oddsmith_core::Kind;

/// The scenarios that this game answers.
pub const KINDS: &[Kind] = &[];
