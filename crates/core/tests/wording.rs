//! Numbers as people read them.

use oddsmith_core::{Format, Series, words};

#[test]
fn a_chance_never_rounds_to_certainty_or_to_nothing() {
    let printed = [0.0, 1e-9, 0.004, 0.0996, 0.625, 0.994, 0.9999, 1.0 - 1e-15].map(words::percent);
    assert_eq!(printed, ["0%", "<0.1%", "0.4%", "10%", "63%", "99.4%", ">99.9%", "100%"]);
}

#[test]
fn a_change_too_small_to_show_has_no_sign() {
    assert_eq!(
        [0.254, -0.5, -0.001].map(|change| Format::Mean.print_change(change)),
        ["+0.25", "−0.50", "0.00"]
    );
}

#[test]
fn a_wide_chart_gathers_values_into_bins() {
    let flat = Series::new("", (100..200).map(|value| (value, 0.01)));
    assert_eq!(Series::bins(&[flat], 4), [100..=124, 125..=149, 150..=174, 175..=199]);
    let narrow = Series::new("", [(2, 0.9999), (9, 0.0001)]);
    assert_eq!(Series::bins(&[narrow], 20), [0..=0, 1..=1, 2..=2]);
}
