//! What a player reads about a profile and its rules.

use oddsmith_core::{Explanation, Job, Read, path};
use oddsmith_ninth_age::{LibraryRule, Profiles, RuleEntry, RuleGroup, Target};
use serde_json::{Value, json};

use crate::support::{answer, explained, modifier, pair, reroll, rules, with};

fn sentences(explanation: &Explanation, field: &str) -> String {
    let steps = explanation.steps.iter().filter(|step| step.field == field);
    steps.map(|step| step.sentence.as_str()).collect::<Vec<_>>().join(" ")
}

fn effect(rule: impl Into<Value>) -> String {
    RuleEntry::read(&rule.into(), &RuleEntry::SHAPE).unwrap().effect()
}

#[test]
fn each_number_has_its_working() {
    let attacker = with(rules(["Halberd", "Lightning Reflexes"]), json!({"multipleWounds": "d3"}));
    let defender = with(rules(["Plate Armour", "Parry"]), json!({"armor": 5, "wounds": 2}));
    let working = explained::<Profiles>(pair(attacker, defender));
    for (field, want) in [
        ("effective.strength", "Halberd: Strength +1. Strength 4 becomes 5."),
        ("effective.armor", "Plate Armour: Armor +3. Armor 5 becomes 6, the most that it can be."),
        (
            "calculated.toHit",
            "Off 4 − Def 5 = −1, so 4+ to hit. Lightning Reflexes: the to-hit roll is 1 easier. \
             After modifiers, the to-hit roll needs 3+.",
        ),
        ("calculated.toWound", "Str 5 − Res 4 = +1, so 3+ to wound."),
        ("calculated.armorSave", "Arm 6 − AP 1 = 5, so a 2+ armor save."),
        ("calculated.specialSave", "The target has no special save."),
        ("expected.wounds", "Each unsaved wound costs D3 HP, up to the model's 2."),
    ] {
        assert_eq!(sentences(&working, field), want);
    }
}

#[test]
fn the_working_says_why_a_special_save_is_taken() {
    let why = |attacker, defender| {
        sentences(&explained::<Profiles>(pair(attacker, defender)), "calculated.specialSave")
    };
    let both = || json!({"aegisSave": 5, "regenerationSave": 4});
    assert_eq!(why(json!({}), json!({"aegisSave": 5})), "The target takes Aegis (5+).");
    assert_eq!(
        why(json!({}), with(both(), json!({"preferAegis": true}))),
        "The target takes Aegis (5+), as chosen."
    );
    assert_eq!(
        why(json!({"lethalStrike": true}), both()),
        "The target takes Regeneration (4+), the best of its two saves. Against a Lethal Strike it \
         takes Aegis."
    );
}

#[test]
fn every_acting_rule_is_named_by_a_step_that_points_into_the_report() {
    let own = ["armorSave", "specialSave"].map(|phase| reroll(phase, "successful"));
    for rule in LibraryRule::ALL.iter().filter(|rule| !rule.combat_only()) {
        let flaming = *rule == LibraryRule::Flammable;
        let attacker =
            with(rules(json!([rule, own[0], own[1]])), json!({"flamingAttacks": flaming}));
        let draft = with(pair(attacker, rules(json!([rule]))), json!({"situation": "charging"}));
        let (report, steps) =
            (answer::<Profiles>(draft.clone()), explained::<Profiles>(draft).steps);
        assert!(steps.iter().any(|step| step.rule == rule.label()), "{rule:?} has no step");
        let fields = steps.iter().map(|step| step.field.as_str());
        for field in fields.chain(Profiles::MEASURES.iter().map(|measure| measure.path)) {
            assert!(path::get(&report.0, field).is_some(), "the report has no {field}");
        }
    }
}

#[test]
fn a_structured_rule_is_put_into_words() {
    for (rule, want) in [
        (reroll("hit", "failed"), "reroll failed to-hit rolls"),
        (reroll("wound", "1s"), "reroll to-wound rolls of 1"),
        (reroll("armorSave", "successful"), "reroll successful armor saves"),
        (modifier("hit", "set auto"), "the to-hit roll passes automatically"),
        (modifier("hit", "set 3"), "the number for the to-hit roll is set to 3+"),
        (modifier("hit", "add 2 min 5"), "the to-hit roll is 2 harder, to no worse than 5+"),
        (
            modifier("wound", "add 0 max 4"),
            "the number for the to-wound roll is never better than 4+",
        ),
        (modifier("wound", "multiply 1.5"), "Strength × 1.5"),
        (modifier("attacks", "divide 2"), "Attacks ÷ 2"),
        (modifier("agility", "add -1"), "Agility −1"),
        (modifier("offensiveSkill", "set 0"), "Offensive Skill is set to 0"),
        (modifier("armorPenetration", "add 2 max 3"), "Armor Penetration +2, to no better than 3"),
        (
            json!({"effect": {"type": "special", "special": {"ability": "poison"}}}),
            "a hit on a 6 wounds without a roll",
        ),
    ] {
        assert_eq!(effect(rule), format!("On its attacks: {want}."));
    }
}

#[test]
fn the_words_for_a_rule_give_its_side_and_its_timing() {
    let both = with(
        reroll("hit", "1s"),
        json!({"targetPhases": ["hit", "armorSave"], "when": "firstRound"}),
    );
    assert_eq!(
        effect(both),
        "On its attacks, in the first round: reroll to-hit rolls of 1. On attacks against it, in \
         the first round: reroll armor saves of 1."
    );
    for when in ["charging", "charged"] {
        let rule = with(modifier("defensiveSkill", "add 1"), json!({"when": when}));
        assert_eq!(
            effect(rule),
            format!("On attacks against it, when {when}: Defensive Skill +1.")
        );
    }
}

#[test]
fn a_library_rule_is_found_by_any_of_its_names() {
    let fury = RuleEntry::read(&json!(" battle FOCUS "), &RuleEntry::SHAPE).unwrap();
    assert_eq!((fury.name(), &*fury.effect()), ("Fury", "A hit on a 6 scores a second hit."));
    assert_eq!(LibraryRule::Fury.aliases(), ["Battle Focus"]);
    assert_eq!(LibraryRule::Lance.group(), RuleGroup::Weapon);
    let unnamed = RuleEntry::read(&reroll("hit", "1s"), &RuleEntry::SHAPE).unwrap();
    assert_eq!(unnamed.name(), "Custom rule");
}

#[test]
fn the_headline_counts_kills_unless_they_are_rare() {
    let headline = |wounds: u8| {
        explained::<Profiles>(pair(json!({"attacks": 12}), json!({"wounds": wounds}))).headline
    };
    assert_eq!(headline(1), "Kills 3 or more models 61% of the time.");
    assert_eq!(headline(3), "Kills 1 or more models 61% of the time.");
    assert_eq!(headline(6), "Deals 3 or more wounds 61% of the time.");
}

#[test]
fn warnings_and_the_partial_ruleset_become_notes() {
    let draft = json!({"ruleset": "3e", "attacker": {"autoHit": true, "poison": true}});
    let notes = explained::<Profiles>(draft).notes;
    let codes: Vec<_> = notes.iter().map(|note| note.code.as_str()).collect();
    assert_eq!(codes, ["autoNoTrigger", "partialRuleset"]);
    assert!(notes[0].sentence.ends_with("Fury or Lethal Strike."));
    assert_eq!(Target::None.to_string(), "none");
}
