//! The examples in each short form's `--help`. A test runs them all.

use oddsmith::internal::core::Kind;

const EXAMPLES: &[(&str, &str)] = &[
    ("legion/attack", "legion 2r4w --aim 1 --defense white --dodge 1 --outmaneuver"),
    ("legion/attack", "legion 6b --surge crit --pierce 1 --cover heavy --models 5 --json"),
    ("legion/attack", "legion --rolled red-blank,black-hit,white-surge --aim 1"),
    (
        "legion/volley",
        r#"legion volley --defender "models=4" --attack "2r4w dodge=1" --attack "5b""#,
    ),
    ("ninth-age/dice", r#"ninth-age dice --line "att=20 hit=3 wound=4 poison" --line "att=2d6""#),
    ("ninth-age/versus", r#"ninth-age versus --a "att=16 wound=2" --b "att=21 hit=3""#),
    (
        "ninth-age/profiles",
        r#"ninth-age profiles --attacker "att=10 str=4 hatred" --defender "res=3 arm=3 aegis=5""#,
    ),
    (
        "ninth-age/combat",
        r#"ninth-age combat --attacker "models=20 great-weapon" --defender "models=30 spear""#,
    ),
    ("ninth-age/charge", "ninth-age charge --distance 15 --advance 7 --swiftstride"),
    ("ninth-age/discipline", "ninth-age discipline --discipline 8 --penalty 2 --reroll"),
    ("ninth-age/magic", "ninth-age magic --casting-dice 3 --casting-value 8 --dispel-dice 2"),
    (
        "ninth-age/match",
        r#"ninth-age match --player2-unit "points=450 dead" --player1-unit "points=300 half""#,
    ),
    ("draw-steel/stats", "draw-steel stats --level 5 --role brute --organization elite"),
    ("draw-steel/power-roll", "draw-steel power-roll --bonus 2 --edges 1 --damage 7,10,13"),
    (
        "draw-steel/encounter",
        r#"draw-steel encounter --heroes 4 --hero-level 3 --monster "level=3 elite count=2""#,
    ),
];

/// What follows `oddsmith` in each example of a kind.
pub(super) fn of(kind: &Kind) -> impl Iterator<Item = &'static str> {
    EXAMPLES.iter().filter(|(id, _)| *id == kind.id).map(|(_, example)| *example)
}
