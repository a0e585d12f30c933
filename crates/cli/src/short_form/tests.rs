//! Laws of the short forms, whatever is typed.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

/// The scenario that `oddsmith ninth-age profiles --attacker=TEXT` spells.
fn attacker(text: &str) -> Result<Value, Error> {
    static PROFILES: LazyLock<(&Kind, Command)> = LazyLock::new(|| {
        let kind = kinds().find(|kind| kind.id == "ninth-age/profiles").unwrap();
        (kind, with_fields(Command::new("profiles"), kind))
    });
    let call = ["profiles".to_owned(), format!("--attacker={text}")];
    read(PROFILES.0, &PROFILES.1.clone().get_matches_from(call)).map(|(draft, _)| draft)
}

fn fragments() -> impl Strategy<Value = String> {
    let known = select(
        &[
            "att",
            "name",
            "breath",
            "parts",
            "special-rules",
            "hatred",
            "no-",
            "spear",
            "=",
            "=",
            " ",
            " ",
            ".",
            ".0",
            ".9",
            ",",
            "'",
            "\"",
            "“",
            "”",
            "4",
            "-1",
            "d6",
            "1e99",
            "\u{1b}",
            "é",
        ][..],
    );
    let fragment = prop_oneof![9 => known.prop_map(str::to_owned), 1 => ".{0,3}"];
    prop::collection::vec(fragment, 0..10).prop_map(|fragments| fragments.concat())
}

#[test]
fn no_two_flags_of_a_command_clash() {
    crate::all_commands().debug_assert();
}

#[test]
fn every_kind_has_an_example() {
    assert_eq!(kinds().find(|kind| examples::of(kind).count() == 0).map(|kind| kind.id), None);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_words_are_read_or_refused_under_their_flag(text in fragments()) {
        if let Err(error) = attacker(&text) {
            prop_assert!(error.faults().iter().all(|fault| fault.path.starts_with("--attacker")), "{error}");
        }
    }

    #[test]
    fn the_order_of_words_never_matters(
        words in Just(vec!["att=2d6", "STR=5", "hatred", "no-poison", "spear", "name='A B'"]).prop_shuffle(),
    ) {
        let expected = json!({
            "attacks": "2d6", "strength": 5, "hatred": true, "poison": false,
            "specialRules": ["Spear"], "name": "A B",
        });
        prop_assert_eq!(&attacker(&words.join(" ")).unwrap()["attacker"], &expected);
    }

    #[test]
    fn a_quoted_name_is_kept_as_it_is(name in "[^\"]{0,20}") {
        prop_assert_eq!(&attacker(&format!("name=\"{name}\"")).unwrap()["attacker"]["name"], &name);
    }

    #[test]
    fn a_pool_reads_back(dice in [0..41_u32, 0..41, 0..41], gap in select(&["", " ", "+", " + "][..])) {
        let [red, black, white] = dice;
        prop_assert_eq!(legion::pool(&format!("{white}W{gap}{red} red{gap}{black}b")), Some(dice));
    }

    #[test]
    fn a_pool_with_anything_else_in_it_is_refused(text in "[0-9rbw +]{0,12}[xyz.é-][0-9rbw]{0,4}") {
        prop_assert_eq!(legion::pool(&text), None);
    }
}
