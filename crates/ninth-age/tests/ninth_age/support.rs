//! What the tests of the rules share.

use oddsmith_core::{Explanation, Job, path};
use oddsmith_ninth_age::Profiles;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// A report as JSON.
#[derive(Debug, PartialEq)]
pub(crate) struct Answer(pub(crate) Value);

impl Answer {
    #[track_caller]
    pub(crate) fn at(&self, dotted: &str) -> &Value {
        path::get(&self.0, dotted).unwrap_or(&Value::Null)
    }

    #[track_caller]
    pub(crate) fn number(&self, dotted: &str) -> f64 {
        self.at(dotted).as_f64().unwrap_or_else(|| panic!("no number at {dotted}"))
    }

    /// The chances in a distribution's list.
    pub(crate) fn list(&self, dotted: &str) -> Vec<f64> {
        serde_json::from_value(self.at(dotted).clone()).unwrap()
    }

    #[track_caller]
    pub(crate) fn has(&self, dotted: &str, want: impl Into<Value>) -> &Self {
        match want.into() {
            Value::Number(want) => assert_close(self.number(dotted), want.as_f64().unwrap()),
            want => assert_eq!(self.at(dotted), &want, "{dotted}"),
        }
        self
    }
}

#[track_caller]
pub(crate) fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() < 1e-10 * want.abs().max(1.0), "got {got}, want {want}");
}

#[track_caller]
fn job<J: Job>(draft: impl Into<Value>) -> J {
    J::from_draft(&draft.into()).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
pub(crate) fn answer<J: Job>(draft: Value) -> Answer {
    Answer(serde_json::to_value(job::<J>(draft).evaluate()).unwrap())
}

#[track_caller]
pub(crate) fn explained<J: Job>(draft: Value) -> Explanation {
    let job: J = job(draft);
    let report = job.evaluate();
    Explanation { steps: job.steps(&report), ..job.explain(&report, None) }
}

#[track_caller]
pub(crate) fn refusal<J: Job>(draft: impl Into<Value>) -> String {
    J::from_draft(&draft.into()).err().expect("the scenario is refused").to_string()
}

pub(crate) fn pair(attacker: Value, defender: Value) -> Value {
    [("attacker", attacker), ("defender", defender)].into_iter().collect()
}

#[track_caller]
pub(crate) fn strike(attacker: Value, defender: Value) -> Answer {
    answer::<Profiles>(pair(attacker, defender))
}

/// `base` with the members of `more` put over it.
pub(crate) fn with(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub(crate) fn rules(rules: impl Into<Value>) -> Value {
    json!({"specialRules": rules.into()})
}

/// A structured rule with a modifier: `"add -1"`, `"add -1 max 3"`, `"set auto"`.
///
/// `on` is a phase, or else a stat.
pub(crate) fn modifier(on: &str, words: &str) -> Value {
    let words: Vec<Value> =
        words.split(' ').map(|word| word.parse().unwrap_or_else(|_| word.into())).collect();
    let is_phase = ["hit", "wound", "armorSave", "specialSave"].contains(&on);
    let modifier = json!({
        "operation": words[0],
        "value": words[1],
        "restriction": words.get(2).map(|bound| json!({"type": bound, "value": words[3]})),
        "stat": (!is_phase).then_some(on),
    });
    json!({"targetPhases": is_phase.then_some([on]), "effect": {"type": "modifier", "modifier": modifier}})
}

pub(crate) fn reroll(phase: &str, dice: &str) -> Value {
    json!({"targetPhases": [phase], "effect": {"type": "reroll", "reroll": dice}})
}

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}
