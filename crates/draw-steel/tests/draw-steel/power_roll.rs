use oddsmith_core::{Job, Record};
use oddsmith_draw_steel::PowerRoll;
use serde_json::{Value, json};

fn report(draft: &Value) -> Value {
    serde_json::to_value(PowerRoll::from_draft(draft).unwrap().evaluate()).unwrap()
}

fn headline(draft: &Value) -> String {
    let roll = PowerRoll::from_draft(draft).unwrap();
    roll.explain(&roll.evaluate(), None).headline
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// The tier of one throw, worked out as a player would.
fn tier(natural: i32, bonus: i32, edges: i32, banes: i32) -> usize {
    let (added, raised) = match edges.min(2) - banes.min(2) {
        2 => (0, 1),
        1 => (2, 0),
        -1 => (-2, 0),
        -2 => (0, -1),
        _ => (0, 0),
    };
    let tier: i32 = match natural + bonus + added {
        ..=11 => 1,
        12..=16 => 2,
        _ => 3,
    };
    if natural >= 19 { 3 } else { (tier + raised).clamp(1, 3) as usize }
}

#[test]
fn tiers_match_a_count_of_all_hundred_throws() {
    for bonus in -20..=20 {
        for (edges, banes) in (0..4).flat_map(|edges| (0..4).map(move |banes| (edges, banes))) {
            let found = report(&json!({"bonus": bonus, "edges": edges, "banes": banes}));
            let mut chances = [0.0; 3];
            for throw in 0..100 {
                chances[tier(throw / 10 + throw % 10 + 2, bonus, edges, banes) - 1] += 0.01;
            }
            for (tier, chance) in chances.into_iter().enumerate() {
                assert_close(&found["tiers"][tier], chance);
            }
        }
    }
}

#[test]
fn mean_uses_are_the_summed_chances_of_needing_one_more() {
    let roll =
        |uses| json!({"bonus": 2, "edges": 2, "damage": [0, 2, 5], "stamina": 23, "uses": uses});
    let needs_more = (1..=20).map(|uses| 1.0 - report(&roll(uses))["defeat"].as_f64().unwrap());
    assert_close(&report(&roll(1))["meanUsesToDefeat"], 1.0 + needs_more.sum::<f64>());
}

#[test]
fn damage_is_listed_up_to_the_largest_possible_total() {
    let length = |draft| report(&draft)["damage"]["pmf"].as_array().unwrap().len();
    assert_eq!(
        length(json!({"bonus": -20, "damage": [1, 2, 200], "weakness": 100, "uses": 20})),
        6001
    );
    // A double edge never gives tier 1, so its damage is not possible.
    assert_eq!(length(json!({"edges": 2, "damage": [9, 4, 2]})), 5);
}

#[test]
fn figures_that_were_not_asked_for_are_left_out() {
    let found = report(&json!({}));
    let keys: Vec<_> = found.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["tiers", "critical", "damage"]);
}

#[test]
fn the_headline_answers_the_question_that_was_asked() {
    assert_eq!(headline(&json!({})), "Reaches tier 2 or better 45% of the time.");
    assert_eq!(headline(&json!({"potency": [0, 1, 2]})), "The effect applies 45% of the time.");
    assert_eq!(
        headline(&json!({"damage": [5, 5, 5], "stamina": 11})),
        "Takes 3.0 uses on average to defeat the target."
    );
    assert_eq!(headline(&json!({"stamina": 1})), "Deals no damage, so the target never falls.");
}
