//! Links, limits, costs and modifiers of a catalogue's units.

use oddsmith_ninth_age::Ruleset;
use oddsmith_ninth_age::import::{ImportedUnit, Menu, MenuItem, Ticks};
use serde_json::json;

use super::{
    catalogue, cost, entry, game_system, link, only_unit, read, read_with, rules, soldier, with,
    zipped,
};

fn limit(bound: &str, value: u32) -> String {
    format!(
        r#"<constraints><constraint id="{bound}" type="{bound}" value="{value}" field="selections" scope="parent"/></constraints>"#
    )
}

fn group(name: &str, default: &str, inside: &str) -> String {
    format!(
        r#"<selectionEntryGroups><selectionEntryGroup id="{name}" name="{name}" defaultSelectionEntryId="{default}">{inside}</selectionEntryGroup></selectionEntryGroups>"#
    )
}

/// Sets a field when the unit has this many of an option.
fn set_when(field: &str, value: &str, count: u32, option: &str) -> String {
    format!(
        r#"<modifiers><modifier type="set" field="{field}" value="{value}"><conditions><condition type="equalTo" value="{count}" field="selections" scope="Spearmen" childId="{option}" includeChildSelections="true"/></conditions></modifier></modifiers>"#
    )
}

const TWO_A_MODEL: &str = r#"<modifiers><modifier type="increment" field="points" value="2"><repeats><repeat field="selections" scope="parent" childId="model" value="1" repeats="1"/></repeats></modifier></modifiers>"#;

/// 10 to 30 models at 8 points, less 15. The Champion comes from the game system.
fn files() -> [String; 2] {
    let veteran = format!("{}</profile></profiles>", set_when("Str", "4", 1, "Veterans"));
    let stats =
        soldier("", "").strip_suffix("</profile></profiles>").unwrap().to_owned() + &veteran;
    let weapons = entry("upgrade", "Spear", 0, "") + &entry("upgrade", "Halberd", 0, TWO_A_MODEL);
    let inside = [
        entry("model", "Spearman", 8, &(limit("min", 10) + &limit("max", 30) + &stats)),
        entry("upgrade", "Veterans", 20, &limit("max", 1)),
        entry("upgrade", "Relic", 30, &set_when("hidden", "true", 0, "Champion")),
        group("Weapon", "Spear", &(limit("min", 1) + &limit("max", 1) + &weapons)),
        link("entryLink", "Champion", ""),
        link("entryLink", "Shield", &cost(25)),
    ];
    let shared =
        entry("upgrade", "Champion", 10, &limit("max", 1)) + &entry("upgrade", "Shield", 1, "");
    [catalogue(&entry("unit", "Spearmen", -15, &inside.concat())), game_system("2nd", &shared)]
}

fn spearmen() -> ImportedUnit {
    let [book, system] = files();
    read(&[&book, &system]).units.remove(0)
}

fn item<'a>(menu: &'a Menu, name: &str) -> Option<&'a MenuItem> {
    let items = menu.options.iter().flat_map(|item| [item].into_iter().chain(&item.options));
    items.into_iter().find(|item| item.name == name)
}

#[test]
fn a_unit_starts_with_its_fewest_models_and_its_defaults() {
    let unit = spearmen();
    assert_eq!(
        (unit.models, &unit.profile["points"], unit.ruleset),
        (10, &json!(65), Some(Ruleset::Second))
    );
    assert_eq!(rules(&unit.profile), ["Spear"]);
    let menu = unit.menu.unwrap();
    assert_eq!(
        (menu.min_models, menu.max_models, menu.base_points, menu.points_per_model),
        (10, 30, -15.0, 8.0)
    );
    let weapon = item(&menu, "Weapon").unwrap();
    assert_eq!((weapon.id, weapon.taken, weapon.min, weapon.max), (None, 1, 1, Some(1)));
}

#[test]
fn points_follow_the_models_and_the_options() {
    let unit = with(&spearmen(), Some(20), &["Halberd", "Champion", "Shield"]);
    assert_eq!(unit.profile["points"], -15 + 20 * (8 + 2) + 10 + 25);
    assert!(unit.profile["champion"] == true && unit.unused.is_empty());
    assert_eq!(rules(&unit.profile), ["Halberd", "Shield"]);
}

#[test]
fn an_option_can_change_a_stat() {
    let unit = with(&spearmen(), None, &["Veterans"]);
    assert!(unit.profile["strength"] == 4 && unit.unused.is_empty());
    assert_eq!(spearmen().profile["strength"], 3);
}

#[test]
fn the_later_tick_wins_and_a_default_returns() {
    let unit = spearmen();
    let (menu, template) = (unit.menu.unwrap(), unit.template.unwrap());
    let id = |name| item(&menu, name).unwrap().id.unwrap();
    let ticked = |options| template.configure(&Ticks { models: None, options }).unwrap().options;
    assert_eq!(ticked(vec![id("Spear"), id("Halberd")]), ["Halberd"]);
    assert_eq!(ticked(vec![id("Halberd"), id("Spear")]), ["Spear"]);
    assert_eq!(ticked(vec![]), ["Spear"]);
}

#[test]
fn an_option_appears_with_the_one_that_it_needs() {
    assert_eq!(item(&spearmen().menu.unwrap(), "Relic"), None);
    assert_eq!(with(&spearmen(), None, &["Relic", "Champion"]).profile["points"], 65 + 30 + 10);
}

#[test]
fn ticks_that_cannot_stand_are_refused_by_name() {
    let template = spearmen().template.unwrap();
    let refusal = |models, names: &[&str]| template.ticks(models, names).unwrap_err().to_string();
    assert_eq!(
        refusal(None, &["Halbred"]),
        "Spearmen has no option \"Halbred\"; did you mean \"Halberd\"?"
    );
    assert!(refusal(None, &["Relic"]).contains("does not let Spearmen take Relic"));
    assert!(refusal(None, &["Spear", "Halberd"]).contains("take Spear"));
    assert_eq!(refusal(Some(31), &[]), "Spearmen takes 10 to 30 models, found 31");
    assert!(template.configure(&Ticks { models: None, options: vec![999] }).is_err());
}

#[test]
fn a_required_choice_is_left_to_the_player() {
    let choices = entry("upgrade", "Lance", 5, "") + &entry("upgrade", "Halberd", 5, "");
    let unit = only_unit(&(soldier("", "") + &group("Weapon", "", &(limit("min", 1) + &choices))));
    assert_eq!(unit.notes, ["Choose 1 option under Weapon."]);
    assert!(unit.options.is_empty());
}

#[test]
fn models_may_have_the_type_of_an_upgrade() {
    let unit = only_unit(&entry("upgrade", "Veteran", 50, &(limit("min", 3) + &soldier("", ""))));
    assert_eq!((unit.models, &unit.profile["points"]), (3, &json!(250)));
}

#[test]
fn files_are_known_by_content_in_any_order_encoding_or_archive() {
    let [book, system] = files();
    let clean = read(&[&book, &system]);
    let utf16: Vec<_> =
        format!("\u{feff}\r\n{book}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let archive = zipped(&[("__MACOSX/._game.gst", b"junk"), ("game.gst", system.as_bytes())]);
    assert_eq!(read_with(&[&archive, &utf16], &[]).units, clean.units);
    assert_eq!(clean.warnings, [""; 0]);
}

#[test]
fn a_catalogue_without_its_game_system_gives_what_it_can() {
    let [book, system] = files();
    let import = read(&[&book, &system.replace("id=\"game\"", "id=\"another\"")]);
    assert!(import.units[0].has_stats);
    assert!(import.warnings[0].contains("game system (.gst) is missing"));
    assert!(import.warnings[0].contains("Champion and Shield"));
    assert!(read(&[&system]).warnings[0].contains("Give a catalogue"));
}

#[test]
fn a_third_edition_unit_has_no_stats_until_a_preset_gives_them() {
    let options = entry("model", "Models", 9, &limit("min", 15))
        + &entry("upgrade", "Melee: Halberd", 15, "");
    let (book, system) =
        (catalogue(&entry("unit", "Militia", 5, &options)), game_system("3rd", ""));
    let bare = read(&[&book, &system]);
    assert_eq!((bare.units[0].ruleset, bare.units[0].missing.len()), (Some(Ruleset::Third), 12));
    assert!(bare.warnings[0].contains("third-edition files have no stats"));

    let preset = json!({"name": "Militia", "strength": 3, "models": 40});
    let typed = read_with(&[book.as_bytes(), system.as_bytes()], &[preset]);
    let expected = json!({"name": "Militia", "models": 15, "points": 155, "strength": 3, "specialRules": ["Halberd"]});
    assert_eq!(with(&typed.units[0], None, &["Halberd"]).profile, expected);
}

#[test]
fn a_change_that_depends_on_the_whole_army_is_listed() {
    let surcharge =
        set_when("points", "200", 1, "any").replace("field=\"selections\"", "field=\"points\"");
    let unit = only_unit(&(soldier("", "") + &surcharge));
    assert_eq!(unit.unused, ["a conditional change to the cost of Unit"]);
    assert_eq!(unit.profile["points"], 100);
}

#[test]
fn a_list_takes_stats_from_a_catalogue_but_keeps_its_own_size_and_price() {
    let [book, system] = files();
    let import = read(&["300 - 35 Spearmen, Veterans, Halberds, Standard Bearer", &book, &system]);
    let unit = &import.units[0];
    assert!(unit.profile["strength"] == 4 && unit.profile["standardBearer"] == true);
    assert_eq!(
        (unit.models, &unit.profile["points"], unit.ruleset),
        (35, &json!(300), Some(Ruleset::Second))
    );
    assert_eq!(rules(&unit.profile), ["Halberd"]);
    assert!(unit.notes[0].starts_with("The catalogue prices it at 355 points"));
}
