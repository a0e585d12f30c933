//! Replays the worked cases in `tests/cases`.
//!
//! A case gives a scenario, and either the values to `expect` at dotted paths of its report or a
//! word that its `error` must hold.

use std::fs;

use oddsmith::internal::core::path;
use oddsmith::{Scenario, evaluate};
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) scenario: Value,
    pub(crate) error: Option<String>,
    #[serde(default)]
    expect: Map<String, Value>,
    tolerance: Option<f64>,
}

pub(crate) fn all() -> Vec<Case> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let text: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    serde_json::Deserializer::from_str(&text).into_iter().map(Result::unwrap).collect()
}

#[test]
fn every_case_gives_its_expected_answer() {
    let cases = all();
    let faults: Vec<_> =
        cases.iter().filter_map(|case| Some(format!("{}: {}", case.name, fault(case)?))).collect();
    assert!(!cases.is_empty());
    assert!(
        faults.is_empty(),
        "{} of {} failed:\n{}",
        faults.len(),
        cases.len(),
        faults.join("\n")
    );
}

fn fault(case: &Case) -> Option<String> {
    match (Scenario::from_value(case.scenario.clone()), &case.error) {
        (Ok(_), Some(_)) => Some("was answered, but must be refused".to_owned()),
        (Err(error), None) => Some(format!("was refused: {error}")),
        (Err(error), Some(word)) => {
            let named = error.to_string().to_lowercase().contains(&word.to_lowercase());
            (!named).then(|| format!("the refusal does not name {word:?}: {error}"))
        }
        (Ok(scenario), None) => {
            let report = evaluate(&scenario).to_value();
            case.expect.iter().find_map(|(dotted, want)| {
                let got = look_up(&report, dotted);
                let agreed = agrees(&got, want, case.tolerance.unwrap_or(1e-9));
                (!agreed).then(|| format!("{dotted}: got {got}, want {want}"))
            })
        }
    }
}

/// A list of numbers goes on in zeros. Anything else that is missing is null.
fn look_up(report: &Value, dotted: &str) -> Value {
    path::segments(dotted).fold(report.clone(), |value, segment| {
        let past_end = value.as_array().is_some_and(|items| items.iter().all(Value::is_number));
        let missing = if past_end { 0.into() } else { Value::Null };
        path::get(&value, segment).cloned().unwrap_or(missing)
    })
}

fn agrees(got: &Value, want: &Value, tolerance: f64) -> bool {
    match (got, want) {
        (Value::Number(_), Value::Number(_)) => {
            let (got, want) = (got.as_f64().unwrap(), want.as_f64().unwrap());
            (got - want).abs() <= tolerance * want.abs().max(1.0)
        }
        (Value::Array(got), Value::Array(want)) => {
            let padded = !want.is_empty() && want.iter().all(Value::is_number);
            let entry = |list: &[Value], index| list.get(index).cloned().unwrap_or(Value::from(0));
            (padded || got.len() == want.len())
                && (0..got.len().max(want.len()))
                    .all(|index| agrees(&entry(got, index), &entry(want, index), tolerance))
        }
        (Value::Object(_), Value::Object(want)) => {
            want.iter().all(|(key, want)| agrees(&got[key], want, tolerance))
        }
        _ => got == want,
    }
}
