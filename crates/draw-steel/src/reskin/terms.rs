//! The game's words that a reskin can swap or set.

use oddsmith_core::choice;

choice! {
    /// A type of damage.
    pub enum DamageType {
        /// Acid damage.
        Acid = "acid", "Acid";
        /// Cold damage.
        Cold = "cold", "Cold";
        /// Corruption damage.
        Corruption = "corruption", "Corruption";
        /// Fire damage.
        Fire = "fire", "Fire";
        /// Holy damage.
        Holy = "holy", "Holy";
        /// Lightning damage.
        Lightning = "lightning", "Lightning";
        /// Poison damage.
        Poison = "poison", "Poison";
        /// Psychic damage.
        Psychic = "psychic", "Psychic";
        /// Sonic damage.
        Sonic = "sonic", "Sonic";
    }
}

choice! {
    /// A condition that an ability can inflict.
    pub enum Condition {
        /// Loses Stamina on taking strenuous actions.
        Bleeding = "bleeding", "Bleeding";
        /// Does only one thing on a turn.
        Dazed = "dazed", "Dazed";
        /// Takes a bane against the source, and cannot approach it.
        Frightened = "frightened", "Frightened";
        /// Held in place until it escapes. It has no duration.
        Grabbed = "grabbed", "Grabbed";
        /// On the ground until it stands. It has no duration.
        Prone = "prone", "Prone";
        /// Cannot move, and is easier to hit.
        Restrained = "restrained", "Restrained";
        /// Has speed 2 and cannot shift.
        Slowed = "slowed", "Slowed";
        /// Takes a double bane against anyone but the source.
        Taunted = "taunted", "Taunted";
        /// Takes a bane on power rolls.
        Weakened = "weakened", "Weakened";
    }
}

choice! {
    /// A way of getting about.
    pub enum Movement {
        /// Over the ground.
        Walk = "walk", "Walk";
        /// Through the air.
        Fly = "fly", "Fly";
        /// Through water.
        Swim = "swim", "Swim";
        /// Through the earth.
        Burrow = "burrow", "Burrow";
        /// Up walls and along ceilings.
        Climb = "climb", "Climb";
        /// From place to place, without crossing what lies between.
        Teleport = "teleport", "Teleport";
    }
}

#[cfg(feature = "monsters")]
impl Condition {
    /// Whether it ends after a time, rather than by something that the target does.
    pub(super) fn has_duration(self) -> bool {
        !matches!(self, Self::Prone | Self::Grabbed)
    }

    /// Whether becoming `new` leaves it in want of a duration.
    pub(super) fn gains_duration_as(self, new: Self) -> bool {
        !self.has_duration() && new.has_duration()
    }

    /// The word that links it to its source: frightened *of* the ogre.
    pub(super) fn link(self) -> &'static str {
        match self {
            Self::Frightened => "of",
            Self::Bleeding | Self::Prone => "from",
            _ => "by",
        }
    }
}
