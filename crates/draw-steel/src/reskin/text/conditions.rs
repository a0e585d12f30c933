//! Conditions in text, and the words around them that must follow a swap.

use super::list::{Entry, drop_repeats};
use super::passage::{Passage, Style};
use super::token::Kind;
use crate::reskin::Condition;

/// The verbs that only "prone" takes, and what any other condition takes instead.
const PRONE_VERBS: [(&[&str], &str); 9] = [
    (&["knocked"], "made"),
    (&["knock"], "make"),
    (&["knocks"], "makes"),
    (&["knocking"], "making"),
    (&["fall", "land", "drop", "fallen"], "become"),
    (&["falls", "lands", "drops"], "becomes"),
    (&["falling", "landing", "dropping"], "becoming"),
    (&["fell"], "became"),
    (&["landed", "dropped"], "became"),
];

/// The condition named at `at`, with its verb and an enricher's label.
pub(super) fn entry(passage: &Passage<'_>, at: usize, old: Condition) -> Entry<Condition> {
    let verb = passage.previous(at).filter(|&verb| passage.key(verb) == "knocked");
    let labelled = passage.tokens[at].kind == Kind::Apply && passage.key(at + 1) == "{";
    let ends_label =
        |&end: &usize| passage.key(end) == "}" || passage.tokens[end].kind == Kind::Apply;
    let label_end = labelled.then(|| (at + 1..passage.tokens.len()).find(ends_label)).flatten();
    let last = label_end.filter(|&end| passage.key(end) == "}").unwrap_or(at);
    Entry { old, at, span: verb.unwrap_or(at)..last + 1 }
}

/// Mends a list whose conditions have been swapped by `swap`.
pub(super) fn mend(
    passage: &mut Passage<'_>,
    list: &[Entry<Condition>],
    swap: impl Fn(Condition) -> Condition,
) {
    let Some(tail) = list.last() else { return };
    let mut end = tail.span.end;
    for entry in
        list.iter().filter(|entry| entry.old == Condition::Prone && swap(entry.old) != entry.old)
    {
        mend_verb(passage, entry.at);
        if let Some(stand) = cannot_stand(passage, entry.span.end) {
            passage.replace(entry.span.end..stand, String::new());
            end = end.max(stand);
        }
    }
    let kept = drop_repeats(passage, list);
    let new = swap(kept.old);
    if let Some(link) = passage.followed_by(end, &[tail.old.link()]) {
        passage.replace_word(link, new.link());
    }
    if passage.style == Style::Tier && tail.old.gains_duration_as(new) && ends_clause(passage, end)
    {
        let word = kept.span.end - 1..kept.span.end;
        passage.replace(word.clone(), passage.after(word) + " (save ends)");
    }
}

fn mend_verb(passage: &mut Passage<'_>, prone: usize) {
    for (verbs, new) in PRONE_VERBS {
        if let Some(verb) = passage.preceded_by(prone, verbs) {
            passage.replace_word(verb, new);
        }
    }
}

/// The end of "and can't stand", if that comes at `from`.
fn cannot_stand(passage: &Passage<'_>, from: usize) -> Option<usize> {
    let past = |at, word| passage.followed_by(at, &[word]).map(|at| at + 1);
    let and = past(past(from, ",").unwrap_or(from), "and")?;
    let cannot = past(and, "cannot").or_else(|| past(past(past(and, "can")?, "'")?, "t"))?;
    let stand = past(cannot, "stand")?;
    Some(past(stand, "up").unwrap_or(stand))
}

fn ends_clause(passage: &Passage<'_>, at: usize) -> bool {
    let rest = passage.tokens[at..]
        .iter()
        .filter(|token| !token.is_filler() && token.kind != Kind::BlockTag);
    matches!(rest.take(2).map(|token| &*token.key).collect::<Vec<_>>()[..], [] | ["."] | [";", ..])
}
