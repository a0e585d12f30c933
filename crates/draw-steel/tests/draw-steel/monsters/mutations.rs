//! No file, however mangled, causes a panic or comes out unreadable.

use oddsmith_core::Record;
use oddsmith_draw_steel::monsters::{LevelChange, MonsterFile, printable_page};
use oddsmith_draw_steel::{Method, Organization};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::every_file;

const SCRAPS: &[&str] = &[
    "[[",
    "]]",
    "[[/damage ",
    "[[/heal 65535d65535]]{",
    "[[potency M ",
    "[[/apply ",
    "@UUID[",
    "{{potency}}",
    "<",
    ">",
    "&lt;",
    "&#",
    "&#xD800;",
    "M<",
    "−",
    "-",
    "é",
    "🗡",
    "999000",
    "99999999999999999999",
    " damage",
    "immunity 9",
    "**",
    "|",
    "\n",
    "\r",
    "> ",
    "- ",
    ": ",
    "'",
    "\"",
    "#",
    "(",
    ")",
    "---\n",
    " + @chr",
    "1,0",
];

fn odd_value() -> impl Strategy<Value = Value> {
    let fixed = json!([null, true, 0, -1, 21, 2.5, 999_000, -999_000, 2_147_483_647, 1e308, u64::MAX, "", [], {}, [[]], {"value": {}}]);
    let text = prop::collection::vec(select(SCRAPS), 1..6).prop_map(|parts| parts.concat().into());
    prop_oneof![select(fixed.as_array().unwrap().clone()), text]
}

fn change() -> impl Strategy<Value = LevelChange> {
    let organization = prop::option::of(select(Organization::ALL));
    (1..=20, select(Method::ALL), organization).prop_map(|(level, method, organization)| {
        let draft = json!({
            "level": level, "method": method, "organization": organization, "role": "brute",
            "scope": "all", "acceptAll": true,
        });
        LevelChange::from_draft(&draft).unwrap()
    })
}

fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let members = value.as_object().into_iter().flatten().map(|(key, child)| (key.clone(), child));
    let entries = value.as_array().into_iter().flatten().enumerate();
    for (key, child) in members.chain(entries.map(|(index, child)| (index.to_string(), child))) {
        found.push(format!("{at}/{key}"));
        pointers(child, &format!("{at}/{key}"), found);
    }
}

/// Puts `value` at one place of the tree, or takes that place's key away.
fn mutate(tree: &mut Value, place: Index, value: Option<Value>) {
    let mut all = Vec::new();
    pointers(tree, "", &mut all);
    let at = place.get(&all);
    let (parent, key) = at.rsplit_once('/').unwrap();
    match value {
        Some(value) => *tree.pointer_mut(at).unwrap() = value,
        None => drop(tree.pointer_mut(parent).unwrap().as_object_mut().map(|all| all.remove(key))),
    }
}

fn exercise(text: &str, change: &LevelChange) {
    let Ok(mut file) = MonsterFile::read(text.as_bytes()) else { return };
    assert_eq!(file.write(), text);
    let moved = file.relevel(change).is_ok();
    assert!(printable_page(&file.stat_blocks()).ends_with("</html>\n"));
    assert!(file.stat_blocks()[0].markdown().starts_with("# "));
    let again = MonsterFile::read(file.write().as_bytes()).unwrap().monsters().remove(0);
    assert!(!moved || again.level() == change.level && again.lint().is_ok());
    assert!(moved || file.write() == text);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 250, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn huge_numbers_wrong_types_and_missing_keys_cause_no_panic(
        file in select(every_file().filter(|file| file.starts_with('{')).collect::<Vec<_>>()),
        mutations in prop::collection::vec((any::<Index>(), prop::option::weighted(0.8, odd_value())), 1..8),
        change in change(),
    ) {
        let mut tree: Value = serde_json::from_str(file).unwrap();
        for (place, value) in mutations {
            mutate(&mut tree, place, value);
        }
        exercise(&tree.to_string(), &change);
    }

    #[test]
    fn scraps_of_markup_anywhere_in_the_text_cause_no_panic(
        file in select(every_file().collect::<Vec<_>>()),
        scraps in prop::collection::vec((any::<Index>(), 0..4_usize, select(SCRAPS)), 1..8),
        change in change(),
    ) {
        // Most scraps break JSON at once, so Markdown gets them every time.
        for mut text in [file.to_owned(), super::OGRES[1].to_owned()] {
            for (place, cut, scrap) in &scraps {
                let start = text.floor_char_boundary(place.index(text.len()));
                text.replace_range(start..text.ceil_char_boundary(start + cut), scrap);
            }
            exercise(&text, &change);
        }
    }
}
