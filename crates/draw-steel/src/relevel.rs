//! How each number moves when a monster changes level, role or organization.

use oddsmith_core::choice;

use crate::calculators::{self, Attack, Formulas, potency_bonus};
use crate::{Organization, Rank};

choice! {
    /// How the new numbers are found.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    pub enum Method {
        /// Moves each number along the ladder of published monsters, and keeps what makes this
        /// one stronger or weaker than the rest.
        Offset = "offset", "Keep its quirks";
        /// Overwrites the numbers with those of a typical published monster.
        Replace = "replace", "Standard numbers";
        /// Overwrites the numbers by the formulas in the book.
        Book = "book", "Book formulas";
        /// Overwrites the numbers by unofficial formulas, with tougher minions and solos and lower
        /// characteristics than the book's.
        Design = "design", "Unofficial formulas";
    }
}

choice! {
    /// Whether a re-level can be used as it comes.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    pub enum Status {
        /// The change is small enough for the formulas to be trusted.
        Ready = "ready", "Ready to apply";
        /// The level moves by 5 or more or ends above 11, or the organization changes.
        Review = "review", "Manual review advised";
    }
}

impl Method {
    /// The formulas that it works from.
    pub fn formulas(self) -> Formulas {
        match self {
            Self::Offset | Self::Replace => Formulas::Ladder,
            Self::Book => Formulas::Book,
            Self::Design => Formulas::Design,
        }
    }
}

/// One monster's move from an old rank to a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relevel {
    /// Where it starts.
    pub old: Rank,
    /// Where it ends.
    pub new: Rank,
    /// How the new numbers are found.
    pub method: Method,
    /// Whether a method that overwrites Stamina adds extra Stamina.
    pub extra_stamina: bool,
    /// The monster's highest characteristic, if it has any.
    pub highest_score: Option<i32>,
}

/// An ability's damage, with all that decides how it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    pub(crate) tiers: [i32; 3],
    pub(crate) attack: Attack,
    /// The target rolls, so tier 1 hurts most.
    pub(crate) reactive: bool,
    pub(crate) signature: bool,
}

impl Relevel {
    /// Whether the result can be used as it comes.
    pub fn status(&self) -> Status {
        if self.concerns().next().is_some() { Status::Review } else { Status::Ready }
    }

    /// Why the status is [`Status::Review`], as note codes and sentences.
    pub(crate) fn concerns(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let distance = (self.new.level().get() - self.old.level().get()).abs();
        [
            (distance >= 5, "largeStep", "The level moves by 5 or more."),
            (self.new.level().is_extrapolated(), "extrapolated", EXTRAPOLATED),
            (self.reorganizes(), "reorganized", "The organization changes."),
        ]
        .into_iter()
        .filter_map(|(applies, code, sentence)| applies.then_some((code, sentence)))
    }

    /// The new encounter value.
    pub fn ev(&self, ev: i32) -> i32 {
        let standard = |rank: Rank, _| calculators::ev(rank.level(), rank.organization());
        if self.overwrites() || self.reorganizes() {
            self.standard(standard)
        } else {
            self.shift(ev, standard)
        }
    }

    pub(crate) fn stamina(&self, stamina: i32) -> i32 {
        let tough = |rank, formulas| {
            calculators::stamina(rank, formulas) + calculators::extra_stamina(rank)
        };
        let extra = if self.overwrites() {
            self.extra_stamina
        } else {
            self.old.organization() != Organization::Minion
                && stamina == tough(self.old, self.method.formulas())
        };
        if extra {
            self.standard(tough)
        } else if self.overwrites() || self.reorganizes() {
            self.standard(calculators::stamina)
        } else {
            self.shift(stamina, calculators::stamina)
        }
    }

    pub(crate) fn free_strike(&self, damage: i32) -> i32 {
        if self.overwrites() {
            self.standard(calculators::free_strike)
        } else {
            self.shift(damage, calculators::free_strike)
        }
    }

    pub(crate) fn score(&self, score: i32) -> i32 {
        if score > 0 { (score + self.step()).clamp(0, score.max(5)) } else { score }
    }

    pub(crate) fn potency(&self, potency: i32) -> i32 {
        match self.step() + self.potency_bonus_change() {
            0 => potency,
            change => (potency + change).clamp(0, 6),
        }
    }

    #[cfg(feature = "monsters")]
    pub(crate) fn roll_bonus(&self, bonus: i32) -> i32 {
        match self.step() {
            0 => bonus,
            step => (bonus + step).max(0),
        }
    }

    pub(crate) fn damage(&self, damage: Damage) -> [i32; 3] {
        let turned = |[first, second, third]: [i32; 3]| {
            if damage.reactive { [third, second, first] } else { [first, second, third] }
        };
        let tiers = turned(damage.tiers);
        let standard = |rank| calculators::damage(rank, damage.attack, self.method.formulas());
        let new = standard(self.new);
        turned(if damage.signature && self.overwrites() {
            [0, 1, 2].map(|tier| if tiers[tier] == 0 { 0 } else { new[tier] })
        } else {
            shift_tiers(tiers, standard(self.old), new)
        })
    }

    /// How far the characteristics move.
    pub(crate) fn step(&self) -> i32 {
        let standard = calculators::characteristic(self.old, self.method.formulas());
        let from = self.highest_score.filter(|_| self.overwrites()).unwrap_or(standard);
        self.standard(calculators::characteristic) - from
    }

    pub(crate) fn potency_bonus_change(&self) -> i32 {
        self.standard(potency_bonus) - potency_bonus(self.old, self.method.formulas())
    }

    pub(crate) fn reorganizes(&self) -> bool {
        self.old.organization() != self.new.organization()
    }

    pub(crate) fn shift(&self, value: i32, calculator: impl Fn(Rank, Formulas) -> i32) -> i32 {
        shift(value, calculator(self.old, self.method.formulas()), self.standard(&calculator))
    }

    fn overwrites(&self) -> bool {
        self.method != Method::Offset
    }

    fn standard(&self, calculator: impl Fn(Rank, Formulas) -> i32) -> i32 {
        calculator(self.new, self.method.formulas())
    }
}

pub(crate) const EXTRAPOLATED: &str =
    "No published monster is above level 11, so these numbers extend the pattern untested.";

/// Keeps a value's lead over the standard, or its share of the standard if it is below.
fn shift(value: i32, old: i32, new: i32) -> i32 {
    match value {
        ..=0 => value,
        _ if value < old => ((2 * value * new + old) / (2 * old)).max(1),
        _ => value + new - old,
    }
}

fn shift_tiers(tiers: [i32; 3], old: [i32; 3], new: [i32; 3]) -> [i32; 3] {
    let flat = tiers == [tiers[0]; 3];
    let mut moved = [0, 1, 2].map(|tier| {
        let guide = if flat { 0 } else { tier };
        shift(tiers[tier], old[guide], new[guide])
    });
    for tier in 1..3 {
        if tiers[tier] >= tiers[tier - 1] {
            moved[tier] = moved[tier].max(moved[tier - 1]);
        }
    }
    moved
}
