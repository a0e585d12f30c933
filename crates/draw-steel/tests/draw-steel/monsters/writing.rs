//! Whatever is not re-levelled keeps its meaning and its place.

use serde_json::json;

use super::{HOUND, OGRES, every_file, read, relevel};
use oddsmith_draw_steel::monsters::MonsterFile;

#[test]
fn offset_to_the_same_level_gives_back_the_same_text() {
    for file in every_file() {
        let level = read(file).monsters()[0].level();
        assert_eq!(
            relevel(file, json!({"level": level, "scope": "all", "acceptAll": true})).text,
            file
        );
    }
}

#[test]
fn only_digits_change_whatever_the_line_ends() {
    let without_digits = |text: &str| text.replace(|c: char| c.is_ascii_digit(), "");
    for (file, end) in every_file().flat_map(|file| [(file, "\n"), (file, "\r\n"), (file, "\r")]) {
        let file = file.replace('\n', end);
        let moved = relevel(&file, json!({"level": 9, "scope": "all"}));
        assert_eq!(read(&moved.text).monsters()[0].lint().unwrap(), []);
        assert_eq!(without_digits(&moved.text), without_digits(&file));
    }
}

#[test]
fn spacing_escapes_and_number_spellings_survive() {
    let file = |level, ev, stamina, potency| {
        format!(
            "\n {{\"x\":[1.50, 1e2,12345678901234567890123], \"t\\u0079pe\" : \"npc\",\r\n\t\"system\":{{ \"ev\":{ev} ,\
             \"stamina\":{{\"max\":{stamina}}},\"monster\":{{\"level\": \" {level}\",\"role\":\"Brute\",\"organization\":\"PLATOON\"}}}},\
             \"items\":[{{\"system\":{{\"story\":\"\\u00e9\\ud83d\\ude00 ü<\\/p> M \\u0026lt; {potency}\\n\"}}}}]}}\n\n"
        )
    };
    assert_eq!(relevel(file(2, "8.0", 50, 1), json!({"level": 5})).text, file(5, "14.0", 80, 2));
}

#[test]
fn a_new_key_is_indented_like_its_neighbours() {
    let file = HOUND.replace("      \"role\": \"harrier\",\n", "");
    let moved = relevel(&file, json!({"role": "harrier"}));
    assert!(
        moved.text.contains("\"elemental\"],\n      \"role\": \"harrier\"\n    }"),
        "{}",
        moved.text
    );
}

#[test]
fn any_encoding_is_read_and_utf_8_is_written() {
    let markdown = OGRES[1];
    let utf16: Vec<_> =
        format!("\u{feff}{markdown}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, format!("\u{feff}{markdown}").into_bytes()] {
        assert_eq!(MonsterFile::read(&bytes).unwrap().write(), markdown);
    }
}
