//! Chooses between the policies, and plays one.

use oddsmith_core::Note;

use crate::optimal::size;
use crate::sequence::{Matchup, Play};
use crate::{Advice, Attacker, Policy, greedy, optimal};

const GREEDY_SHOWN: &str = "greedyShown";

impl Policy {
    /// The policy that this attacker is really played by: greedy or optimal.
    pub(crate) fn settle(self, attacker: &Attacker) -> Self {
        match self {
            Self::OptimalIfQuick if size::size(attacker) <= size::QUICK => Self::Optimal,
            Self::OptimalIfQuick => Self::Greedy,
            settled => settled,
        }
    }

    pub(crate) fn play(self, matchup: &Matchup) -> (Play, Option<Advice>) {
        if self.settle(matchup.attacker) == Self::Optimal {
            optimal::play(matchup)
        } else {
            (greedy::play(matchup), None)
        }
    }

    /// The codes of what a reader must know when this was asked for and `used` was played.
    pub(crate) fn warnings(self, used: Self) -> Vec<&'static str> {
        let fell_back = self == Self::OptimalIfQuick && used == Self::Greedy;
        Vec::from_iter(fell_back.then_some(GREEDY_SHOWN))
    }
}

/// Says that best play was too slow to show, and whether it can be had on request.
pub(crate) fn greedy_shown(optimal_available: bool) -> Note {
    let offer = if optimal_available {
        "Set token play to \"optimal\" to wait for best play."
    } else {
        "Best play needs fewer dice or tokens."
    };
    let sentence = format!(
        "There are too many dice and tokens to find best play at once, so these odds are for \
         rerolling misses. {offer}"
    );
    Note::new(GREEDY_SHOWN, sentence).with("optimalAvailable", optimal_available)
}
