//! A monster's own numbers under a re-level, and the monsters that are refused.

use oddsmith_draw_steel::Status;
use oddsmith_draw_steel::monsters::MISSING_DATA;
use serde_json::{Value, json};

use super::{HOUND, brute, every_file, read, relevel, try_relevel};

#[track_caller]
fn refusal(actor: Value, change: Value) -> String {
    try_relevel(actor, change).err().unwrap().to_string()
}

#[test]
fn offset_keeps_a_lead_and_replace_drops_it() {
    let actor = brute(json!({"system.monster.ev": 9, "system.stamina.max": 54}));
    let numbers = |method| {
        let moved = relevel(&actor, json!({"level": 5, "method": method}));
        ["system.monster.ev", "system.stamina.max"].map(|at| moved.at(at))
    };
    assert_eq!(numbers("offset"), [15, 84]);
    assert_eq!(numbers("replace"), [14, 80]);
}

#[test]
fn offset_keeps_extra_stamina_and_the_other_methods_add_it_when_asked() {
    let tough = relevel(brute(json!({"system.stamina.max": 59})), json!({"level": 5}));
    assert_eq!(tough.at("system.stamina.max"), 80 + 18);
    let asked = |method| json!({"level": 5, "method": method, "extraStamina": true});
    assert_eq!(relevel(brute(json!({})), asked("book")).at("system.stamina.max"), 80 + 18);
    assert_eq!(relevel(brute(json!({})), asked("offset")).at("system.stamina.max"), 80);
}

#[test]
fn current_stamina_follows_only_when_the_maximum_changes() {
    assert_eq!(relevel(brute(json!({})), json!({"level": 3})).at("system.stamina.value"), 60);
    assert_eq!(
        relevel(brute(json!({})), json!({"role": "defender"})).at("system.stamina.value"),
        31
    );
}

#[test]
fn only_scores_above_zero_move() {
    let scores = relevel(brute(json!({})), json!({"level": 10})).at("system.characteristics");
    assert_eq!(
        scores,
        json!({"might": {"value": 5}, "agility": {"value": 4}, "reason": {"value": -1}})
    );
}

#[test]
fn an_immunity_equal_to_the_level_follows_it() {
    let actor = brute(json!({"system.damage": {
        "immunities": {"all": 2, "fire": 2, "cold": 3, "acid": 0}, "weaknesses": {"holy": 2},
    }}));
    let moved = relevel(actor, json!({"level": 5}));
    assert_eq!(
        moved.at("system.damage.immunities"),
        json!({"all": 2, "fire": 5, "cold": 3, "acid": 0})
    );
    assert_eq!(moved.at("system.damage.weaknesses.holy"), 2);
    assert_eq!(moved.sentences(), ["Immunity stays as it was: damage 2 and cold 3."]);
}

#[test]
fn the_first_path_is_read_and_every_path_is_written() {
    let actor = brute(json!({
        "system.ev": 9, "system.details.level": 7, "system.attributes": {"ev": "1", "stamina": {"value": 1, "max": 2}},
    }));
    let moved = relevel(actor, json!({"level": 5}));
    assert_eq!(
        ["system.ev", "system.monster.ev", "system.details.level"].map(|at| moved.at(at)),
        [15, 15, 5]
    );
    assert_eq!(
        moved.at("system.attributes"),
        json!({"ev": "15", "stamina": {"value": 80, "max": 80}})
    );
}

#[test]
fn role_and_organization_are_written_together_or_not_at_all() {
    let actor = brute(json!({"system.monster.organization": "troop"}));
    let written = |change| {
        let moved = relevel(&actor, change);
        ["system.monster.role", "system.monster.organization"].map(|at| moved.at(at))
    };
    assert_eq!(written(json!({"level": 3})), ["brute", "troop"]);
    assert_eq!(written(json!({"role": "mount"})), ["mount", "elite"]);
    assert_eq!(written(json!({"organization": "solo-stamina"})), ["solo", "solo"]);
}

#[test]
fn a_monster_without_level_stamina_or_ev_is_refused() {
    for (at, value) in [
        ("system.monster.level", json!(0)),
        ("system.monster.level", json!(2.5)),
        ("system.stamina", json!(null)),
        ("system.stamina.max", json!(1e30)),
        ("system.monster.ev", json!("-")),
    ] {
        assert!(
            refusal(brute(json!({at: value})), json!({"level": 5})).starts_with(MISSING_DATA),
            "{at}"
        );
    }
}

#[test]
fn a_supplied_role_serves_as_the_old_one_too() {
    let actor = brute(json!({"system.monster.role": "minion"}));
    assert!(refusal(actor.clone(), json!({"level": 5})).starts_with("role: "));
    let moved = relevel(actor, json!({"level": 5, "role": "brute"}));
    assert_eq!(
        (moved.at("system.monster.role"), moved.at("system.stamina.max")),
        (json!("brute"), json!(80))
    );
}

#[test]
fn a_supplied_organization_is_written_beside_the_level_and_needs_no_review() {
    let actor = json!({"type": "npc", "system": {"details": {"level": 2}, "attributes": {"ev": 48, "stamina": 250}}});
    assert!(refusal(actor.clone(), json!({"role": "brute"})).starts_with("organization: "));
    let moved = relevel(actor, json!({"level": 3, "organization": "solo"}));
    assert_eq!(
        moved.at("system.details"),
        json!({"level": 3, "role": "solo", "organization": "solo"})
    );
    assert_eq!((moved.said.preview.stamina, moved.said.preview.status), (300, Status::Ready));
}

#[test]
fn a_leader_needs_a_role_to_join_the_ranks() {
    let leader = brute(json!({"system.monster.organization": "leader", "system.monster.role": ""}));
    assert!(
        refusal(leader.clone(), json!({"organization": "elite"})).starts_with("role: a leader")
    );
    assert_eq!(relevel(&leader, json!({"organization": "solo"})).said.preview.stamina, 250);
    assert_eq!(
        relevel(&leader, json!({"organization": "horde", "role": "hexer"})).said.preview.stamina,
        15
    );
}

#[test]
fn the_preview_shows_the_signature_or_else_a_standard_strike() {
    let preview = relevel(HOUND, json!({"level": 6})).said.preview;
    assert_eq!((preview.ev, preview.stamina, preview.power_roll), (16, 80, 3));
    assert_eq!((preview.signature.as_deref(), preview.damage), (Some("Searing Bite"), [9, 14, 17]));
    let preview = relevel(brute(json!({})), json!({"level": 7})).said.preview;
    assert_eq!(
        (preview.signature, preview.damage, preview.status),
        (None, [11, 17, 20], Status::Review)
    );
}

#[test]
fn a_monster_on_the_ladder_stays_on_it_at_every_level() {
    for file in every_file() {
        for level in 1..=20 {
            let moved = relevel(file, json!({"level": level}));
            assert_eq!(read(&moved.text).monsters()[0].lint().unwrap(), [], "level {level}");
        }
    }
}

#[test]
fn lint_names_each_departure_but_not_extra_stamina() {
    let codes = |changes| {
        let findings = read(&brute(changes).to_string()).monsters()[0].lint().unwrap();
        findings.into_iter().map(|finding| finding.code).collect::<Vec<_>>()
    };
    assert_eq!(codes(json!({"system.stamina.max": 59, "system.monster.ev": 7})), ["ev"]);
    assert_eq!(
        codes(json!({"system.monster.level": 4})),
        ["ev", "stamina", "characteristic", "freeStrike"]
    );
}
