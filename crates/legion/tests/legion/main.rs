//! The rules of Legion, the shortcuts against their brute-force twins, and what players read.

mod best_play;
mod limits;
mod properties;
mod roller;
mod scenarios;
mod twin;
mod volley;
mod wording;

use oddsmith_core::{Explanation, Job, Record};
use oddsmith_legion::{Attack, AttackReport};
use serde_json::Value;

#[track_caller]
fn attack(draft: &Value) -> Attack {
    Attack::from_draft(draft).unwrap()
}

#[track_caller]
fn report(draft: &Value) -> AttackReport {
    attack(draft).evaluate()
}

#[track_caller]
fn explain<J: Job>(draft: &Value) -> Explanation {
    let job = J::from_draft(draft).unwrap();
    let report = job.evaluate();
    Explanation { steps: job.steps(&report), ..job.explain(&report, None) }
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-10, "expected {expected}, found {found}");
}
