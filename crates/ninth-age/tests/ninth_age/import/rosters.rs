//! Rosters, and Oddsmith's own army files.

use oddsmith_ninth_age::{Army, Ruleset};
use serde_json::json;

use super::{assert_refused, cost, read, rules, soldier};

fn selection(kind: &str, name: &str, number: u32, points: i32, inside: &str) -> String {
    format!(
        r#"<selections><selection name="{name}" type="{kind}" number="{number}">{inside}{}</selection></selections>"#,
        cost(points)
    )
}

fn roster(total: i32, inside: &str) -> String {
    format!(
        r#"<roster name="Raid" gameSystemName="Fantasy Battles 2nd Edition">{}<forces><force>{inside}</force></forces></roster>"#,
        cost(total)
    )
}

fn spearmen() -> String {
    let inside = selection("model", "Spearman", 20, 160, &soldier("Shield", ""))
        + &selection("upgrade", "Spear", 1, 20, "")
        + &selection("upgrade", "Musician", 1, 10, "");
    selection("unit", "Spearmen", 1, -15, &inside)
}

#[test]
fn a_cost_already_covers_its_number() {
    let import = read(&[&roster(175, &spearmen())]);
    let unit = &import.units[0];
    assert_eq!(
        (unit.models, &unit.profile["points"], unit.ruleset),
        (20, &json!(175), Some(Ruleset::Second))
    );
    assert_eq!(rules(&unit.profile), ["Shield", "Spear"]);
    assert_eq!((&unit.unused[..], &import.warnings[..]), (&["Musician".to_owned()][..], &[][..]));
}

#[test]
fn allied_forces_are_read_and_army_wide_choices_are_listed() {
    let allies = format!("<forces><force>{}</force></forces>", spearmen());
    let import =
        read(&[&roster(400, &(spearmen() + &selection("upgrade", "Oath", 1, 50, "") + &allies))]);
    assert_eq!(import.units.len(), 2);
    assert_eq!(import.warnings, ["Raid: Oath is no unit, and was not used."]);
}

#[test]
fn a_second_sort_of_model_is_counted_but_its_stats_are_listed_as_unused() {
    let inside = selection("model", "Hound", 8, 80, &soldier("", ""))
        + &selection("model", "Handler", 2, 30, &soldier("", "Hatred"));
    let unit = &read(&[&roster(110, &selection("unit", "Pack", 1, 0, &inside))]).units[0];
    assert!(unit.models == 10 && unit.profile["parts"].is_null());
    assert_eq!(unit.unused, ["Handler"]);
}

#[test]
fn a_json_roster_may_hold_numbers_and_leave_out_what_is_empty() {
    let values =
        json!([{"name": "Att", "$text": 2}, {"name": "Str", "$text": "5"}, {"name": "Rules"}]);
    let hero = json!({
        "name": "Hero", "type": "model", "number": 1, "costs": [{"name": "pts", "value": 90}],
        "profiles": [{"name": "Hero", "typeName": "3 Offensive", "characteristics": values}],
    });
    let unit =
        &read(&[&json!({"roster": {"forces": [{"selections": [hero]}]}}).to_string()]).units[0];
    assert!(
        unit.profile["attacks"] == 2
            && unit.profile["strength"] == 5
            && unit.profile["points"] == 90
    );
    assert!(unit.missing.contains(&"wounds".to_owned()));
}

#[test]
fn a_damaged_roster_is_refused_with_its_cause() {
    let sound = roster(175, &spearmen());
    assert_refused(
        sound.replace("\"160\"", "\"lots\""),
        "expected a number as \"value\", found \"lots\"",
    );
    assert_refused(
        sound.replace("number=\"20\"", "number=\"-2\""),
        "\"Spearman\": expected a whole",
    );
    assert_refused(&sound[..sound.len() - 9], "stops short");
    assert_refused(roster(0, ""), "no units");
    assert_refused("<html></html>", "found XML of \"html\"");
    assert_refused(r#"{"roster": {}, "roster": {}}"#, "given twice");
    assert_refused(" \n", "empty");
}

#[test]
fn a_saved_army_reads_back_the_same() {
    let army = read(&[&roster(175, &spearmen())]).army(0);
    assert_eq!(read(&[&army.document().to_string()]).army(0), army);
    assert_eq!(Army::from_document(army.document()), Ok(army));
}

#[test]
fn an_army_file_of_a_later_version_or_with_a_typo_is_refused() {
    assert_refused(r#"{"version": 2, "units": [{}]}"#, "update Oddsmith");
    assert_refused(r#"{"rulset": "2e", "units": [{}]}"#, "did you mean \"ruleset\"");
}
