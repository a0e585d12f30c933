use oddsmith_core::Record;
use oddsmith_draw_steel::Reskin;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn reword(monster: &str, change: &Value, prose: &str) -> String {
    Reskin::from_draft(change).unwrap().reword(monster, prose)
}

#[track_caller]
fn renamed(old: &str, new: &str, before: &str, after: &str) {
    assert_eq!(reword(old, &json!({"name": new}), before), after);
}

#[track_caller]
fn swapped(sort: &str, [old, new]: [&str; 2], before: &str, after: &str) {
    assert_eq!(reword("Imp", &json!({sort: {old: new}}), before), after);
}

#[test]
fn every_listed_case_is_reworded_as_given() {
    for line in include_str!("reskin-cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = |key: &str| case[key].as_str().unwrap();
        let found = reword(text("monster"), &case["change"], text("before"));
        assert_eq!(found, text("after"), "{}", text("name"));
    }
}

#[test]
fn a_name_is_no_pattern_and_no_markup() {
    renamed(
        "Imp (v1.0) Lord",
        "Rat $1 King",
        "An Imp (v1.0) Lord, no Imp v1x0 Lord. The lord.",
        "A Rat $1 King, no Imp v1x0 Lord. The king.",
    );
    renamed(
        "Cave Troll",
        "<b>Salt & Bog Hag",
        "Each cave troll naps.",
        "Each &lt;b&gt;salt &amp; bog hag naps.",
    );
}

#[test]
fn the_opening_of_a_whole_name_is_no_family() {
    renamed(
        "Giant Moth",
        "Ash Wasp",
        "A giant moth flies at giant speed.",
        "An ash wasp flies at giant speed.",
    );
}

#[test]
fn x_of_the_y_is_no_personal_name() {
    renamed(
        "Keeper of the Well",
        "Warden of the Gate",
        "The keeper guards the well. The keeper naps.",
        "The warden guards the well. The warden naps.",
    );
}

#[test]
fn an_opening_the_and_a_closing_letter_are_no_part_of_a_short_name() {
    renamed("Cave Troll", "The Butcher", "The troll eats.", "The butcher eats.");
    renamed("Cave Troll", "Hound B", "The troll eats.", "The hound eats.");
}

#[test]
fn a_personal_name_leaves_the_family_alone() {
    renamed("Orc Chief", "Ulg the Vast", "The chief rallies each orc.", "Ulg rallies each orc.");
}

#[test]
fn the_takes_a_capital_only_where_a_sentence_starts() {
    renamed(
        "Morwen the Pale",
        "Bog Queen",
        "<p><strong>Effect:</strong> Morwen hides; <em>Morwen</em> waits! “Morwen sees.”</p><li>Morwen</li>",
        "<p><strong>Effect:</strong> The queen hides; <em>the queen</em> waits! “The queen sees.”</p><li>The queen</li>",
    );
}

#[test]
fn styling_survives_the_loss_of_a_the() {
    renamed("Cave Troll", "Ulg the Vast", "Hit the <b>troll</b>.", "Hit <b>Ulg</b>.");
}

#[test]
fn the_family_can_be_given() {
    let change = json!({"name": "Deep Gnome Scout", "oldFamily": "orc", "family": "gnome"});
    assert_eq!(reword("Raid Chief", &change, "Orcs obey the chief."), "Gnomes obey the scout.");
}

#[test]
fn capitals_are_copied() {
    swapped(
        "words",
        ["orc", "war dog"],
        "Orc spears, an Orc Lord, AN ORC, orcs.",
        "War dog spears, a War Dog Lord, A WAR DOG, war dogs.",
    );
}

#[test]
fn plurals_follow_their_endings() {
    for (one, many) in [
        ("dwarf", "dwarves"),
        ("harpy", "harpies"),
        ("fey", "feys"),
        ("lich", "liches"),
        ("monarch", "monarchs"),
        ("fox", "foxes"),
        ("ratfolk", "ratfolk"),
        ("eye of doom", "eyes of doom"),
    ] {
        swapped("words", ["orc", one], "two orcs", &format!("two {many}"));
        swapped("words", [one, "orc"], &format!("two {many}"), "two orcs");
    }
}

#[test]
fn a_bare_possessive_gains_its_s_but_a_closing_quote_does_not() {
    swapped("words", ["orc", "ratfolk"], "the orcs’ camp", "the ratfolk’s camp");
    swapped("words", ["orc", "ratfolk"], "shout 'two orcs' twice", "shout 'two ratfolk' twice");
}

#[test]
fn markup_is_never_reworded() {
    let kept = "<a title=\"a > orc\" href='orc'>x</a><!-- orc -->{{orc}} [[/r 1d6 # orc]] \
                @UUID[orc]{an orc} @orc.level icons/orc/a.webp https://example.org/orc [x](orc) &orc;";
    swapped("words", ["orc", "elf"], kept, kept);
    swapped(
        "words",
        ["orc", "elf"],
        "M<2 orc, M &lt; 2 orc, [[ orc",
        "M<2 elf, M &lt; 2 elf, [[ elf",
    );
}

#[test]
fn a_longer_match_beats_a_damage_type() {
    let change = json!({"damageTypes": {"fire": "cold"}, "words": {"fire damage": "burns"}});
    assert_eq!(reword("Imp", &change, "fire damage, fire weakness"), "burns, cold weakness");
}

#[test]
fn a_type_is_swapped_through_styling_and_in_any_enricher_form() {
    let fire = ["fire", "acid"];
    swapped("damageTypes", fire, "a <b>fire</b> immunity", "an <b>acid</b> immunity");
    swapped("damageTypes", fire, "[[/damage 5 type=fire/cold]]", "[[/damage 5 type=acid/cold]]");
    swapped(
        "damageTypes",
        fire,
        "It is on fire, and cold winds blow.",
        "It is on fire, and cold winds blow.",
    );
}

#[test]
fn a_list_that_loses_an_entry_still_reads_well() {
    let fire = ["fire", "acid"];
    swapped("damageTypes", fire, "acid or fire damage", "acid damage");
    swapped("damageTypes", fire, "acid, cold, or fire", "acid or cold");
    swapped("damageTypes", fire, "acid, cold, holy, or fire", "acid, cold, or holy");
    swapped(
        "conditions",
        ["bleeding", "slowed"],
        "bleeding, slowed, or winded",
        "slowed or winded",
    );
    swapped(
        "conditions",
        ["prone", "dazed"],
        "made dazed or knocked prone by it",
        "made dazed by it",
    );
}

#[test]
fn the_link_to_a_source_follows_the_last_condition_left() {
    swapped("conditions", ["frightened", "slowed"], "slowed or frightened of it", "slowed by it");
    swapped(
        "conditions",
        ["taunted", "bleeding"],
        "[[/apply taunted]]{taunted} by it",
        "[[/apply bleeding]]{bleeding} from it",
    );
    swapped(
        "conditions",
        ["grabbed", "slowed"],
        "one creature grabbed of size 1",
        "one creature slowed of size 1",
    );
}

#[test]
fn prone_takes_each_form_of_its_verbs_along() {
    swapped(
        "conditions",
        ["prone", "slowed"],
        "Drop prone, or it lands prone, and cannot stand up.",
        "Become slowed, or it becomes slowed.",
    );
}

#[test]
fn a_swap_must_be_words_and_given_once() {
    let path = |change| Reskin::from_draft(&change).unwrap_err().path().to_owned();
    assert_eq!(path(json!({"name": " "})), "name");
    assert_eq!(path(json!({"words": {"orc": "elf\nlord"}})), "words.orc");
    assert_eq!(path(json!({"damageTypes": {"fire": "cold", "Fire": "acid"}})), "damageTypes");
    assert_eq!(path(json!({"movement": []})), "movement");
}

const SEALED: [&str; 5] =
    ["<p class=\"goblin\">", "</p>", "<b>", "{{goblin}}", "@UUID[goblin]{the boss}"];

const SCRAPS: [&str; 32] = [
    " ",
    " ",
    " ",
    ", ",
    " and ",
    " or ",
    ". ",
    "’",
    "ʼs",
    "-",
    "*",
    "é",
    "İ",
    "&amp;",
    "a",
    "An",
    "the",
    "The",
    "each",
    "goblin",
    "Goblins",
    "boss",
    "fire",
    "cold",
    "damage",
    "prone",
    "knocked",
    "slowed",
    "by",
    " and can't stand",
    "[[/apply prone]]",
    "[[/damage 2 fire]]",
];

fn prose(more: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    let scraps = prop::sample::select([&SCRAPS[..], more].concat());
    prop::collection::vec(scraps, 0..40).prop_map(|scraps| scraps.concat())
}

fn everything(name: &str) -> Value {
    json!({"name": name, "damageTypes": {"fire": "cold"}, "conditions": {"prone": "slowed"}, "words": {"p": "q", "b": "i"}})
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_change_changes_nothing(prose in prose(&SEALED)) {
        prop_assert_eq!(reword("Goblin Boss", &json!({"name": "Goblin Boss"}), &prose), prose);
    }

    #[test]
    fn markup_comes_through_any_reskin(prose in prose(&SEALED), name in prop::sample::select(&["Ulg the Vast", "Elf Queen"][..])) {
        let after = reword("Goblin Boss", &everything(name), &prose);
        for markup in SEALED {
            prop_assert_eq!(after.matches(markup).count(), prose.matches(markup).count(), "{}", after);
        }
    }

    #[test]
    fn broken_markup_and_odd_names_are_read_without_a_panic(
        old in prose(&["(", ")", " of "]),
        new in prose(&["(", ")", " of "]),
        prose in prose(&["<", ">", "=\"", "[[", "]]", "{", "}", "@", "&", "](", "<a "]),
    ) {
        if let Ok(change) = Reskin::from_draft(&everything(&new)) {
            prop_assert_eq!(change.reword(&old, &prose).is_empty(), prose.is_empty());
        }
    }
}
