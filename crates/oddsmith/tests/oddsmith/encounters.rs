use serde_json::{Value, json};

const HOUND: &str = include_str!("../../../../examples/monsters/cinder-hound.json");

fn fit(monsters: &Value, entry: usize) -> Value {
    let files = json!([{"entry": entry, "file": {"name": "hound.json", "content": HOUND}}]);
    let encounter = json!({"heroLevel": 4, "monsters": monsters});
    let request = json!({"fitEncounter": {"encounter": encounter, "files": files}});
    serde_json::from_str(&oddsmith::internal::answer(&request.to_string())).unwrap()
}

#[test]
fn a_file_overrules_all_but_the_level_of_its_entry() {
    let reply = &fit(&json!([{"keepLevel": true}, {"count": 4, "level": 9, "ev": 1}]), 1)["ok"];
    assert_eq!(reply["report"]["before"]["costs"], json!([6, 88]));
    assert_eq!(reply["report"]["fitted"]["levels"], json!([1, 6]));
    assert_eq!(reply["files"][0]["monsters"][0]["relevel"]["preview"]["ev"], 16);
}

#[test]
fn a_file_without_its_entry_is_refused() {
    assert_eq!(fit(&json!([{}]), 3)["error"]["path"], "monsters.3");
}
