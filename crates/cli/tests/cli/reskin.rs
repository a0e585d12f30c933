use serde_json::{Value, json};

use crate::{Folder, root};

fn kennel() -> Folder {
    let hound = std::fs::read(root().join("examples/monsters/cinder-hound.json")).unwrap();
    Folder::new().with("hound.json", hound)
}

#[test]
fn a_reskin_and_a_re_level_are_written_together() {
    let folder = kennel();
    let before = folder.read("hound.json");
    let flags =
        "--name 'Rime Wolf' --damage fire=cold --damage cold=fire --movement walk,swim --level 5";
    let shown = folder.run(&format!("draw-steel reskin hound.json {flags} --out new")).ok();
    assert!(
        shown.contains("− When the hound dies it bursts.\n    + When the wolf dies it bursts."),
        "{shown}"
    );
    assert!(
        shown.contains("the hound → the wolf") && shown.contains("check “5 cold damage”"),
        "{shown}"
    );

    let wolf: Value = serde_json::from_str(&folder.read("new/hound.json")).unwrap();
    assert_eq!(
        (&wolf["name"], &wolf["system"]["monster"]["level"]),
        (&json!("Rime Wolf"), &json!(5))
    );
    assert_eq!(wolf["system"]["damage"]["weaknesses"]["fire"], 5);
    assert_eq!(wolf["system"]["movement"]["types"], json!(["walk", "swim"]));
    assert_eq!(folder.read("hound.json"), before);
}

#[test]
fn a_monster_without_numbers_can_still_be_reskinned() {
    let folder = Folder::new().with("ghost.json", r#"{"name": "Ghost", "type": "npc"}"#);
    let line = folder.run("draw-steel reskin ghost.json --name Shade --json").json();
    assert_eq!(line["monsters"][0]["name"], "Shade");
}

#[test]
fn a_wrong_swap_is_named_by_its_flag() {
    let folder = kennel();
    let run = |flags| folder.run(&format!("draw-steel reskin hound.json {flags}"));
    run("").fails(2, "say what to change");
    run("--damage fire").fails(2, "with = between them");
    run("--damage fire=colt").fails(2, "did you mean \"cold\"?");
    run("--word a=b --word a=c").fails(2, "--word: \"a\" is swapped twice");
    run("--short-name ' '").fails(2, "--short-name: expected one line of words");
}

#[test]
fn one_line_says_how_much_a_reskin_changed() {
    let folder = kennel();
    let call = "draw-steel reskin hound.json --damage fire=cold";
    let reskin = &folder.run(&format!("{call} --json")).json()["monsters"][0]["reskin"];
    let sentences = reskin["sentences"].as_array().unwrap().len();
    let line = folder.run(&format!("{call} --brief")).ok();
    assert!(line.contains(&format!("{sentences} sentences reworded")), "{line}");
    assert!(line.starts_with("Cinder Hound") && line.contains(" note"), "{line}");
}
