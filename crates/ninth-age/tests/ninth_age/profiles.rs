//! From two profiles to the rolls of an attack.

use oddsmith_core::Record;
use oddsmith_ninth_age::{LibraryRule, Profiles, Target, UnitProfile};
use serde_json::{Value, json};

use crate::support::{Answer, answer, modifier, pair, reroll, rules, strike, with};

fn strike_in(setting: Value, attacker: Value, defender: Value) -> Answer {
    answer::<Profiles>(with(setting, pair(attacker, defender)))
}

#[test]
fn each_ruleset_has_its_own_table_to_hit() {
    let gaps = [5, 4, 3, 1, 0, -3, -4, -5, -7, -8];
    for (ruleset, table) in [
        ("standard", [2, 3, 3, 3, 4, 4, 4, 5, 5, 5]),
        ("2e", [2, 2, 3, 3, 4, 4, 5, 5, 5, 6]),
        ("3e", [2, 2, 3, 3, 4, 4, 5, 5, 5, 5]),
    ] {
        for (gap, needed) in gaps.into_iter().zip(table) {
            let skills = json!({"offensiveSkill": gap.max(0), "defensiveSkill": (-gap).max(0)});
            let warns = ruleset == "standard" && [4, -4, -8].contains(&gap);
            strike_in(json!({"ruleset": ruleset}), skills.clone(), skills)
                .has("calculated.toHit", needed)
                .has("warnings", Vec::from_iter(warns.then_some("toHitDiffers")));
        }
    }
}

#[test]
fn armor_is_capped_before_penetration() {
    let save = |armor: u8, penetration: u8| {
        let report = strike(json!({"armorPenetration": penetration}), json!({"armor": armor}));
        report.at("calculated.armorSave").clone()
    };
    assert_eq!(
        [save(7, 2), save(6, 0), save(1, 0), save(2, 3)],
        [json!(3), json!(2), json!(6), json!("none")]
    );
}

#[test]
fn a_modifier_can_give_an_armor_save_but_no_special_save() {
    let report = strike(
        json!({}),
        rules([modifier("armorSave", "add -1"), modifier("specialSave", "set 4")]),
    );
    report.has("calculated.armorSave", 6).has("calculated.specialSaveType", "none");
}

#[test]
fn the_likelier_special_save_is_taken_unless_the_profile_chooses() {
    let taken = |more: Value| {
        let report = strike(json!({}), with(json!({"aegisSave": 5, "regenerationSave": 4}), more));
        report.at("calculated.specialSaveType").clone()
    };
    assert_eq!(taken(json!({})), "regeneration");
    assert_eq!(taken(json!({"aegisSave": 4})), "aegis");
    assert_eq!(taken(json!({"preferAegis": true})), "aegis");
    assert_eq!(taken(json!({"preferAegis": true, "aegisSave": null})), "regeneration");
    assert_eq!(taken(json!({"preferAegis": false, "regenerationSave": null})), "aegis");
    assert_eq!(
        taken(rules([with(reroll("specialSave", "failed"), json!({"save": "aegis"}))])),
        "aegis"
    );
}

#[test]
fn a_lethal_strike_falls_back_to_aegis() {
    let attacker = json!({"autoHit": true, "lethalStrike": true, "strength": 0});
    strike(attacker, json!({"aegisSave": 5, "regenerationSave": 2, "armor": 6}))
        .has("calculated.specialSaveType", "regeneration")
        .has("wounds.mean", 1.0 / 6.0 * 4.0 / 6.0);
}

#[test]
fn divine_and_magical_attacks_depend_on_the_ruleset() {
    let against = |ruleset: &str, flag: &str, save: &str| {
        strike_in(json!({"ruleset": ruleset}), json!({flag: true}), json!({save: 4}))
    };
    for (flag, save) in [("divineAttacks", "aegisSave"), ("magicalAttacks", "regenerationSave")] {
        let denied = against("standard", flag, save);
        denied.has("calculated.specialSave", "none").has("warnings", ["saveDiffers"]);
        against("2e", flag, save).has("calculated.specialSave", 4).has("warnings", json!([]));
    }
    against("3e", "divineAttacks", "aegisSave").has("calculated.rerollSpecialSaveSuccesses", "all");
}

#[test]
fn a_structured_rule_named_divine_attacks_touches_aegis_alone() {
    let named = |name: &str| {
        let rule = with(
            modifier("specialSave", "set 0"),
            json!({"name": name, "condition": "Aegis only"}),
        );
        strike(rules([rule]), json!({"aegisSave": 3, "regenerationSave": 5}))
    };
    named("DIVINE attacks").has("calculated.specialSave", 5).has("warnings", json!([]));
    named("Hex").has("calculated.specialSave", "none").has("warnings", ["conditionIgnored"]);
}

#[test]
fn a_rule_acts_only_for_its_side() {
    let rerolls = || {
        rules([reroll("hit", "1s"), reroll("armorSave", "all"), reroll("armorSave", "successful")])
    };
    strike(rerolls(), json!({}))
        .has("calculated.rerollHitFailures", "1s")
        .has("calculated.rerollArmorSaveFailures", "none")
        .has("calculated.rerollArmorSaveSuccesses", "all");
    strike(json!({}), rerolls())
        .has("calculated.rerollHitFailures", "none")
        .has("calculated.rerollArmorSaveFailures", "all")
        .has("calculated.rerollArmorSaveSuccesses", "none");
}

#[test]
fn a_rule_follows_the_situation_of_its_owner() {
    let situations = ["first", "charging", "charged", "later"];
    for (when, attacking, defending) in [
        ("always", [1, 1, 1, 1], [1, 1, 1, 1]),
        ("firstRound", [1, 1, 1, 0], [1, 1, 1, 0]),
        ("charging", [0, 1, 0, 0], [0, 0, 1, 0]),
        ("charged", [0, 0, 1, 0], [0, 1, 0, 0]),
    ] {
        let both = ["strength", "resilience"]
            .map(|stat| with(modifier(stat, "add 1"), json!({"when": when})));
        for (index, situation) in situations.into_iter().enumerate() {
            strike_in(json!({"situation": situation}), rules(both.clone()), rules(both.clone()))
                .has("effective.strength", 4 + attacking[index])
                .has("effective.resilience", 4 + defending[index]);
        }
    }
}

#[test]
fn each_flag_is_the_same_as_its_library_rule_and_counts_once() {
    let defender = || json!({"armor": 2, "aegisSave": 5, "regenerationSave": 4});
    let flagged = LibraryRule::ALL.iter().filter_map(|rule| Some((rule.value(), rule.flag()?)));
    assert_eq!(flagged.clone().count(), 12);
    for (name, flag) in flagged {
        assert_eq!(UnitProfile::LAYOUT.field(flag).unwrap().label, name);
        let by_flag = strike(json!({flag: true}), defender());
        assert_ne!(by_flag, strike(json!({}), defender()), "{name} does nothing");
        assert_eq!(by_flag, strike(rules([name]), defender()));
        assert_eq!(by_flag, strike(with(rules([name, name]), json!({flag: true})), defender()));
    }
}

#[test]
fn weapons_change_stats_by_the_situation() {
    for (weapon, situation, [strength, penetration, agility]) in [
        ("Great Weapon", "later", [6, 2, 3]),
        ("Halberd", "later", [5, 1, 3]),
        ("Lance", "charging", [6, 2, 4]),
        ("Lance", "first", [4, 0, 3]),
        ("Light Lance", "charging", [5, 1, 4]),
        ("Spear", "charged", [4, 2, 5]),
        ("Spear", "charging", [4, 1, 4]),
        ("Spear", "later", [4, 1, 3]),
        ("Toxic Attacks", "first", [3, 10, 3]),
    ] {
        strike_in(json!({"situation": situation}), rules([weapon]), json!({}))
            .has("effective.strength", strength)
            .has("effective.armorPenetration", penetration)
            .has("effective.agility", agility);
    }
}

#[test]
fn a_shield_needs_a_free_hand() {
    for (weapon, armor) in
        [("Spear", 3), ("Halberd", 2), ("Great Weapon", 2), ("Paired Weapons", 2)]
    {
        strike(json!({}), rules(["heavy armour", "Shield", weapon])).has("effective.armor", armor);
    }
}

#[test]
fn parry_matches_the_striker_unless_it_has_paired_weapons() {
    let defence =
        |attacker: Value| strike(attacker, rules(["Parry"])).at("effective.defensiveSkill").clone();
    assert_eq!(defence(json!({"offensiveSkill": 2})), 5);
    assert_eq!(defence(json!({"offensiveSkill": 8})), 8);
    assert_eq!(defence(rules(["Paired Weapons"])), 4);
}

#[test]
fn distracting_gives_way_to_another_penalty() {
    let to_hit =
        |own: Value| strike(rules(own), rules(["Distracting"])).at("calculated.toHit").clone();
    assert_eq!(to_hit(json!([])), 5);
    assert_eq!(to_hit(json!([modifier("hit", "add 1")])), 5);
    assert_eq!(to_hit(json!(["Lightning Reflexes"])), 4);
    assert_eq!(to_hit(json!(["Lightning Reflexes", "Great Weapon"])), 5);
}

#[test]
fn only_flaming_attacks_reroll_against_the_flammable() {
    let against = |attacker| strike(attacker, rules(["Flammable"]));
    against(json!({"flamingAttacks": true})).has("calculated.rerollWoundFailures", "all");
    against(json!({})).has("calculated.rerollWoundFailures", "none");
}

#[test]
fn a_wound_costs_one_model_at_most() {
    let attacker = json!({"attacks": 5, "autoHit": true, "autoWound": true, "multipleWounds": 4});
    strike(attacker, json!({"wounds": 3})).has("wounds.mean", 15).has("modelsSlain.mean", 5);
}

#[test]
fn a_simulator_can_ask_for_the_modified_attack() {
    let draft = json!({"attacker": rules(["Paired Weapons"]), "situation": "charging"});
    let profiles = Profiles::from_draft(&draft).unwrap();
    assert_eq!(profiles.attack().hit.target, Target::Face(3));
    assert_eq!((profiles.attacks(2), profiles.agility()), (3, 4));
}
