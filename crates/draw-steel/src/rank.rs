//! A level, role and organization that go together: all that the calculators need to know.

use std::fmt;

use oddsmith_core::Error;

use crate::{Level, Organization, OrganizationEntry, Role};

/// A monster's level, role and organization, such as "level 3 horde harrier".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    level: Level,
    role: Role,
    entry: OrganizationEntry,
}

impl Rank {
    /// A leader or solo takes its organization as its role, whatever combat role is given.
    ///
    /// The roles elite, leader and solo are refused, at `role`, with any other organization.
    pub fn new(
        level: Level,
        role: Role,
        organization: impl Into<OrganizationEntry>,
    ) -> Result<Self, Error> {
        let entry = organization.into();
        role.check_fits(entry.organization)?;
        Ok(Self { level, role: entry.organization.own_role().unwrap_or(role), entry })
    }

    /// The same role and organization at another level.
    pub fn at(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Its level.
    pub fn level(self) -> Level {
        self.level
    }

    /// Its role.
    pub fn role(self) -> Role {
        self.role
    }

    /// Its organization.
    pub fn organization(self) -> Organization {
        self.entry.organization
    }

    pub(crate) fn is_stamina_only(self) -> bool {
        self.entry.stamina_only
    }
}

/// "level 3 horde harrier", or "level 3 solo".
impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {} {}", self.level, self.organization().value())?;
        if self.role.is_combat() { write!(f, " {}", self.role.value()) } else { Ok(()) }
    }
}
