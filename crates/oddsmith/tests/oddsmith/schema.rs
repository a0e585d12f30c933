//! The JSON Schema, in the hands of an independent validator.

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use crate::cases;

fn validator() -> impl Fn(&Value) -> Result<(), String> {
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:oddsmith", oddsmith::internal::schema()).unwrap();
    let schema = compiler.compile("urn:oddsmith", &mut schemas).unwrap();
    move |file| schemas.validate(file, schema).map_err(|error| format!("{error:#}"))
}

#[test]
fn every_scenario_that_is_answered_fits_the_schema() {
    let validate = validator();
    for case in cases::all().into_iter().filter(|case| case.error.is_none()) {
        assert_eq!(validate(&case.scenario), Ok(()), "{}", case.name);
    }
    let relaxed = json!({"kind": "Ninth-Age/Dice", "lines": [{"toHit": "3+", "toWound": "AUTO"}]});
    assert_eq!(validate(&json!([relaxed])), Ok(()));
}

#[test]
fn a_fault_in_one_field_does_not_fit() {
    let validate = validator();
    let attack = |attacker| json!({"kind": "legion/attack", "attacker": attacker});
    for file in [
        json!({}),
        json!({"kind": "chess"}),
        json!({"kind": "ninth-age/charge"}),
        attack(json!({"aims": 1})),
        attack(json!({"aim": 11})),
        json!([attack(json!({"surge": "block"}))]),
    ] {
        assert!(validate(&file).is_err(), "{file}");
    }
}
