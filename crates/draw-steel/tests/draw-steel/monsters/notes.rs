//! Review notes, and the values that they suggest.

use serde_json::json;

use super::{HOUND, PROSE, TYRANT, WISP, brute_saying, relevel};

#[track_caller]
fn assert_quotes(prose: &str, holds: &str) {
    let notes = relevel(brute_saying(prose), json!({"level": 5})).said.notes;
    assert_eq!(notes.first().map_or("", |note| &note.note.arguments["holds"]), holds);
}

#[track_caller]
fn assert_becomes(old: &str, level: u8, new: &str) {
    let moved = relevel(brute_saying(old), json!({"level": level, "acceptAll": true}));
    assert_eq!(moved.at(PROSE), new);
}

#[test]
fn dice_and_numbers_above_one_are_quoted() {
    assert_quotes("takes [[/damage 5 fire]] damage", "“5 fire damage”");
    assert_quotes("[[/heal 5]] and [[/heal 4 temp]]", "“5 Stamina” and “4 temporary Stamina”");
    assert_quotes("an extra 1d6 fire damage", "“1d6 fire damage”");
    assert_quotes("gains <b>10</b>&nbsp;temporary Stamina", "“10 temporary Stamina”");
    assert_quotes(
        "damage immunity 5, fire weakness 3",
        "“damage immunity 5” and “fire weakness 3”",
    );
    assert_quotes("4 acid, cold, or fire damage", "“4 acid, cold, or fire damage”");
    assert_quotes("damage equal to 8 minus the distance", "“damage equal to 8”");
}

#[test]
fn other_numbers_are_not() {
    assert_quotes("takes 1 damage at 0 Stamina", "");
    assert_quotes("each enemy within 3 squares takes damage", "");
    assert_quotes("deals tier 3 damage and is pushed 2", "");
    assert_quotes("<p>Shifts 3</p><p>Damage is halved.</p>", "");
    assert_quotes("regains Stamina equal to 5 times its level", "");
    assert_quotes("[[/damage @monster.freeStrike]] @UUID[Item.x]{5 damage}", "");
}

#[test]
fn an_item_has_one_note_without_repeats() {
    assert_quotes("5 damage, then [[/damage 5]]{5 damage}, then 5 Damage", "“5 damage”");
}

#[test]
fn nothing_is_noted_when_nothing_moves() {
    assert!(relevel(TYRANT, json!({"level": 4})).said.notes.is_empty());
    assert!(relevel(TYRANT, json!({"method": "replace"})).said.notes.is_empty());
    assert!(!relevel(HOUND, json!({"method": "design"})).said.notes.is_empty());
}

#[test]
fn skipped_items_are_listed_together_and_get_no_note_of_their_own() {
    assert_eq!(
        relevel(HOUND, json!({"level": 4, "scope": "signature"})).sentences(),
        [
            "Searing Bite: check “3 fire damage”.",
            "Outside the scope, and still dealing the old damage: Cough of Ash and Wildfire Hunt.",
        ]
    );
}

#[test]
fn the_actors_own_effects_are_noted_in_any_scope() {
    let moved = relevel(WISP, json!({"level": 2, "scope": "signature"}));
    assert_eq!(
        moved.sentences(),
        ["With Captain: check “2 damage” and an active effect (damage 2)."]
    );
}

#[test]
fn derived_potency_is_noted_when_a_solo_crosses_level_ten() {
    assert!(relevel(TYRANT, json!({"level": 10})).codes().contains(&"derivedPotency"));
    assert!(!relevel(TYRANT, json!({"level": 9})).codes().contains(&"derivedPotency"));
}

#[test]
fn a_new_organization_is_noted() {
    assert_eq!(
        relevel(HOUND, json!({"organization": "elite"})).codes().last(),
        Some(&"newOrganization")
    );
}

#[test]
fn a_number_in_prose_changes_only_when_its_suggestion_is_accepted() {
    let actor = brute_saying("8 damage, 10 Stamina, 8 fire damage");
    assert_eq!(
        relevel(&actor, json!({"level": 5})).at(PROSE),
        "8 damage, 10 Stamina, 8 fire damage"
    );
    let moved = relevel(&actor, json!({"level": 5, "accept": ["trait/damage-8"]}));
    assert_eq!(moved.at(PROSE), "11 damage, 10 Stamina, 11 fire damage");
    assert_eq!(
        json!(moved.said.notes[0].suggestions),
        json!([
            {"id": "trait/damage-8", "quote": "8 damage", "before": "8", "after": "11", "accepted": true},
            {"id": "trait/stamina-10", "quote": "10 Stamina", "before": "10", "after": "16", "accepted": false},
        ])
    );
}

#[test]
fn a_label_changes_with_its_enricher() {
    assert_becomes("[[/heal 10]]{Heal 10} within 10", 5, "[[/heal 16]]{Heal 16} within 10");
}

#[test]
fn dice_keep_their_sides_and_follow_the_average() {
    // 2d6 averages 7. It is nearest to tier 2, which goes from 8 to 15 at level 10.
    assert_becomes("2d6 damage", 10, "4d6 damage");
    assert_becomes("[[/damage 1d6 fire]]", 5, "[[/damage 1d6+1 fire]]");
}

#[test]
fn an_active_effect_changes_with_the_text_that_describes_it() {
    let value = "items.2.effects.0.changes.0.value";
    assert_eq!(relevel(TYRANT, json!({"level": 6})).at(value), "5");
    let moved = relevel(TYRANT, json!({"level": 6, "accept": ["lock-joints/immunity-5"]}));
    assert_eq!(moved.at(value), "6");
    assert!(moved.text.contains("has damage immunity 6 until"));
}

#[test]
fn items_of_one_name_have_different_ids() {
    let mut actor = brute_saying("8 damage");
    let twin = actor["items"][0].clone();
    actor["items"].as_array_mut().unwrap().push(twin);
    let notes = relevel(actor, json!({"level": 5})).said.notes;
    assert_eq!([0, 1].map(|n| &notes[n].suggestions[0].id), ["trait/damage-8", "trait.2/damage-8"]);
}
