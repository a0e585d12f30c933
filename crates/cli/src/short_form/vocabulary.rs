//! The keys and names that a record's words may use.

use oddsmith::internal::core::{Fallback, Field, Layout, Shape, path};

use super::spelling;

/// A field that words can set.
pub(super) struct Term {
    /// Its path from the record.
    pub(super) path: String,
    pub(super) field: &'static Field,
}

impl Term {
    /// The shortest way to write it.
    pub(super) fn key(&self) -> String {
        spelling::key(self.field)
    }
}

/// The record's own fields, then those of the parts that it always has, such as an attack's
/// `attacker`. A key that several have is left out, and needs its dotted path.
pub(super) fn terms(layout: &Layout) -> Vec<Term> {
    let parts = layout.fields().into_iter().filter_map(|part| Some((part.key, opened(part)?)));
    let inner: Vec<_> = parts
        .flat_map(|(key, part)| part.fields().into_iter().map(move |field| (key, field)))
        .collect();
    let unique = inner.iter().copied().filter(|(_, field)| {
        let sharing = inner.iter().filter(|(_, other)| other.key == field.key);
        layout.field(field.key).is_none() && sharing.count() == 1
    });
    let own = layout.fields().into_iter().map(|field| ("", field));
    own.chain(unique)
        .map(|(part, field)| Term { path: path::join(part, field.key), field })
        .collect()
}

fn opened(field: &Field) -> Option<&'static Layout> {
    field.shape.layout().filter(|_| field.fallback == Fallback::EmptyRecord)
}

/// The term that `word` names, by its key or else its abbreviation.
pub(super) fn find<'a>(terms: &'a [Term], word: &str) -> Option<&'a Term> {
    let by_key = terms.iter().find(|term| spelling::alike(term.field.key, word));
    by_key.or_else(|| terms.iter().find(|term| spelling::alike(term.field.short, word)))
}

/// The dotted paths to write for a key that several parts have.
pub(super) fn longer_ways(layout: &Layout, word: &str) -> Vec<String> {
    let way = |part: &Field| {
        let inner =
            opened(part)?.fields().into_iter().find(|field| spelling::alike(field.key, word))?;
        Some(spelling::kebab(&path::join(part.key, inner.key)))
    };
    layout.fields().into_iter().filter_map(way).collect()
}

/// The names that stand alone for entries of the record's lists, such as `great-weapon`.
pub(super) fn listed_names(terms: &[Term]) -> Vec<String> {
    let lists = terms
        .iter()
        .map(|term| &term.field.shape)
        .filter(|shape| matches!(shape, Shape::List { .. }));
    lists.flat_map(|list| list.entry().choices()).map(|name| spelling::kebab(name.value)).collect()
}
