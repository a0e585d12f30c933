//! Dodge, then modify the attack dice: the attacker's keywords first, then the defender's.

use super::Matchup;
use crate::pool::Pool;

const BACKUP: u8 = 2;

/// One thing that happens to the pool between cover and the defense roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modifier {
    Dodge,
    Ion,
    Impact,
    Primitive,
    Ram,
    Armor,
    Backup,
    Shields,
    Guardian,
}

/// A pool on its way from cover to the defense roll.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Incoming {
    pub pool: Pool,
    /// Counted only up to [`Modifiers::blanks_seen`].
    pub blanks: u8,
    pub shields: u8,
    pub dodged: bool,
    /// Hits that a guardian took.
    pub guarded: u8,
}

/// The strength of each [`Modifier`] in one matchup: 0 where it does not apply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Modifiers {
    pub dice: u8,
    /// The most blanks that make a difference: those for Ram, and one more for Djem So.
    pub blanks_seen: u8,
    dodges: u8,
    outmaneuver: bool,
    ion: u8,
    impact: u8,
    primitive: bool,
    ram: u8,
    armor: u8,
    backup: u8,
    shields: u8,
    guardian: u8,
}

impl Modifier {
    pub(crate) const IN_ORDER: [Self; 9] = [
        Self::Dodge,
        Self::Ion,
        Self::Impact,
        Self::Primitive,
        Self::Ram,
        Self::Armor,
        Self::Backup,
        Self::Shields,
        Self::Guardian,
    ];
}

impl Modifiers {
    pub(crate) fn new(matchup: &Matchup) -> Self {
        let Matchup { attacker, tokens, keywords, .. } = matchup;
        let if_ranged = |strength| if matchup.ranged() { strength } else { 0 };
        Self {
            dice: attacker.dice(),
            blanks_seen: attacker.ram + u8::from(keywords.djem_so),
            dodges: matchup.dodges(),
            outmaneuver: keywords.outmaneuver,
            ion: attacker.ion,
            impact: if matchup.armored() { attacker.impact } else { 0 },
            primitive: matchup.armored() && attacker.primitive,
            ram: attacker.ram,
            armor: if keywords.full_armor { u8::MAX } else { keywords.armor },
            backup: if_ranged(if keywords.backup && !matchup.legacy() { BACKUP } else { 0 }),
            shields: if_ranged(tokens.shield),
            guardian: if_ranged(keywords.guardian),
        }
    }

    /// `pool`, when cover has left it these `hits`. A cancelled die does not become a blank.
    pub(crate) fn incoming(&self, pool: Pool, hits: u8) -> Incoming {
        self.begin(Pool { hits, ..pool }, (self.dice - pool.successes()).min(self.blanks_seen))
    }

    pub(super) fn begin(&self, pool: Pool, blanks: u8) -> Incoming {
        Incoming { pool, blanks, shields: self.shields, dodged: false, guarded: 0 }
    }

    #[inline]
    pub(crate) fn apply_all(&self, mut dice: Incoming) -> Incoming {
        for modifier in Modifier::IN_ORDER {
            self.apply(modifier, &mut dice);
        }
        dice
    }

    #[inline]
    pub(crate) fn apply(&self, modifier: Modifier, dice: &mut Incoming) {
        let pool = &mut dice.pool;
        match modifier {
            Modifier::Dodge if self.outmaneuver => {
                dice.dodged = pool.cancel_crits_first(self.dodges) > 0;
            }
            Modifier::Dodge => dice.dodged = take(&mut pool.hits, self.dodges) > 0,
            Modifier::Ion => {
                dice.shields = dice.shields.saturating_sub(self.ion.min(pool.successes()));
            }
            Modifier::Impact => pool.crits += take(&mut pool.hits, self.impact),
            Modifier::Primitive if self.primitive => pool.hits += take(&mut pool.crits, u8::MAX),
            Modifier::Primitive => {}
            Modifier::Ram => pool.ram(self.ram, &mut dice.blanks),
            Modifier::Armor => _ = take(&mut pool.hits, self.armor),
            Modifier::Backup => _ = take(&mut pool.hits, self.backup),
            Modifier::Shields => _ = pool.cancel_crits_first(dice.shields),
            Modifier::Guardian => dice.guarded = take(&mut pool.hits, self.guardian),
        }
    }
}

impl Pool {
    /// Turns up to `most` dice into crits: `blanks` first, then hits.
    pub(crate) fn ram(&mut self, most: u8, blanks: &mut u8) {
        let blanks = take(blanks, most);
        self.crits += blanks + take(&mut self.hits, most - blanks);
    }

    /// Cancels up to `most` dice, and says how many that was.
    fn cancel_crits_first(&mut self, most: u8) -> u8 {
        let crits = take(&mut self.crits, most);
        crits + take(&mut self.hits, most - crits)
    }
}

/// Takes up to `most` from `dice`, and says how many that was.
fn take(dice: &mut u8, most: u8) -> u8 {
    let taken = most.min(*dice);
    *dice -= taken;
    taken
}
