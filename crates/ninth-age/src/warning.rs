//! Results that may surprise a player.

use std::ops::{BitOr, BitOrAssign};

use oddsmith_core::{Note, choice};
use serde::{Serialize, Serializer};

// Reports list the codes in this order, which must stay alphabetical.
choice! {
    /// Something that a player should check before trusting a result.
    pub(crate) enum Warning {
        /// An automatic hit or wound rolls no die, so it cannot set off poison, Fury or Lethal
        /// Strike.
        AutoNoTrigger = "autoNoTrigger", "Nothing is triggered";
        /// A rule's condition is only a reminder: the rule was applied whether or not it is met.
        ConditionIgnored = "conditionIgnored", "Condition ignored";
        /// A to-wound modifier was read as a change to Strength. To change the number needed
        /// instead, set its stat to "roll".
        ReadAsStrength = "readAsStrength", "Read as Strength";
        /// The standard ruleset denies Aegis against Divine Attacks and Regeneration against
        /// Magical Attacks. The rulebook allows that save: choose 2e or 3e to follow it.
        SaveDiffers = "saveDiffers", "The rulebook allows this save";
        /// At this skill difference the rulebook needs another number to hit than the standard
        /// ruleset does. Choose 2e or 3e to follow it.
        ToHitDiffers = "toHitDiffers", "The rulebook hits on another number";
    }
}

/// A set of warnings. It serializes as their sorted codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Warnings(u8);

impl Warning {
    pub(crate) fn when(self, due: bool) -> Warnings {
        Warnings(u8::from(due) << self as u8)
    }
}

impl Warnings {
    fn iter(self) -> impl Iterator<Item = Warning> {
        Warning::ALL.iter().copied().filter(move |&warning| self.0 >> warning as u8 & 1 == 1)
    }

    pub(crate) fn notes(self) -> Vec<Note> {
        self.iter().map(|warning| Note::new(warning.value(), warning.help())).collect()
    }
}

impl BitOr for Warnings {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Warnings {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Serialize for Warnings {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}
