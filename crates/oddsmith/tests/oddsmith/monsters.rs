//! Monster files through the door.

use serde_json::{Value, json};

const HOUND: &str = include_str!("../../../../examples/monsters/cinder-hound.json");
const STATLESS: &str = r#"{"type": "npc", "name": "Bystander"}"#;

fn ask(request: &Value) -> Value {
    serde_json::from_str(&oddsmith::internal::answer(&request.to_string())).unwrap()
}

fn inspect(content: &str) -> Value {
    ask(&json!({"inspectMonster": {"file": {"name": "a.json", "content": content}}}))
}

fn rework(content: &str, changes: &Value) -> Value {
    ask(
        &json!({"reworkMonster": {"file": {"name": "a.json", "content": content}, "changes": changes}}),
    )
}

#[test]
fn inspecting_says_what_is_detected_and_what_is_not() {
    let found = &inspect(&HOUND.replace("harrier", "minion"))["ok"];
    assert_eq!([&found["name"], &found["format"]], ["Cinder Hound", "foundry"]);
    let monster = &found["monsters"][0];
    let detected = ["level", "role", "organization", "missingData"].map(|key| &monster[key]);
    assert_eq!(json!(detected), json!([3, null, "platoon", null]));
    assert_eq!(
        inspect(STATLESS)["ok"]["monsters"][0]["missingData"],
        "Level adjustment requires monster stat data that this actor lacks."
    );
}

#[test]
fn reworking_gives_the_new_file_and_all_that_a_page_shows() {
    let reply =
        &rework(HOUND, &json!({"relevel": {"level": 6, "accept": ["last-spark/damage-5"]}}))["ok"];
    assert_eq!(reply["fileName"], "cinder-hound-level-6.json");
    assert_eq!(inspect(reply["text"].as_str().unwrap())["ok"]["monsters"][0]["stamina"], 80);
    assert_eq!(reply["monsters"][0]["relevel"]["notes"][3]["suggestions"][0]["accepted"], true);
    assert_eq!(reply["statBlocks"][0]["rank"], "Level 6 Platoon Harrier");
    assert_eq!(reply["lint"], json!([[]]));
    let typed: oddsmith::internal::monsters::ReworkedFile =
        serde_json::from_value(reply.clone()).unwrap();
    assert_eq!(&json!(typed), reply);
}

#[test]
fn a_fault_has_the_path_of_its_control() {
    let path = |change: Value| rework(HOUND, &json!({"relevel": change}))["error"]["path"].take();
    assert_eq!(path(json!({"level": ""})), "relevel.level");
    assert_eq!(path(json!({"role": "solo"})), "relevel.role");
}

#[test]
fn a_monster_without_stats_passes_through_unless_it_is_re_levelled() {
    assert_eq!(rework(STATLESS, &json!({}))["ok"]["text"], STATLESS);
    assert_eq!(rework(STATLESS, &json!({"relevel": {"level": 2}}))["error"]["path"], "relevel");
}
