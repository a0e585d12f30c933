//! Dice as players write them: `10`, `d3`, `2D6+1`.

use std::fmt;
use std::str::FromStr;

use crate::Distribution;

const MOST_DICE: u32 = 50;

/// Larger numbers are refused, so that no sum can overflow.
const LARGEST_NUMBER: u32 = 1_000_000;

/// A fixed number, or up to 50 d3 or d6 with a modifier. A result below 0 counts as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expression {
    dice: u32,
    sides: u32,
    modifier: i32,
}

/// Why a text is not a dice expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseError {
    /// It is neither a number nor dice with an optional modifier.
    Form,
    /// The dice are neither d3 nor d6.
    Sides,
    /// There are no dice, or more than 50.
    Count,
}

impl Expression {
    /// Always `value`.
    pub const fn fixed(value: u16) -> Self {
        Self { dice: 0, sides: 0, modifier: value as i32 }
    }

    /// The greatest result.
    pub fn max(self) -> u32 {
        (self.dice * self.sides).saturating_add_signed(self.modifier)
    }

    /// The result, when no dice are rolled.
    pub fn as_fixed(self) -> Option<u32> {
        (self.dice == 0).then(|| self.max())
    }

    /// The result when each die shows what `face` gives for its number of sides.
    #[inline]
    pub fn throw(self, mut face: impl FnMut(u32) -> u32) -> u32 {
        (0..self.dice).map(|_| face(self.sides)).sum::<u32>().saturating_add_signed(self.modifier)
    }

    /// The chance of each result.
    pub fn roll(self) -> Distribution {
        match self.as_fixed() {
            Some(value) => Distribution::constant(value),
            None => Distribution::die(self.sides)
                .repeat(self.dice)
                .map(|sum| sum.saturating_add_signed(self.modifier)),
        }
    }
}

impl FromStr for Expression {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text: String = text.split_whitespace().collect();
        let Some((dice, rest)) = text.split_once(['d', 'D']) else {
            return Ok(Self { dice: 0, sides: 0, modifier: number(&text)? as i32 });
        };
        let (sides, modifier) = if let Some((sides, bonus)) = rest.split_once('+') {
            (sides, number(bonus)? as i32)
        } else if let Some((sides, penalty)) = rest.split_once(['-', '−', '–']) {
            (sides, -(number(penalty)? as i32))
        } else {
            (rest, 0)
        };
        let dice = if dice.is_empty() { 1 } else { number(dice)? };
        match number(sides)? {
            sides @ (3 | 6) if (1..=MOST_DICE).contains(&dice) => {
                Ok(Self { dice, sides, modifier })
            }
            3 | 6 => Err(ParseError::Count),
            _ => Err(ParseError::Sides),
        }
    }
}

fn number(digits: &str) -> Result<u32, ParseError> {
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|&value| plain && value <= LARGEST_NUMBER).ok_or(ParseError::Form)
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.dice {
            0 => return write!(f, "{}", self.modifier),
            1 => write!(f, "D{}", self.sides)?,
            dice => write!(f, "{dice}D{}", self.sides)?,
        }
        if self.modifier == 0 { Ok(()) } else { write!(f, "{:+}", self.modifier) }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form => f.write_str("a number or dice, such as 10, d3 or 2d6+1"),
            Self::Sides => f.write_str("d3 or d6 dice"),
            Self::Count => write!(f, "1 to {MOST_DICE} dice"),
        }
    }
}

impl std::error::Error for ParseError {}
