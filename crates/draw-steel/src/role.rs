//! What a monster does in a fight.

use oddsmith_core::{Error, choice};

use crate::Organization;

choice! {
    /// What a monster does in a fight. It sets the modifiers to Stamina and damage.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    #[non_exhaustive]
    pub enum Role {
        /// Hides, then strikes hard at whoever is least protected. Middling Stamina, extra damage.
        Ambusher = "ambusher", "Ambusher";
        /// Shoots from a long way off and folds when caught. Low Stamina, extra damage.
        Artillery = "artillery", "Artillery";
        /// Wades in, hits hard and takes a long time to bring down. High Stamina, extra damage.
        Brute = "brute", "Brute";
        /// Moves heroes about and reshapes the ground they stand on. Low Stamina.
        Controller = "controller", "Controller";
        /// Draws the heroes' attacks away from its allies and soaks them up. High Stamina.
        Defender = "defender", "Defender";
        /// Darts in, strikes and is gone before the answer comes. Middling Stamina.
        Harrier = "harrier", "Harrier";
        /// Wears heroes down with conditions and curses. Low Stamina.
        Hexer = "hexer", "Hexer";
        /// Carries a rider, and the pair are worse than either alone. Middling Stamina.
        Mount = "mount", "Mount";
        /// Heals its allies, strengthens them or lets them act again. Middling Stamina.
        Support = "support", "Support";
        /// An elite with no combat role. It needs the elite organization.
        Elite = "elite", "Elite";
        /// Commands the others and has villain actions. It needs the leader organization.
        Leader = "leader", "Leader";
        /// Fights the whole party alone. It needs the solo organization.
        Solo = "solo", "Solo";
    }
}

impl Role {
    /// Whether it is one of the nine roles that any minion, horde, platoon or elite may have.
    pub fn is_combat(self) -> bool {
        self.organization().is_none()
    }

    /// The only organization that may have this role, for the three that are named after one.
    pub(crate) fn organization(self) -> Option<Organization> {
        match self {
            Self::Elite => Some(Organization::Elite),
            Self::Leader => Some(Organization::Leader),
            Self::Solo => Some(Organization::Solo),
            _ => None,
        }
    }

    /// Whether a monster of this organization may be given the role.
    pub fn fits(self, organization: Organization) -> bool {
        self.organization().is_none_or(|needed| needed == organization)
    }

    pub(crate) fn check_fits(self, organization: Organization) -> Result<(), Error> {
        if self.fits(organization) {
            return Ok(());
        }
        let (role, found) = (self.value(), organization.value());
        let problem = format!(
            "the role \"{role}\" needs the organization \"{role}\", not \"{found}\"; \
             change the organization, or pick a combat role such as \"brute\""
        );
        Err(Error::at("role", problem))
    }

    pub(crate) fn stamina_modifier(self) -> i32 {
        match self {
            Self::Elite => 0,
            Self::Artillery | Self::Controller | Self::Hexer => 10,
            Self::Ambusher | Self::Harrier | Self::Mount | Self::Support => 20,
            Self::Brute | Self::Defender | Self::Leader | Self::Solo => 30,
        }
    }

    pub(crate) fn damage_modifier(self) -> i32 {
        match self {
            Self::Solo => 2,
            Self::Ambusher | Self::Artillery | Self::Brute | Self::Elite | Self::Leader => 1,
            _ => 0,
        }
    }
}
