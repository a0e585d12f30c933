//! Monster files: reading, re-levelling, checking and writing them.
//!
//! Each format is read into one view, [`Monster`], whose numbers and text know their places in the
//! file. The rules work on that view, and only what they change is written over the original text.

mod file;
mod formats;
mod item;
mod limits;
mod lint;
mod monster;
mod node;
mod number;
pub(crate) mod prose;
mod relevel;
mod rework;
mod splice;
mod statblock;

pub use file::{FileFormat, MonsterFile, Unread};
pub(crate) use formats::TIERS;
pub(crate) use item::{Item, ItemKind};
pub use lint::Signature;
pub use monster::{MISSING_DATA, Monster};
pub(crate) use node::Text;
pub use relevel::{
    Comparison, LevelChange, Preview, Relevelled, ReviewNote, Roll, RolledAbility, Scope,
    Suggestion,
};
pub use rework::{Changes, Reworked, ReworkedMonster};
pub use statblock::{Fact, Feature, Passage, StatBlock, TIER_RANGES, printable_page};
