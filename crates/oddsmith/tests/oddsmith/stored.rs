//! What people store: share links and presets, and the files of format version 1.

use std::collections::BTreeSet;

use oddsmith::internal::core::json::parse;
use oddsmith::internal::presets::{self, Preset};
use oddsmith::internal::{Shared, find_kind, kinds, stored};
use oddsmith::{Scenario, evaluate};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// One line for each kind: a scenario file, its link, and a figure of its report. Never edit these.
const SCENARIOS: &str = include_str!("../formats/v1/scenarios.jsonl");
const PRESETS: &str = include_str!("../formats/v1/presets.json");

#[test]
fn version_1_files_and_links_of_every_kind_give_their_answers() {
    let mut seen = BTreeSet::new();
    for line in SCENARIOS.lines() {
        let fixture = parse(line).unwrap();
        let Ok(Shared::Scenarios(linked)) = Shared::read(fixture["link"].as_str().unwrap()) else {
            panic!("{line}")
        };
        for draft in [linked, fixture["file"].clone()] {
            let report = evaluate(&Scenario::from_value(draft).unwrap());
            let got = report.number(fixture["pick"].as_str().unwrap()).unwrap();
            assert!((got - fixture["value"].as_f64().unwrap()).abs() < 1e-9, "{line}: {got}");
            seen.insert(report.kind());
        }
    }
    assert_eq!(seen, kinds().map(|kind| kind.id).collect());
}

#[test]
fn a_version_1_preset_store_opens_whole_and_its_units_are_usable() {
    let store = parse(PRESETS).unwrap();
    let kept = presets::read(&store).unwrap();
    assert_eq!(presets::document(&kept), store);
    for Preset { game, unit, .. } in kept {
        let draft = match game.as_str() {
            "ninth-age" => {
                json!({"kind": "ninth-age/combat", "attacker": unit.0, "defender": unit.0})
            }
            "legion" => {
                json!({"kind": "legion/attack", "attacker": unit.0["attacker"], "defender": unit.0["defender"]})
            }
            _ => json!({"kind": "draw-steel/stats", "from": unit.0}),
        };
        Scenario::from_value(draft).unwrap();
    }
}

#[test]
fn a_stored_legion_scenario_names_its_rulebook_by_date() {
    for (given, kept) in
        [(Value::Null, "2026-05"), (json!("current"), "2026-05"), (json!("legacy"), "legacy")]
    {
        let draft = json!({"kind": "legion/attack", "ruleset": given});
        assert_eq!(stored(&draft, find_kind(&draft).unwrap().layout)["ruleset"], kept);
    }
}

#[test]
fn a_link_survives_a_mail_program_but_not_a_cut() {
    let shared = Shared::Scenarios(json!({"kind": "ninth-age/dice", "name": "Éowyn & co #1?"}));
    let fragment = shared.fragment();
    let (start, end) = fragment.split_at(20);
    assert_eq!(Shared::read(&format!(" https://example.org/odds/#{start}\r\n{end}.")), Ok(shared));
    assert!(Shared::read(start).unwrap_err().to_string().contains("cut short"));
    assert!(Shared::read("#v2=e30").unwrap_err().to_string().contains("version 2"));
}

#[test]
fn a_preset_s_game_may_be_in_any_letter_case() {
    let typed =
        json!({"version": 1.0, "presets": [{"game": " Legion", "name": "Rifles ", "unit": {}}]});
    assert_eq!(presets::read(&typed), Ok(vec![Preset::new("legion", "Rifles", json!({}))]));
}

#[test]
fn merging_presets_replaces_none() {
    let preset = |name, strength| Preset::new("ninth-age", name, json!({"strength": strength}));
    let mut kept = vec![preset("Guard", 4)];
    assert_eq!(
        presets::merge(&mut kept, vec![preset("guard", 4), preset("Guard", 5), preset("Guard", 5)]),
        Ok(1)
    );
    assert_eq!(kept, [preset("Guard", 4), preset("Guard (2)", 5)]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_link_is_refused_or_survives_being_shared_again(link in "#?(v|presets|r|a\\.w|é)[0-9]{0,11}=?(e30|W10|[-A-Za-z0-9%&=.é ]{0,12})") {
        if let Ok(shared) = Shared::read(&link) {
            prop_assert_eq!(Shared::read(&shared.fragment()), Ok(shared));
        }
    }
}
