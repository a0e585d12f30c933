//! Damage, healing, Stamina, immunity and weakness written in prose.

use std::fmt;

use oddsmith_core::json::span;

use super::plain;
use super::tokens::{Token, command, tokens};
use crate::monsters::node::Text;
use crate::monsters::number::Spot;

/// What an amount counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::monsters) enum Quantity {
    Damage,
    /// Healing too.
    Stamina,
    Immunity,
    Weakness,
}

/// A number, or so many dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::monsters) enum Size {
    Flat(i32),
    Dice { count: i32, sides: i32 },
}

/// One mention of dice, or of a number above 1.
#[derive(Clone, Debug)]
pub(in crate::monsters) struct Amount {
    pub(in crate::monsters) quantity: Quantity,
    pub(in crate::monsters) size: Size,
    /// The mention in plain words: "5 fire damage".
    pub(in crate::monsters) quote: String,
    pub(in crate::monsters) spot: Spot,
}

impl Quantity {
    pub(in crate::monsters) fn word(self) -> &'static str {
        match self {
            Self::Damage => "damage",
            Self::Stamina => "Stamina",
            Self::Immunity => "immunity",
            Self::Weakness => "weakness",
        }
    }

    fn named(token: Token<'_>, among: [Self; 2]) -> Option<Self> {
        among.into_iter().find(|quantity| token.is_any(&[quantity.word()]))
    }
}

impl Size {
    fn of(word: &str) -> Option<Self> {
        let whole = |digits: &str| digits.parse::<u16>().ok().filter(|n| *n > 0).map(i32::from);
        match word.split_once(['d', 'D']) {
            Some(("", sides)) => Some(Self::Dice { count: 1, sides: whole(sides)? }),
            Some((count, sides)) => Some(Self::Dice { count: whole(count)?, sides: whole(sides)? }),
            None => whole(word).filter(|number| *number > 1).map(Self::Flat),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flat(number) => write!(f, "{number}"),
            Self::Dice { count, sides } => write!(f, "{count}d{sides}"),
        }
    }
}

pub(in crate::monsters) fn amounts(prose: &Text) -> Vec<Amount> {
    let Text { at, text } = prose;
    let tokens = tokens(text);
    let between =
        |first: &str, last: &str| plain(&text[span(text, first).start..span(text, last).end]);
    let mut amounts = Vec::new();
    let mut add = |quantity, word: &str, quote: &dyn Fn() -> String| {
        amounts.extend(Size::of(word).map(|size| {
            let spot = Spot { at: at.clone(), span: Some(span(text, word)) };
            Amount { quantity, size, quote: quote(), spot }
        }));
    };
    for (index, &token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match token {
            Token::Enricher(body) => {
                let Some((quantity, terms)) = rolled(body, after) else { continue };
                let place = span(text, body);
                // A label such as "{Heal 5}" repeats the number, and must change with it.
                let label =
                    text[place.end..].strip_prefix("]]{").map(|_| labelled(text, place.end, after));
                let repeats = label.into_iter().flatten().filter(|word| terms.contains(word));
                for term in terms.iter().copied().chain(repeats) {
                    add(quantity, term, &|| plain(&format!("[[{body}]]")));
                }
            }
            Token::Word(word) if Size::of(word).is_some() => {
                if let Some((quantity, first)) =
                    modifier(before).or_else(|| equalled(before, after))
                {
                    add(quantity, word, &|| between(first, word));
                } else if let Some((quantity, last)) =
                    counted(after).filter(|_| !is_ordinal(before))
                {
                    add(quantity, word, &|| between(word, last));
                }
            }
            _ => {}
        }
    }
    amounts.sort_by_key(|amount| amount.spot.span.as_ref().map(|span| span.start));
    amounts.dedup_by(|later, first| later.spot == first.spot);
    amounts
}

/// What an enricher deals or heals, and the terms of its formula.
fn rolled<'a>(body: &'a str, after: &[Token<'_>]) -> Option<(Quantity, Vec<&'a str>)> {
    let (name, arguments) = command(body);
    let quantity = match name.as_str() {
        "damage" => Quantity::Damage,
        "heal" | "healing" => Quantity::Stamina,
        "r" | "roll" => counted(after)?.0,
        _ => return None,
    };
    Some((quantity, arguments.into_iter().flat_map(|argument| argument.split('+')).collect()))
}

/// The words of the label that follows an enricher's body, which ends at `from`.
fn labelled<'a>(text: &str, from: usize, after: &[Token<'a>]) -> Vec<&'a str> {
    let words = after.iter().take(8).map(|token| token.word()).filter(|word| !word.is_empty());
    words.take_while(|word| !text[from..span(text, word).start].contains('}')).collect()
}

/// The immunity or weakness that a number ends, and the first word of its name.
fn modifier<'a>(before: &[Token<'a>]) -> Option<(Quantity, &'a str)> {
    let (last, earlier) = before.split_last()?;
    let quantity = Quantity::named(*last, [Quantity::Immunity, Quantity::Weakness])?;
    let typed = earlier.last().filter(|word| word.is_damage_type() || word.is_any(&["damage"]));
    Some((quantity, typed.unwrap_or(last).word()))
}

/// The damage or Stamina that is "equal to" a number, unless that only multiplies something else.
fn equalled<'a>(before: &[Token<'a>], after: &[Token<'_>]) -> Option<(Quantity, &'a str)> {
    let [.., what, equal, to] = *before else { return None };
    let multiplies = after.first().is_some_and(|next| next.is_any(&["times"]));
    let quantity = Quantity::named(what, [Quantity::Damage, Quantity::Stamina])?;
    (equal.is_any(&["equal"]) && to.is_any(&["to"]) && !multiplies)
        .then_some((quantity, what.word()))
}

/// The damage or Stamina that a number counts, and the word that names it.
fn counted<'a>(after: &[Token<'a>]) -> Option<(Quantity, &'a str)> {
    const QUALIFIERS: [&str; 11] = [
        "additional",
        "bonus",
        "extra",
        "less",
        "maximum",
        "more",
        "of",
        "or",
        "points",
        "temporary",
        "untyped",
    ];
    const OTHER_THINGS: [&str; 9] =
        ["and", "malice", "square", "squares", "take", "takes", "the", "to", "with"];
    for (index, &token) in after.iter().enumerate().take(12) {
        if let Some(quantity) = Quantity::named(token, [Quantity::Damage, Quantity::Stamina]) {
            // In "push 3 and damage weakness 5" the 3 counts no damage.
            let names_a_modifier =
                after.get(index + 1).is_some_and(|next| next.is_any(&["immunity", "weakness"]));
            return (!names_a_modifier).then_some((quantity, token.word()));
        }
        let previous = index.checked_sub(1).map(|index| after[index]);
        let follows = |words: &[&str]| previous.is_some_and(|word| word.is_any(words));
        let passable = match token {
            Token::Mark(',') => previous.is_some_and(Token::is_damage_type),
            Token::Mark(mark) => mark == '+',
            Token::Enricher(_) => false,
            Token::Word(word) => {
                token.is_any(&QUALIFIERS)
                    || token.is_damage_type()
                    || token.is_any(&["to"]) && follows(&["bonus"])
                    || previous == Some(Token::Mark('+'))
                    // One word that may be a damage type of the game master's own.
                    || (index == 0 || follows(&["extra"]))
                        && !token.is_any(&OTHER_THINGS)
                        && Size::of(word).is_none()
            }
        };
        if !passable {
            break;
        }
    }
    None
}

/// Whether a number is a tier, a size or a potency: "tier 3 damage", "M < 2 fire damage".
fn is_ordinal(before: &[Token<'_>]) -> bool {
    before.last().is_some_and(|last| {
        *last == Token::Mark('<') || last.is_any(&["tier", "size", "level", "within"])
    })
}
