//! What works on any scenario: batches, sweeps, levers and comparisons.

use std::ops::ControlFlow;

use oddsmith::internal::{Axis, Batch, Patch, compare, explain, find_kind, levers, sweep};
use oddsmith::{Scenario, evaluate};
use serde_json::{Value, json};

fn pool(red: u32) -> Value {
    json!({"kind": "legion/attack", "attacker": {"red": red}})
}

fn axis(path: &str, values: &str) -> Result<Axis, oddsmith::Error> {
    Axis::new(find_kind(&pool(0)).unwrap().layout, path, values)
}

#[test]
fn a_sweep_keeps_its_order_and_refuses_a_bad_row_alone() {
    let axes =
        [axis("attacker.red", "40..41").unwrap(), axis("defender.die", "red, white").unwrap()];
    let rows = sweep(pool(0), &axes, vec!["wounds.mean".into()]).unwrap().rows();
    let means: Vec<_> =
        rows.iter().map(|row| Some(row.as_ref().ok()?[0].as_f64()?.round())).collect();
    assert_eq!(means, [Some(15.0), Some(25.0), None, None]);
}

#[test]
fn an_oversized_sweep_is_refused_before_it_is_built() {
    let error = axis("attacker.red", "0..2000000000").unwrap_err();
    assert!(error.to_string().contains("limit of 1000000 rows"), "{error}");
}

#[test]
fn a_batch_stops_when_cancelled() {
    let batch = Batch { base: pool(1), patches: vec![Patch::default(); 10_000], picks: Vec::new() };
    let stopped =
        batch.run(
            |index, _| {
                if index == 3 { ControlFlow::Break(index) } else { ControlFlow::Continue(()) }
            },
        );
    assert_eq!(stopped, ControlFlow::Break(3));
}

#[test]
fn a_pick_that_no_report_has_is_an_error_but_an_empty_figure_is_not() {
    let row = |pick: &str| {
        Batch { base: pool(1), patches: vec![Patch::default()], picks: vec![pick.into()] }
            .rows()
            .remove(0)
    };
    assert_eq!(row("wounds.atLeast.9"), Ok(vec![json!(0.0)]));
    assert_eq!(row("pointsPerWound"), Ok(vec![Value::Null]));
    assert!(row("wounds.meen").unwrap_err().to_string().ends_with("did you mean \"mean\"?"));
}

#[test]
fn each_side_is_offered_only_the_steps_that_help_it() {
    let draft = json!({"kind": "legion/attack", "attacker": {"fixed": {"crits": 2}}, "defender": {"dodge": 1}});
    let kind = find_kind(&draft).unwrap();
    let (all, measure) = (levers::levers(kind.layout, &draft), &kind.measures[0]);
    let ranked = levers::rank(&all, &levers::batch(draft, &all, measure).rows(), measure);
    let change = |label: &str| {
        ranked.iter().find(|effect| effect.lever.label == label).map(|effect| effect.change)
    };
    assert!((change("Add Outmaneuver").unwrap() + 0.5).abs() < 1e-12);
    assert!((change("Pierce 0 → 1").unwrap() - 0.75).abs() < 1e-12);
    assert_eq!(change("Dodge 1 → 2"), None);
    assert!(ranked.is_sorted_by(|a, b| a.change.abs() >= b.change.abs() - 1e-9));
}

#[test]
fn a_comparison_leads_with_the_better_side() {
    let [four, six] =
        [4, 6].map(|red| explain(&evaluate(&Scenario::from_value(pool(red)).unwrap())));
    assert_eq!(
        compare(["Four", "Six"], [&four, &six]).headline,
        "Six is ahead on mean wounds: 2.25 against 1.50."
    );
}
