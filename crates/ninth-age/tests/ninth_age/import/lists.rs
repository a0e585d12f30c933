//! Pasted text lists, and the presets that give them stats.

use oddsmith_core::Record;
use oddsmith_ninth_age::UnitProfile;
use oddsmith_ninth_age::import::ImportedUnit;
use serde_json::{Value, json};

use super::{assert_refused, read, read_with, rules};

const LIST: &str = "\
Kim - Fen Folk
1250 - 30 Reed Cutters, Spear, Standard Bearer (Heron's Flag), Musician
300 - Bog Witch, Light Troops, Omens (Rain, Toads)
1550
";

#[track_caller]
fn assert_same(variant: &str) {
    assert_eq!(read(&[variant]), read(&[LIST]), "{variant}");
}

fn matched(line: &str, presets: &[Value]) -> ImportedUnit {
    read_with(&[line.as_bytes()], presets).units.remove(0)
}

#[test]
fn a_line_gives_points_models_a_name_and_options() {
    let import = read(&[LIST]);
    let source = &import.sources[0];
    assert_eq!(
        (source.player.as_deref(), source.title(), source.points),
        (Some("Kim"), "Fen Folk", Some(1550.0))
    );
    let [cutters, witch] = &import.units[..] else { panic!("two units") };
    assert_eq!(
        (cutters.name.as_str(), cutters.models, cutters.points),
        ("Reed Cutters", 30, 1250.0)
    );
    assert!(cutters.profile["standardBearer"] == true && rules(&cutters.profile) == ["Spear"]);
    assert_eq!(cutters.unused, ["Heron's Flag", "Musician"]);
    assert_eq!((witch.models, rules(&witch.profile)), (1, vec!["Light Troops"]));
}

#[test]
fn a_unit_without_stats_cannot_fight() {
    let import = read(&[LIST]);
    assert!(import.units.iter().all(|unit| !unit.has_stats && unit.missing.len() == 12));
    assert!(UnitProfile::from_draft(&import.units[0].profile).is_err());
    assert!(import.warnings[0].contains("no stats"));
}

#[test]
fn a_list_reads_alike_however_it_was_typed_or_pasted() {
    assert_same(&LIST.replace(" - ", " – ").replace('\'', "’"));
    assert_same(&LIST.replace('\n', "  \r\n\r\n  "));
    assert_same(&LIST.replace('\n', "\r"));
    assert_same(&LIST.replace(' ', "\u{a0}"));
    assert_same(&format!("Spring Open\n2025-04-12\n=======\n1,550 pts\n\n{LIST}"));
    assert_same(
        &LIST
            .replace("Spear, ", "Spear,\n")
            .replace("Rain, ", "Rain,\n")
            .replace("Light ", "Light\n"),
    );
    assert_same(&LIST.replace("30 Reed", "30x Reed").replace("1550", "Total: 1550 points"));
    assert_same(&LIST.replace("\n300 - ", "\n• 300pts-"));
    assert_same(&LIST.replace("1250 -", "\u{1b}[1;32m1250\u{1b}[0m -"));
    for separator in [",", ".", " ", "’", "\u{202f}"] {
        assert_same(&LIST.replace("\n1", &format!("\n1{separator}")));
    }
}

#[test]
fn a_title_that_starts_with_a_year_is_no_unit() {
    let import = read(&[&format!("2025 - Spring Open\n{LIST}")]);
    assert_eq!((import.units.len(), import.sources[0].points), (2, Some(1550.0)));
}

#[test]
fn a_total_that_does_not_add_up_is_a_warning() {
    let import = read(&[&LIST.replace("1550", "1600")]);
    assert!(import.warnings[0].contains("add up to 1550 points, but its total says 1600"));
    assert!(
        read(&[&format!("{LIST}Good luck!")]).warnings[0].contains("from line 5, was not read")
    );
}

#[test]
fn what_is_no_list_is_refused_with_its_line() {
    assert_refused("Dear diary", "not a catalogue, a roster or an army list");
    assert_refused("100 - Witch\n50 - , Shield", "line 2: the unit has no name");
    assert_refused("100 - 0 Witches", "line 1: expected a count of models");
    assert_refused("99999 - Witch", "line 1: expected up to 10000 points");
    assert_refused(LIST.repeat(2), "line 6: a unit follows the total");
}

#[test]
fn a_preset_is_found_whatever_its_case_accents_or_plural() {
    let preset = json!({"name": "Élite Reed-Cutter", "strength": 5, "models": 10, "points": 1, "champion": true});
    let unit = matched("200 - 25 elite reed cutters, Standard Bearer", &[preset]);
    let expected = json!({"name": "elite reed cutters", "models": 25, "points": 200, "strength": 5, "standardBearer": true});
    assert_eq!((unit.profile, unit.has_stats), (expected, true));
}

#[test]
fn a_listed_weapon_replaces_the_presets_and_the_rest_is_kept_with_a_note() {
    let presets =
        [json!({"name": "Guard", "specialRules": ["Shield", "Parry", "Light Armour", "Spear"]})];
    let unit = matched("200 - 20 Guard, Halberd (Thorn), Heavy Armour", &presets);
    assert_eq!(rules(&unit.profile), ["Shield", "Halberd", "Heavy Armour"]);
    assert_eq!(
        (unit.unused, unit.notes),
        (vec!["Thorn".to_owned()], vec!["It keeps the preset's Shield.".to_owned()])
    );
}

#[test]
fn of_presets_with_one_name_the_typed_in_and_barest_is_taken() {
    let presets = [
        json!({"name": "Guard", "strength": ""}),
        json!({"name": "Guard", "strength": 3, "specialRules": ["Spear"]}),
        json!({"name": "Guard", "strength": 5}),
    ];
    assert_eq!(matched("200 - 20 Guard", &presets).profile["strength"], 5);
}

#[test]
fn brackets_do_not_turn_a_conditional_rule_into_a_plain_one() {
    let unit = matched("90 - Witch, Hatred (against Elves), Aegis (5+), Bow (4+)", &[]);
    assert!(rules(&unit.profile).is_empty() && unit.profile["aegisSave"] == 5);
    assert_eq!(unit.unused, ["Hatred (against Elves)", "Bow (4+)"]);
}
