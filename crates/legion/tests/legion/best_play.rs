//! Best play, its advice, and when it gives way to greedy play.

use oddsmith_legion::{Attack, Policy, RolledDie, Token};
use serde_json::{Value, json};

use crate::{assert_close, explain, report};

#[test]
fn advice_is_weighed_against_keeping_the_roll() {
    let draft = json!({
        "rerollPolicy": "optimal",
        "attacker": {"rolled": ["whiteCrit", "redHit", "redHit"], "aim": 1},
        "defender": {"armor": 5},
    });
    let advice = report(&draft).advice.unwrap();
    assert_eq!((advice.token, advice.reroll), (Token::Aim, vec![RolledDie::RedHit; 2]));
    assert_close(advice.stand_pat_mean, 0.5);
    assert_close(advice.gain, 2.0 / 8.0 * 0.5);
    let headline = explain::<Attack>(&draft).headline;
    assert_eq!(headline, "Spend an aim on 2 red hits: +0.13 wounds on average.");
}

#[test]
fn a_wasted_surge_stays_when_a_blank_will_do() {
    let attacker = json!({"rolled": ["redSurge", "redBlank"], "observation": 1});
    let advice = report(&json!({"rerollPolicy": "optimal", "attacker": attacker})).advice.unwrap();
    assert_eq!(advice.reroll, [RolledDie::RedBlank]);
}

#[test]
fn with_ram_a_hit_is_rerolled_in_hope_of_a_blank() {
    let draft = json!({
        "rerollPolicy": "optimal",
        "attacker": {"rolled": ["whiteHit"], "observation": 1, "ram": 1},
        "defender": {"dodge": 1, "outmaneuver": true},
    });
    assert_close(report(&draft).wounds.mean(), 6.0 / 8.0 * 0.5);
}

#[test]
fn a_roll_without_tokens_is_kept() {
    let draft = json!({"rerollPolicy": "optimal", "attacker": {"rolled": ["redHit", "redBlank"]}});
    assert_eq!(explain::<Attack>(&draft).headline, "Keep this roll: 0.50 wounds on average.");
}

fn if_quick(dice: u8, aim: u8) -> Value {
    let attacker = json!({"red": dice, "black": dice, "white": dice, "aim": aim});
    json!({"rerollPolicy": "optimalIfQuick", "attacker": attacker})
}

#[test]
fn a_small_pool_gets_best_play_unasked() {
    let report = report(&if_quick(2, 1));
    assert_eq!((report.reroll_policy, report.warnings.len()), (Policy::Optimal, 0));
}

#[test]
fn a_large_pool_gets_greedy_play_and_says_whether_best_play_can_be_had() {
    // 84³ × 2 is 1,185,408, and 286³ × 2 is past the limit of 20,000,000.
    for (dice, available) in [(6, "true"), (10, "false")] {
        let report = report(&if_quick(dice, 1));
        assert_eq!((report.reroll_policy, report.greedy_mean), (Policy::Greedy, None));
        assert_eq!(report.warnings, ["greedyShown"]);
        let note = &explain::<Attack>(&if_quick(dice, 1)).notes[0];
        assert_eq!((&*note.code, &*note.arguments["optimalAvailable"]), ("greedyShown", available));
    }
}
