//! `draw-steel relevel`, `lint` and `statblock`.

use std::fs;

use serde_json::Value;

use crate::{Folder, root};

fn example(name: &str) -> String {
    fs::read_to_string(root().join("examples/monsters").join(name)).unwrap()
}

fn with_hound() -> Folder {
    Folder::new().with("in/hound.json", example("cinder-hound.json"))
}

fn stamina(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["system"]["stamina"]["max"].take()
}

#[test]
fn without_out_it_shows_the_preview_and_writes_nothing() {
    let folder = with_hound();
    let shown = folder.run("draw-steel relevel in/hound.json --level 6").ok();
    for part in
        ["New Stamina     80", "Ready to apply", "7 / 10 / 13", "--accept last-spark/damage-5"]
    {
        assert!(shown.contains(part), "{shown}");
    }
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
    assert_eq!(folder.read("in/hound.json"), example("cinder-hound.json"));
}

#[test]
fn a_batch_skips_what_is_no_monster_and_goes_on_past_a_refusal() {
    let folder = with_hound()
        .with("in/a-bystander.json", r#"{"type": "npc", "system": {}}"#)
        .with("in/cut.json", r#"{"type": "npc", "sys"#)
        .with("in/LICENSE.md", "All rights reserved.");
    let ran = folder.run("draw-steel relevel in --level 6 --out out");
    ran.fails(
        1,
        "a-bystander.json: Level adjustment requires monster stat data that this actor lacks.",
    );
    ran.fails(1, "cut.json:1: the JSON stops short");
    ran.fails(1, "Wrote 1 file to out. Refused 2. Skipped 1 file");
    assert_eq!(stamina(&folder.read("out/hound.json")), 80);
    folder.run("draw-steel relevel in/LICENSE.md --level 6").fails(1, "not a monster");
}

#[test]
fn a_result_is_replaced_only_by_force_and_an_input_never() {
    let folder = with_hound().with("out/hound.json", "mine");
    folder.run("draw-steel relevel in --level 6 --out out").fails(1, "--force");
    assert_eq!(folder.read("out/hound.json"), "mine");
    folder.run("draw-steel relevel in --level 6 --out out --force").ok();
    folder.run("draw-steel relevel in --level 6 --out in --force").fails(1, "is an input");
    assert_eq!(
        ["in", "out"].map(|at| stamina(&folder.read(&format!("{at}/hound.json")))),
        [50, 80]
    );
}

#[test]
fn standard_input_is_written_under_the_monsters_name() {
    let (folder, hound) =
        (Folder::new(), example("cinder-hound.json").replace("Cinder Hound", "../Up"));
    folder.feed("draw-steel relevel - --level 6 --out out", hound).ok();
    assert_eq!(stamina(&folder.read("out/up.json")), 80);
}

#[test]
fn a_wrong_call_names_its_flag() {
    for (flags, words) in [
        ("", "--level"),
        ("--level 21", "--level: expected a whole number from 1 to 20"),
        ("--level 5 --role brut", "brute"),
        ("--level 5 --role solo --organization horde", "--role: "),
        ("--level 5 --force", "--out"),
    ] {
        with_hound().run(&format!("draw-steel relevel in {flags}")).fails(2, words);
    }
}

#[test]
fn suggestions_are_accepted_singly_or_all_at_once_and_a_mistyped_id_is_refused() {
    let written = |flags| {
        let folder = with_hound();
        folder.run(&format!("draw-steel relevel in --level 6 --out out {flags}")).ok();
        ["takes 6 fire damage", "[[/heal 16]]"]
            .map(|new| folder.read("out/hound.json").contains(new))
    };
    assert_eq!(written(""), [false, false]);
    assert_eq!(written("--accept last-spark/damage-5"), [true, false]);
    assert_eq!(written("--accept-all"), [true, true]);
    let mistyped = with_hound().run("draw-steel relevel in --level 6 --accept last-spark/damage-6");
    mistyped.fails(1, "did you mean \"last-spark/damage-5\"");
}

#[test]
fn json_gives_one_line_for_each_file_refused_or_not() {
    let folder = with_hound().with("in/z.json", r#"{"type": "npc"}"#);
    let lines = folder.run("draw-steel relevel in --level 8 --method book --json").json_lines();
    assert_eq!(lines[0]["monsters"][0]["relevel"]["preview"]["status"], "review");
    assert!(lines[1]["error"]["message"].is_string() && lines.len() == 2);
}

#[test]
fn a_monsters_text_cannot_steer_the_terminal() {
    let hostile = example("cinder-hound.json")
        .replace("Last Spark", "\\u001b[2J")
        .replace("Searing", "\\u0007");
    for command in ["relevel - --level 6", "statblock -", "lint -"] {
        let shown = Folder::new().feed(&format!("draw-steel {command}"), hostile.clone()).ok();
        assert!(!shown.contains(['\u{1b}', '\u{7}']), "{shown}");
    }
}

#[test]
fn lint_reports_what_is_off_the_ladder() {
    let folder =
        with_hound().with("in/soft.json", example("rust-tyrant.json").replace("350", "60"));
    let shown = folder.run("draw-steel lint in").ok();
    assert!(shown.contains("Cinder Hound is on the ladder"), "{shown}");
    assert!(shown.contains("Stamina is 60; the standard for a level 4 solo is 350."), "{shown}");
    let report = folder.run("draw-steel lint in/soft.json --json").json();
    assert_eq!(report["monsters"][0]["findings"][0]["code"], "stamina");
}

#[test]
fn a_stat_block_takes_its_format_from_the_file_that_it_goes_to() {
    let folder = with_hound();
    assert!(folder.run("draw-steel statblock in").ok().starts_with("# Cinder Hound\n\n*Level 3"));
    folder.run("draw-steel statblock in --level 6 --out page.html").ok();
    assert!(folder.read("page.html").contains(">Level 6 Platoon Harrier</p>"));
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn the_bestiary_gives_401_actors_and_26_reasons() {
    let samples = std::path::PathBuf::from(std::env::var_os("ODDSMITH_SAMPLES").unwrap());
    let bestiary = samples.canonicalize().unwrap().join("draw-steel/samples/bestiary");
    let folder = Folder::new();
    let ran =
        folder.run(&format!("draw-steel relevel '{}' --level 7 --out out", bestiary.display()));
    ran.fails(1, "Wrote 401 files to out. Refused 26.");
    assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 401);
}
