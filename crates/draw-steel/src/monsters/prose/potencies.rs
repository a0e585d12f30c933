//! Potencies in prose: `M < 2`, `M &lt; 2` and `[[potency M 2]]`.

use oddsmith_core::json::span;

use super::tokens::{Token, command, tokens};
use crate::monsters::node::Text;
use crate::monsters::number::Number;

pub(in crate::monsters) fn potencies(prose: &Text) -> Vec<Number> {
    let Text { at, text } = prose;
    let number = |word: &str| {
        let before = &text[..span(text, word).start];
        let start = before.strip_suffix(['-', '−']).unwrap_or(before).len();
        Number::starting(at, text, start).map(|(number, _)| number)
    };
    let tokens = tokens(text);
    let potency = |index: usize| match tokens[index..] {
        [Token::Enricher(body), ..] => {
            let (name, arguments) = command(body);
            arguments.into_iter().filter(|_| name == "potency").find_map(number)
        }
        [letter, Token::Mark('<'), Token::Word(word), ..]
        | [letter, Token::Mark('<'), Token::Mark('-' | '−'), Token::Word(word), ..]
            if letter.is_any(&["M", "A", "R", "I", "P"]) =>
        {
            number(word)
        }
        _ => None,
    };
    (0..tokens.len()).filter_map(potency).collect()
}
