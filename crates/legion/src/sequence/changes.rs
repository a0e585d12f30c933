//! Marksman and Jar'Kai Mastery.

use super::Matchup;
use crate::pool::Pool;

impl Matchup<'_> {
    /// The changes that cost no aim token.
    pub(crate) fn free_changes(&self) -> u8 {
        if self.ranged() { 0 } else { self.attacker.jar_kai }
    }
}

impl Pool {
    /// Turns blanks into hits and then hits into crits. Each costs one change.
    pub(crate) fn changed(self, to_hits: u8, to_crits: u8) -> Self {
        Self { hits: self.hits + to_hits - to_crits, crits: self.crits + to_crits }
    }
}
