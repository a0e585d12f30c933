//! Roll defense dice, pierce the blocks and compare.

use oddsmith_dice::Distribution;

use super::Matchup;
use crate::DefenseFace;
use crate::pool::add_scaled;
use crate::rolls::Rolls;

/// Soresu keeps a roll that is this close to average.
const AS_GOOD: f64 = 1e-9;

/// The defense roll against an attack with a known Pierce.
#[derive(Debug)]
pub(crate) struct DefenseRoll {
    /// Its kept surges are those that surge tokens convert.
    rolls: Rolls,
    extra_dice: u8,
    pierce: u8,
    uncanny_luck: u8,
    soresu: bool,
}

impl Matchup<'_> {
    pub(crate) fn danger_sense_dice(&self) -> u8 {
        self.keywords.danger_sense.min(self.tokens.suppression)
    }

    pub(crate) fn soresu_rerolls(&self) -> bool {
        self.keywords.soresu && self.ranged() && !self.legacy()
    }
}

impl DefenseRoll {
    /// The roll when Duelist and Lethal have added `added_pierce`.
    pub(crate) fn new(matchup: &Matchup, added_pierce: u8) -> Self {
        let extra_dice = matchup.danger_sense_dice() + matchup.impervious_dice(added_pierce);
        let (die, surges_block) = (matchup.unit.die, matchup.surges_to_block());
        Self {
            rolls: Rolls::with_surges(
                matchup.attacker.dice() + extra_dice,
                die.save(surges_block),
                die.chance(DefenseFace::Surge),
                if surges_block { 0 } else { matchup.tokens.surge_tokens },
            ),
            extra_dice,
            pierce: matchup.pierce(added_pierce),
            uncanny_luck: matchup.keywords.uncanny_luck,
            soresu: matchup.soresu_rerolls(),
        }
    }

    /// The blocks rolled against so many hits and crits, before Pierce.
    pub(crate) fn blocks(&self, successes: u8) -> Distribution {
        if successes == 0 {
            return Distribution::constant(0);
        }
        let roll = self.roll((successes + self.extra_dice).into());
        if !self.soresu {
            return roll;
        }
        let wounds = |blocks| f64::from(self.wounds(successes, blocks));
        let fresh = roll.mean_of(wounds);
        roll.reroll(|blocks| wounds(blocks) > fresh + AS_GOOD)
    }

    pub(crate) fn wounds(&self, successes: u8, blocks: u32) -> u32 {
        u32::from(successes).saturating_sub(blocks.saturating_sub(self.pierce.into()))
    }

    /// The blocks on `dice` dice, after Uncanny Luck and surge tokens.
    fn roll(&self, dice: usize) -> Distribution {
        let mut blocks = vec![0.0; dice + 1];
        for (converted, row) in self.rolls.rows(dice) {
            // In these rolls enough dice failed for Uncanny Luck to reroll its full number.
            let luck = usize::from(self.uncanny_luck);
            let (bad, good) = row.split_at(row.len().saturating_sub(luck));
            self.reroll(&mut blocks, bad, converted, luck);
            for (failed, natural) in (0..good.len()).zip((0..row.len()).rev()) {
                self.reroll(&mut blocks[natural..], &row[natural..=natural], converted, failed);
            }
        }
        Distribution::dense(0, blocks)
    }

    /// Adds what rerolling `dice` failures makes of rolls with each count of `natural` blocks.
    fn reroll(&self, blocks: &mut [f64], natural: &[f64], converted: usize, dice: usize) {
        if natural.is_empty() {
            return;
        }
        for (more_converted, row) in self.rolls.rows(dice) {
            let converted = self.rolls.most_kept(converted + more_converted);
            for (more, &chance) in row.iter().enumerate() {
                add_scaled(&mut blocks[converted + more..], natural, chance);
            }
        }
    }
}
