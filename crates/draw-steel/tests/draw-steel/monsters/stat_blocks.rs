//! Stat blocks, as data, Markdown and HTML.

use oddsmith_draw_steel::monsters::{Passage, StatBlock, printable_page};
use serde_json::json;

use super::{HOUND, OGRES, TYRANT, WISP, brute_saying, read, relevel};

fn block(file: &str) -> StatBlock {
    read(file).stat_blocks().remove(0)
}

#[track_caller]
fn assert_reads(prose: &str, paragraphs: &[&str]) {
    let expected =
        paragraphs.iter().map(|&text| Passage::Text { label: String::new(), text: text.into() });
    assert_eq!(
        block(&brute_saying(prose).to_string()).features[0].passages,
        expected.collect::<Vec<_>>()
    );
}

#[test]
fn a_foundry_roll_is_worded_with_its_potencies_worked_out() {
    let moved = block(&relevel(HOUND, json!({"level": 6})).text);
    assert_eq!(
        json!(moved.features[0].passages[0]),
        json!({"roll": {"heading": "Power roll +3", "tiers": [
            "9 fire damage; A < 1 slowed (save ends)",
            "14 fire damage; A < 2 slowed (save ends)",
            "17 fire damage; A < 3 slowed (save ends)",
        ]}})
    );
    assert_eq!(
        json!(moved.malice[0].passages[1]),
        json!({"roll": {
            "heading": "Test", "tiers": ["8 fire damage", "5 fire damage", "No effect"],
        }})
    );
}

#[test]
fn a_minion_shows_what_its_ev_buys_and_what_a_captain_gives() {
    let wisp = block(WISP);
    assert_eq!([wisp.rank, wisp.ev], ["Level 1 Minion Hexer", "EV 3 for four minions"]);
    let details: Vec<_> = wisp.details.iter().map(|fact| &fact.value).collect();
    assert_eq!(details, ["Poison 1", "Fly, Hover", "+2 damage bonus to strikes"]);
}

#[test]
fn one_monster_reads_alike_in_every_format() {
    let [json, markdown, forged] = OGRES.map(block);
    assert_eq!(json, markdown);
    assert_eq!(
        (&forged.stats, &forged.details, &forged.features[0]),
        (&json.stats, &json.details, &json.features[0])
    );
}

#[test]
fn enrichers_are_worded_once() {
    assert_reads("takes [[/damage 5 fire]] damage", &["takes 5 fire damage"]);
    assert_reads(
        "gains [[/heal 5 temp]], or [[/heal 3]]{heals 3}",
        &["gains 5 temporary Stamina, or heals 3"],
    );
    assert_reads("if[[potency might 2]], [[/apply dazed save]]", &["if M < 2, dazed (save ends)"]);
    assert_reads("see @UUID[Item.abc]{Tiny Teeth}", &["see Tiny Teeth"]);
}

#[test]
fn html_becomes_plain_paragraphs() {
    assert_reads(
        "<p>One\n<b>and</b> &amp; M &lt; 2</p><script>go()</script><ul><li>Two</li></ul>",
        &["One and & M < 2", "Two"],
    );
}

#[test]
fn a_bold_label_in_markdown_keeps_its_place_as_a_label() {
    assert_reads(
        "* **Rust** It flakes.\n**Two** wisps **flee**.",
        &["Rust: It flakes.", "Two wisps flee."],
    );
}

#[test]
fn users_text_stays_text() {
    let name = "<img src=x onerror=go()> | [a](b) *";
    let hostile =
        block(&TYRANT.replace("Rust Tyrant", name).replace("The tyrant stays", "&lt;script&gt;"));
    let page = printable_page(std::slice::from_ref(&hostile));
    assert!(page.contains("<h1>&lt;img src=x onerror=go()&gt;") && page.contains("&lt;script&gt;"));
    assert!(!page.contains("<img") && !page.contains("<script"));
    assert!(hostile.markdown().starts_with(r"# \<img src=x onerror=go()> \| \[a\](b) \*"));
}

#[test]
fn tiers_in_prose_get_their_ranges_in_place_of_foundrys_glyphs() {
    let tier = |number, glyph, text| {
        format!("<dt class=\"tier{number}\"><p>{glyph}</p></dt><dd><p>{text}</p></dd>")
    };
    let tiers = [tier(1, "!", "Prone"), tier(2, "@", "Slowed"), tier(3, "#", "No effect")].concat();
    let prose = format!("<p>Test Might.</p><dl class=\"power-roll-display\">{tiers}</dl>");
    assert_eq!(
        json!(block(&brute_saying(&prose).to_string()).features[0].passages),
        json!([
            {"text": {"label": "", "text": "Test Might."}},
            {"roll": {"heading": "Test", "tiers": ["Prone", "Slowed", "No effect"]}},
        ])
    );
}
