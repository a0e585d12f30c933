//! Reading and rolling dice expressions.

use oddsmith_dice::{Expression, ParseError};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn case_and_spaces_do_not_matter() {
    for (text, shown) in [(" 2 d6 + 1", "2D6+1"), ("1D3", "D3"), ("d6−2", "D6-2"), ("10", "10")] {
        assert_eq!(text.parse::<Expression>().unwrap().to_string(), shown);
    }
}

#[test]
fn a_result_below_zero_counts_as_zero() {
    let roll = "D6-2".parse::<Expression>().unwrap().roll();
    assert!((roll.chance(0) - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(roll.max(), 4);
}

#[test]
fn each_fault_has_its_reason() {
    use ParseError::{Count, Form, Sides};
    let faults = [
        ("2d8", Sides),
        ("0d6", Count),
        ("51d3", Count),
        ("", Form),
        ("-1", Form),
        ("d6+", Form),
        ("d6+d3", Form),
        ("d6++1", Form),
        ("99999999999", Form),
    ];
    for (text, reason) in faults {
        assert_eq!(text.parse::<Expression>(), Err(reason), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_read_prints_as_itself(text in "[0-9]{0,3}[dD ]{0,2}[368]?[+−-]{0,2}[0-9é]{0,8}") {
        if let Ok(dice) = text.parse::<Expression>() {
            prop_assert_eq!(dice.to_string().parse(), Ok(dice));
        }
    }
}
