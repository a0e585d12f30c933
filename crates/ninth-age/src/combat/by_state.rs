//! Plays each state once.
//!
//! Losses only grow, and every round after the first has the same rules. So a state can be played
//! after all those that lead to it, and its result serves every round that can start there.

use oddsmith_dice::vectorised;

use super::chain::Chain;
use super::lanes::{LANES, Lanes};
use super::ledger::Ledger;
use super::sides::BySide;
use super::unit::Losses;
use super::waiting::Waiting;

impl Chain<'_> {
    /// Goes on from the first round, which is on the board.
    pub(super) fn play_by_state(&mut self, arrives: f64, ledger: &mut Ledger) {
        let health = self.formations.health();
        let mut waiting = Waiting::new(health, self.negligible);
        let mut fought = vec![Lanes::all(arrives)];
        waiting.add(&self.board.after, &fought);
        let (tile, mut states, mut stay) = (self.tile(), Vec::new(), 1.0);
        for top in (0..health.attacker).step_by(tile.attacker) {
            let rows = top..health.attacker.min(top + tile.attacker);
            for left in (0..health.defender).step_by(tile.defender) {
                states.clear();
                for attacker in rows.clone() {
                    let columns = left..health.defender.min(left + tile.defender);
                    states.extend(columns.map(|defender| Losses { attacker, defender }));
                }
                let mut rest = states.as_slice();
                while !rest.is_empty() {
                    let together;
                    (together, rest) = rest.split_at(self.in_step(rest));
                    self.play_neighbours(together, &mut waiting, &mut fought, &mut stay, ledger);
                }
            }
            waiting.forget(rows);
        }
    }

    /// The shape of the states that share a pass. Those that differ in the losses of whoever is
    /// struck first soon overlap, which fills the lanes.
    fn tile(&self) -> BySide<usize> {
        match self.melee.strikers().next() {
            Some(BySide { attacker: false, .. }) => BySide { attacker: LANES, defender: 1 },
            _ => BySide { attacker: 1, defender: LANES },
        }
    }

    /// How many of these neighbours, from the first, can have a lane each.
    fn in_step(&self, states: &[Losses]) -> usize {
        let wounds_only = |lost: Losses| {
            let (head_start, pressing) = self.footing(lost);
            (head_start + lost.defender as i32 - lost.attacker as i32, pressing)
        };
        let first = wounds_only(states[0]);
        1 + states[1..].iter().take_while(|&&lost| wounds_only(lost) == first).count()
    }

    /// `fought` is room for the chance that a round starts in each, by the rounds played before it.
    /// `stay` is the mean number of rounds spent in the states last played. These are much like
    /// them, and a cut tail is misplaced again in each such round.
    fn play_neighbours(
        &mut self,
        states: &[Losses],
        waiting: &mut Waiting,
        fought: &mut Vec<Lanes>,
        stay: &mut f64,
        ledger: &mut Ledger,
    ) {
        let head_start = |lost| self.referee.head_start(lost);
        let least = head_start(states[0]).min(head_start(states[states.len() - 1]));
        let mut starts = [(Losses::default(), Lanes::ZERO); LANES];
        fought.clear();
        for &lost in states {
            let lane = (head_start(lost) - least) as usize;
            starts[lane] = (lost, Lanes::only(lane, 1.0));
            waiting.list_arrivals(lost, lane, fought);
        }
        fought.truncate(self.most_rounds);
        let (starts, reached) = (&starts[..states.len()], Lanes::sum(fought).total());
        if reached > self.negligible {
            let health = self.formations.health();
            let faint = self.faint_for(reached, health.attacker * health.defender);
            let verdict = self.play_round(starts, least, faint / (reached * *stay));
            self.add_repeats(starts, fought);
            waiting.add(&self.board.after, fought);
            vectorised(
                #[inline(always)]
                || {
                    for (played, &chance) in fought.iter().enumerate() {
                        if chance.total() > 0.0 {
                            ledger.record(played, &verdict, chance);
                        }
                    }
                },
            );
            let in_all = Lanes::sum(fought);
            ledger.record_endings(&self.referee.endings, in_all);
            *stay = (in_all.total() / reached).max(1.0);
        }
        for &lost in states {
            ledger.stop(lost, waiting.chance(lost, self.most_rounds - 1));
        }
    }

    /// Adds the rounds that start in one of these states because the last did.
    fn add_repeats(&self, starts: &[(Losses, Lanes)], fought: &mut Vec<Lanes>) {
        let mut leads_to = [Lanes::ZERO; LANES];
        for (to, &(lost, _)) in starts.iter().enumerate() {
            for (from, chance) in self.board.after.chance(lost).0.into_iter().enumerate() {
                leads_to[from][to] = chance;
            }
        }
        let mut again = Lanes::ZERO;
        for played in 0..self.most_rounds {
            if played == fought.len() {
                if again.total() <= self.negligible {
                    break;
                }
                fought.push(Lanes::ZERO);
            }
            let chance = fought[played] + again;
            fought[played] = if chance.total() > self.negligible { chance } else { Lanes::ZERO };
            again = chance.mix(leads_to);
        }
    }
}
