//! From a file's stats and rules to a profile.

use oddsmith_core::Record;
use oddsmith_ninth_age::UnitProfile;
use serde_json::json;

use super::{body, entry, link, only_unit, part, profile, rules, soldier, with};

#[test]
fn each_characteristic_fills_its_field() {
    let unit = only_unit(
        &(body("Standard|Beast|25x50 mm", "6\"|8", "2|3|4|1") + &part("Wolf", "D3+1|5|6|2|7")),
    );
    let expected = json!({
        "name": "Unit", "models": 1, "points": 100, "height": "standard", "baseWidth": 25,
        "baseDepth": 50, "advance": 6, "discipline": 8, "wounds": 2, "defensiveSkill": 3,
        "resilience": 4, "armor": 1, "attacks": "D3+1", "offensiveSkill": 5, "strength": 6,
        "armorPenetration": 2, "agility": 7,
    });
    assert_eq!(unit.profile, expected);
    assert!(unit.has_stats && unit.unused.is_empty());
}

#[test]
fn a_type_name_may_have_a_suffix() {
    let inside = body("Standard|Beast|60Ø", "4\"|7", "1|3|3|0")
        + &profile("Bat", "3 Offensive (VC)", "2|3|3|0|3");
    let unit = only_unit(&inside);
    assert_eq!((&unit.profile["attacks"], &unit.profile["baseDepth"]), (&json!(2), &json!(60)));
}

#[test]
fn a_stat_that_is_not_given_is_never_guessed() {
    let unit =
        only_unit(&(body("Standard|Beast|20×20", "4\"|C", "*|3||-") + &part("Odd", "1|3|*|-|3")));
    let mut missing = unit.missing.clone();
    missing.sort();
    assert_eq!(missing, ["discipline", "resilience", "strength", "wounds"]);
    assert!(!unit.has_stats && UnitProfile::from_draft(&unit.profile).is_err());
    assert_eq!((&unit.profile["armor"], &unit.profile["armorPenetration"]), (&json!(0), &json!(0)));
}

#[test]
fn a_flyer_advances_at_its_ground_speed() {
    let unit = only_unit(
        &(body("Standard|Beast|20×20", "2” (9”)|7", "1|3|3|0") + &part("Bat", "1|3|3|0|3")),
    );
    assert_eq!(unit.profile["advance"], 2);
    assert_eq!(unit.unused, ["Adv in flight 9\""]);
}

#[test]
fn rules_with_a_value_become_fields() {
    let offensive = "Multiple\u{200b} Wounds (D3), Impact Hits (D6+1), Grind Attacks (2), Stomp Attacks (D3), \
                     Breath Attack (Str 4, AP 1, Flaming Attacks)";
    let unit = only_unit(&soldier("Aegis (5+), Fortitude (4+), Aegis (6+)", offensive));
    let expected = json!({
        "aegisSave": 5, "regenerationSave": 4, "multipleWounds": "D3", "impactHits": "D6+1",
        "grindAttacks": 2, "stompAttacks": "D3",
        "breath": {"strength": 4, "armorPenetration": 1, "flaming": true},
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&unit.profile[key], value, "{key}");
    }
    assert!(unit.has_stats && unit.unused.is_empty());
}

#[test]
fn the_aegis_column_is_a_save() {
    assert_eq!(only_unit(&soldier("|5+", "")).profile["aegisSave"], 5);
}

#[test]
fn a_conditional_unknown_or_out_of_range_rule_is_listed_and_not_used() {
    let left = [
        "Aegis (4+, against Magical Attacks)",
        "Aegis (+1, max 4+)",
        "Hatred (against Fly)",
        "Multiple Wounds (2, against Large)",
        "Devastating Charge (+1 Str, against Infantry)",
        "Impact Hits (5D6)",
        "Breath Attack (Toxic Attacks)",
        "Bog Strider",
    ];
    let unit = only_unit(&soldier("", &left.join(", ")));
    assert_eq!(unit.unused, left);
    assert_eq!(unit.profile, only_unit(&soldier("", "")).profile);
}

#[test]
fn devastating_charge_changes_stats_on_the_charge() {
    let unit = only_unit(&soldier("", "Devastating Charge (+1 Str, +2 AP, Fear)"));
    let modifier = |stat, value| json!({"operation": "add", "value": value, "stat": stat});
    let given = &unit.profile["specialRules"];
    assert_eq!(given[0]["effect"]["modifier"], modifier("strength", 1));
    assert_eq!(given[1]["effect"]["modifier"], modifier("armorPenetration", 2));
    assert!(unit.has_stats && given[0]["when"] == "charging" && given[1]["when"] == "charging");
    assert_eq!(unit.unused, ["Devastating Charge (Fear)"]);
}

fn chariot(height: &str, defensive_rules: &str, chassis_rules: &str) -> String {
    body(&format!("{height}|Construct|50×100"), "8\"|7", &format!("4|3|5|2|{defensive_rules}"))
        + &part("Chassis", &format!("||5|2||{chassis_rules}"))
        + &part("Elk (2)", "D3|3|4|0|3|Harnessed")
        + &part("Crew (3)", "1|4|3|0|4|Hatred")
}

#[test]
fn the_crew_is_the_main_part_and_alike_parts_add_their_attacks() {
    let unit = only_unit(&chariot("Standard", "", "Inanimate, Impact Hits (D6)"));
    assert_eq!(unit.part_names, ["Crew (3)", "Chassis", "Elk (2)"]);
    let (main, parts) = (&unit.profile, &unit.profile["parts"]);
    assert_eq!(
        [&main["attacks"], &parts[0]["attacks"], &parts[1]["attacks"]],
        [&json!(3), &json!(0), &json!("2D3")]
    );
    assert_eq!((rules(main), rules(&parts[1])), (vec!["Hatred"], vec!["Harnessed"]));
    assert!(unit.has_stats && parts[0]["impactHits"] == "D6");
}

#[test]
fn attack_rules_in_the_wrong_profile_go_to_the_only_part_that_fits() {
    let unit = only_unit(&chariot("Standard", "Inanimate, Impact Hits (D6)", ""));
    assert!(unit.profile["parts"][0]["impactHits"] == "D6" && unit.profile["attacks"] == 3);
    assert_eq!(only_unit(&chariot("Standard", "Lethal Strike", "")).unused, ["Lethal Strike"]);
}

#[test]
fn height_implies_stomps_on_the_harnessed_part_and_fear() {
    let large = only_unit(&chariot("Large", "", "")).profile;
    assert!(large["parts"][1]["stompAttacks"] == 1 && rules(&large) == ["Hatred"]);
    let gigantic = only_unit(&chariot("Gigantic", "", "")).profile;
    assert!(gigantic["parts"][1]["stompAttacks"] == "D6" && rules(&gigantic) == ["Hatred", "Fear"]);
    let own = only_unit(&chariot("Gigantic", "", "Stomp Attacks (2D6)")).profile;
    assert!(own["parts"][0]["stompAttacks"] == "2D6" && own["parts"][1]["stompAttacks"].is_null());
}

#[test]
fn only_infantry_with_a_shield_and_no_other_weapon_parries() {
    let parries = |inside: &str| rules(&only_unit(inside).profile).contains(&"Parry");
    let weapon = |name| profile(name, "5 Melee Weapon", "");
    assert!(parries(&(soldier("Shield", "Pistol (4+)") + &weapon("Hand Weapon"))));
    assert!(!parries(&soldier("Shield", "Spear")));
    assert!(!parries(&(soldier("Shield", "Bog Hook") + &weapon("Bog Hook"))));
    assert!(!parries(&soldier("Shield", "").replace("Infantry", "Cavalry")));
}

#[test]
fn a_link_gives_a_rule_of_the_unit_but_not_one_of_a_part() {
    let links =
        ["Stubborn", "Lethal Strike", "Hatred", "Scoring"].map(|name| link("infoLink", name, ""));
    let unit = only_unit(&(soldier("", "Hatred") + &links.concat()));
    assert_eq!(rules(&unit.profile), ["Hatred", "Stubborn"]);
    assert_eq!(unit.unused, ["Lethal Strike (linked, but in no profile)", "Scoring"]);
}

#[test]
fn a_mount_replaces_its_riders_values_except_where_it_says_c() {
    let mount =
        body("Large|Cavalry|40×60", "8\"|C", "C|C|5|C+2") + &part("Elk", "2|3|4|1|C|Harnessed");
    let options = entry("upgrade", "Elk", 50, &mount) + &entry("upgrade", "Lance", 5, "");
    let unit = with(&only_unit(&(soldier("Shield", "") + &options)), None, &["Elk", "Lance"]);
    let keys = [
        "discipline",
        "wounds",
        "defensiveSkill",
        "resilience",
        "armor",
        "advance",
        "baseWidth",
        "points",
    ];
    assert_eq!(keys.map(|key| unit.profile[key].as_u64().unwrap()), [7, 1, 3, 5, 2, 8, 40, 155]);
    assert_eq!(rules(&unit.profile), ["Shield", "Lance"]);
    let elk = &unit.profile["parts"][0];
    assert!(elk["agility"] == 3 && elk["stompAttacks"] == 1 && unit.models == 1);
}

#[test]
fn chosen_armour_and_weapons_replace_the_units_own() {
    let options = ["Heavy Armour", "Great Weapons", "Light Lance and Shield"]
        .map(|name| entry("upgrade", name, 1, ""));
    let unit = only_unit(&(soldier("Light Armour", "Halberd") + &options.concat()));
    let heavy = with(&unit, None, &["Heavy Armour", "Great Weapon"]);
    assert_eq!(rules(&heavy.profile), ["Heavy Armour", "Great Weapon"]);
    assert_eq!(heavy.unused, ["Halberd (one weapon is used at a time)"]);
    let light = with(&unit, None, &["Light Lance and Shield"]);
    assert_eq!(rules(&light.profile), ["Light Armour", "Light Lance", "Shield"]);
}

#[test]
fn one_models_weapon_does_not_arm_the_unit() {
    let halberd = entry("upgrade", "Halberd", 5, &profile("Halberd", "5 Melee Weapon", ""));
    let foreman = entry("upgrade", "Foreman", 15, &halberd);
    let unit = with(&only_unit(&(soldier("Shield", "") + &foreman)), None, &["Halberd"]);
    assert!(rules(&unit.profile) == ["Shield", "Parry"] && unit.profile["points"] == 120);
    assert_eq!(unit.unused, ["Foreman", "Halberd (Foreman)"]);
}

#[test]
fn a_models_name_is_no_rule() {
    assert!(rules(&only_unit(&entry("model", "Fury", 10, &soldier("", ""))).profile).is_empty());
}
