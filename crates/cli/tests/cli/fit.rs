use serde_json::{Value, json};

use crate::{Folder, root, run};

fn lair() -> Folder {
    let example = |name| std::fs::read(root().join("examples/monsters").join(name)).unwrap();
    Folder::new()
        .with("hound.json", example("cinder-hound.json"))
        .with("wisp.json", example("mire-wisp.json"))
}

#[test]
fn the_written_files_have_the_ev_that_the_fit_counted_on() {
    let folder = lair();
    let flags = "--heroes 4 --hero-level 5 --out new --json";
    let fitted = &folder
        .run(&format!("draw-steel fit hound.json:3 wisp.json:8:keep {flags}"))
        .json()["fit"]["fitted"];
    assert_eq!(
        (&fitted["levels"], &fitted["after"]["difficulty"]),
        (&json!([7, 1]), &json!("standard"))
    );
    let hound: Value = serde_json::from_str(&folder.read("new/hound.json")).unwrap();
    assert_eq!(hound["system"]["ev"], fitted["evs"][0]);
    assert_eq!(folder.read("new/wisp.json"), folder.read("wisp.json"));
}

#[test]
fn monsters_can_be_given_by_hand() {
    let shown = run("draw-steel fit --monster 'name=Ogre elite count=2' --hero-level 2").ok();
    assert!(shown.starts_with("A change of 2 levels makes it standard, at EV 40."), "{shown}");
    run("draw-steel fit --monster level=2 --hero-level 11").fails(2, "--hero-level: expected");
}

#[test]
fn nothing_is_written_when_no_levels_fit() {
    let folder = lair();
    let ran = folder.run("draw-steel fit hound.json:20 --out new");
    ran.fails(1, "no levels fit");
    assert!(ran.out.contains("It would fit with 6 of Cinder Hound instead of 20."), "{ran:#?}");
    assert!(!folder.path("new").exists());
}

#[test]
fn a_file_that_cannot_take_part_is_named_with_its_cure() {
    let folder = lair();
    let roleless = folder.read("hound.json").replace("\"harrier\"", "\"\"");
    let folder = folder.with("stray.json", roleless).with("notes.txt", "dogs");
    folder.run("draw-steel fit hound.json notes.txt").fails(1, "notes.txt: not a monster");
    folder.run("draw-steel fit hound.json:0").fails(1, "hound.json: count: expected");
    folder
        .run("draw-steel fit stray.json:2")
        .fails(1, "stray.json: --role: the monster's role is unknown");
    folder.run("draw-steel fit stray.json:2 --role brute --out new").ok();
    assert!(folder.read("new/stray.json").contains("\"brute\""));
}

#[test]
fn a_monster_is_written_in_the_words_of_a_short_form() {
    run("draw-steel fit --monster 'level=2 hord'").fails(1, "did you mean \"horde\"?");
    run("draw-steel fit --monster level=22").fails(1, "--monster level=22: expected");
}
