//! What a rule does, in words.

use oddsmith_core::words;

use super::clause::{Clause, Effect, Guard, Subject};
use super::modifier::{Change, Modifier};
use super::structured::{Bound, Reroll, Side, When};

/// "On its attacks, when charging: Strength +2.", with a sentence for each side that it acts on.
pub(super) fn sentences(clauses: &[Clause]) -> String {
    let sentence = |side: Side| {
        let own: Vec<_> = clauses.iter().filter(|clause| clause.side == side).collect();
        let when = match own.first()?.guard {
            Guard::When(When::FirstRound) => ", in the first round",
            Guard::When(When::Charging) => ", when charging",
            Guard::When(When::Charged) => ", when charged",
            _ => "",
        };
        let effects: Vec<_> = own.iter().map(|clause| clause.effect.phrase()).collect();
        Some(format!("On {}{when}: {}.", side.label().to_ascii_lowercase(), effects.join("; ")))
    };
    Side::ALL.iter().copied().filter_map(sentence).collect::<Vec<_>>().join(" ")
}

impl Subject {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Attacks => "Attacks",
            Self::OffensiveSkill => "Offensive Skill",
            Self::Strength => "Strength",
            Self::ArmorPenetration => "Armor Penetration",
            Self::Agility => "Agility",
            Self::DefensiveSkill => "Defensive Skill",
            Self::Resilience => "Resilience",
            Self::Armor => "Armor",
            Self::Hit => "to-hit roll",
            Self::Wound => "to-wound roll",
            Self::ArmorSave => "armor save",
            Self::Aegis => "Aegis save",
            Self::Regeneration => "Regeneration save",
        }
    }
}

impl Effect {
    /// The effect as the end of a sentence, without its full stop.
    pub(crate) fn phrase(self) -> String {
        match self {
            Self::Grant(ability) => {
                let (first, rest) = ability.help().trim_end_matches('.').split_at(1);
                first.to_ascii_lowercase() + rest
            }
            Self::Reroll(roll, Reroll::Failed) => format!("reroll failed {}s", roll.name()),
            Self::Reroll(roll, Reroll::Ones) => format!("reroll {}s of 1", roll.name()),
            Self::Reroll(roll, Reroll::Successful) => format!("reroll successful {}s", roll.name()),
            Self::Modify(subject, modifier) => modifier.phrase(subject),
        }
    }
}

impl Modifier {
    fn phrase(self, subject: Subject) -> String {
        let (name, roll) = (subject.name(), subject.is_roll());
        let plus = if roll { "+" } else { "" };
        let number = if roll { format!("the number for the {name}") } else { name.to_owned() };
        let change = match self.change {
            Change::Automatic => format!("the {name} passes automatically"),
            Change::Forbid => format!("the {name} cannot pass"),
            Change::Set(value) => format!("{number} is set to {value}{plus}"),
            Change::Scale(halves, 2) => format!("{number} × {}", halved(halves)),
            Change::Scale(_, halves) => format!("{number} ÷ {}", halved(halves)),
            Change::Add(0) if self.limit.is_some() => format!("{number} is"),
            Change::Add(amount) if roll => {
                let way = if amount < 0 { "easier" } else { "harder" };
                format!("the {name} is {} {way}", amount.unsigned_abs())
            }
            Change::Add(amount) => format!("{name} {}", words::signed(amount.into())),
        };
        let Some((bound, limit)) = self.limit else { return change };
        let than = if bound == Bound::Max { "better" } else { "worse" };
        let but = if self.change == Change::Add(0) { " never" } else { ", to no" };
        format!("{change}{but} {than} than {limit}{plus}")
    }
}

fn halved(halves: u8) -> String {
    words::decimal(f64::from(halves) / 2.0, usize::from(halves % 2))
}
