//! Real catalogues and lists, read where they lie.

use std::path::Path;

use oddsmith_ninth_age::Ruleset;
use oddsmith_ninth_age::import::{Import, ImportedUnit, MenuItem, Ticks};
use serde_json::json;

use super::{read_with, rules, unit, with};

const EMPIRE: [&str; 2] = ["2e-empire-of-sonnstahl.cat", "2e-game-system.gst"];
const OGRES: [&str; 2] = ["2e-game-system.gst", "2e-ogre-khans.catz"];

fn samples(names: &[&str]) -> Import {
    let folder =
        Path::new(&std::env::var_os("ODDSMITH_SAMPLES").unwrap()).join("ninth-age/samples");
    let files: Vec<_> =
        names.iter().map(|name| std::fs::read(folder.join(name)).unwrap()).collect();
    let import = read_with(&files.iter().map(Vec::as_slice).collect::<Vec<_>>(), &[]);
    assert_eq!(import.refused, []);
    import
}

/// A unit's size, price, stats and base.
fn numbers<const N: usize>(unit: &ImportedUnit, keys: [&str; N]) -> [i64; N] {
    keys.map(|key| unit.profile[key].as_i64().unwrap())
}

fn option_ids(items: &[MenuItem], above: &[usize], found: &mut Vec<Vec<usize>>) {
    for item in items {
        let ids: Vec<_> = above.iter().copied().chain(item.id).collect();
        found.extend(item.id.map(|_| ids.clone()));
        option_ids(&item.options, &ids, found);
    }
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn the_second_edition_empire() {
    let import = samples(&EMPIRE);
    assert_eq!((import.units.len(), import.warnings.len()), (19, 0));
    assert!(import.units.iter().all(|unit| unit.ruleset == Some(Ruleset::Second)));

    let infantry = unit(&import, "Heavy Infantry");
    let menu = infantry.menu.as_ref().unwrap();
    assert_eq!((menu.min_models, menu.max_models, menu.points_per_model), (20, 50, 7.0));
    let defence = ["advance", "discipline", "wounds", "defensiveSkill", "resilience", "armor"];
    assert_eq!(numbers(infantry, defence), [4, 7, 1, 3, 3, 0]);
    let offence = ["attacks", "offensiveSkill", "strength", "armorPenetration", "agility"];
    assert_eq!(numbers(infantry, offence), [1, 3, 3, 0, 3]);
    assert_eq!(numbers(infantry, ["baseWidth", "baseDepth"]), [20, 20]);
    assert_eq!(rules(&infantry.profile), ["Light Armour", "Shield", "Parry"]);

    let cavalry = unit(&import, "Electoral Cavalry");
    assert_eq!(cavalry.part_names, ["Knight", "Horse"]);
    assert_eq!(rules(&cavalry.profile["parts"][0]), ["Harnessed"]);
    assert_eq!(numbers(&with(cavalry, None, &["Knightly Orders"]), offence), [1, 4, 4, 1, 3]);

    let guard = unit(&import, "Imperial Guard").menu.as_ref().unwrap();
    assert_eq!((guard.base_points, guard.points_per_model), (-85.0, 17.0));
    let mounted = with(unit(&import, "Marshal"), None, &["Great Griffon"]);
    assert_eq!(numbers(&mounted, defence), [7, 9, 4, 5, 5, 0]);
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn the_second_edition_ogres() {
    let import = samples(&OGRES);
    assert_eq!((import.units.len(), import.warnings.len()), (20, 0));
    let bruisers = unit(&import, "Bruisers");
    assert_eq!(bruisers.profile["height"], "large");
    assert_eq!(
        numbers(bruisers, ["wounds", "attacks", "strength", "armorPenetration"]),
        [3, 3, 4, 1]
    );
    assert_eq!(rules(&bruisers.profile), ["Great Weapon", "Heavy Armour"]);
    assert!(bruisers.unused.contains(&"Sons of the Avalanche".to_owned()));

    let tusker = &unit(&import, "Tusker Cavalry").profile["parts"][0];
    assert_eq!([&tusker["name"], &tusker["impactHits"]], [&json!("Tusker"), &json!("D3")]);
    let veterans = with(unit(&import, "Mercenary Veterans"), Some(4), &["Plate Armour", "Halberd"]);
    assert_eq!(numbers(&veterans, ["models", "points"]), [4, -44 + 4 * (88 + 8)]);
    assert_eq!(rules(&veterans.profile), ["Halberd", "Plate Armour"]);
    assert!(rules(&with(unit(&import, "Tribesmen"), None, &["Iron Fist"]).profile).is_empty());
}

/// Every profile of the files is met on the way, but for the Dragon's, which needs other ticks first.
#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn every_second_edition_unit_can_fight_with_each_of_its_options() {
    for (files, offensive, defensive) in [(EMPIRE, 35, 26), (OGRES, 30, 22)] {
        let import = samples(&files);
        let (mut own_parts, mut mounts) = (0, std::collections::BTreeMap::new());
        for unit in &import.units {
            assert!(unit.has_stats, "{}: {:?}", unit.name, unit.missing);
            let own =
                unit.part_names.len() - usize::from(unit.options.contains(&"Horse".to_owned()));
            own_parts += own;
            let mut choices = Vec::new();
            option_ids(&unit.menu.as_ref().unwrap().options, &[], &mut choices);
            for options in choices {
                let ticked = unit
                    .template
                    .as_ref()
                    .unwrap()
                    .configure(&Ticks { models: None, options })
                    .unwrap();
                // Some items rule out a mount that the unit needs, and with it its height.
                let unhorsed = ticked.notes.iter().any(|note| note.ends_with("under Mount."));
                assert!(ticked.has_stats || unhorsed, "{} with {:?}", unit.name, ticked.options);
                mounts.insert(ticked.part_names[own..].to_vec(), ticked.part_names.len() - own);
            }
        }
        let dragon = usize::from(files == EMPIRE);
        mounts.retain(|_, parts| *parts > 0);
        assert_eq!(own_parts + mounts.values().sum::<usize>() + dragon, offensive);
        assert_eq!(import.units.len() + mounts.len() + dragon, defensive);
    }
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn the_third_edition_has_no_stats() {
    let import =
        samples(&["3e-empire-of-sonnstahl.cat", "2e-game-system.gst", "3e-game-system.gst"]);
    assert_eq!(import.units.len(), 19);
    assert!(
        import
            .units
            .iter()
            .all(|unit| unit.ruleset == Some(Ruleset::Third) && unit.missing.len() == 12)
    );
    let infantry = with(unit(&import, "Heavy Infantry"), Some(25), &["Spear", "Standard Bearer"]);
    assert!(infantry.profile["standardBearer"] == true && rules(&infantry.profile) == ["Spear"]);
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn tournament_lists() {
    let lists = [
        ("3e-beast-herds.txt", true, Some("Beast Herds"), 14, 4000.0),
        ("3e-empire-of-sonnstahl.txt", false, Some("Empire of Sonnstahl"), 14, 3996.0),
        ("3e-dwarven-holds-no-header.txt", false, None, 16, 4000.0),
    ];
    for (file, has_player, army, units, points) in lists {
        let import = samples(&[file]);
        let source = &import.sources[0];
        assert_eq!((source.player.is_some(), source.name.as_deref()), (has_player, army));
        assert_eq!(
            (import.units.len(), source.points, import.warnings.len()),
            (units, Some(points), 1)
        );
    }
}

#[test]
#[ignore = "needs ODDSMITH_SAMPLES"]
fn a_roster_reads_alike_in_three_formats_and_as_its_catalogue_would_give_it() {
    let roster = samples(&["made-roster.ros"]);
    assert_eq!(samples(&["made-roster.rosz"]), roster);
    assert_eq!(samples(&["made-roster.json"]), roster);
    assert_eq!(roster.sources[0].points, Some(665.0));
    let sizes: Vec<_> =
        roster.units.iter().map(|unit| numbers(unit, ["models", "points"])).collect();
    assert_eq!(sizes, [[25, 220], [5, 180], [20, 265]]);
    assert_eq!(roster.units[2].options, ["Musician"]);

    let book = samples(&EMPIRE);
    let infantry =
        with(unit(&book, "Heavy Infantry"), Some(25), &["Spear", "Champion", "Standard Bearer"]);
    assert_eq!(roster.units[0].profile, infantry.profile);
    let cavalry = with(unit(&book, "Electoral Cavalry"), Some(5), &["Shield", "Lance"]);
    assert_eq!(roster.units[1].profile, cavalry.profile);
}
