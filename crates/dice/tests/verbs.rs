//! Each verb against a brute-force twin that lists every roll.

use std::collections::BTreeMap;

use oddsmith_dice::{Distribution, Signed};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

type Listed = BTreeMap<u32, f64>;

fn listed_sum(each: &Distribution, times: u32) -> Listed {
    (0..times).fold(Listed::from([(0, 1.0)]), |sums, _| {
        let mut next = Listed::new();
        for (sum, so_far) in sums {
            for (value, chance) in each.outcomes() {
                *next.entry(sum + value).or_default() += so_far * chance;
            }
        }
        next
    })
}

#[track_caller]
fn assert_same(fast: &Distribution, listed: &Listed) {
    assert_eq!(Some(&fast.min()), listed.keys().next());
    assert_eq!(Some(&fast.max()), listed.keys().last());
    for value in 0..=fast.max() {
        assert_close(fast.chance(value), listed.get(&value).copied().unwrap_or(0.0));
    }
}

#[track_caller]
fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() < 1e-12, "got {got}, want {want}");
}

fn any_roll() -> impl Strategy<Value = Distribution> {
    (0..3u32, prop::collection::vec(0..6u32, 0..5)).prop_map(|(first, mut weights)| {
        weights.push(1);
        let total = f64::from(weights.iter().sum::<u32>());
        Distribution::dense(first, weights.iter().map(|&w| f64::from(w) / total).collect())
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn repeating_is_adding_one_roll_at_a_time(each in any_roll(), times in 0..60u32) {
        assert_same(&each.repeat(times), &listed_sum(&each, times));
    }

    #[test]
    fn a_rolled_count_mixes_its_pools(count in any_roll(), each in any_roll()) {
        let mut listed = Listed::new();
        for (times, chance) in count.outcomes() {
            for (sum, part) in listed_sum(&each, times) {
                *listed.entry(sum).or_default() += chance * part;
            }
        }
        assert_same(&count.rolls_of(&each), &listed);
    }

    #[test]
    fn a_difference_lists_every_pair(a in any_roll(), b in any_roll()) {
        let pairs: Signed = a
            .outcomes()
            .flat_map(|(x, p)| b.outcomes().map(move |(y, q)| (x as i32 - y as i32, p * q)))
            .collect();
        for gap in -8..=8 {
            assert_close(a.minus(&b).chance_that(|v| v == gap), pairs.chance_that(|v| v == gap));
        }
    }
}

#[test]
fn a_reroll_happens_only_once() {
    assert_close(Distribution::die(6).reroll(|face| face < 4).at_least(4), 0.5 + 0.5 * 0.5);
}

#[test]
fn keeping_two_of_three_dice() {
    assert_close(Distribution::die(6).highest(2, 3).chance(12), 16.0 / 216.0);
    assert_close(Distribution::die(6).lowest(2, 3).chance(12), 1.0 / 216.0);
}

#[test]
fn a_huge_pool_keeps_its_ends_and_its_total() {
    let pool = Distribution::dense(0, vec![0.1, 0.9]).repeat(5000);
    assert_eq!((pool.min(), pool.max()), (0, 5000));
    assert_close(pool.pmf().iter().sum(), 1.0);
    assert!((pool.stats().variance - 450.0).abs() < 1e-8);
    assert_eq!(pool.map(|value| value / 2).max(), 2500);
}

#[test]
fn ties_give_the_least_mode_and_median() {
    let stats = Distribution::die(6).stats();
    assert_eq!((stats.mode, stats.percentile10, stats.median, stats.percentile90), (1, 1, 3, 6));
}

#[test]
fn json_is_indexed_from_zero() {
    let coin = Distribution::die(2);
    assert_eq!(
        json!(coin),
        json!({"mean": 1.5, "pmf": [0.0, 0.5, 0.5], "atLeast": [1.0, 1.0, 0.5]})
    );
    let gap = coin.minus(&Distribution::constant(2));
    assert_eq!(json!(gap), json!({"mean": -0.5, "plus": [0.5], "minus": [0.5, 0.5]}));
}
