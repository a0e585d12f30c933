//! Scenario files as people save them.

use oddsmith::internal::{MOST_SCENARIO_BYTES, Shared};
use oddsmith::{evaluate, read_scenarios};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const LINE: &str = r#"{"kind": "ninth-age/dice", "name": "Élite", "lines": [{"toHit": 3}]}"#;
const TOML: &str = "#squad=1\nkind = 'Ninth-Age/Dice'\nname = 'Élite'\n\n[[lines]]\ntoHit = 3.0\n";

fn reports(file: impl AsRef<[u8]>) -> Vec<Value> {
    let scenarios = read_scenarios(file.as_ref()).into_iter();
    scenarios.map(|scenario| evaluate(&scenario.unwrap()).to_value()).collect()
}

/// Each scenario as "ok", or as its error.
fn outcomes(file: &str) -> Vec<String> {
    let scenarios = read_scenarios(file.as_bytes()).into_iter();
    scenarios.map(|read| read.map_or_else(|error| error.to_string(), |_| "ok".into())).collect()
}

#[track_caller]
fn assert_outcomes(file: &str, starts: &[&str]) {
    let found = outcomes(file);
    let agreed = found.len() == starts.len()
        && found.iter().zip(starts).all(|(all, start)| all.starts_with(start));
    assert!(agreed, "{found:#?}");
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    vec![
        text.into(),
        marked.clone().into(),
        format!("\n \n{}\n\n", text.replace('\n', " \n")).into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.chars().map(|letter| letter as u8).collect(),
    ]
}

#[test]
fn every_format_in_every_encoding_gives_the_same_reports() {
    let clean = reports(LINE).remove(0);
    let draft: Value = serde_json::from_str(LINE).unwrap();
    let link = format!("https://odds.example/#{}", Shared::Scenarios(draft.clone()).fragment());
    let files = [
        (format!("{draft:#}"), 1),
        (TOML.to_owned(), 1),
        (link.clone(), 1),
        (format!("{:#}", json!([draft, draft])), 2),
        (format!("{LINE}\n\n{LINE}"), 2),
        (format!("{draft:#}\n{draft:#}"), 2),
        (format!("{link}\n{LINE}"), 2),
    ];
    for (file, count) in files {
        for bytes in encodings(&file) {
            assert_eq!(reports(bytes), vec![clean.clone(); count], "{file}");
        }
    }
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    assert_outcomes(
        &format!("{LINE}\n{{\"kind\":\n{LINE}"),
        &["ok", "line 2: the JSON stops", "ok"],
    );
    assert_outcomes(&format!("My attacks\n{LINE}"), &["line 1: not valid JSON", "ok"]);
    assert_outcomes(&format!("{{\"kind\": 3\n{LINE}"), &["line 1: the JSON stops", "ok"]);
}

#[test]
fn a_bad_entry_of_an_array_is_refused_alone_on_its_own_line() {
    let file = format!("[\n{LINE},\n{{\"kind\": 1,\n\"kind\": 2}},\n7,\n{LINE}\n]");
    assert_outcomes(
        &file,
        &["ok", "line 4: kind: given twice", "line 5: expected a scenario", "ok"],
    );
}

#[test]
fn a_slip_in_one_long_value_is_one_error() {
    assert_outcomes(&format!("[\n{LINE}\n{LINE}\n]"), &["line 3: not valid JSON"]);
    assert_outcomes("{\n  \"kind\": \"ninth-age/dice\",\n}", &["line 3: not valid JSON"]);
}

#[test]
fn a_slip_of_pasting_is_named() {
    assert_outcomes("{“kind”: 1}", &["line 1: not valid JSON: use straight double quotes"]);
    assert_outcomes("{\n// mine\n}", &["line 2: not valid JSON: JSON has no comments"]);
    assert_outcomes("```json\n{\n}\n```", &["line 1: not valid JSON: remove the Markdown fence"]);
}

#[test]
fn a_toml_fault_has_its_line() {
    assert_outcomes(
        &format!("{TOML}\n[[lines]]\ntoWound = 9"),
        &["line 9: lines.1.toWound: expected"],
    );
    assert_outcomes(&format!("{TOML}toHit = 4"), &["line 7: toHit: given twice"]);
    assert_outcomes(&format!("{TOML}toWound = 4+"), &["line 7: not valid TOML"]);
    assert_outcomes(
        &format!("{TOML}toWound = nan"),
        &["line 7: lines.0.toWound: expected a number"],
    );
}

#[test]
fn deep_or_long_input_is_refused() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_outcomes(&deep, &["line 1: nested deeper"]);
    assert_outcomes(&format!("a = {deep}"), &["line 1: "]);
    assert_outcomes(&format!("{}a = 1", "a.".repeat(100_000)), &["line 1: "]);
    assert_outcomes(
        &format!("{TOML}#{}", "x".repeat(MOST_SCENARIO_BYTES)),
        &["line 1: longer than"],
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_never_passed_over_in_silence(
        file in prop::sample::select(&[LINE, TOML][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = file.as_bytes().to_vec();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        prop_assert!(!read_scenarios(&bytes).is_empty());
    }
}
