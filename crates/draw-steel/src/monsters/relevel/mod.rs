//! Re-levels every monster of a file.

mod change;
mod notes;
mod numbers;
mod preview;
mod suggestions;

use oddsmith_core::Error;
use serde::{Deserialize, Serialize};

pub use change::{LevelChange, Scope};
pub use notes::ReviewNote;
pub use preview::{Comparison, Preview, Roll, RolledAbility};
pub use suggestions::Suggestion;

use super::{Monster, MonsterFile, formats};
use crate::{Method, Relevel};
use suggestions::Suggester;

/// What a re-level did to one monster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Relevelled {
    /// The new monster at a glance, with the status.
    pub preview: Preview,
    /// The before-and-after table.
    pub rows: Vec<Comparison>,
    /// What is left for the game master.
    pub notes: Vec<ReviewNote>,
    /// The abilities that it rolls for, before and after.
    pub rolls: Vec<RolledAbility>,
}

impl MonsterFile {
    /// Re-levels each monster, and says for each what changed or why nothing could.
    ///
    /// It fails, and changes nothing, only when no monster of the file can be re-levelled.
    pub fn relevel(
        &mut self,
        change: &LevelChange,
    ) -> Result<Vec<Result<Relevelled, Error>>, Error> {
        let before = self.monsters();
        let plans: Vec<_> = before.iter().map(|monster| change.plan(monster)).collect();
        if let (Some(Err(error)), false) = (plans.first(), plans.iter().any(Result::is_ok)) {
            return Err(error.clone());
        }
        let suggester = Suggester::new(change, &self.monsters_as_read());
        let mut moved = Vec::new();
        for (monster, plan) in before.iter().zip(plans) {
            moved.push(
                plan.map(|plan| (plan, self.rewrite(monster, &plan, change.scope, &suggester))),
            );
        }
        let outcomes = moved.into_iter().zip(before.iter().zip(self.monsters()));
        let outcomes = outcomes.map(|(moved, (old, new))| {
            moved.map(|(relevel, notes)| Relevelled {
                preview: preview::preview(&new, &relevel),
                rows: preview::comparisons(old, &new, &relevel),
                notes,
                rolls: preview::rolled_abilities(old, &new),
            })
        });
        Ok(outcomes.collect())
    }

    fn rewrite(
        &mut self,
        monster: &Monster,
        relevel: &Relevel,
        scope: Scope,
        suggester: &Suggester<'_>,
    ) -> Vec<ReviewNote> {
        let (old, new) = (relevel.old, relevel.new);
        let recast = old.role() != new.role() || relevel.reorganizes();
        let stays = !recast && old.level() == new.level();
        let mut notes = Vec::new();
        if !(stays && relevel.method == Method::Offset) {
            let mut edits = numbers::move_numbers(monster, relevel, scope);
            if !stays || edits.change(&self.tree) {
                notes = notes::review(monster, relevel, scope, suggester, &mut edits);
            }
            edits.apply(&mut self.tree);
        }
        let format = self.format();
        if (recast || monster.role().is_none() || monster.organization().is_none())
            && let Some(tree) = self.tree.pointer_mut(&monster.root)
        {
            formats::write_rank(format, tree, new);
        }
        notes
    }
}
