//! Adding a roll to bundles, against a plain sum over every pair.

use oddsmith_dice::{Bundle, Convolution};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn any_bundle() -> impl Strategy<Value = Bundle> {
    prop::array::uniform4(prop::array::uniform4(0.0..1.0)).prop_map(Bundle)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_sum_lands_on_its_number_or_the_last(
        from in vec(any_bundle(), 0..16),
        pieces in prop::array::uniform3(vec(0.0..1.0f64, 0..6)),
        mut into in vec(any_bundle(), 1..32),
    ) {
        let mut want = into.clone();
        for (number, source) in from.iter().enumerate() {
            for (roll, chance) in pieces.concat().into_iter().enumerate() {
                let sums = want[(number + roll).min(into.len() - 1)].0.as_flattened_mut();
                for (sum, more) in sums.iter_mut().zip(source.0.as_flattened()) {
                    *sum += more * chance;
                }
            }
        }
        Convolution::default().add(&from, pieces.each_ref().map(Vec::as_slice), &mut into);
        let flat = |bundles: &[Bundle]| -> Vec<f64> { bundles.iter().flat_map(|it| it.0.concat()).collect() };
        for (got, want) in flat(&into).into_iter().zip(flat(&want)) {
            assert!((got - want).abs() < 1e-12, "{got} against {want}");
        }
        assert!((Bundle::total(&from) - flat(&from).iter().sum::<f64>()).abs() < 1e-12);
    }
}
