//! The score of a finished game.

use oddsmith_ninth_age::Match;
use serde_json::{Value, json};

use crate::support::{answer, explained, with};

/// A game in which the first player leads by so many halves of a point.
fn leading_by(halves: u32, game_size: u32) -> Value {
    json!({"gameSize": game_size, "player2": {"units": [{"points": halves, "status": "half"}]}})
}

#[test]
fn a_lead_must_exceed_a_band_to_count() {
    for (halves, battle_points) in
        [(400, 10), (401, 11), (800, 11), (801, 12), (4001, 16), (9999, 16)]
    {
        answer::<Match>(leading_by(halves, 4000))
            .has("player1Bp", battle_points)
            .has("player2Bp", 20 - battle_points);
    }
}

#[test]
fn the_distance_to_the_next_band_is_the_least_that_earns_a_point() {
    let battle_points =
        |halves| answer::<Match>(leading_by(halves, 1001)).number("player1Bp") as u32;
    for halves in (0..1000).step_by(37) {
        let report = answer::<Match>(leading_by(halves, 1001));
        let more = (report.number("player1ToNextBand") * 2.0) as u32;
        assert_eq!(battle_points(halves + more - 1), battle_points(halves));
        assert_eq!(battle_points(halves + more), battle_points(halves) + 1);
    }
    answer::<Match>(leading_by(4200, 4000))
        .has("player1ToNextBand", Value::Null)
        .has("player2ToNextBand", 100);
}

#[test]
fn the_game_size_is_the_larger_army_to_the_nearest_500() {
    for (points, size) in [(4249, 4000), (4250, 4500), (250, 500), (249, 4000)] {
        answer::<Match>(json!({"player1": {"units": [{"points": points}]}})).has("gameSize", size);
    }
}

#[test]
fn objectives_can_outweigh_a_lead() {
    let objectives = json!({"primary": "player2", "player1": {"secondary": true}});
    assert_eq!(
        explained::<Match>(with(leading_by(500, 4000), objectives)).headline,
        "11–9 to Player 2."
    );
}
