//! The `combat` scenario: two units fight round after round until one breaks or is wiped out.
//!
//! The state of a combat is the Health Points that each unit has lost. A `round` leads from one
//! state to a `grid` of others, and `chain` follows those to the end, `by_state` or `by_round`.
//! Every cell has four `lanes`, so each pass plays a round from four starts. The `board` plays
//! each step of it row by row, or in `patches` if the spread is wide.

mod board;
mod by_round;
mod by_state;
mod calendar;
mod chain;
mod check;
mod engagements;
mod exchange;
mod explain;
mod formation;
mod grid;
mod lanes;
mod ledger;
mod patches;
mod referee;
mod replies;
mod report;
mod round;
mod score;
mod sides;
mod steps;
mod strike;
mod strips;
#[cfg(test)]
mod tests;
mod unit;
mod verdict;
mod volley;
mod waiting;

use oddsmith_core::{Explanation, Field, Job, Measure, Shape, Step, choice, record};

use crate::charge::Charge;
use crate::matchup::{Party, Setting, Situation};
use crate::profile::UnitProfile;
use crate::ruleset::Ruleset;
use report::CombatReport;
use sides::{BySide, Role};

choice! {
    /// The side of the defender that is engaged.
    pub enum Facing {
        /// Face to face.
        Front = "front", "Front";
        /// The attacker scores more, and the defender loses its supporting attacks and Parry.
        Flank = "flank", "Flank";
        /// As the flank, for a higher score still.
        Rear = "rear", "Rear";
    }
}

record! {
    /// Two units in combat.
    pub struct Combat {
        /// The unit that starts the combat. It always fights to its front.
        pub attacker: UnitProfile = Field::new("attacker", "Attacker", UnitProfile::SHAPE),
        /// The unit that it meets.
        pub defender: UnitProfile = Field::new("defender", "Defender", UnitProfile::SHAPE),
        /// The attacker charges in the first round.
        pub charging: bool = Field::flag("charging", "Charging").or_on(),
        /// The side of the defender that is engaged.
        pub facing: Facing = Field::new("facing", "Facing", Facing::SHAPE).lever(),
        /// The roll that the charge must make first. If it falls short, nobody fights.
        pub charge: Option<Charge> = Field::new("charge", "Charge roll", Charge::SHAPE).unset("Always arrives"),
        /// Stop after this many rounds. 200 means to the end.
        pub rounds: usize = Field::new("rounds", "Rounds", Shape::whole(1, 200)).or(200),
        /// Which edition's tables and rules apply.
        pub ruleset: Ruleset = Ruleset::FIELD,
    }
    checked by Combat::check
}

/// The first round has rules of its own. All later ones are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Timing {
    First,
    Later,
}

impl Combat {
    fn profiles(&self) -> BySide<&UnitProfile> {
        BySide { attacker: &self.attacker, defender: &self.defender }
    }

    /// What bears on the strikes of `role`, before Fear and Steadfast.
    fn setting(&self, role: Role, timing: Timing) -> Setting {
        let attackers = match timing {
            Timing::First if self.charging => Situation::Charging,
            Timing::First => Situation::First,
            Timing::Later => Situation::Later,
        };
        let (situation, defender) = match role {
            Role::Attacker => (attackers, Party::Target),
            Role::Defender => (attackers.opposite(), Party::Striker),
        };
        let flanked = (self.facing != Facing::Front).then_some(defender);
        Setting { ruleset: self.ruleset, situation, flanked, ..Setting::default() }
    }
}

impl Job for Combat {
    const KIND: &'static str = "ninth-age/combat";
    const ABOUT: &'static str = "If these two units fight, which one breaks, and when?";
    const MEASURES: &'static [Measure] = explain::MEASURES;
    type Report = CombatReport;

    fn evaluate(&self) -> CombatReport {
        CombatReport::new(self, chain::allowance(self), None)
    }

    fn steps(&self, report: &CombatReport) -> Vec<Step> {
        steps::steps(self, report)
    }

    fn explain(&self, report: &CombatReport, _: Option<&str>) -> Explanation {
        explain::explain(self, report)
    }
}
