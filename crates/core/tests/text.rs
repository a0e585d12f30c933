//! Bytes become text, and text becomes values.

use oddsmith_core::{json, text};

const CLEAN: &str = "Éowyn’s riders – 5 €";

#[test]
fn every_usual_encoding_reads_alike() {
    let little: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let saved = [
        [b"\xEF\xBB\xBF", CLEAN.as_bytes()].concat(),
        [b"\xFF\xFE", &little[..]].concat(),
        [b"\xFE\xFF", &big[..]].concat(),
        little,
        big,
        b"\xC9owyn\x92s riders \x96 5 \x80".to_vec(),
    ];
    for bytes in saved {
        assert_eq!(text::decode(&bytes).unwrap(), CLEAN);
    }
}

#[test]
fn damaged_text_is_refused_rather_than_garbled() {
    let mixed = [CLEAN.as_bytes(), b"\ncaf\xE9"].concat();
    assert!(text::decode(&mixed).unwrap_err().to_string().starts_with("line 2: the file mixes"));
    assert!(
        text::decode(b"PK\x03\x04\0\0").unwrap_err().to_string().starts_with("not a text file")
    );
}

#[test]
fn a_key_given_twice_is_refused_by_path_and_line() {
    let error = json::parse("{\"lines\": [{\"toHit\": 3,\n\"toHit\": 4}]}").unwrap_err();
    assert_eq!(error.to_string(), "line 2: lines.0.toHit: given twice; keep one");
}

#[test]
fn deep_nesting_is_refused() {
    assert!(json::parse(&"[".repeat(100_000)).unwrap_err().to_string().contains("127 levels"));
}

#[test]
fn a_path_leads_back_to_its_line() {
    let source = "\n{\"a\": [1,\n{\"b\":\n2}]}";
    assert_eq!(
        ["", "a.1", "a.1.b", "a.1.missing"].map(|path| json::line_of(source, path)),
        [2, 3, 4, 3]
    );
}

#[test]
fn a_file_is_limited_in_its_count_of_values() {
    let zeros = |count: usize| format!("[{}0]", "0,".repeat(count - 1));
    assert!(json::parse_file(&zeros(499_999)).is_ok());
    assert_eq!(
        json::parse_file(&zeros(500_000)).unwrap_err().to_string(),
        "line 1: more than the limit of 500000 JSON values"
    );
}
