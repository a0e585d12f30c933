//! Modifier priority: set, multiply and divide, add, then always and never.

use super::structured::{Bound, ModifierValue, Operation, RuleModifier};
use crate::roll::Target;

/// The most restricted modifiers on one value. Every order of them is tried.
pub(crate) const MOST_RESTRICTED: usize = 6;

/// A product stops growing here, far past any number that changes a roll.
const VAST: u128 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Set(u8),
    /// The roll passes without a die.
    Automatic,
    /// The roll cannot pass.
    Forbid,
    /// Multiplies by the first number and divides by the second.
    Scale(u8, u8),
    Add(i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modifier {
    pub(crate) change: Change,
    pub(crate) limit: Option<(Bound, u8)>,
}

/// Which way a number is bad for its owner.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Worse {
    /// A target number.
    Higher,
    /// A stat.
    Lower,
}

/// A stat after its modifiers. It is never below 0.
pub(crate) fn modified_stat(base: i64, modifiers: impl Iterator<Item = Modifier> + Clone) -> i64 {
    modified(base, modifiers, Worse::Lower).max(0)
}

/// A target number after its modifiers, as `settle` reads it.
pub(crate) fn modified_roll(
    base: i64,
    modifiers: impl Iterator<Item = Modifier> + Clone,
    settle: fn(i64) -> Target,
) -> Target {
    let any = |test: fn(Change) -> bool| modifiers.clone().any(|modifier| test(modifier.change));
    if any(|change| change == Change::Forbid) {
        Target::None
    } else if any(|change| change == Change::Automatic)
        && !any(|change| matches!(change, Change::Set(_)))
    {
        Target::Auto
    } else {
        settle(modified(base, modifiers, Worse::Higher))
    }
}

fn modified(base: i64, modifiers: impl Iterator<Item = Modifier>, worse: Worse) -> i64 {
    let (mut set, mut times, mut over, mut sum) = (None, 1_u128, 1_u128, 0);
    let (mut factors, mut additions, mut hard_limits) = (Vec::new(), Vec::new(), Vec::new());
    for Modifier { change, limit } in modifiers {
        match (change, limit) {
            (Change::Set(value), _) => {
                set = set.into_iter().chain([value.into()]).reduce(|a, b| worse.of(a, b));
            }
            (Change::Automatic | Change::Forbid, _) => {}
            (Change::Scale(up, down), None) => {
                times = times.saturating_mul(up.into());
                over = over.saturating_mul(down.into());
            }
            (Change::Add(amount), None) => sum += i64::from(amount),
            (Change::Add(0), Some(limit)) => hard_limits.push(limit),
            (Change::Scale(up, down), Some(limit)) => {
                factors.push(Restricted { times: up, over: down, plus: 0, limit });
            }
            (Change::Add(plus), Some(limit)) => {
                additions.push(Restricted { times: 1, over: 1, plus, limit });
            }
        }
    }

    let mut value = set.unwrap_or(base);
    if times != over {
        value = times.saturating_mul(value as u128).div_ceil(over).min(VAST) as i64;
    }
    value = in_worst_order(value, &mut factors, worse) + sum;
    value = in_worst_order(value, &mut additions, worse);
    for bound in [Bound::Min, Bound::Max] {
        for &(_, limit) in hard_limits.iter().filter(|limit| limit.0 == bound) {
            value = worse.held(value, bound, limit.into());
        }
    }
    value
}

/// A factor or an addition whose limit holds back only itself.
#[derive(Clone, Copy)]
struct Restricted {
    times: u8,
    over: u8,
    plus: i8,
    limit: (Bound, u8),
}

impl Restricted {
    fn apply(self, old: i64, worse: Worse) -> i64 {
        let rounded_up = -(-old * i64::from(self.times)).div_euclid(self.over.into());
        let (bound, limit) = (self.limit.0, i64::from(self.limit.1));
        let limit = if worse.is_floor(bound) { limit.min(old) } else { limit.max(old) };
        worse.held(rounded_up + i64::from(self.plus), bound, limit)
    }
}

fn in_worst_order(value: i64, modifiers: &mut [Restricted], worse: Worse) -> i64 {
    let count = modifiers.len();
    let starting_with = |index| {
        modifiers.swap(0, index);
        let result = in_worst_order(modifiers[0].apply(value, worse), &mut modifiers[1..], worse);
        modifiers.swap(0, index);
        result
    };
    (0..count).map(starting_with).reduce(|a, b| worse.of(a, b)).unwrap_or(value)
}

impl Worse {
    fn of(self, a: i64, b: i64) -> i64 {
        if self == Self::Higher { a.max(b) } else { a.min(b) }
    }

    /// `max` names the best value allowed, which for a target number is the lowest.
    fn is_floor(self, bound: Bound) -> bool {
        (bound == Bound::Max) == (self == Self::Higher)
    }

    fn held(self, value: i64, bound: Bound, limit: i64) -> i64 {
        if self.is_floor(bound) { value.max(limit) } else { value.min(limit) }
    }
}

impl Modifier {
    /// One step easier to wound, though never easier than 3+.
    pub(crate) const PRESSING: Self =
        Self { change: Change::Add(-1), limit: Some((Bound::Max, 3)) };

    pub(crate) const fn free(change: Change) -> Self {
        Self { change, limit: None }
    }
}

impl RuleModifier {
    pub(super) fn modifier(&self) -> Modifier {
        let change = match (self.operation, self.value) {
            (_, ModifierValue::Auto) => Change::Automatic,
            (Operation::Add, ModifierValue::Number(amount)) => Change::Add(amount as i8),
            (Operation::Multiply, ModifierValue::Number(by)) => Change::Scale((by * 2.0) as u8, 2),
            (Operation::Divide, ModifierValue::Number(by)) => Change::Scale(2, (by * 2.0) as u8),
            (Operation::Set, ModifierValue::Number(0.0)) if self.changes_roll() => Change::Forbid,
            (Operation::Set, ModifierValue::Number(value)) => Change::Set(value as u8),
        };
        Modifier { change, limit: self.restriction.as_ref().map(|it| (it.bound, it.value)) }
    }
}
