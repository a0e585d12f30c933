use oddsmith_core::{Job, Record};
use oddsmith_draw_steel::{Difficulty, Encounter, EncounterReport, Warning};
use serde_json::{Value, json};

fn report(draft: &Value) -> EncounterReport {
    Encounter::from_draft(draft).unwrap().evaluate()
}

#[test]
fn nothing_is_trivial_even_for_a_lone_hero() {
    let lone = report(&json!({"heroes": 1}));
    assert_eq!((lone.budget.easy, lone.difficulty), ([1, 5], Difficulty::Trivial));
}

#[test]
fn minions_come_in_fours_unless_counted() {
    let found = report(
        &json!({"monsters": [{"organization": "minion"}, {"organization": "minion", "count": 5, "ev": 7}]}),
    );
    assert_eq!((found.costs, found.creatures), (vec![3, 14], 9));
}

#[test]
fn six_victories_allow_one_more_level_but_not_for_a_solo() {
    let monsters = json!([{"level": 4}, {"level": 3, "organization": "solo"}]);
    let warnings =
        |victories| report(&json!({"victories": victories, "monsters": monsters})).warnings;
    assert_eq!(warnings(5), [Warning::LevelTooHigh, Warning::SoloTooHigh]);
    assert_eq!(warnings(6), [Warning::SoloTooHigh]);
}

#[test]
fn a_crowd_that_is_half_minions_has_enough_of_them() {
    let crowd =
        |others| json!({"heroes": 2, "monsters": [{"organization": "minion"}, {"count": others}]});
    assert_eq!(report(&crowd(4)).warnings, []);
    assert_eq!(report(&crowd(5)).warnings, [Warning::TooFewMinions]);
}

#[test]
fn an_entry_takes_only_the_six_organizations() {
    let draft = json!({"monsters": [{"organization": "solo-stamina"}]});
    assert_eq!(Encounter::from_draft(&draft).unwrap_err().path(), "monsters.0.organization");
}
