//! Exact distributions of whole numbers, and dice expressions. This crate knows no game.
//!
//! Fold one attack into a small distribution, then raise it to a pool:
//!
//! ```
//! use oddsmith_dice::Distribution;
//!
//! let hit = Distribution::die(6).map(|face| u32::from(face >= 4));
//! let hits = hit.repeat(10);
//! assert!((hits.mean() - 5.0).abs() < 1e-12);
//! assert!((hits.at_least(10) - 1.0 / 1024.0).abs() < 1e-12);
//! ```

mod convolution;
mod distribution;
mod expression;
mod pool;
mod signed;
mod stats;
mod tally;
mod vector;

pub use convolution::{Bundle, Convolution};
pub use distribution::Distribution;
pub use expression::{Expression, ParseError};
pub use signed::Signed;
pub use stats::Stats;
pub use tally::Tally;
pub use vector::vectorised;
