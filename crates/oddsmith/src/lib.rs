//! Exact combat maths for The Ninth Age, Star Wars: Legion and Draw Steel.
//!
//! A [`Scenario`] goes in, and a [`Report`] comes out. Nothing is sampled, so the same scenario
//! always gives the same report.
//!
//! ```
//! use oddsmith::{Scenario, evaluate};
//!
//! let scenario: Scenario = r#"{
//!     "kind": "legion/attack",
//!     "attacker": {"red": 4},
//!     "defender": {"die": "red"}
//! }"#.parse()?;
//! let report = evaluate(&scenario);
//! assert!((report.number("wounds.mean").unwrap() - 1.5).abs() < 1e-9);
//! println!("{}", report.headline());
//! # Ok::<(), oddsmith::Error>(())
//! ```
//!
//! Input is checked once, as it is read. An [`Error`] names each field at fault, and its cure.
//!
//! ```
//! use oddsmith::Scenario;
//! use serde_json::json;
//!
//! let typo = json!({"kind": "ninth-age/dice", "lines": [{"toHitt": 3}]});
//! let error = Scenario::from_value(typo).unwrap_err();
//! assert_eq!(error.to_string(), r#"lines.0.toHitt: unknown field; did you mean "toHit"?"#);
//! ```
//!
//! Each game is a cargo feature: `ninth-age`, `legion` and `draw-steel`. All are on by default.

#[cfg(feature = "ninth-age")]
mod armies;
mod batch;
mod compare;
mod documents;
#[cfg(feature = "draw-steel")]
pub mod draw_steel;
mod kinds;
mod levers;
mod link;
mod pick;
mod presets;
mod report;
mod request;
mod scenario;
mod schema;
#[cfg(feature = "exports")]
mod spreadsheet;
mod sweep;

pub use documents::read_scenarios;
pub use oddsmith_core::{Error, Fault};
pub use report::Report;
pub use scenario::{Scenario, evaluate};

/// What Oddsmith's own front ends share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use oddsmith_core as core;
    #[cfg(feature = "draw-steel")]
    pub use oddsmith_draw_steel as draw_steel;
    #[cfg(feature = "legion")]
    pub use oddsmith_legion as legion;
    #[cfg(feature = "ninth-age")]
    pub use oddsmith_ninth_age as ninth_age;

    pub use crate::batch::{Batch, Patch, Row};
    pub use crate::compare::compare;
    pub use crate::link::{Shared, is_link, mode_of, stored};
    pub use crate::sweep::{Axis, combinations, sweep};

    /// Army against army, in The Ninth Age.
    #[cfg(feature = "ninth-age")]
    pub mod matchups {
        pub use crate::armies::*;
    }

    /// What helps most.
    pub mod levers {
        pub use crate::levers::*;
    }

    /// Named units that people keep.
    pub mod presets {
        pub use crate::presets::*;
    }

    pub use crate::documents::{Document, MOST_SCENARIO_BYTES, documents, opens_lines};
    pub use crate::kinds::{find_kind, kinds};
    pub use crate::report::explain;
    pub use crate::request::*;
    pub use crate::schema::schema;
    #[cfg(feature = "exports")]
    pub use crate::spreadsheet::csv;
    pub use oddsmith_core::check_version;
}
