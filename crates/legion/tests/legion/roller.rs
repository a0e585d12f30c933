//! Links made by Legion Roller.

use oddsmith_core::{Error, Record};
use oddsmith_legion::{Attack, RollerLink};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::scenarios::seeded;

#[track_caller]
fn read(fragment: &str) -> Value {
    RollerLink::read(fragment).unwrap().into()
}

fn check(mut draft: Value) -> Result<Attack, Error> {
    draft.as_object_mut().unwrap().retain(|key, _| key != "kind" && key != "name");
    Attack::from_draft(&draft)
}

#[test]
fn every_key_finds_its_field() {
    let draft = read(
        "#r=1&b=2&w=3&surge=crit&crit=4&sTok=5&aim=6&obs=7&precise=8&ram=9&sharp=10&pierce=1\
         &impact=2&cost=62.5&dColor=white&dSurge=block&dSurgeTok=3&dodge=4&shield=5&out=1\
         &cover=heavy&coverX=1&dug=1&lowProf=true&sup=TRUE&armor=6&backup=1&imp=1&suppTok=7\
         &danger=8&uLuck=9",
    );
    let expected = json!({
        "kind": "legion/attack",
        "ruleset": "2026-05",
        "rerollPolicy": "optimalIfQuick",
        "attacker": {
            "red": 1, "black": 2, "white": 3, "surge": "crit", "critical": 4, "surgeTokens": 5,
            "aim": 6, "observation": 7, "precise": 8, "ram": 9, "sharpshooter": 10, "pierce": 1,
            "impact": 2, "points": 62.5,
        },
        "defender": {
            "die": "white", "surge": "block", "surgeTokens": 3, "dodge": 4, "shield": 5,
            "outmaneuver": true, "cover": "heavy", "coverX": 1, "dugIn": true, "lowProfile": true,
            "suppressed": true, "armor": 6, "backup": true, "impervious": true, "suppression": 7,
            "dangerSense": 8, "uncannyLuck": 9,
        },
    });
    assert_eq!(draft, expected);
    assert!(check(draft).is_ok());
}

#[test]
fn odd_values_are_read_as_the_app_reads_them() {
    let draft = read("r=2.9&r=5&b=-1&w=&aim=two&obs=NaN&surge=up&coverX=7&out=yes&new=1&a.ram=1");
    assert_eq!(draft["attacker"], json!({"red": 2}));
    assert_eq!(draft["defender"], json!({"coverX": 2}));
}

#[test]
fn a_value_past_our_limits_is_refused_by_name() {
    assert_eq!(check(read("r=1&aim=11")).unwrap_err().path(), "attacker.aim");
}

#[test]
fn side_a_of_a_comparison_starts_from_the_defaults() {
    let drafts = read("cmp=1&r=2&aim=1&a.w=4&la=Rebel+troopers%20%E2%9C%93");
    assert_eq!(drafts[0]["name"], "Rebel troopers ✓");
    assert_eq!(drafts[0]["attacker"], json!({"white": 4}));
    assert_eq!(drafts[1]["name"], "B");
    assert_eq!(drafts[1]["attacker"], json!({"red": 2, "aim": 1}));
}

#[test]
fn a_fragment_with_none_of_the_keys_is_not_the_apps() {
    assert_eq!(RollerLink::read("section=2&a.r=1"), None);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_link_gives_drafts_that_are_sound_or_too_large(
        pairs in proptest::collection::vec((
            select(&["r", "w", "aim", "surge", "cost", "coverX", "out", "cmp", "la", "a.b", "%", ""][..]),
            select(&["1", "7.5", "-3", "1e400", "1e30", "inf", "hit", "%FF%", "é", "=", "\0", ""][..]),
        ), 0..8),
    ) {
        let pairs: Vec<_> = pairs.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let drafts = match RollerLink::read(&pairs.join("&")) {
            None => Vec::new(),
            Some(RollerLink::Single(draft)) => vec![draft],
            Some(RollerLink::Comparison(drafts)) => drafts.into(),
        };
        for error in drafts.into_iter().filter_map(|draft| check(draft).err()) {
            prop_assert!(pairs.iter().any(|pair| pair.ends_with("1e30")), "{error}");
        }
    }
}
