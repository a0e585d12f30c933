//! Seeded random input for the list and rule readers.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{only_unit, read, read_with, soldier};

const PIECES: &[&str] = &[
    "Aegis",
    "Fortitude",
    "Impact Hits",
    "Breath Attack",
    "Devastating Charge",
    "Multiple Wounds",
    "Spear",
    "Shield",
    "Plate Armour",
    "Champion",
    "Harnessed",
    "Str",
    "AP",
    "against",
    " and ",
    "D6",
    "d3",
    "(",
    " (",
    ")",
    "[",
    "]",
    ",",
    ", ",
    " ",
    "+",
    "-",
    " - ",
    "–",
    ".",
    ": ",
    "x",
    "0",
    "1",
    "4",
    "000",
    "4294967296",
    "é",
    "\u{200b}",
    "’",
    "pts",
    "Total",
];

fn jumble(most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(PIECES), 0..most).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn any_text_is_read_or_refused(lines in prop::collection::vec(jumble(10), 1..6), start in any::<bool>()) {
        let text = format!("{}{}", if start { "100 - " } else { "" }, lines.join("\n"));
        let import = read_with(&[text.as_bytes()], &[]);
        prop_assert_ne!(import.units.is_empty(), import.refused.is_empty());
        prop_assert!(import.units.iter().all(|unit| !unit.has_stats));
    }

    #[test]
    fn no_rule_text_spoils_a_profile(name in select(&PIECES[..11]), inside in jumble(5), rest in jumble(8)) {
        let unit = only_unit(&soldier(&rest, &format!("{name} ({inside}), {rest}")));
        prop_assert!(unit.has_stats, "{:?}", unit.missing);
    }

    #[test]
    fn a_written_list_reads_back(units in prop::collection::vec((0..10_000_u32, 1..100_u32, "[A-Zé][a-w']{1,9}"), 1..8)) {
        let lines: Vec<_> = units.iter().map(|(points, models, name)| format!("{points} - {models} {name}, Shield")).collect();
        let import = read(&[&lines.join("\n")]);
        let found: Vec<_> = import.units.into_iter().map(|unit| (unit.points as u32, unit.models, unit.name)).collect();
        prop_assert_eq!(found, units);
    }
}
