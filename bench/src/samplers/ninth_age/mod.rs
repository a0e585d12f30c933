//! The Ninth Age, die by die.
//!
//! The engine supplies the target numbers of each attack, once. Everything else is played here.

mod attack;
mod combat;
mod fighter;
#[cfg(test)]
mod tests;

use oddsmith::internal::core::Record;
use oddsmith::internal::ninth_age::{self, Combat, Profiles, Versus};
use serde_json::Value;

use super::{Dice, Sampler};
use attack::{amount, wounds};
use combat::{Ending, Fight};

pub(super) fn sampler(scenario: &Value) -> Option<Sampler> {
    Some(match scenario["kind"].as_str()? {
        "ninth-age/dice" => Sampler::new("wounds.mean", lines(&read(scenario)?)),
        "ninth-age/versus" => {
            let versus: Versus = read(scenario)?;
            let (a, b) = (lines(&versus.a.dice), lines(&versus.b.dice));
            Sampler::new("aWins", move |dice| usize::from(a(dice) > b(dice)))
        }
        "ninth-age/profiles" => {
            let profiles: Profiles = read(scenario)?;
            let volley = attack::Volley::new(&profiles);
            Sampler::new("wounds.mean", move |dice| {
                let attacks = (0..profiles.strikers).map(|_| volley.attacks(dice)).sum();
                wounds(&volley.attack, attacks, dice) as usize
            })
        }
        "ninth-age/combat" => {
            let fight = Fight::new(&read::<Combat>(scenario)?);
            Sampler::new("totals.defenderBeaten", move |dice| {
                let ending = fight.play(dice).ending;
                usize::from(matches!(ending, Ending::Breaks(1) | Ending::WipedOut(1)))
            })
        }
        _ => return None,
    })
}

fn read<R: Record>(scenario: &Value) -> Option<R> {
    let mut draft = scenario.clone();
    draft.as_object_mut()?.retain(|key, _| key != "kind" && key != "name");
    R::from_draft(&draft).ok()
}

fn lines(lines: &ninth_age::Dice) -> impl Fn(&mut Dice) -> usize + use<> {
    let lines: Vec<_> = lines.lines.iter().map(|line| (line.num_attacks, line.attack())).collect();
    move |dice| {
        let each = lines.iter().map(|(count, attack)| wounds(attack, amount(*count, dice), dice));
        each.sum::<u32>() as usize
    }
}
