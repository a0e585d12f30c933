//! A file past a limit is refused as it is read, before any work is done on it.

use oddsmith_core::Error;
use oddsmith_draw_steel::monsters::MonsterFile;
use serde_json::json;

use super::{OGRES, read};

#[track_caller]
fn assert_refused(text: &str, words: &str) {
    let error = Error::from(MonsterFile::read(text.as_bytes()).unwrap_err()).to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn abilities_are_limited_in_number() {
    let actor = |items| json!({"type": "npc", "items": vec![json!({}); items]}).to_string();
    assert_eq!(read(&actor(4999)).monsters().len(), 1);
    assert_refused(&actor(5000), "limit of 5000 monsters, abilities and traits");
    assert_refused(&actor(500_000), "limit of 500000 JSON values");
}

#[test]
fn text_is_limited_in_length_but_a_picture_is_not() {
    let long = "a".repeat(3 << 20);
    assert_eq!(read(&json!({"type": "npc", "img": long}).to_string()).monsters().len(), 1);
    assert_refused(&json!({"type": "npc", "name": long}).to_string(), "limit of 2 MB");
    let actor = json!({"type": "npc", "items": [{"system": {"story": long}}]});
    assert_refused(&actor.to_string(), "limit of 2 MB");
}

#[test]
fn markdown_is_limited_in_lines_and_size() {
    assert_refused(&[OGRES[1], &"a,".repeat(1 << 20)].concat(), "limit of 2 MB of Markdown");
    assert_refused(&[OGRES[1], &"\n".repeat(50_000)].concat(), "limit of 50000 lines");
}

#[test]
fn what_is_copied_for_each_thing_under_it_is_limited_in_length() {
    let keyed = |length| json!({"type": "npc", "k".repeat(length): [0]}).to_string();
    assert_eq!(read(&keyed(297)).monsters().len(), 1);
    assert_refused(&keyed(298), "….0: more than the limit of 300 bytes in the path to a value");
    let named =
        |length| json!({"type": "npc", "items": [{"name": "é".repeat(length)}]}).to_string();
    assert_eq!(read(&named(1000)).monsters().len(), 1);
    assert_refused(&named(1001), "limit of 1000 characters in the name \"ééé");
}

#[test]
fn any_list_is_limited_in_entries() {
    let actor = json!({"type": "npc", "system": {"monster": {"keywords": vec!["a"; 5001]}}});
    assert_refused(&actor.to_string(), "system.monster.keywords: more than the limit of 5000");
    let row = format!("---\nzz: [{}]\n", "a,".repeat(5001));
    assert_refused(&OGRES[1].replacen("---\n", &row, 1), "zz: more than the limit of 5000");
}
