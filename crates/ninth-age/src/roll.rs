//! One d6 against a target number, with its rerolls.

use std::fmt;

use oddsmith_core::{Choice, Error, Read, Shape, Value, choice};
use serde::{Serialize, Serializer};

/// What a d6 needs in order to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// It passes without a roll.
    Auto,
    /// This face or more, from 2 to 6.
    Face(u8),
    /// It fails without a roll.
    None,
}

choice! {
    /// Which failed dice are rolled again.
    pub enum FailureReroll {
        /// Failures stand.
        None = "none", "None";
        /// Dice that show a 1 are rolled again.
        Ones = "1s", "1s";
        /// Every failure is rolled again.
        All = "all", "All";
    }
}

choice! {
    /// Which passed dice are rolled again.
    pub enum SuccessReroll {
        /// Successes stand.
        None = "none", "None";
        /// Dice that show a 6 are rolled again.
        Sixes = "6s", "6s";
        /// Every success is rolled again.
        All = "all", "All";
    }
}

/// A target with its rerolls. A die is rolled again once at most, and the new face stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// What the die needs.
    pub target: Target,
    /// Which failures are rolled again.
    pub failures: FailureReroll,
    /// Which successes are rolled again.
    pub successes: SuccessReroll,
}

/// Two throws of a d6 have this many outcomes. Counting them keeps ties and zeroes exact.
const WAYS: u8 = 36;

impl Target {
    const AUTO: Choice = Choice::new("auto", "Auto", "Passes without a roll.");
    const NONE: Choice = Choice::new("none", "None", "Fails without a roll.");

    /// The shape of a field that holds one of these.
    pub const SHAPE: Shape = Shape::Target(&[Self::AUTO, Self::NONE]);
}

impl Roll {
    pub(crate) const AUTO: Self = Self { target: Target::Auto, ..Self::NONE };
    pub(crate) const NONE: Self = Self {
        target: Target::None,
        failures: FailureReroll::None,
        successes: SuccessReroll::None,
    };

    pub(crate) fn passes(self) -> f64 {
        chance(self.ways())
    }

    pub(crate) fn fails(self) -> f64 {
        chance(WAYS - self.ways())
    }

    /// The chance of passing with a final face of `least` or more. Only a rolled die has a face.
    pub(crate) fn passes_on(self, least: u8) -> f64 {
        chance(self.ways_from(least))
    }

    fn ways(self) -> u8 {
        if self.target == Target::Auto { WAYS } else { self.ways_from(2) }
    }

    fn ways_from(self, least: u8) -> u8 {
        let Target::Face(needed) = self.target else { return 0 };
        let wanted = 7 - needed.max(least);
        let failures = match self.failures {
            FailureReroll::None => 0,
            FailureReroll::Ones => 1,
            FailureReroll::All => needed - 1,
        };
        let successes = match self.successes {
            SuccessReroll::None => 0,
            SuccessReroll::Sixes => 1,
            SuccessReroll::All => 7 - needed,
        };
        6 * wanted.saturating_sub(successes) + (failures + successes) * wanted
    }
}

fn chance(ways: u8) -> f64 {
    f64::from(ways) / f64::from(WAYS)
}

impl Read for Target {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match value.as_str() {
            Some(word) if Self::AUTO.matches(word) => Ok(Self::Auto),
            Some(word) if Self::NONE.matches(word) => Ok(Self::None),
            _ => u8::read(value, shape).map(Self::Face),
        }
    }
}

impl Serialize for Target {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Auto => to.serialize_str(Self::AUTO.value),
            Self::Face(face) => to.serialize_u8(face),
            Self::None => to.serialize_str(Self::NONE.value),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("automatic"),
            Self::Face(face) => write!(f, "{face}+"),
            Self::None => f.write_str("none"),
        }
    }
}

/// "3+", or "3+, rerolling 1s and successes".
impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.target.fmt(f)?;
        let failures = match self.failures {
            FailureReroll::None => None,
            FailureReroll::Ones => Some("1s"),
            FailureReroll::All => Some("failures"),
        };
        let successes = match self.successes {
            SuccessReroll::None => None,
            SuccessReroll::Sixes => Some("6s"),
            SuccessReroll::All => Some("successes"),
        };
        if let Target::Face(_) = self.target {
            let rerolled = failures.into_iter().chain(successes);
            for (lead, dice) in [", rerolling", " and"].into_iter().zip(rerolled) {
                write!(f, "{lead} {dice}")?;
            }
        }
        Ok(())
    }
}
