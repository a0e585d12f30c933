//! Several attacks on one unit.

use oddsmith_core::{Job, Record};
use oddsmith_legion::Volley;
use serde_json::{Value, json};

use crate::{assert_close, explain, report};

fn two_shots(first_tokens: &Value) -> Value {
    let attacker = json!({"fixed": {"hits": 2}});
    json!({
        "defender": {"models": 1, "woundsPerModel": 3, "woundsTaken": 1},
        "attacks": [
            {"name": "Snipers", "attacker": attacker, "defenderTokens": first_tokens},
            {"attacker": attacker},
        ],
    })
}

#[test]
fn wounds_carry_over_and_tokens_do_not() {
    let report = Volley::from_draft(&two_shots(&json!({"dodge": 1}))).unwrap().evaluate();
    assert_eq!(report.attacks[0].unit_defeated, Some(0.0));
    // Two of three red dice must fail.
    assert_close(report.attacks[1].unit_defeated.unwrap(), 0.5);
    assert_close(report.wounds.mean(), 1.5);
    assert_close(report.models_defeated.mean(), 0.5);
}

#[test]
fn the_working_gives_the_chance_after_each_attack() {
    let explanation = explain::<Volley>(&two_shots(&json!({})));
    assert_eq!(explanation.headline, "Defeats the unit 69% of the time.");
    assert_eq!(
        explanation.steps[0].sentence,
        "Snipers deals 1.00 wounds on average; by then the unit is defeated 25% of the time."
    );
}

#[test]
fn a_volley_of_one_is_that_attack() {
    let attacker = json!({"red": 2, "white": 3, "aim": 1, "marksman": true});
    let volley = json!({
        "rerollPolicy": "optimal",
        "defender": {"armor": 1, "cover": "light"},
        "attacks": [{"attacker": attacker, "cover": "heavy", "defenderTokens": {"shield": 1}}],
    });
    let defender = json!({"armor": 1, "cover": "heavy", "shield": 1});
    let alone =
        report(&json!({"rerollPolicy": "optimal", "attacker": attacker, "defender": defender}));
    assert_eq!(Volley::from_draft(&volley).unwrap().evaluate().wounds, alone.wounds);
}

#[test]
fn tokens_on_the_defender_are_refused_rather_than_used_twice() {
    let error =
        Volley::from_draft(&json!({"defender": {"dodge": 1}, "attacks": [{}]})).unwrap_err();
    assert_eq!(error.path(), "defender.dodge");
}

#[test]
fn the_limit_on_best_play_is_for_all_the_attacks_together() {
    let attack = json!({"attacker": {"red": 8, "black": 8, "white": 8, "aim": 2}});
    let volley = |attacks| json!({"rerollPolicy": "optimal", "attacks": vec![&attack; attacks]});
    assert!(Volley::from_draft(&volley(1)).is_ok());
    assert_eq!(Volley::from_draft(&volley(2)).unwrap_err().path(), "rerollPolicy");
}

#[test]
fn a_defenders_keyword_is_called_ignored_only_if_every_attack_ignores_it() {
    let draft = json!({
        "defender": {"models": 1, "outmaneuver": true, "immuneBlast": true},
        "attacks": [
            {"attacker": {"red": 1}, "defenderTokens": {"dodge": 1}},
            {"attacker": {"red": 1, "melee": true}, "defenderTokens": {"shield": 1}},
        ],
    });
    let notes = explain::<Volley>(&draft).notes;
    let fields: Vec<_> = notes.iter().map(|note| &note.arguments["field"]).collect();
    assert_eq!(fields, ["defender.immuneBlast", "attacks.1.defenderTokens.shield"]);
}
