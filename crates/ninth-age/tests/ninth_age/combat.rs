//! Whole combats, worked out by hand.

use oddsmith_core::{Block, Job};
use oddsmith_ninth_age::Combat;
use serde_json::{Value, json};

use crate::support::{Answer, answer, explained, pair, rules, with};

/// 2D6 is over 7.
const FAILS_ON_7: f64 = 15.0 / 36.0;

fn round(setting: Value, attacker: Value, defender: Value) -> Answer {
    answer::<Combat>(with(with(json!({"rounds": 1}), setting), pair(attacker, defender)))
}

fn idle(models: u8, more: Value) -> Value {
    with(json!({"models": models, "attacks": 0}), more)
}

/// Each attack takes one Health Point.
fn deadly(more: Value) -> Value {
    with(json!({"autoHit": true, "autoWound": true}), more)
}

/// Each rank as a word, with a letter for each place.
fn drawn(report: &Answer, side: &str) -> String {
    let ranks: Vec<Vec<String>> =
        serde_json::from_value(report.at(&format!("formation.{side}.ranks")).clone()).unwrap();
    let word = |rank: &Vec<String>| rank.iter().map(|slot| &slot[..1]).collect::<String>();
    ranks.iter().map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_charger_strikes_first_and_the_dead_do_not_strike_back() {
    let duel =
        |charging: bool| round(json!({"charging": charging}), deadly(json!({})), deadly(json!({})));
    duel(true).has("outcome.defenderWipedOut", 1).has("totals.defenderBeaten", 1);
    duel(false)
        .has("outcome.bothWipedOut", 1)
        .has("rounds.0.draw", 1)
        .has("totals.defenderBeaten", 0);
}

#[test]
fn a_steadfast_unit_tests_with_no_penalty_unless_two_ranks_are_in_its_flank() {
    let breaks = |facing: &str, models| {
        let attacker = idle(models, json!({"scoreBonus": 5}));
        round(json!({"facing": facing}), attacker, idle(15, json!({})))
            .number("outcome.defenderBreaks")
    };
    assert!((breaks("front", 10) - FAILS_ON_7).abs() < 1e-12);
    assert!((breaks("flank", 5) - FAILS_ON_7).abs() < 1e-12);
    assert!(breaks("flank", 10) >= 1.0);
}

#[test]
fn the_score_is_reported_by_its_parts() {
    let attacker = deadly(json!({"models": 10, "standardBearer": true, "scoreBonus": -1}));
    round(json!({"facing": "rear"}), attacker, idle(25, json!({})))
        .has(
            "firstRoundParts.attacker",
            json!({"wounds": 10.0, "charge": 1.0, "ranks": 1.0, "standards": 1.0,
                "flankOrRear": 3.0, "other": -1.0, "total": 15.0}),
        )
        .has("firstRoundParts.defender.ranks", 2)
        .has("firstRoundScore.mean", 13);
}

#[test]
fn an_unstable_unit_loses_the_margin_in_health_points() {
    let fight = |models| {
        round(json!({}), idle(1, json!({"scoreBonus": 2})), idle(models, rules(["Unstable"])))
    };
    fight(4).has("rounds.0.defenderWoundsLost", 3).has("outcome.fighting", 1);
    fight(2).has("defender.woundsLost.mean", 2).has("outcome.defenderWipedOut", 1);
}

#[test]
fn wounds_taken_earlier_weaken_a_unit_but_are_not_counted_again() {
    let hurt = idle(4, json!({"wounds": 3, "woundsTaken": 5, "points": 120, "discipline": 0}));
    round(json!({}), deadly(json!({"points": 5})), hurt)
        .has("formation.defender.models", 3)
        .has("defender.woundsLost.mean", 1)
        .has("defender.modelsLost.mean", 1)
        .has("defender.pointsLost", 10)
        .has("defender.pointsLostIfCaught", 70)
        .has("attacker.pointsTraded", 10)
        .has("defender.pointsTradedIfCaught", -70)
        .has("attacker.efficiency", 2);
}

#[test]
fn a_character_adds_its_own_attacks_once_at_its_own_agility() {
    let character = deadly(json!({"attacks": 3, "agility": 9}));
    round(
        json!({}),
        idle(20, json!({"character": character})),
        deadly(json!({"models": 5, "agility": 8})),
    )
    .has("defender.woundsLost.mean", 3)
    .has("attacker.woundsLost.mean", 2);
}

#[test]
fn a_character_lends_its_discipline_only_when_it_is_higher() {
    let led_by = |discipline: u8| {
        let defender = idle(5, json!({"character": {"attacks": 0, "discipline": discipline}}));
        round(json!({}), idle(1, json!({})), defender)
    };
    led_by(10).has("outcome.defenderBreaks", 3.0 / 36.0);
    led_by(2).has("outcome.defenderBreaks", FAILS_ON_7);
}

#[test]
fn the_formation_shows_who_strikes() {
    let spears = with(json!({"models": 17, "width": 7}), rules(["Spear"]));
    let facing = |facing: &str| round(json!({"facing": facing}), json!({}), spears.clone());
    facing("front").has("formation.defender.inContact", 3).has("formation.defender.supporters", 6);
    assert_eq!(drawn(&facing("front"), "attacker"), "c");
    assert_eq!(drawn(&facing("front"), "defender"), "iicccii iisssii eesssee");
    assert_eq!(drawn(&facing("flank"), "defender"), "ciiiiii ciiiiii ciieeee");
    assert_eq!(drawn(&facing("rear"), "defender"), "iiiiiii iiiiiii eecccee");
}

#[test]
fn a_failed_charge_counts_as_no_rounds_and_no_losses() {
    round(json!({"charge": {"distance": 14}}), deadly(json!({})), json!({}))
        .has("outcome.chargeFails", 30.0 / 36.0)
        .has("meanRounds", 6.0 / 36.0)
        .has("defender.woundsLost.pmf.0", 30.0 / 36.0)
        .has("firstRoundScore.mean", 2);
}

#[test]
fn the_headline_gives_the_answer() {
    let headline = |draft: Value| explained::<Combat>(draft).headline;
    let (statue, strong) = (idle(5, json!({})), idle(1, json!({"name": "Giant", "scoreBonus": 9})));
    for (draft, want) in [
        (
            with(pair(strong.clone(), statue.clone()), json!({"charge": {"distance": 10}})),
            "The charge lands 72% of the time; they break in round 1 in 30%.",
        ),
        (
            with(pair(deadly(json!({})), json!({})), json!({"charge": {"distance": 10}})),
            "The charge lands 72% of the time, and leads to a win in 72%.",
        ),
        (json!({"charge": {"distance": 30}}), "The charge cannot reach."),
        (pair(statue.clone(), strong), "Giant: a win 100% of the time, 42% in round 1."),
        (
            pair(deadly(json!({})), idle(4, rules(["Unbreakable"]))),
            "Attacker: a win 100% of the time, in a fight of about 4 rounds.",
        ),
        (
            with(pair(statue.clone(), statue), json!({"charging": false})),
            "Still fighting after 200 rounds 100% of the time.",
        ),
    ] {
        assert_eq!(headline(draft), want);
    }
}

#[test]
fn each_column_of_the_chart_by_round_is_whole() {
    let unit = json!({"models": 15});
    let draft =
        with(pair(unit.clone(), unit), json!({"charge": {"distance": 10}, "ruleset": "3e"}));
    let explanation = explained::<Combat>(draft);
    let Block::Stacks { stacks, .. } = &explanation.blocks[1] else { panic!("no chart by round") };
    assert!(stacks.len() > 1);
    for stack in stacks {
        assert!((stack.iter().map(|share| share.chance).sum::<f64>() - 1.0).abs() < 1e-8);
    }
    let codes: Vec<_> = explanation.notes.iter().map(|note| note.code.as_str()).collect();
    assert_eq!(codes, ["partialRuleset", "countsFailedCharges", "leftOut"]);
}

#[test]
fn the_working_lists_the_strikes_in_the_order_played() {
    let chariot =
        json!({"impactHits": "d6", "parts": [{"name": "Horses", "attacks": 2, "agility": 1}]});
    let steps = explained::<Combat>(pair(chariot, json!({}))).steps;
    let first = steps.iter().filter(|step| step.field == "rounds.0");
    let starts: Vec<_> =
        first.map(|step| step.sentence.split(" at full").next().unwrap()).collect();
    assert_eq!(
        starts,
        [
            "Round 1, step 10: Attacker, 1 to 6 Impact Hits",
            "Round 1, step 4: Attacker, 1 attack",
            "Round 1, step 3: Defender, 1 attack",
            "Round 1, step 2: Attacker (Horses), 2 attacks",
        ]
    );
}

#[test]
fn every_measure_is_in_the_report() {
    let report = answer::<Combat>(json!({}));
    for measure in Combat::MEASURES {
        assert!(report.at(measure.path).is_number(), "{}", measure.path);
    }
}

#[test]
fn a_failed_fear_test_makes_hitting_harder_and_being_hit_easier() {
    let unit = || json!({"wounds": 2, "autoWound": true, "discipline": 0});
    round(json!({}), with(unit(), rules(["Fear"])), unit())
        .has("defender.woundsLost.mean", 4.0 / 6.0)
        .has("attacker.woundsLost.mean", 2.0 / 6.0);
}

#[test]
fn in_the_third_edition_a_steadfast_and_solid_unit_wounds_more_easily() {
    let (block, target) = (json!({"models": 15, "autoHit": true}), idle(1, json!({"wounds": 20})));
    // Three are in contact and three support, at 3+ in place of 4+.
    round(json!({"ruleset": "3e"}), block.clone(), target.clone())
        .has("defender.woundsLost.mean", 4);
    round(json!({"ruleset": "2e"}), block, target).has("defender.woundsLost.mean", 3);
}

#[test]
fn one_model_breathes_once_with_the_strength_of_its_breath() {
    let breather = idle(5, json!({"strength": 10, "breath": {"hits": 6, "flaming": true}}));
    let troll =
        idle(1, json!({"wounds": 20, "regenerationSave": 2, "specialRules": ["Unbreakable"]}));
    round(json!({"rounds": 2}), breather, troll)
        .has("rounds.0.defenderWoundsLost", 3)
        .has("rounds.1.defenderWoundsLost", 0);
}
