//! What holds for any attack.

use oddsmith_legion::{Attack, AttackReport};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::scenarios::{attacks, seeded};
use crate::{assert_close, explain, report};

fn assert_sums_to_one(report: &AttackReport) {
    for (_, field) in serde_json::to_value(report).unwrap().as_object().unwrap() {
        if let Some(pmf) = field["pmf"].as_array() {
            assert_close(pmf.iter().filter_map(Value::as_f64).sum(), 1.0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn chances_sum_to_one(draft in attacks(24, 10)) {
        assert_sums_to_one(&report(&draft));
    }

    #[test]
    fn best_play_is_never_below_greedy(mut draft in attacks(8, 3)) {
        let greedy = report(&draft).wounds.mean();
        draft["rerollPolicy"] = json!("optimal");
        let best = report(&draft);
        assert_sums_to_one(&best);
        prop_assert_eq!(best.greedy_mean, Some(greedy));
        prop_assert!(best.wounds.mean() >= greedy - 1e-10);
    }

    #[test]
    fn outmaneuver_never_helps_the_attacker(mut draft in attacks(8, 3), optimal: bool) {
        draft["rerollPolicy"] = json!(if optimal { "optimal" } else { "greedy" });
        let [without, with] = [false, true].map(|on| {
            draft["defender"]["outmaneuver"] = on.into();
            report(&draft).wounds.mean()
        });
        prop_assert!(with <= without + 1e-10);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_is_called_ignored_changes_nothing(mut draft in attacks(5, 2), optimal: bool) {
        draft["rerollPolicy"] = json!(if optimal { "optimal" } else { "greedy" });
        let before = report(&draft);
        for note in explain::<Attack>(&draft).notes {
            let mut without = draft.clone();
            oddsmith_core::path::remove(&mut without, &note.arguments["field"]).unwrap();
            let after = report(&without);
            prop_assert!((after.wounds.mean() - before.wounds.mean()).abs() < 1e-10, "{}", note.sentence);
            if !optimal {
                assert_close(after.attacker_wounds.mean(), before.attacker_wounds.mean());
            }
        }
    }

    #[test]
    fn every_step_is_a_whole_sentence(mut draft in attacks(5, 2), optimal: bool) {
        draft["rerollPolicy"] = json!(if optimal { "optimal" } else { "greedy" });
        for step in explain::<Attack>(&draft).steps {
            let sentence = step.sentence;
            prop_assert!(sentence.starts_with(char::is_uppercase), "{sentence}");
            prop_assert!(sentence.ends_with('.') && !sentence.contains(" :"), "{sentence}");
        }
    }
}
