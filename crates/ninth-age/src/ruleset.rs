//! The editions of the rules.

use oddsmith_core::{Field, Note, choice};

choice! {
    /// Which edition's tables and rules apply.
    pub enum Ruleset {
        /// Second-edition combat with a simpler to-hit table. Divine Attacks deny Aegis, and
        /// Magical Attacks deny Regeneration.
        Standard = "standard", "Standard";
        /// The second-edition rulebook.
        Second = "2e", "2nd edition";
        /// The third edition's to-hit table, combat score and Steadfast. All else is second
        /// edition.
        Third = "3e", "3rd edition (partial)";
    }
}

impl Ruleset {
    pub(crate) const FIELD: Field = Field::new("ruleset", "Ruleset", Self::SHAPE);

    /// The face that hits, by Offensive Skill less Defensive Skill.
    pub(crate) fn to_hit(self, difference: i64) -> i64 {
        match (self, difference) {
            (_, 5..) | (Self::Second | Self::Third, 4) => 2,
            (_, 1..) => 3,
            (_, -3..) | (Self::Standard, -4) => 4,
            (Self::Second, ..=-8) => 6,
            _ => 5,
        }
    }

    pub(crate) fn caveat(self) -> Option<Note> {
        let sentence = "Third edition is partial: it changes the to-hit table, combat score and \
            Steadfast, and keeps second-edition weapons, Fear, support and rank widths.";
        (self == Self::Third).then(|| Note::new("partialRuleset", sentence))
    }
}
