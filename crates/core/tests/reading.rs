//! Drafts become checked records, or errors that name every fault.

use oddsmith_core::{Error, Field, Record, Shape, choice, record};
use serde_json::{Value, json};

choice! {
    enum Die {
        /// The better die.
        Red = "red" | "crimson", "Red";
        /// The worse die.
        White = "white", "White";
    }
}

record! {
    struct Weapon {
        /// How hard it hits,
        /// on two lines.
        strength: u8 = Field::new("strength", "Strength", Shape::whole(0, 10)).or(4).short("str"),
        /// The face it needs.
        to_hit: Option<u8> = Field::new("toHit", "To hit", Shape::Target(&[])),
    }
}

record! {
    struct Unit {
        /// Its own weapon.
        main: Weapon = Field::inline(Weapon::SHAPE),
        /// Its size.
        models: u8 = Field::new("models", "Models", Shape::whole(1, 40)),
        /// Its die.
        die: Die = Field::new("die", "Die", Die::SHAPE),
        /// Its other weapons.
        parts: Vec<Weapon> = Field::new("parts", "Parts", Shape::list(&Weapon::SHAPE, 0, 2)),
    }
    checked by fewer_parts_than_models
}

fn fewer_parts_than_models(unit: &Unit) -> Result<(), Error> {
    Error::gather((unit.parts.len() >= unit.models.into()).then(|| Error::at("parts", "too many")))
}

fn refusal(draft: &Value) -> String {
    Unit::from_draft(draft).unwrap_err().to_string()
}

#[test]
fn values_as_people_write_them_read_like_clean_ones() {
    let typed = json!({"models": 3.0, "toHit": " 4+", "die": " Crimson ", "strength": null});
    let clean = Unit {
        main: Weapon { strength: 4, to_hit: Some(4) },
        models: 3,
        die: Die::Red,
        parts: vec![],
    };
    assert_eq!(Unit::from_draft(&typed), Ok(clean));
}

#[test]
fn every_fault_is_reported_with_its_path() {
    let draft = json!({"str": 1, "toHit": "7+", "die": "whte", "parts": [{}, {"strength": 2.5}]});
    let expected = [
        r#"str: unknown field; did you mean "strength"?"#,
        r#"toHit: expected 2 to 6, found "7+""#,
        "models: missing; give a whole number from 1 to 40",
        r#"die: expected "red" or "white", found "whte"; did you mean "white"?"#,
        "parts.1.strength: expected a whole number from 0 to 10, found 2.5",
    ];
    assert_eq!(refusal(&draft), expected.join("\n"));
}

#[test]
fn a_check_across_fields_runs_once_they_are_read() {
    assert_eq!(refusal(&json!({"models": 1, "parts": [{}]})), "parts: too many");
}

#[test]
fn a_path_finds_its_field_through_lists_and_inline_records() {
    assert_eq!(
        Unit::LAYOUT.find("parts[1].strength").unwrap().help,
        "How hard it hits, on two lines."
    );
    assert_eq!(Unit::LAYOUT.find("toHit").unwrap().label, "To hit");
    assert!(Unit::LAYOUT.find("parts.strength").unwrap_err().to_string().contains("parts.0"));
}

#[test]
fn half_typed_text_stays_text() {
    let shape = Shape::whole(-5, 5);
    assert_eq!(
        [shape.typed(" −2 "), shape.typed("1.5"), shape.typed("-"), shape.typed("inf")],
        [json!(-2), json!(1.5), json!("-"), json!("inf")]
    );
}
