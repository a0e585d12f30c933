//! Where each format keeps a monster's numbers and text. No rule of the game lives here.

pub(super) mod compendium;
pub(super) mod forge;
pub(super) mod foundry;
pub(super) mod markdown;
mod worded;

use serde_json::Value;

use super::FileFormat;
use crate::Rank;

pub(crate) const TIERS: [&str; 3] = ["tier1", "tier2", "tier3"];

/// Writes the role and the organization of the monster whose tree this is.
pub(super) fn write_rank(format: FileFormat, monster: &mut Value, rank: Rank) {
    match format {
        FileFormat::Foundry => foundry::write_rank(monster, rank),
        FileFormat::ForgeSteel | FileFormat::ForgeSteelGroup => forge::write_rank(monster, rank),
        FileFormat::CompendiumJson | FileFormat::CompendiumMarkdown => {
            compendium::write_rank(monster, rank);
        }
    }
}
