//! Reads a roster: an army whose options are already chosen and priced.

use oddsmith_core::Error;

use super::node::Node;
use super::selection::{Card, Role, Selection};

/// The units of every force, in order.
pub(super) fn units(roster: Node<'_>) -> Result<Vec<Selection>, Error> {
    let mut found = Vec::new();
    for force in roster.list("forces") {
        // Early rosters file their selections under categories.
        for holder in [force].into_iter().chain(force.list("categories")) {
            for node in holder.list("selections") {
                found.push(selection(node)?);
            }
        }
        found.extend(units(force)?);
    }
    Ok(found)
}

/// Whether a selection at the top of a force is a unit, and not a choice for the whole army.
pub(super) fn is_unit(selection: &Selection) -> bool {
    selection.role != Role::Upgrade || selection.all().iter().any(|part| part.has_stats())
}

fn selection(node: Node<'_>) -> Result<Selection, Error> {
    let number = node.number("number", 1.0)?;
    if number < 0.0 || number.fract() != 0.0 {
        return Err(node.refuse(format!("expected a whole \"number\" from 0 up, found {number}")));
    }
    let shown = |list| node.list(list).into_iter().filter(|card| !card.flag("hidden"));
    let rules = shown("rules").map(|rule| Card::rule(rule.name()));
    let mut children =
        node.list("selections").into_iter().map(selection).collect::<Result<Vec<_>, _>>()?;
    children.retain(|child| child.number > 0);
    Ok(Selection {
        name: node.name(),
        role: Role::of(node),
        number: number as u32,
        points: node.points()?.unwrap_or(0.0),
        cards: shown("profiles").map(Card::profile).chain(rules).collect(),
        children,
        ..Selection::default()
    })
}
