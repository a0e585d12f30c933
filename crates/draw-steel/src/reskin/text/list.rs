//! Lists of damage types or conditions: "cold, fire, or holy".

use std::ops::Range;

use super::passage::Passage;
use super::token::Kind;

/// One entry of a list, or a term that stands alone.
#[derive(Clone, Debug)]
pub(super) struct Entry<T> {
    pub old: T,
    /// The token that names the term.
    pub at: usize,
    /// That token with what belongs to it, such as the verb of "knocked prone".
    pub span: Range<usize>,
}

/// Splits entries, in order, into the runs that commas, slashes, "and" and "or" join.
pub(super) fn lists<T>(passage: &Passage<'_>, entries: Vec<Entry<T>>) -> Vec<Vec<Entry<T>>> {
    let mut lists: Vec<Vec<Entry<T>>> = Vec::new();
    for entry in entries {
        match lists.last_mut() {
            Some(list) if continues(passage, list, &entry) => list.push(entry),
            _ => lists.push(vec![entry]),
        }
    }
    lists
}

fn continues<T>(passage: &Passage<'_>, list: &[Entry<T>], next: &Entry<T>) -> bool {
    let gap = &passage.tokens[list[list.len() - 1].span.end.min(next.span.start)..next.span.start];
    let keys: Vec<_> =
        gap.iter().filter(|token| !token.is_filler()).map(|token| &*token.key).collect();
    match keys[..] {
        ["," | "/" | "and" | "or" | "nor"] | ["and", "/", "or"] | [",", "or" | "nor"] => true,
        // After one entry alone, ", and" starts a new clause.
        [",", "and"] => list.len() > 1,
        _ => false,
    }
}

/// Takes out the entries that now repeat an earlier one. Returns the last entry that is left.
pub(super) fn drop_repeats<'a, T>(passage: &mut Passage<'_>, list: &'a [Entry<T>]) -> &'a Entry<T> {
    let tail = &list[list.len() - 1];
    let whole = list[0].span.start..tail.span.end;
    let styled =
        |at: usize| passage.tokens[at].kind != Kind::Space && passage.tokens[at].is_filler();
    if !list.iter().any(|entry| passage.is_changed(entry.at)) || whole.clone().any(styled) {
        return tail;
    }
    let mut seen = Vec::new();
    let mut kept = Vec::new();
    for (index, entry) in list.iter().enumerate() {
        let term = passage.after(entry.at..entry.at + 1).to_lowercase();
        if !seen.contains(&term) {
            seen.push(term);
            kept.push(index);
        }
    }
    if kept.len() == list.len() {
        return tail;
    }
    let gap = |index: usize| list[index - 1].span.end..list[index].span.start;
    let closing = passage.before(gap(list.len() - 1));
    for index in (1..list.len()).filter(|index| !kept.contains(index)) {
        passage.replace(gap(index).start..list[index].span.end, String::new());
    }
    let end = kept[kept.len() - 1];
    if kept.len() == 2 && closing.contains(char::is_alphabetic) {
        passage.replace(gap(end), closing.trim_start_matches(',').to_owned());
    } else if kept.len() > 1 {
        passage.replace(gap(end), closing);
    } else if closing.trim() == ","
        && passage.key(whole.end) == ","
        && passage.followed_by(whole.end + 1, &["and", "or"]).is_some()
    {
        // The list goes on with a last entry of another sort: "weakened or winded".
        passage.replace(whole.end..whole.end + 1, String::new());
    }
    &list[end]
}
