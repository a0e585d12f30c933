//! Everything from cover onwards, for one pool.

use oddsmith_legion::{Attack, DefenseDie, DefenseFace, DefenseSurge, Ruleset};

use super::{Odds, Pool, one_of, spend, surely, then};

/// One way that an attack can end.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct End {
    pub defense_dice: u8,
    pub blocks: u8,
    pub wounds: u8,
    pub attacker_wounds: u8,
    pub guardian_wounds: u8,
}

pub(super) struct Pierce {
    pub cancels: u8,
    extra_dice: u8,
}

/// Blanks, surges and blocks.
type Faces = [u8; 3];

pub(super) fn resolve(attack: &Attack, (blanks, hits, crits): Pool, added_pierce: u8) -> Odds<End> {
    let modified = then(cover(attack, hits), |hits| modify(attack, (blanks, hits, crits)));
    then(modified, |end| defend(attack, end, &pierce(attack, added_pierce)))
}

fn roll(kept: Faces, die: DefenseDie, count: u8) -> Odds<Faces> {
    (0..count).fold(surely(kept), |odds, _| {
        then(odds, |faces| {
            one_of(die.sides().map(|side: DefenseFace| {
                let mut faces = faces;
                faces[side as usize] += 1;
                faces
            }))
        })
    })
}

fn legacy(attack: &Attack) -> bool {
    attack.options.ruleset == Ruleset::Legacy
}

fn dodging(attack: &Attack) -> bool {
    attack.defender.tokens.dodge > 0 && !attack.attacker.high_velocity
}

pub(super) fn pierce(attack: &Attack, added: u8) -> Pierce {
    let (a, k) = (&attack.attacker, attack.defender.keywords);
    let immune_in_melee = k.immune_melee_pierce || (k.duelist && dodging(attack));
    let (cancels, extra_dice) = match a.pierce + added {
        pierce if a.makashi && a.melee && a.pierce > 0 => (pierce - 1, 0),
        _ if k.immune_pierce || (a.melee && immune_in_melee) => (0, 0),
        pierce if !k.impervious => (pierce, 0),
        pierce if attack.options.ruleset == Ruleset::Current => (pierce.saturating_sub(1), 0),
        pierce => (pierce, pierce),
    };
    Pierce { cancels, extra_dice }
}

/// The hits that get through.
fn cover(attack: &Attack, hits: u8) -> Odds<u8> {
    let (a, d, k) = (&attack.attacker, &attack.defender, attack.defender.keywords);
    let value = (d.unit.cover as u8 + u8::from(d.tokens.suppressed) + k.cover_x).min(2);
    let value = value.saturating_sub(a.sharpshooter);
    if value == 0 || hits == 0 || a.melee || (a.blast && !k.immune_blast) {
        return surely(hits);
    }
    let rolled = hits - u8::from(k.low_profile);
    if legacy(attack) {
        return surely(rolled.saturating_sub(value));
    }
    let die = if k.dug_in { DefenseDie::Red } else { DefenseDie::White };
    then(roll([0; 3], die, rolled), |[blanks, surges, _]| {
        surely(if value == 2 { blanks } else { blanks + surges })
    })
}

/// Does something up to `most` times, while it works, and says how often it did.
fn up_to(most: u8, mut act: impl FnMut() -> bool) -> u8 {
    (0..most).take_while(|_| act()).count() as u8
}

fn modify(attack: &Attack, (mut blanks, mut hits, mut crits): Pool) -> Odds<End> {
    let (a, t, k) = (&attack.attacker, attack.defender.tokens, attack.defender.keywords);
    let tokens = if dodging(attack) { t.dodge } else { 0 };
    let dodged = up_to(tokens, || (k.outmaneuver && spend(&mut crits)) || spend(&mut hits));
    let shields = t.shield.saturating_sub(a.ion.min(hits + crits));
    if k.armor > 0 || k.full_armor {
        crits += up_to(a.impact, || spend(&mut hits));
        hits += up_to(u8::MAX, || a.primitive && spend(&mut crits));
    }
    crits += up_to(a.ram, || spend(&mut blanks) || spend(&mut hits));
    up_to(if k.full_armor { u8::MAX } else { k.armor }, || spend(&mut hits));
    let mut guarded = 0;
    if !a.melee {
        up_to(2, || k.backup && !legacy(attack) && spend(&mut hits));
        up_to(shields, || spend(&mut crits) || spend(&mut hits));
        guarded = up_to(k.guardian, || spend(&mut hits));
    }
    let provoked =
        if legacy(attack) { dodged > 0 && !a.immune_deflect } else { a.melee && blanks > 0 };
    then(roll([0; 3], k.guardian_die, guarded), |[blanks, surges, _]| {
        surely(End {
            defense_dice: hits + crits,
            attacker_wounds: u8::from(k.djem_so && provoked),
            guardian_wounds: blanks + surges * u8::from(k.guardian_surge == DefenseSurge::None),
            ..End::default()
        })
    })
}

fn defend(attack: &Attack, end: End, pierce: &Pierce) -> Odds<End> {
    let (a, d, k) = (&attack.attacker, &attack.defender, attack.defender.keywords);
    if end.defense_dice == 0 {
        return surely(end);
    }
    let deflecting = if legacy(attack) {
        (k.deflect || k.soresu) && dodging(attack)
    } else {
        k.deflect && !a.melee && !a.high_velocity
    };
    let by_dodge = dodging(attack) && (k.block || (k.djem_so && legacy(attack)));
    let all_surges = d.unit.surge == DefenseSurge::Block || deflecting || by_dodge;
    let usable = if all_surges { u8::MAX } else { d.tokens.surge_tokens };
    let blocks = |[_, surges, blocks]: Faces| blocks + surges.min(usable);
    let wounds =
        |faces| end.defense_dice.saturating_sub(blocks(faces).saturating_sub(pierce.cancels));

    let dice = end.defense_dice + k.danger_sense.min(d.tokens.suppression) + pierce.extra_dice;
    let fresh = roll([0; 3], d.unit.die, dice);
    let average: f64 = fresh.iter().map(|(&faces, p)| f64::from(wounds(faces)) * p).sum();
    let rerolled = then(fresh.clone(), |mut faces| {
        if k.soresu && !a.melee && !legacy(attack) && f64::from(wounds(faces)) > average + 1e-9 {
            return fresh.clone();
        }
        let lucky = up_to(k.uncanny_luck, || {
            spend(&mut faces[0]) || (faces[1] > usable && spend(&mut faces[1]))
        });
        roll(faces, d.unit.die, lucky)
    });
    then(rerolled, |faces| {
        let surges = if deflecting && !a.melee && !a.immune_deflect { faces[1] } else { 0 };
        let deflected = if k.shien || legacy(attack) { surges } else { surges.min(1) };
        let attacker_wounds = end.attacker_wounds + deflected;
        surely(End { blocks: blocks(faces), wounds: wounds(faces), attacker_wounds, ..end })
    })
}
