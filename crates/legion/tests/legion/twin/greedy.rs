//! The greedy policy on whole rolls.

use oddsmith_legion::{Attack, AttackSurge, Attacker, Face, RolledDie};

use super::{Odds, Pool, convert, defense, first_roll, roll, spend, surely, then};

/// The pools that face cover, and the Pierce that Duelist and Lethal add.
pub(super) fn pools(attack: &Attack) -> (Odds<Pool>, u8) {
    let attacker = &attack.attacker;
    let mut aims = attacker.aim;
    let duelist = u8::from(attacker.duelist && attacker.melee && spend(&mut aims));
    let mut lethal = attacker.lethal.min(aims);
    if defense::pierce(attack, duelist + lethal).cancels == 0 {
        lethal = 0;
    }
    aims -= lethal;
    let (rerolls, marksman) = if attacker.marksman { (duelist, aims) } else { (duelist + aims, 0) };

    let mut odds = first_roll(attacker);
    for _ in 0..rerolls {
        odds = then(odds, |dice| reroll(attacker, dice, 2 + attacker.precise));
    }
    for _ in 0..attacker.observation {
        odds = then(odds, |dice| reroll(attacker, dice, 1));
    }
    let pools = then(odds, |dice| {
        let (mut blanks, mut hits, mut crits) = convert(attacker, &dice);
        for _ in 0..marksman + if attacker.melee { attacker.jar_kai } else { 0 } {
            if spend(&mut blanks) {
                hits += 1;
            } else if spend(&mut hits) {
                crits += 1;
            }
        }
        surely((blanks, hits, crits))
    });
    (pools, duelist + lethal)
}

/// `dice` are sorted, so red ones come first.
fn reroll(attacker: &Attacker, dice: Vec<RolledDie>, mut reach: u8) -> Odds<Vec<RolledDie>> {
    let surges = dice.iter().filter(|die| die.face() == Face::Surge).count() as u8;
    let mut spare = surges.saturating_sub(attacker.critical + attacker.surge_tokens);
    let (picked, kept): (Vec<_>, _) = dice.into_iter().partition(|die| {
        let wasted = die.face() == Face::Surge && attacker.surge == AttackSurge::None;
        (die.face() == Face::Blank || (wasted && spend(&mut spare))) && spend(&mut reach)
    });
    roll(kept, picked.into_iter().map(RolledDie::colour))
}
