//! `oddsmith sweep` and `oddsmith what-helps`.

use serde_json::json;

use crate::{Folder, Ran};

/// Each attack wounds half of the time.
fn sweep(flags: &str) -> Ran {
    let scenario = json!({"kind": "ninth-age/dice", "lines": [{"toHit": 4, "toWound": "auto"}]});
    Folder::new().feed(&format!("sweep - {flags}"), scenario.to_string())
}

#[test]
fn there_is_a_row_for_each_combination_and_the_last_field_changes_fastest() {
    let flags =
        "--vary lines.0.numAttacks=1..2 --vary lines.0.toHit=4,auto --pick wounds.atLeast.2";
    assert_eq!(
        sweep(&format!("{flags} --format csv")).ok(),
        "lines.0.numAttacks,lines.0.toHit,wounds.atLeast.2\n1,4,0.0\n1,auto,0.0\n2,4,0.25\n2,auto,1.0\n"
    );
}

#[test]
fn the_main_figure_is_the_default_and_a_table_rounds_it() {
    let table = sweep("--vary lines.0.numAttacks=3").ok();
    assert_eq!(table, "  lines.0.numAttacks  wounds.mean\n                   3         1.50\n");
}

#[test]
fn a_refused_row_is_left_empty_and_the_rest_go_on() {
    let ran = sweep("--vary lines.0.toHit=7,auto --format json");
    ran.fails(1, "--vary: lines.0.toHit: expected 2 to 6");
    assert_eq!(
        ran.json_lines(),
        [
            json!({"lines.0.toHit": 7, "wounds.mean": null}),
            json!({"lines.0.toHit": "auto", "wounds.mean": 10.0})
        ]
    );
}

#[test]
fn csv_holds_no_formula_and_has_one_heading() {
    let csv =
        sweep("--vary lines.0.name==1+1,@x,-2 --vary lines.0.numAttacks=0..1 --format csv").ok();
    let names: Vec<_> =
        csv.lines().skip(1).step_by(2).filter_map(|row| row.split(',').next()).collect();
    assert_eq!(names, ["'=1+1", "'@x", "-2"]);
}

#[test]
fn a_wrong_path_or_too_many_rows_is_a_wrong_call() {
    sweep("--vary lines.0.toHti=2..3").fails(2, "did you mean \"toHit\"?");
    sweep("--vary lines.0.toHit=2..3 --pick wounds.maen").fails(2, "did you mean \"mean\"?");
    sweep("--vary lines.0.toHit").fails(2, "expected PATH=A..B");
    sweep("--vary lines.0.numAttacks=0..2000000").fails(2, "limit of 1000000 rows");
}

#[test]
fn what_helps_ranks_each_sides_steps_by_their_exact_effect() {
    let folder = Folder::new();
    folder.run("legion 1w --save s.json").ok();
    let ranked = folder.run("what-helps s.json --json").json();
    let steps = ranked["steps"].as_array().unwrap();
    let red = steps.iter().find(|step| step["set"] == json!({"attacker.red": 1})).unwrap();
    // A red die hits on 6 faces of 8, and a red defense die blocks half of those.
    assert!((red["change"].as_f64().unwrap() - 0.375).abs() < 1e-12);
    assert!(
        steps
            .iter()
            .map(|step| step["change"].as_f64().unwrap().abs())
            .is_sorted_by(|a, b| a + 1e-9 >= *b)
    );
    assert!(folder.run("what-helps s.json").ok().contains("For the defender"));
}
