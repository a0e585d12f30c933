//! What helps most: every single step that a side could take, ranked by its exact effect.

use oddsmith_core::{Better, Choice, Fallback, Field, Layout, Measure, Read, Shape, path};
use serde_json::Value;

use crate::batch::{Batch, Patch, Row};

/// A change smaller than this is rounding.
const NO_EFFECT: f64 = 1e-9;

/// One step of one field.
#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    /// The key of the record that it belongs to, such as `attacker`. Empty for the scenario's own.
    pub side: &'static str,
    /// The step in words: "Aim 1 → 2", "Add Outmaneuver".
    pub label: String,
    /// The step.
    pub patch: Patch,
}

/// A lever with what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// The step.
    pub lever: Lever,
    /// The measure after it.
    pub value: f64,
    /// The measure after it, less the measure now.
    pub change: f64,
}

/// Every single step of the fields marked as levers, in the scenario and in its sides.
pub fn levers(layout: &Layout, draft: &Value) -> Vec<Lever> {
    let mut found = levers_of("", layout, draft);
    for side in layout.fields() {
        if let Shape::Record(inner) = side.shape
            && (side.fallback != Fallback::Absent || !draft[side.key].is_null())
        {
            found.extend(levers_of(side.key, inner, &draft[side.key]));
        }
    }
    found
}

/// The scenario with its style of play fixed at the one that `report` used. Otherwise a step that
/// makes best play too slow would be scored with greedy rerolls, and seem worse than it is.
pub fn as_played(mut draft: Value, report: &Value) -> Value {
    const POLICY: &str = "rerollPolicy";
    if let Some(played) = report[POLICY].as_str() {
        _ = path::set(&mut draft, POLICY, played.into());
    }
    draft
}

/// The batch that measures the scenario as it stands, then each lever.
pub fn batch(draft: Value, levers: &[Lever], measure: &Measure) -> Batch {
    let patches =
        [Patch::default()].into_iter().chain(levers.iter().map(|lever| lever.patch.clone()));
    Batch { base: draft, patches: patches.collect(), picks: vec![measure.path.to_owned()] }
}

/// The levers that help their own side, the strongest first. `rows` are those of [`batch`] so far.
///
/// A measure is good or bad for the attacker, so the `defender` wants the opposite.
pub fn rank(levers: &[Lever], rows: &[Row], measure: &Measure) -> Vec<Effect> {
    let mut values = rows.iter().map(|row| row.as_ref().ok()?.first()?.as_f64());
    let Some(now) = values.next().flatten() else { return Vec::new() };
    let mut ranked: Vec<Effect> = Vec::new();
    for (lever, value) in levers.iter().zip(values) {
        let Some(value) = value else { continue };
        let change = value - now;
        let wants_more = (measure.better == Better::Lower) == (lever.side == "defender");
        if change.abs() > NO_EFFECT && (change > 0.0) == wants_more {
            let place =
                ranked.partition_point(|other| other.change.abs() >= change.abs() - NO_EFFECT);
            ranked.insert(place, Effect { lever: lever.clone(), value, change });
        }
    }
    ranked
}

fn levers_of(side: &'static str, layout: &Layout, record: &Value) -> Vec<Lever> {
    let of_field = |field: &'static Field| {
        let now = path::get(record, field.key)
            .cloned()
            .or_else(|| field.fallback.value())
            .unwrap_or_default();
        steps(field, &now).into_iter().map(move |next| {
            let label = match next {
                Value::Bool(on) => format!("{} {}", if on { "Add" } else { "Drop" }, field.label),
                _ => format!("{} {} → {}", field.label, field.word(&now), field.word(&next)),
            };
            Lever { side, label, patch: Patch::of(path::join(side, field.key), next) }
        })
    };
    layout.fields().into_iter().filter(|field| field.lever).flat_map(of_field).collect()
}

/// The values one step from `now`.
fn steps(field: &Field, now: &Value) -> Vec<Value> {
    let beside = |now: Option<i32>, min: i32, max: i32| -> Vec<Value> {
        let both = now.into_iter().flat_map(|now| [now.saturating_add(1), now.saturating_sub(1)]);
        both.filter(|next| (min..=max).contains(next)).map(Value::from).collect()
    };
    let whole = i32::read(now, &field.shape).ok();
    match field.shape {
        Shape::Flag => vec![(*now != true).into()],
        Shape::Whole { min, max } => beside(whole, min, max),
        Shape::Dice { max } => {
            let fixed = now.as_str().map_or(now.as_f64(), |text| field.shape.typed(text).as_f64());
            beside(fixed.map(|fixed| fixed as i32), 0, max as i32)
        }
        // With no roll at all, the first step is a 6+.
        Shape::Target(_) => beside(whole.or(Some(7)), 2, 6),
        Shape::Choice(choices) => {
            let now = Choice::position(choices, now);
            let others = choices.iter().enumerate().filter(|(index, _)| Some(*index) != now);
            others.map(|(_, choice)| choice.value.into()).collect()
        }
        _ => Vec::new(),
    }
}
