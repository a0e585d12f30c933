//! Random scenarios, drawn from the field descriptions so that no keyword is left out.

use oddsmith_core::{Layout, Record, Shape};
use oddsmith_legion::{Attacker, Colour, Defender, RolledDie, Ruleset};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(66), failure_persistence: None, ..Config::default() }
}

/// An attack of up to `most_dice` dice, with no count above `most_count`.
pub(crate) fn attacks(most_dice: usize, most_count: u8) -> impl Strategy<Value = Value> {
    let sides = (side(Attacker::LAYOUT, most_count), side(Defender::LAYOUT, most_count));
    let tokens = (0..=most_count, 0..=most_count, 0..=most_count);
    (select(Ruleset::ALL), sides, pool(most_dice), tokens).prop_map(
        |(ruleset, (mut attacker, mut defender), pool, (aim, observation, dodge))| {
            for (key, value) in pool.as_object().unwrap() {
                attacker[key] = value.clone();
            }
            attacker["aim"] = aim.into();
            attacker["observation"] = observation.into();
            defender["dodge"] = dodge.into();
            if defender["soresu"] == true {
                defender["uncannyLuck"] = 0.into();
            }
            json!({"ruleset": ruleset, "attacker": attacker, "defender": defender})
        },
    )
}

/// Most keywords are off, or few attacks would get as far as the defense roll.
fn side(layout: &Layout, most_count: u8) -> impl Strategy<Value = Value> + use<> {
    let members = layout.fields().into_iter().filter_map(|field| {
        let (often, value) = match field.shape {
            Shape::Flag if field.key == "melee" => (0.35, Just(json!(true)).boxed()),
            Shape::Flag => (0.2, Just(json!(true)).boxed()),
            Shape::Whole { max: 10, .. } => (0.25, (1..=most_count).prop_map(Value::from).boxed()),
            Shape::Choice(choices) => (0.8, select(choices).prop_map(|c| c.value.into()).boxed()),
            _ => return None,
        };
        Some((Just(field.key), proptest::option::weighted(often, value)))
    });
    members.collect::<Vec<_>>().prop_map(|members| {
        members.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    })
}

fn pool(most_dice: usize) -> impl Strategy<Value = Value> {
    let dice = (proptest::collection::vec(select(RolledDie::ALL), 0..=most_dice), 0..8);
    dice.prop_map(|(dice, form)| {
        let colour = |colour| dice.iter().filter(|die| die.colour() == colour).count();
        let [red, black, white] = [Colour::Red, Colour::Black, Colour::White].map(colour);
        match form {
            0 => json!({"fixed": {"hits": red, "crits": black, "blanks": white}}),
            1 | 2 => json!({"rolled": dice}),
            _ => json!({"red": red, "black": black, "white": white}),
        }
    })
}
