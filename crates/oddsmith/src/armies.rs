//! Army against army: every unit of one fights every unit of the other, as one batch.

use std::collections::HashMap;

use oddsmith_core::{Measure, choice};
use oddsmith_ninth_age::{Army, Ruleset, UnitDraft};
use serde_json::{Value, json};

use crate::batch::{Batch, Patch};

choice! {
    /// How our units meet theirs.
    pub enum Stance {
        /// Our unit charges.
        Charging = "charging", "Charging";
        /// Their unit charges.
        Charged = "charged", "Charged";
        /// They meet with no charge.
        Neither = "neither", "No charge";
    }
}

/// A table with a row for each of our units and a column for each of theirs.
///
/// Figures are read from our side. Whoever charges, a measure's attacker is our unit.
#[derive(Clone, Copy, Debug)]
pub struct Matchups<'a> {
    /// The army of the rows.
    pub ours: &'a Army,
    /// The army of the columns.
    pub theirs: &'a Army,
    /// The rules that they fight by.
    pub ruleset: Ruleset,
    /// Who charges.
    pub stance: Stance,
}

impl Matchups<'_> {
    /// One patch for each cell, row by row, picking one of the combat's measures.
    pub fn batch(&self, measure: &Measure) -> Batch {
        let row = |ours| self.theirs.units.iter().map(move |theirs| self.patch(ours, theirs));
        let pick = match self.stance {
            Stance::Charged => {
                with_sides(measure.path, [("attacker", "defender"), ("defender", "attacker")])
            }
            Stance::Charging | Stance::Neither => measure.path.to_owned(),
        };
        Batch {
            base: self.base(),
            patches: self.ours.units.iter().flat_map(row).collect(),
            picks: vec![pick],
        }
    }

    /// A cell's figure, from what the batch picked for it.
    pub fn figure(&self, measure: &Measure, picked: &[Value]) -> Option<f64> {
        let figure = picked.first()?.as_f64()?;
        // The score is the charging side's less the other's.
        let reversed =
            self.stance == Stance::Charged && measure.path.starts_with("firstRoundScore");
        Some(if reversed { 0.0 - figure } else { figure })
    }

    /// The combat scenario of one cell.
    pub fn scenario(&self, row: usize, column: usize) -> Option<Value> {
        let patch = self.patch(self.ours.units.get(row)?, self.theirs.units.get(column)?);
        patch.applied_to(&self.base()).ok()
    }

    fn base(&self) -> Value {
        json!({"kind": "ninth-age/combat", "ruleset": self.ruleset, "charging": self.stance != Stance::Neither})
    }

    fn patch(&self, ours: &UnitDraft, theirs: &UnitDraft) -> Patch {
        let (attacker, defender) =
            if self.stance == Stance::Charged { (theirs, ours) } else { (ours, theirs) };
        Patch(vec![
            ("attacker".to_owned(), attacker.0.clone()),
            ("defender".to_owned(), defender.0.clone()),
        ])
    }
}

/// The edition of both armies, or of the one that has any. `None` when they differ.
pub fn shared_ruleset(ours: &Army, theirs: &Army) -> Option<Ruleset> {
    match (ours.ruleset, theirs.ruleset) {
        (Some(one), Some(other)) if one != other => None,
        (one, other) => Some(one.or(other).unwrap_or_default()),
    }
}

/// A heading for each unit. Alike ones are numbered: "15 Centaurs", "15 Centaurs (2)".
pub fn headings(army: &Army) -> Vec<String> {
    let mut counts = HashMap::new();
    let heading = |unit: &UnitDraft| {
        let label = unit.label();
        match *counts.entry(label.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => label,
            count => format!("{label} ({count})"),
        }
    };
    army.units.iter().map(heading).collect()
}

/// A combat measure's name as it reads from our side of the table.
pub fn title(measure: &Measure) -> String {
    let label = with_sides(measure.label, [("Attacker", "Our unit"), ("Defender", "Their unit")]);
    with_sides(&label, [("attacker", "our unit"), ("defender", "their unit")])
}

/// Replaces two words at once, so that they can trade places.
fn with_sides(text: &str, [first, second]: [(&str, &str); 2]) -> String {
    let pieces: Vec<_> =
        text.split(first.0).map(|piece| piece.replace(second.0, second.1)).collect();
    pieces.join(first.1)
}
