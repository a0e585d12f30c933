//! Seeded random fights, played die by die, agree with the exact answer.

use oddsmith::internal::ninth_age::LibraryRule;
use oddsmith::{Scenario, evaluate};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use serde_json::{Value, json};

use super::combat::{Ending, Fight, Played};
use super::{Dice, read};

const FIGHTS: usize = 60;
const PLAYS: usize = 1500;

type Figure = (&'static str, fn(&Played) -> f64);

const FIGURES: [Figure; 10] = [
    ("outcome.chargeFails", |it| f64::from(it.ending == Ending::ChargeFails)),
    ("outcome.attackerBreaks", |it| f64::from(it.ending == Ending::Breaks(0))),
    ("outcome.defenderBreaks", |it| f64::from(it.ending == Ending::Breaks(1))),
    ("outcome.attackerWipedOut", |it| f64::from(it.ending == Ending::WipedOut(0))),
    ("outcome.defenderWipedOut", |it| f64::from(it.ending == Ending::WipedOut(1))),
    ("outcome.bothWipedOut", |it| f64::from(it.ending == Ending::BothWipedOut)),
    ("outcome.fighting", |it| f64::from(it.ending == Ending::Fighting)),
    ("meanRounds", |it| it.rounds as f64),
    ("attacker.woundsLost.mean", |it| it.lost[0].into()),
    ("defender.woundsLost.mean", |it| it.lost[1].into()),
];

#[test]
fn random_fights_end_as_the_engine_says() {
    let mut dice = Dice(SmallRng::seed_from_u64(1));
    for _ in 0..FIGHTS {
        let scenario = random_combat(&mut dice);
        let report = evaluate(&Scenario::from_value(scenario.clone()).unwrap());
        let fight = Fight::new(&read(&scenario).unwrap());
        let plays: Vec<_> = (0..PLAYS).map(|_| fight.play(&mut dice)).collect();
        for (path, of) in FIGURES {
            let (exact, runs) = (report.number(path).unwrap(), PLAYS as f64);
            let mean = plays.iter().map(of).sum::<f64>() / runs;
            let variance = plays.iter().map(|it| (of(it) - mean).powi(2)).sum::<f64>() / runs;
            // Four standard errors, and a few plays' worth for what is too rare to have come up.
            let margin = 4.0 * (variance / runs).sqrt() + 6.0 / runs;
            assert!((mean - exact).abs() <= margin, "{path}: {mean} against {exact} in {scenario}");
        }
    }
}

fn random_combat(dice: &mut Dice) -> Value {
    let charging = dice.roll(4) > 1;
    let charge =
        json!({"distance": 8 + dice.roll(6), "swiftstride": coin(dice), "reroll": coin(dice)});
    json!({
        "kind": "ninth-age/combat",
        "attacker": random_unit(dice),
        "defender": random_unit(dice),
        "charging": charging,
        "charge": (charging && dice.roll(4) == 1).then_some(charge),
        "facing": pick(dice, &["front", "front", "flank", "rear"]),
        "rounds": pick(dice, &[1, 3, 30, 30]),
        "ruleset": pick(dice, &["standard", "2e", "3e", "3e"]),
    })
}

fn random_unit(dice: &mut Dice) -> Value {
    let (height, wounds, most) = pick(
        dice,
        &[
            ("standard", 1, 30),
            ("standard", 1, 30),
            ("standard", 2, 12),
            ("large", 3, 9),
            ("gigantic", 7, 2),
        ],
    );
    let models = dice.roll(most);
    let mut unit = random_part(dice);
    let rest = json!({
        "models": models,
        "wounds": wounds,
        "woundsTaken": pick(dice, &[0, 0, models * wounds / 3]),
        "height": height,
        "width": pick(dice, &[3, 5, 5, 6, 8]),
        "baseDepth": pick(dice, &[20, 50]),
        "defensiveSkill": 1 + dice.roll(5),
        "resilience": 2 + dice.roll(3),
        "armor": dice.roll(3),
        "aegisSave": pick(dice, &[None, None, Some(5)]),
        "regenerationSave": pick(dice, &[None, None, Some(4)]),
        "discipline": 5 + dice.roll(4),
        "champion": coin(dice),
        "standardBearer": coin(dice),
        "scoreBonus": pick(dice, &[0, 0, -1, 2]),
        "parts": if dice.roll(3) == 1 { vec![random_part(dice)] } else { Vec::new() },
        "character": (dice.roll(4) == 1).then(|| json!({"attacks": 3, "agility": 6, "discipline": 8})),
    });
    for (key, value) in rest.as_object().unwrap() {
        unit[key] = value.clone();
    }
    unit
}

fn random_part(dice: &mut Dice) -> Value {
    let rules: Vec<_> = LibraryRule::ALL.iter().filter(|_| dice.roll(7) == 1).take(20).collect();
    json!({
        "attacks": pick(dice, &["1", "1", "1", "2", "d3", "d6-3"]),
        "offensiveSkill": 1 + dice.roll(5),
        "strength": 1 + dice.roll(3),
        "agility": dice.roll(4),
        "multipleWounds": pick(dice, &["1", "1", "d3"]),
        "impactHits": pick(dice, &["0", "0", "0", "d3"]),
        "stompAttacks": pick(dice, &[0, 0, 0, 1]),
        "grindAttacks": pick(dice, &[0, 0, 0, 1]),
        "breath": (dice.roll(8) == 1).then(|| json!({"flaming": true})),
        "specialRules": rules,
    })
}

fn coin(dice: &mut Dice) -> bool {
    dice.roll(2) == 1
}

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[usize::from(dice.roll(options.len() as u8)) - 1]
}
