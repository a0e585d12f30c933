//! Flags that take one of a game's named values.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use oddsmith::internal::core::Choice;

/// Lists the values in `--help`, and gives the word that was typed.
pub(crate) fn one_of(choices: &'static [Choice]) -> PossibleValuesParser {
    choices.iter().map(|choice| PossibleValue::new(choice.value).help(choice.help)).into()
}

/// As [`one_of`], giving the value that `named` finds for the word.
pub(crate) fn value_of<T: Clone + Default + Send + Sync + 'static>(
    choices: &'static [Choice],
    named: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    one_of(choices).map(move |word| named(&word).unwrap_or_default())
}
