//! Special rules. Library rules and a player's own both come down to clauses.

mod clause;
mod library;
mod modifier;
mod structured;
mod wording;

use oddsmith_core::{Error, Read, Record, Shape, Value, words};

pub(crate) use clause::{Clause, Effect, Guard, Subject};
pub(crate) use library::RuleSet;
pub use library::{LibraryRule, RuleGroup};
pub(crate) use modifier::{Change, MOST_RESTRICTED, Modifier, modified_roll, modified_stat};
pub use structured::{
    Bound, EffectType, ModifierValue, Operation, Phase, Reroll, Restriction, RuleEffect,
    RuleModifier, Saves, Side, Special, SpecialRule, Stat, When,
};

/// One entry of a profile's `specialRules`.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleEntry {
    /// A rule given by its name.
    Library(LibraryRule),
    /// A rule that the player has spelt out.
    Custom(CustomRule),
}

/// A structured rule, ready to act.
#[derive(Clone, Debug, PartialEq)]
pub struct CustomRule {
    pub(crate) name: String,
    pub(crate) clauses: Vec<Clause>,
    /// Whether it has a condition that the player may expect to be tested.
    pub(crate) conditional: bool,
}

impl RuleEntry {
    /// The shape of one entry.
    pub const SHAPE: Shape = Shape::Either(&[LibraryRule::SHAPE, SpecialRule::SHAPE]);

    /// Its name on a card.
    pub fn name(&self) -> &str {
        match self {
            Self::Library(rule) => rule.label(),
            Self::Custom(rule) => &rule.name,
        }
    }

    /// What it does, in a sentence or two.
    pub fn effect(&self) -> String {
        match self {
            Self::Library(rule) => rule.effect().to_owned(),
            Self::Custom(rule) => wording::sentences(&rule.clauses),
        }
    }
}

impl Read for RuleEntry {
    fn read(value: &Value, _: &Shape) -> Result<Self, Error> {
        match value {
            Value::String(name) => LibraryRule::named(name).map(Self::Library).ok_or_else(|| {
                let names = LibraryRule::ALL.iter().map(|rule| rule.value());
                let cure = match words::nearest(name, names) {
                    Some(nearest) => format!("did you mean \"{nearest}\"?"),
                    None => "spell it out as a structured rule".to_owned(),
                };
                Error::new(format!("the library has no rule {}; {cure}", words::quoted(name)))
            }),
            Value::Object(_) => {
                SpecialRule::from_draft(value).map(|rule| Self::Custom(rule.into()))
            }
            _ => Err(Error::new(format!(
                "expected a rule's name or a structured rule, found {}",
                words::found(value)
            ))),
        }
    }
}

impl From<SpecialRule> for CustomRule {
    fn from(rule: SpecialRule) -> Self {
        let condition = rule.condition.as_deref().unwrap_or_default();
        Self {
            name: crate::wording::name_or(rule.name.as_deref(), "Custom rule"),
            clauses: rule.clauses(),
            conditional: !condition.is_empty() && !rule.is_divine_attacks(),
        }
    }
}
