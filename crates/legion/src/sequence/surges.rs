//! Convert attack surges.

use crate::pool::{Faces, Pool};
use crate::{AttackSurge, Attacker, Face};

impl Attacker {
    /// Critical goes first, then the surge chart, then surge tokens. Any surge left is a blank.
    pub(crate) fn convert(&self, faces: Faces) -> Pool {
        let critical = faces[Face::Surge].min(self.critical);
        let rest = faces[Face::Surge] - critical;
        let (hits, crits) = match self.surge {
            AttackSurge::Hit => (rest, critical),
            AttackSurge::Crit => (0, critical + rest),
            AttackSurge::None => (rest.min(self.surge_tokens), critical),
        };
        Pool { hits: faces[Face::Hit] + hits, crits: faces[Face::Crit] + crits }
    }

    /// How many surges a unit without a surge chart can convert.
    pub(crate) fn usable_surges(&self) -> u8 {
        self.critical + self.surge_tokens
    }
}
