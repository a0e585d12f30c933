//! `oddsmith show`.

use oddsmith::internal::Shared;
use serde_json::{Value, json};

use crate::{Folder, run};

/// Each attack wounds half of the time.
fn coins(name: &str, attacks: u8) -> Value {
    let line = json!({"numAttacks": attacks, "toHit": 4, "toWound": "auto"});
    json!({"kind": "ninth-age/dice", "name": name, "lines": [line]})
}

#[test]
fn a_distribution_is_drawn_with_its_chances_and_running_totals() {
    let shown = Folder::new().feed("show -", coins("Two", 2).to_string()).ok();
    let (half, full) = ("█".repeat(20), "█".repeat(40));
    let chart = format!(
        "     Chance  At least\n  0   25.0%      100%  {half}\n  1   50.0%     75.0%  {full}\n  2   25.0%     25.0%  {half}\n"
    );
    assert!(
        shown.starts_with("Two\n") && shown.contains(&chart) && shown.contains("Working"),
        "{shown}"
    );
}

#[test]
fn a_fault_shows_its_file_line_field_and_cure() {
    let file = "kind = \"ninth-age/profiles\"\n\n[attacker]\nstrength = 11\n";
    assert_eq!(
        Folder::new().with("k.toml", file).run("show k.toml").err,
        "error: k.toml:4: attacker.strength: expected a whole number from 0 to 10, found 11\n    4 | strength = 11\n"
    );
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let folder = Folder::new().with("s.json", coins("A\u{1b}[2J\u{9b}\u{202e}\nB", 1).to_string());
    let coloured = folder.command("show s.json").env("CLICOLOR_FORCE", "1").output().unwrap();
    let coloured = String::from_utf8(coloured.stdout).unwrap();
    assert!(coloured.contains("\u{1b}[1m") && coloured.contains(r"A\u001b[2J\u009b\u202e B"));
    assert!(!folder.run("show s.json").ok().contains(['\u{1b}', '\u{9b}', '\u{202e}']));
}

#[test]
fn a_link_shows_what_its_flags_did() {
    let flags = "ninth-age profiles --attacker att=7";
    let link = run(&format!("{flags} --link=https://odds.example/app/")).ok();
    assert!(link.starts_with("https://odds.example/app/?mode=profiles#v1="));
    assert!(run(&format!("show '{}'", link.trim())).ok().ends_with(&run(flags).ok()));
}

#[test]
fn two_scenarios_are_compared_from_a_link_or_on_request() {
    let both = json!([coins("Few", 2), coins("Many", 4)]);
    let asked = Folder::new().feed("show --compare -", both.to_string()).ok();
    assert!(asked.contains("Many is ahead on mean wounds: 2.00 against 1.00."), "{asked}");
    assert_eq!(run(&format!("show '#{}'", Shared::Scenarios(both).fragment())).ok(), asked);
    Folder::new().feed("show --compare -", coins("One", 1).to_string()).fails(2, "takes two");
}

#[test]
fn a_legion_roller_link_is_read() {
    let report = run("eval 'https://roller.example/#r=1'").json();
    assert_eq!(report["kind"], "legion/attack");
}
