//! The answer to one attack.

use oddsmith_dice::Distribution;
use serde::Serialize;

use crate::counts::{NO_CHANCE, counted};
use crate::sequence::{Matchup, Outcome, Play};
use crate::{Advice, Policy, greedy};

/// The odds of everything that one attack does.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AttackReport {
    /// The policy that was played: greedy or optimal.
    pub reroll_policy: Policy,
    /// Wounds to the defender, however few it has left.
    pub wounds: Distribution,
    /// Hits before the defender acts, with Ram applied as if nothing were cancelled.
    pub hits: Distribution,
    /// Crits, likewise.
    pub crits: Distribution,
    /// Hits and crits together, likewise.
    pub successes: Distribution,
    /// The hits and crits that the defender rolls against.
    pub defense_dice: Distribution,
    /// Blocks before Pierce.
    pub blocks: Distribution,
    /// Whole models lost.
    pub models_defeated: Distribution,
    /// The chance that every model is defeated, if their number was given.
    pub unit_defeated: Option<f64>,
    /// Wounds from Deflect and Djem So.
    pub attacker_wounds: Distribution,
    /// Wounds to the friend with Guardian.
    pub guardian_wounds: Distribution,
    /// The attacker's points over mean successes, if neither is 0.
    pub points_per_success: Option<f64>,
    /// The attacker's points over mean wounds, if neither is 0.
    pub points_per_wound: Option<f64>,
    /// Under optimal play, the mean wounds of greedy play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub greedy_mean: Option<f64>,
    /// Under optimal play, the mean wounds that it adds to greedy play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain_over_greedy: Option<f64>,
    /// Under optimal play, what to do with dice that are already rolled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Advice>,
    /// Codes for what the reader should know.
    pub warnings: Vec<&'static str>,
    #[serde(skip)]
    pub(crate) play: Play,
}

impl AttackReport {
    pub(crate) fn of(matchup: &Matchup, policy: Policy) -> Self {
        let used = policy.settle(matchup.attacker);
        let (play, advice) = used.play(matchup);
        let Outcome { defense_dice, blocks, wounds, attacker_wounds, guardian_wounds } =
            Outcome::of(matchup, &play);
        let [hits, crits, successes] = shown_pool(matchup, &play);
        let greedy_mean = (used == Policy::Optimal)
            .then(|| Outcome::of(matchup, &greedy::play(matchup)).wounds.mean());
        let points = matchup.attacker.points;
        let points_per = |mean: f64| (points > 0.0 && mean > 0.0).then(|| points / mean);
        Self {
            reroll_policy: used,
            models_defeated: matchup.unit.models_defeated(&wounds),
            unit_defeated: matchup.unit.defeated(&wounds),
            points_per_success: points_per(successes.mean()),
            points_per_wound: points_per(wounds.mean()),
            greedy_mean,
            gain_over_greedy: greedy_mean.map(|greedy| (wounds.mean() - greedy).max(0.0)),
            warnings: policy.warnings(used),
            wounds,
            hits,
            crits,
            successes,
            defense_dice,
            blocks,
            attacker_wounds,
            guardian_wounds,
            advice,
            play,
        }
    }
}

/// The hits, crits and successes that a player would count on the table.
fn shown_pool(matchup: &Matchup, play: &Play) -> [Distribution; 3] {
    let (dice, ram) = (matchup.attacker.dice(), matchup.attacker.ram);
    let mut counts = [NO_CHANCE; 3];
    for (_, pools) in &play.pools {
        pools.outcomes().for_each(|(mut pool, chance)| {
            pool.ram(ram, &mut (dice - pool.successes()));
            for (chances, count) in counts.iter_mut().zip([pool.hits, pool.crits, pool.successes()])
            {
                chances[usize::from(count)] += chance;
            }
        });
    }
    counts.each_ref().map(counted)
}
