//! Plays a round at a time.
//!
//! The end of a round needs to know little about its start. States that agree in that little can
//! go through the strikes together, which saves most where each round spreads wide.

use std::collections::BTreeMap;

use super::Timing;
use super::chain::{Chain, OVER};
use super::grid::Grid;
use super::sides::Role;
use super::unit::Losses;

type States = Vec<(Losses, f64)>;

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_round(&mut self, arrives: f64) {
        let mut next = Grid::new(self.formations.health());
        let mut fighting: States =
            self.board.after.states().map(|(lost, chance)| (lost, chance * arrives)).collect();
        for played in 1..self.most_rounds {
            if self.rounds.get(played - 1).is_none_or(|round| round.fighting < OVER) {
                break;
            }
            next.clear();
            for starts in self.grouped(&fighting) {
                self.play_together(played, &starts);
                next.add(&self.board.after);
            }
            fighting = next.states().collect();
        }
        for (lost, chance) in fighting {
            self.stop(lost, chance);
        }
    }

    fn grouped(&self, states: &States) -> Vec<States> {
        let mut groups = BTreeMap::<_, States>::new();
        for &(lost, chance) in states.iter().filter(|(_, chance)| *chance > self.negligible) {
            let pressing = Role::BOTH.map(|role| self.formations.is_pressing(role, lost));
            groups
                .entry((self.referee.head_start(lost), pressing))
                .or_default()
                .push((lost, chance));
        }
        groups.into_values().collect()
    }

    fn play_together(&mut self, played: usize, starts: &States) {
        let (first, _) = starts[0];
        let faint = self.faint_for(starts.iter().map(|(_, chance)| chance).sum());
        self.melee.play(starts, Timing::Later, faint, &mut self.board);
        let mut verdict = self.referee.judge(first, false, &mut self.board.after);
        // The verdict counts every loss from the first of the states.
        for &(start, chance) in starts {
            for role in Role::BOTH {
                verdict.lost[role] -= chance * (start[role] as f64 - first[role] as f64);
            }
        }
        self.record(played, &verdict, 1.0);
        self.record_endings(1.0);
    }
}
