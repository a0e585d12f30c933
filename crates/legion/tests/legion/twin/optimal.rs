//! Best play by plain recursion over every set of dice and every change.

use std::collections::HashMap;

use oddsmith_legion::{Advice, Attack, RolledDie, Token};

use super::{Pool, convert, defense, first_roll, roll};

/// The faces showing, and the aim and observation tokens left.
type Position = (Vec<RolledDie>, u8, u8);

/// A token, and the dice that it picks up.
type Move = (Token, Vec<RolledDie>);

pub(super) struct Solver<'a> {
    attack: &'a Attack,
    worths: HashMap<Position, f64>,
    wounds: HashMap<(Pool, u8), f64>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(attack: &'a Attack) -> Self {
        Self { attack, worths: HashMap::new(), wounds: HashMap::new() }
    }

    pub(super) fn mean(&mut self) -> f64 {
        let attacker = &self.attack.attacker;
        let rolls = first_roll(attacker).into_iter();
        rolls.map(|(dice, p)| p * self.worth((dice, attacker.aim, attacker.observation))).sum()
    }

    pub(super) fn worth_of(&mut self, advice: &Advice) -> f64 {
        self.after(&self.start(), &(advice.token, advice.reroll.clone()))
    }

    /// The token and number of dice of the best move that stops, else observes, on the fewest dice.
    pub(super) fn simplest_best_move(&mut self) -> (Token, usize) {
        let (start, best) = (self.start(), self.mean());
        let mut moves = self.moves(&start);
        moves.retain(|next| self.after(&start, next) > best - 1e-12);
        let simplest = moves.iter().map(|(token, dice)| (*token, dice.len()));
        simplest.min_by_key(|&(token, dice)| (token == Token::Aim, dice)).unwrap()
    }

    fn start(&self) -> Position {
        let attacker = &self.attack.attacker;
        (first_roll(attacker).pop_first().unwrap().0, attacker.aim, attacker.observation)
    }

    fn worth(&mut self, position: Position) -> f64 {
        if let Some(&known) = self.worths.get(&position) {
            return known;
        }
        let mut moves = self.moves(&position);
        // Wasting an aim is legal, though never advised.
        moves.extend((position.1 > 0).then_some((Token::Aim, Vec::new())));
        let best = moves.iter().map(|next| self.after(&position, next)).fold(0.0, f64::max);
        self.worths.insert(position, best);
        best
    }

    fn moves(&self, (dice, aims, observations): &Position) -> Vec<Move> {
        let attacker = &self.attack.attacker;
        let mut moves = vec![(Token::None, Vec::new())];
        for set in 0..1 << dice.len() {
            let picked: Vec<_> =
                (0..dice.len()).filter(|die| set >> die & 1 == 1).map(|die| dice[die]).collect();
            if *observations > 0 && picked.len() == 1 {
                moves.push((Token::Observation, picked.clone()));
            }
            let fewest = usize::from(!(attacker.duelist && attacker.melee));
            if *aims > 0 && (fewest..=2 + usize::from(attacker.precise)).contains(&picked.len()) {
                moves.push((Token::Aim, picked));
            }
        }
        moves
    }

    fn after(&mut self, (dice, aims, observations): &Position, (token, picked): &Move) -> f64 {
        let (aims, observations) = match token {
            Token::None => return self.stop(dice, *aims),
            Token::Aim => (aims - 1, *observations),
            Token::Observation => (*aims, observations - 1),
        };
        let mut kept = dice.clone();
        for die in picked {
            kept.remove(kept.iter().position(|held| held == die).unwrap());
        }
        let rolls = roll(kept, picked.iter().map(|die| die.colour())).into_iter();
        rolls.map(|(dice, chance)| chance * self.worth((dice, aims, observations))).sum()
    }

    fn stop(&mut self, dice: &[RolledDie], aims: u8) -> f64 {
        let attacker = &self.attack.attacker;
        let duelist = u8::from(attacker.duelist && attacker.melee && aims < attacker.aim);
        let jar_kai = if attacker.melee { attacker.jar_kai } else { 0 };
        let pool = convert(attacker, dice);
        let spent = 0..=if attacker.marksman { aims } else { 0 };
        let worths = spent.map(|spent| {
            self.changed(pool, jar_kai + spent, duelist + attacker.lethal.min(aims - spent))
        });
        worths.fold(0.0, f64::max)
    }

    fn changed(&mut self, pool: Pool, changes: u8, added_pierce: u8) -> f64 {
        let mut best = *self.wounds.entry((pool, added_pierce)).or_insert_with(|| {
            let ends = defense::resolve(self.attack, pool, added_pierce);
            ends.iter().map(|(end, chance)| f64::from(end.wounds) * chance).sum()
        });
        let (blanks, hits, crits) = pool;
        if changes > 0 && blanks > 0 {
            best = best.max(self.changed((blanks - 1, hits + 1, crits), changes - 1, added_pierce));
        }
        if changes > 0 && hits > 0 {
            best = best.max(self.changed((blanks, hits - 1, crits + 1), changes - 1, added_pierce));
        }
        best
    }
}
