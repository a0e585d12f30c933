//! Fields that hold a number or dice.

use std::ops::Deref;

use oddsmith_core::{Error, Read, Shape, Value, words};
use oddsmith_dice::{Expression, ParseError};

/// A number or a dice expression, within its field's limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount(Expression);

impl Amount {
    pub(crate) const ONE: Self = Self(Expression::fixed(1));
}

impl Deref for Amount {
    type Target = Expression;

    fn deref(&self) -> &Expression {
        &self.0
    }
}

impl Read for Amount {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        let parsed = match value {
            Value::String(text) => text.parse(),
            _ => u16::read(value, &Shape::whole(0, u16::MAX.into()))
                .map(Expression::fixed)
                .or(Err(ParseError::Form)),
        };
        match (parsed, shape) {
            (Ok(dice), &Shape::Dice { max }) if dice.max() <= max => Ok(Self(dice)),
            (Err(wanted @ (ParseError::Sides | ParseError::Count)), _) => {
                Err(Error::new(format!("expected {wanted}, found {}", words::found(value))))
            }
            _ => Err(shape.refuse(value)),
        }
    }
}
