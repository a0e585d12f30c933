//! What every Oddsmith game speaks. This crate knows no game.
//!
//! A field is described once, beside the struct member that it fills. Its doc comment is its help.
//!
//! ```
//! use oddsmith_core::{Field, Record, Shape, choice, record};
//! use serde_json::json;
//!
//! choice! {
//!     /// What a unit hides behind.
//!     pub enum Cover {
//!         /// In the open.
//!         None = "none", "None";
//!         /// Behind a wall.
//!         Heavy = "heavy", "Heavy";
//!     }
//! }
//!
//! record! {
//!     /// The unit under fire.
//!     pub struct Unit {
//!         /// How many models stand.
//!         pub models: u8 = Field::new("models", "Models", Shape::whole(1, 40)).or(5),
//!         /// Cover from terrain.
//!         pub cover: Cover = Field::new("cover", "Cover", Cover::SHAPE),
//!     }
//! }
//!
//! let unit = Unit::from_draft(&json!({"cover": "Heavy"}))?;
//! assert_eq!((unit.models, unit.cover), (5, Cover::Heavy));
//!
//! let typo = Unit::from_draft(&json!({"modles": 3})).unwrap_err();
//! assert_eq!(typo.to_string(), "modles: unknown field; did you mean \"models\"?");
//! # Ok::<(), oddsmith_core::Error>(())
//! ```

mod choice;
mod error;
mod explanation;
mod field;
mod file_name;
mod job;
pub mod json;
mod measure;
pub mod path;
mod read;
mod record;
mod series;
mod shape;
pub mod text;
mod version;
pub mod words;

pub use choice::Choice;
pub use error::{Error, Fault};
pub use explanation::{Block, Explanation, Note, Series, Share, Step, Tone};
pub use field::{Fallback, Field};
pub use file_name::safe_file_name;
pub use job::{AnyJob, Job, Kind, Solved};
pub use measure::{Better, Figure, Format, Measure};
pub use read::Read;
pub use record::{Layout, Members, Record};
pub use serde_json::Value;
pub use shape::Shape;
pub use version::{VERSION, check_version};

/// Names that the macros need from the calling crate.
#[doc(hidden)]
pub mod __private {
    pub use serde;
}
