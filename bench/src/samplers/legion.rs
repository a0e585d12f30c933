//! A Legion attack under the greedy policy, one die at a time.

use oddsmith::internal::core::{Job, Record};
use oddsmith::internal::legion::{
    Attack, AttackSurge, Attacker, Colour, Defender, DefenseDie, DefenseFace, DefenseSurge, Face,
    MOST_DICE, Policy, Ruleset,
};
use serde_json::Value;

use super::{Dice, Sampler};

pub(super) fn sampler(scenario: &Value) -> Option<Sampler> {
    let mut draft = scenario.as_object()?.clone();
    draft.remove("kind").filter(|kind| kind == Attack::KIND)?;
    let Attack { options, attacker, defender } = Attack::from_draft(&draft.into()).ok()?;
    // Soresu's choice needs an exact mean, which a simulator does not have.
    let soresu = defender.keywords.soresu && options.ruleset != Ruleset::Legacy;
    let on_the_table = attacker.fixed.is_some() || attacker.rolled.is_some();
    if options.policy != Policy::Greedy || soresu || on_the_table {
        return None;
    }
    let game = Game::new(options.ruleset, attacker, defender);
    Some(Sampler::new("wounds.mean", move |dice| game.play(dice).into()))
}

/// A scenario, with all that can be settled before the first roll.
struct Game {
    ruleset: Ruleset,
    attacker: Attacker,
    defender: Defender,
    /// The sides of each attack die, the strongest dice first.
    pool: Vec<[Face; 8]>,
    /// How many dice each token rerolls.
    rerolls: Vec<u8>,
    changes: u8,
    cover: u8,
    dodges: u8,
    pierce: u8,
    extra_dice: u8,
    surges_block: bool,
}

#[derive(Clone, Copy)]
struct Pool {
    blanks: u8,
    hits: u8,
    crits: u8,
}

impl Game {
    fn new(ruleset: Ruleset, attacker: Attacker, defender: Defender) -> Self {
        let (a, Defender { unit, tokens, keywords: k }) = (&attacker, &defender);
        let dodges = if a.high_velocity { 0 } else { tokens.dodge };
        let makashi = a.makashi && a.melee && a.pierce > 0;
        let immune_in_melee = k.immune_melee_pierce || (k.duelist && dodges > 0);
        let immune = !makashi && (k.immune_pierce || (a.melee && immune_in_melee));
        let impervious = k.impervious && !makashi;

        let duelist = u8::from(a.duelist && a.melee).min(a.aim);
        let lethal = a.lethal.min(a.aim - duelist);
        let pierce = if immune { 0 } else { a.pierce - u8::from(makashi) + duelist + lethal };
        let pierce = pierce.saturating_sub(u8::from(impervious && ruleset == Ruleset::Current));
        let spare_aims = a.aim - duelist - if pierce > 0 { lethal } else { 0 };
        let marksman = if a.marksman { spare_aims } else { 0 };
        let mut rerolls = vec![2 + a.precise; (duelist + spare_aims - marksman).into()];
        rerolls.extend(vec![1; a.observation.into()]);

        let cover = (unit.cover as u8 + u8::from(tokens.suppressed) + k.cover_x).min(2);
        let exposed = a.melee || (a.blast && !k.immune_blast);
        let keyword_surges = if ruleset == Ruleset::Legacy {
            (k.deflect || k.soresu || k.djem_so || k.block) && dodges > 0
        } else {
            (k.deflect && !a.melee && !a.high_velocity) || (k.block && dodges > 0)
        };
        let colours = Colour::ALL.iter().zip([a.red.0, a.black.0, a.white.0]);
        Self {
            pool: colours.flat_map(|(colour, dice)| vec![colour.sides(); dice.into()]).collect(),
            rerolls,
            changes: marksman + if a.melee { a.jar_kai } else { 0 },
            cover: if exposed { 0 } else { cover.saturating_sub(a.sharpshooter) },
            dodges,
            pierce,
            extra_dice: k.danger_sense.min(tokens.suppression)
                + if impervious && ruleset != Ruleset::Current { pierce } else { 0 },
            surges_block: unit.surge == DefenseSurge::Block || keyword_surges,
            ruleset,
            attacker,
            defender,
        }
    }

    fn play(&self, dice: &mut Dice) -> u8 {
        let mut pool = self.attack(dice);
        let to_hits = take(&mut pool.blanks, self.changes);
        pool.hits += to_hits;
        pool.crits += take(&mut pool.hits, self.changes - to_hits);
        let covered = self.covered(pool.hits, dice);
        take(&mut pool.hits, covered);
        match self.modify(pool) {
            0 => 0,
            successes => self.defend(successes, dice),
        }
    }

    fn attack(&self, dice: &mut Dice) -> Pool {
        let attacker = &self.attacker;
        let mut roll = |sides: &[Face; 8]| sides[usize::from(dice.roll(8) - 1)];
        let faces = &mut [Face::Blank; MOST_DICE as usize][..self.pool.len()];
        for (face, sides) in faces.iter_mut().zip(&self.pool) {
            *face = roll(sides);
        }
        let showing = |faces: &[Face], face| faces.iter().filter(|&&f| f == face).count() as u8;
        for mut reach in self.rerolls.iter().copied() {
            let mut spare = match attacker.surge {
                AttackSurge::None => showing(faces, Face::Surge)
                    .saturating_sub(attacker.critical + attacker.surge_tokens),
                _ => 0,
            };
            for (face, sides) in faces.iter_mut().zip(&self.pool) {
                if *face == Face::Blank || (*face == Face::Surge && take(&mut spare, 1) > 0) {
                    *face = roll(sides);
                    reach -= 1;
                    if reach == 0 {
                        break;
                    }
                }
            }
        }
        let [mut surges, mut hits, mut crits] =
            [Face::Surge, Face::Hit, Face::Crit].map(|face| showing(faces, face));
        crits += take(&mut surges, attacker.critical);
        match attacker.surge {
            AttackSurge::Hit => hits += surges,
            AttackSurge::Crit => crits += surges,
            AttackSurge::None => hits += surges.min(attacker.surge_tokens),
        }
        Pool { blanks: faces.len() as u8 - hits - crits, hits, crits }
    }

    /// The most hits that cover cancels.
    fn covered(&self, hits: u8, dice: &mut Dice) -> u8 {
        let keywords = &self.defender.keywords;
        let low_profile = u8::from(keywords.low_profile);
        if self.cover == 0 || hits == 0 {
            return 0;
        }
        if self.ruleset == Ruleset::Legacy {
            return self.cover + low_profile;
        }
        let colour = if keywords.dug_in { DefenseDie::Red } else { DefenseDie::White };
        let [_, surges, blocks] = roll_defense(colour, hits - low_profile, dice);
        low_profile + blocks + if self.cover == 2 { surges } else { 0 }
    }

    /// The hits and crits that are left after dodges and keywords.
    fn modify(&self, Pool { blanks, mut hits, mut crits }: Pool) -> u8 {
        let (a, Defender { tokens, keywords: k, .. }) = (&self.attacker, &self.defender);
        let dodged = if k.outmaneuver { take(&mut crits, self.dodges) } else { 0 };
        take(&mut hits, self.dodges - dodged);
        let shields = tokens.shield.saturating_sub(a.ion.min(hits + crits));
        if k.armor > 0 || k.full_armor {
            crits += take(&mut hits, a.impact);
            if a.primitive {
                hits += take(&mut crits, u8::MAX);
            }
        }
        let rammed = blanks.min(a.ram);
        crits += rammed + take(&mut hits, a.ram - rammed);
        take(&mut hits, if k.full_armor { u8::MAX } else { k.armor });
        if !a.melee {
            take(&mut hits, if k.backup && self.ruleset != Ruleset::Legacy { 2 } else { 0 });
            let shielded = take(&mut crits, shields);
            take(&mut hits, shields - shielded + k.guardian);
        }
        hits + crits
    }

    fn defend(&self, successes: u8, dice: &mut Dice) -> u8 {
        let Defender { unit, tokens, keywords } = &self.defender;
        let usable = if self.surges_block { u8::MAX } else { tokens.surge_tokens };
        let count = successes + self.extra_dice;
        let [_, surges, blocks] = roll_defense(unit.die, count, dice);
        let failed = count - blocks - surges.min(usable);
        let [_, more_surges, more_blocks] =
            roll_defense(unit.die, failed.min(keywords.uncanny_luck), dice);
        let blocks = blocks + more_blocks + (surges.min(usable) + more_surges).min(usable);
        successes.saturating_sub(blocks.saturating_sub(self.pierce))
    }
}

/// How many of the dice show each face.
fn roll_defense(colour: DefenseDie, count: u8, dice: &mut Dice) -> [u8; DefenseFace::ALL.len()] {
    let (sides, mut faces) = (colour.sides(), [0; 3]);
    for _ in 0..count {
        faces[sides[usize::from(dice.roll(6) - 1)] as usize] += 1;
    }
    faces
}

/// Takes up to `most` from `dice`, and says how many that was.
fn take(dice: &mut u8, most: u8) -> u8 {
    let taken = most.min(*dice);
    *dice -= taken;
    taken
}
