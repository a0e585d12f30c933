//! `ninth-age import` and `ninth-age armies`.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, root};

fn examples() -> Folder {
    let names =
        ["river-wardens.json", "ashen-clans.json", "river-wardens.cat", "river-wardens.txt"];
    let short = ["ours.json", "theirs.json", "book.cat", "list.txt"];
    names.into_iter().zip(short).fold(Folder::new(), |folder, (name, short)| {
        folder.with(short, fs::read(root().join("examples/armies").join(name)).unwrap())
    })
}

#[test]
fn import_prints_units_and_what_was_not_used() {
    let import = examples().run("ninth-age import book.cat --json").json();
    let unit = &import["units"][0];
    assert_eq!(
        [&unit["name"], &unit["models"], &unit["profile"]["points"]],
        [&json!("Levy Pikes"), &json!(20), &json!(140)]
    );
    assert_eq!(import["warnings"], json!(["Levy Pikes: not used: Sure Footing."]));
    assert!(examples().run("ninth-age import book.cat").ok().contains("Sure Footing"));
}

#[test]
fn a_refused_file_fails_the_call_but_not_the_other_files() {
    let ran =
        examples().with("bad.cat", "<catalogue>").run("ninth-age import bad.cat list.txt --json");
    ran.fails(1, "bad.cat: the XML stops short");
    assert_eq!(ran.json_lines()[0]["units"].as_array().unwrap().len(), 3);
}

#[test]
fn an_army_is_built_a_unit_at_a_time() {
    let folder = examples();
    folder.run("ninth-age import book.cat --unit 'levy pikes' --models 30 --take spear --add-to new.json").ok();
    folder.run("ninth-age import book.cat --unit 'Weir Colossus' --add-to new.json").ok();
    let army: Value = serde_json::from_str(&folder.read("new.json")).unwrap();
    assert_eq!([&army["units"][0]["points"], &army["units"][1]["points"]], [230, 380]);
    folder
        .run("ninth-age import book.cat --unit 'Levy Pike' --take Spaer")
        .fails(1, "did you mean \"Spear\"");
    folder.run("ninth-age import book.cat --save new.json").fails(1, "--force");
    folder.run("ninth-age import book.cat --add-to list.txt").fails(1, "not valid JSON");
}

#[test]
fn a_list_feeds_a_match() {
    let folder = examples();
    let scenario = folder.run("ninth-age import list.txt theirs.json --match").ok();
    let played = scenario.replacen("alive", "dead", 1);
    assert_eq!(folder.feed("eval -", played).json()["player2Vp"].as_f64(), Some(330.0));
}

#[test]
fn a_cell_is_its_own_combat() {
    let folder = examples();
    let table = folder.run("ninth-age armies ours.json theirs.json --format json").json();
    let scenario =
        folder.run("ninth-age armies ours.json theirs.json --cell c2 --format json").ok();
    assert_eq!(
        folder.feed("eval -", scenario).json()["totals"]["defenderBeaten"],
        table["cells"][1][2]
    );
    folder.run("ninth-age armies ours.json theirs.json --cell E1").fails(2, "A1 to D4");
    folder.run("ninth-age armies ours.json theirs.json --figure luck").fails(2, "Points traded");
}

#[test]
fn a_unit_without_stats_never_fights() {
    let folder = examples().with("mixed.txt", "380 - Weir Colossus\n90 - 5 Eels");
    folder
        .run("ninth-age armies list.txt theirs.json")
        .fails(1, "none of its units has all its stats");
    for stats in ["--catalogue book.cat", "--presets ours.json"] {
        let ran =
            folder.run(&format!("ninth-age armies mixed.txt theirs.json {stats} --format json"));
        ran.fails(1, "5 Eels: left out, as it has no");
        assert_eq!(ran.json_lines()[0]["rows"], json!(["Weir Colossus"]));
    }
}

#[test]
fn a_typo_in_an_army_file_is_named() {
    let folder = examples().with("typo.json", r#"{"units": [{"name": "Eel", "strenght": 5}, {}]}"#);
    folder.run("ninth-age armies typo.json theirs.json").fails(1, "Eel: strenght: unknown field");
    assert!(folder.run("ninth-age import typo.json").ok().contains("did you mean"));
}

#[test]
fn csv_holds_no_formulas() {
    let folder = Folder::new().with("army.json", r#"{"units": [{"name": "=1+1"}]}"#);
    let csv = folder.run("ninth-age armies army.json army.json --format csv").ok();
    assert!(csv.starts_with("Our unit wins,'=1+1\n'=1+1,0."), "{csv}");
}

#[test]
fn armies_of_two_editions_need_a_ruleset() {
    let folder = examples().with("third.json", r#"{"ruleset": "3e", "units": [{}]}"#);
    folder.run("ninth-age armies ours.json third.json").fails(1, "--ruleset");
    assert!(
        folder
            .run("ninth-age armies ours.json third.json --ruleset 3E")
            .ok()
            .contains("3rd edition")
    );
}

#[test]
fn a_table_too_wide_for_the_terminal_keeps_its_words_whole() {
    let unit = serde_json::json!({"name": "Lantern Bearers ".repeat(9), "discipline": 7});
    let folder = crate::Folder::new().with("a.json", format!(r#"{{"units": [{unit}]}}"#));
    let shown = folder.run("ninth-age import a.json").ok();
    assert!(shown.contains("Models  Points  Dis"), "{shown}");
    assert_eq!(shown.matches("Bearers").count(), 9, "{shown}");
}
