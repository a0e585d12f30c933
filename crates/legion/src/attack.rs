//! One attack pool against one unit.

use oddsmith_core::{Error, Explanation, Field, Job, Measure, Step, record};

use crate::optimal::size;
use crate::sequence::Matchup;
use crate::{AttackReport, Attacker, Defender, Options, Policy, explain, measures};

record! {
    /// One attack pool against one defending unit.
    pub struct Attack {
        /// The rulebook and the attacker's style of play.
        pub options: Options = Field::inline(Options::SHAPE),
        /// The attacking unit and its pool.
        pub attacker: Attacker = Field::new("attacker", "Attacker", Attacker::SHAPE),
        /// The defending unit.
        pub defender: Defender = Field::new("defender", "Defender", Defender::SHAPE),
    }
    checked by Attack::check
}

impl Attack {
    pub(crate) fn matchup(&self) -> Matchup<'_> {
        let Defender { unit, tokens, keywords } = self.defender;
        Matchup { ruleset: self.options.ruleset, attacker: &self.attacker, unit, tokens, keywords }
    }

    fn check(&self) -> Result<(), Error> {
        if self.options.policy == Policy::Optimal { size::check([&self.attacker]) } else { Ok(()) }
    }
}

impl Job for Attack {
    const KIND: &'static str = "legion/attack";
    const ABOUT: &'static str = "How many wounds does one attack deal?";
    const MEASURES: &'static [Measure] = &[
        measures::WOUNDS,
        measures::HITS,
        measures::CRITS,
        measures::SUCCESSES,
        measures::POINTS_PER_WOUND,
        measures::POINTS_PER_SUCCESS,
        measures::MODELS_DEFEATED,
        measures::UNIT_DEFEATED,
        measures::ATTACKER_WOUNDS,
    ];

    type Report = AttackReport;

    fn evaluate(&self) -> AttackReport {
        AttackReport::of(&self.matchup(), self.options.policy)
    }

    fn steps(&self, report: &AttackReport) -> Vec<Step> {
        explain::steps(&self.matchup(), report)
    }

    fn explain(&self, report: &AttackReport, _: Option<&str>) -> Explanation {
        explain::attack(&self.matchup(), report)
    }
}
