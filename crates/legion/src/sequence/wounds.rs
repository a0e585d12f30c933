//! Follows the attacker's pools to the wounds that everyone takes.

use oddsmith_dice::Distribution;

use super::{CoverRoll, DefenseRoll, Incoming, Matchup, Modifiers, Play};
use crate::counts::{Counts, NO_CHANCE, counted, possible, some_of};
use crate::{DefenseFace, DefenseSurge, Unit};

/// What becomes of an attack from cover onwards.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub defense_dice: Distribution,
    pub blocks: Distribution,
    pub wounds: Distribution,
    pub attacker_wounds: Distribution,
    pub guardian_wounds: Distribution,
}

impl Outcome {
    pub(crate) fn of(matchup: &Matchup, play: &Play) -> Self {
        let (cover, modifiers) = (CoverRoll::new(matchup), Modifiers::new(matchup));
        let (mut defense_dice, mut guarded, mut wounds) = (NO_CHANCE, NO_CHANCE, NO_CHANCE);
        // Kept apart by whether Djem So strikes, because Deflect's wounds add to that one.
        let mut blocks = [NO_CHANCE; 2];
        for (added_pierce, pools) in &play.pools {
            let mut arriving = [NO_CHANCE; 2];
            cover.apply(pools, &modifiers, |dice, chance| {
                let dice = modifiers.apply_all(dice);
                let struck = usize::from(matchup.djem_so_strikes(dice));
                arriving[struck][usize::from(dice.pool.successes())] += chance;
                guarded[usize::from(dice.guarded)] += chance;
            });
            let defense = DefenseRoll::new(matchup, *added_pierce);
            for (successes, (&spared, &struck)) in (0..).zip(arriving[0].iter().zip(&arriving[1])) {
                let either = spared + struck;
                if either > 0.0 {
                    defense_dice[usize::from(successes)] += either;
                    for (blocked, chance) in defense.blocks(successes).outcomes() {
                        blocks[0][blocked as usize] += spared * chance;
                        blocks[1][blocked as usize] += struck * chance;
                        wounds[defense.wounds(successes, blocked) as usize] += either * chance;
                    }
                }
            }
        }
        Self {
            defense_dice: counted(&defense_dice),
            blocks: counted(&std::array::from_fn(|count| blocks[0][count] + blocks[1][count])),
            wounds: counted(&wounds),
            attacker_wounds: matchup.attacker_wounds(&blocks),
            guardian_wounds: matchup.guardian_wounds(&guarded),
        }
    }
}

impl Matchup<'_> {
    pub(crate) fn deflect_wounds(&self) -> bool {
        self.deflecting() && self.ranged() && !self.attacker.immune_deflect
    }

    fn djem_so_strikes(&self, dice: Incoming) -> bool {
        let provoked = if self.legacy() {
            dice.dodged && !self.attacker.immune_deflect
        } else {
            self.attacker.melee && dice.blanks > 0
        };
        self.keywords.djem_so && provoked
    }

    /// No reroll tells a deflecting unit's surges from its blocks, so they can be told apart last.
    fn attacker_wounds(&self, blocks_by_djem_so: &[Counts; 2]) -> Distribution {
        let die = self.unit.die;
        let most = if self.keywords.shien || self.legacy() { usize::MAX } else { 1 };
        let mut wounds = NO_CHANCE;
        for (djem_so, blocks) in blocks_by_djem_so.iter().enumerate() {
            if self.deflect_wounds() {
                let surges = some_of(blocks, die.chance(DefenseFace::Surge) / die.save(true));
                for (surges, chance) in possible(&surges).iter().enumerate() {
                    wounds[djem_so + surges.min(most)] += chance;
                }
            } else {
                wounds[djem_so] += blocks.iter().sum::<f64>();
            }
        }
        counted(&wounds)
    }

    fn guardian_wounds(&self, guarded: &Counts) -> Distribution {
        let surges_block = self.keywords.guardian_surge == DefenseSurge::Block;
        counted(&some_of(guarded, 1.0 - self.keywords.guardian_die.save(surges_block)))
    }
}

impl Unit {
    pub(crate) fn models_defeated(self, wounds: &Distribution) -> Distribution {
        let most = self.models.map_or(u32::MAX, u32::from);
        let (taken, each) = (u32::from(self.wounds_taken), u32::from(self.wounds_per_model));
        wounds.map(|wounds| ((wounds + taken) / each).min(most))
    }

    /// The wounds that it takes to defeat every model.
    pub(crate) fn wounds_left(self) -> Option<u32> {
        let whole = u32::from(self.models?) * u32::from(self.wounds_per_model);
        Some(whole - u32::from(self.wounds_taken))
    }

    pub(crate) fn defeated(self, wounds: &Distribution) -> Option<f64> {
        self.wounds_left().map(|needed| wounds.at_least(needed))
    }
}
