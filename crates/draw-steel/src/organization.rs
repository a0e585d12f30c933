//! How many of a monster it takes to threaten a hero.

use oddsmith_core::{Choice, Error, Read, Shape, Value, choice};

use crate::Role;

choice! {
    /// How many of a monster it takes to threaten a hero.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    #[non_exhaustive]
    pub enum Organization {
        /// Falls to a hit or two and fights in squads. Its EV buys four.
        Minion = "minion", "Minion";
        /// Fragile but fights on its own. About two match one hero.
        Horde = "horde", "Horde";
        /// The rank and file. One matches one hero.
        Platoon = "platoon", "Platoon";
        /// A tough individual who matches two heroes. With a combat role it deals extra damage.
        Elite = "elite", "Elite";
        /// The head of a force, with villain actions. It has no other role.
        Leader = "leader", "Leader";
        /// A whole encounter in one creature, a match for six heroes. It has no other role.
        Solo = "solo", "Solo";
    }
}

impl Organization {
    /// The role that a leader or solo always has.
    pub fn own_role(self) -> Option<Role> {
        match self {
            Self::Leader => Some(Role::Leader),
            Self::Solo => Some(Role::Solo),
            _ => None,
        }
    }

    pub(crate) fn is_leader_or_solo(self) -> bool {
        self.own_role().is_some()
    }

    pub(crate) fn deals_half_damage(self) -> bool {
        matches!(self, Self::Minion | Self::Horde)
    }

    /// How many creatures the standard damage of its abilities is meant for.
    pub fn expected_targets(self) -> i32 {
        match self {
            Self::Minion | Self::Horde | Self::Platoon => 1,
            Self::Elite | Self::Leader | Self::Solo => 2,
        }
    }
}

/// One of the eight entries of an organization menu: the six, and two "Stamina only" variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OrganizationEntry {
    pub(crate) organization: Organization,
    /// Whether the unofficial formulas take the book's Stamina factor.
    pub(crate) stamina_only: bool,
}

impl OrganizationEntry {
    /// The description of every entry, in order.
    pub const CHOICES: &[Choice] = &{
        let six = Organization::CHOICES;
        let minion = Choice::new(
            "minion-stamina",
            "Minion (Stamina only)",
            "A minion with the book's Stamina factor of 1/8. Every minion has that already, \
             except under the unofficial formulas.",
        );
        let solo = Choice::new(
            "solo-stamina",
            "Solo (Stamina only)",
            "A solo with the book's Stamina factor of 5. Every solo has that already, \
             except under the unofficial formulas.",
        );
        [six[0], six[1], six[2], six[3], six[4], six[5], minion, solo]
    };

    /// The shape of a field that holds one of these.
    pub const SHAPE: Shape = Shape::Choice(Self::CHOICES);

    /// The organization that it counts as.
    pub fn organization(self) -> Organization {
        self.organization
    }
}

impl From<Organization> for OrganizationEntry {
    fn from(organization: Organization) -> Self {
        Self { organization, stamina_only: false }
    }
}

impl Read for OrganizationEntry {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        let index = Choice::position(Self::CHOICES, value).ok_or_else(|| shape.refuse(value))?;
        Ok(match index.checked_sub(Organization::ALL.len()) {
            None => Organization::ALL[index].into(),
            Some(0) => Self { organization: Organization::Minion, stamina_only: true },
            Some(_) => Self { organization: Organization::Solo, stamina_only: true },
        })
    }
}
