use oddsmith_core::{Job, Record};
use oddsmith_draw_steel::{
    Difficulty, Encounter, Fit, FitReport, Foes, Level, Method, Organization, Rank, Relevel,
    Remedy, Role, Warning,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn solve(draft: &Value) -> FitReport {
    Fit::from_draft(draft).unwrap().solve()
}

fn levels(draft: &Value) -> Vec<i32> {
    solve(draft).fitted.unwrap().levels.iter().map(|level| level.get()).collect()
}

fn notes(draft: &Value) -> Vec<String> {
    let fit = Fit::from_draft(draft).unwrap();
    fit.explain(&fit.solve()).notes.into_iter().map(|note| note.sentence).collect()
}

#[test]
fn an_encounter_that_fits_is_left_alone() {
    assert_eq!(levels(&json!({"monsters": [{"count": 5}]})), [1]);
}

#[test]
fn the_entry_that_moves_the_total_most_is_moved() {
    // 6 + 24 = 30 must reach 40. A level adds 2 to the first entry and 8 to the second.
    let monsters = json!([{}, {"count": 4}]);
    assert_eq!(levels(&json!({"heroes": 4, "heroLevel": 3, "monsters": monsters})), [2, 2]);
    assert_eq!(levels(&json!({"heroes": 4, "heroLevel": 5, "monsters": monsters})), [2, 4]);
}

#[test]
fn equal_entries_share_the_change() {
    let monsters = json!([{"count": 2}, {"count": 2}]);
    assert_eq!(levels(&json!({"heroes": 4, "heroLevel": 5, "monsters": monsters})), [5, 5]);
}

#[test]
fn a_kept_level_stays() {
    let monsters = json!([{"count": 2, "keepLevel": true}, {"count": 2}]);
    assert_eq!(levels(&json!({"heroes": 4, "heroLevel": 5, "monsters": monsters})), [1, 9]);
}

#[test]
fn a_monsters_own_ev_keeps_its_lead_over_the_standard() {
    let found = solve(&json!({"heroLevel": 2, "monsters": [{"count": 3, "ev": 9}]}));
    assert_eq!(found.fitted.unwrap().evs, [15]);
}

#[test]
fn too_strong_an_encounter_is_told_what_to_drop() {
    let draft =
        json!({"heroes": 3, "monsters": [{"name": "Ogre", "organization": "elite", "count": 4}]});
    assert_eq!(solve(&draft).fitted, None);
    assert_eq!(
        notes(&draft),
        [
            "Standard needs EV 18 to 24, and at their lowest levels these monsters cost 48. \
             Take out at least 24 EV.",
            "Levels alone can make it extreme.",
            "It would fit with 2 of Ogre instead of 4.",
        ]
    );
}

#[test]
fn a_band_can_fall_between_two_levels() {
    // A solo costs 36, 48, …, and this party's easy band is 40 to 47.
    let draft = json!({"heroes": 6, "heroLevel": 2, "difficulty": "easy", "monsters": [{"organization": "solo"}]});
    assert!(notes(&draft)[0].contains("jumps that band"));
}

#[test]
fn a_fit_that_outmatches_the_party_comes_with_a_safer_count() {
    let found = solve(&json!({"monsters": [{"count": 1}]}));
    assert_eq!(found.fitted.unwrap().after.warnings, [Warning::LevelTooHigh]);
    assert_eq!(found.remedies, [Remedy { entry: 0, count: 3 }]);
}

#[test]
fn advised_levels_can_be_had_for_more_change() {
    let mut draft = json!({"heroes": 8, "heroLevel": 3, "monsters": [{"count": 5}, {}, {}]});
    assert_eq!((levels(&draft), solve(&draft).advised_change), (vec![5, 1, 1], None));
    draft["heroes"] = 9.into();
    assert_eq!((levels(&draft), solve(&draft).advised_change), (vec![6, 1, 1], Some(8)));
    draft["advisedLevels"] = true.into();
    assert_eq!(levels(&draft), [5, 3, 3]);
}

/// The total change, entries too high and squared changes of these levels, if they fit.
fn cost(fit: &Fit, levels: &[Level]) -> Option<(i32, usize, i32)> {
    let moved = |(entry, &level): (&oddsmith_draw_steel::FitEntry, &Level)| {
        let old = Rank::new(entry.foes.level, Role::Brute, entry.foes.organization).unwrap();
        let (new, method) = (old.at(level), Method::Offset);
        let relevel = Relevel { old, new, method, extra_stamina: false, highest_score: None };
        Foes { level, ev: entry.foes.ev.map(|ev| relevel.ev(ev)), ..entry.foes.clone() }
    };
    let monsters: Vec<_> = fit.monsters.iter().zip(levels).map(moved).collect();
    let report = |monsters| Encounter { party: fit.party, monsters }.evaluate();
    if report(monsters.clone()).difficulty != fit.difficulty {
        return None;
    }
    let too_high = |foes: &&Foes| {
        let warnings = report(vec![(*foes).clone()]).warnings;
        warnings.contains(&Warning::LevelTooHigh) || warnings.contains(&Warning::SoloTooHigh)
    };
    let changes =
        fit.monsters.iter().zip(levels).map(|(entry, new)| new.get() - entry.foes.level.get());
    let squares = changes.clone().map(|change| change * change).sum();
    Some((changes.map(i32::abs).sum(), monsters.iter().filter(too_high).count(), squares))
}

fn brute_force(fit: &Fit) -> Option<(i32, usize, i32)> {
    let mut choices = vec![Vec::new()];
    for entry in &fit.monsters {
        let allowed = |&level: &Level| {
            level == entry.foes.level || !entry.keep_level && level <= fit.highest_level
        };
        let longer = |start: &Vec<Level>| {
            Level::all()
                .filter(allowed)
                .map(|level| [&start[..], &[level]].concat())
                .collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(longer).collect();
    }
    choices.iter().filter_map(|levels| cost(fit, levels)).min()
}

fn fits() -> impl Strategy<Value = Fit> {
    let organization = prop::sample::select(Organization::ALL);
    let entry = (1..=10, organization, 1..=6, prop::option::of(0..40), prop::bool::weighted(0.15));
    let entry = entry.prop_map(|(level, organization, count, ev, keep)| {
        json!({"level": level, "organization": organization, "count": count, "ev": ev, "keepLevel": keep})
    });
    let party = (1..=8, 1..=10, 0..=8, prop::sample::select(Difficulty::ALL));
    (party, 5..=12, prop::collection::vec(entry, 1..=3)).prop_map(|((heroes, level, victories, difficulty), highest, monsters)| {
        let draft = json!({"heroes": heroes, "heroLevel": level, "victories": victories, "difficulty": difficulty, "highestLevel": highest, "monsters": monsters});
        Fit::from_draft(&draft).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_search_matches_trying_every_choice_of_levels(fit in fits()) {
        let found = fit.solve().fitted.map(|fitted| cost(&fit, &fitted.levels).expect("the levels fit"));
        prop_assert_eq!(found, brute_force(&fit));
    }

    #[test]
    fn every_remedy_works(fit in fits()) {
        for Remedy { entry, count } in fit.solve().remedies {
            let mut mended = fit.clone();
            mended.monsters[entry].foes.count = Some(count);
            mended.monsters.retain(|entry| entry.foes.count != Some(0));
            prop_assert!(mended.solve().fitted.is_some());
        }
    }
}
