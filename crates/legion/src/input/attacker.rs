//! The attacking unit and its pool.

use oddsmith_core::{Error, Field, Shape, choice, record};

use super::group::{DICE, KEYWORDS, ON_THE_TABLE, SITUATION, UNIT};
use super::pool::too_many_dice;
use super::{DiceCount, Fixed, MOST_DICE, Rolled, keyword, keyword_x, tokens};
use crate::RolledDie;
use crate::pool::Faces;

choice! {
    /// What a unit's attack surges become.
    pub enum AttackSurge {
        /// Surges miss, unless Critical or a surge token converts them.
        None = "none", "None";
        /// Surges become hits.
        Hit = "hit", "Hit";
        /// Surges become crits.
        Crit = "crit", "Crit";
    }
}

const fn dice(key: &'static str, label: &'static str) -> Field {
    DiceCount::field(key, label).group(DICE).lever()
}

record! {
    /// The attacking unit. Add up each keyword's X over the weapons in the pool.
    pub struct Attacker {
        /// Red attack dice. Each succeeds on 6 of its 8 sides, before surges.
        pub red: DiceCount = dice("red", "Red dice").short("r"),
        /// Black attack dice. Each succeeds on 4 of its 8 sides, before surges.
        pub black: DiceCount = dice("black", "Black dice").short("b"),
        /// White attack dice. Each succeeds on 2 of its 8 sides, before surges.
        pub white: DiceCount = dice("white", "White dice").short("w"),
        /// What the unit's card turns attack surges into.
        pub surge: AttackSurge = Field::new("surge", "Attack surge", AttackSurge::SHAPE).group(DICE).lever(),
        /// Each aim token rerolls up to 2 dice, or pays for Marksman or Lethal.
        pub aim: u8 = tokens("aim", "Aim"),
        /// Each observation token on the defender lets the attacker reroll 1 die.
        pub observation: u8 = tokens("observation", "Observation").short("obs"),
        /// Each surge token turns one attack surge into a hit.
        pub surge_tokens: u8 = tokens("surgeTokens", "Surge tokens"),
        /// A melee attack meets no cover, Backup, shields or Guardian. Leave it off for a ranged one.
        pub melee: bool = Field::flag("melee", "Melee").group(SITUATION),
        /// Each aim token rerolls up to X more dice.
        pub precise: u8 = keyword_x("precise", "Precise"),
        /// Up to X surges become crits.
        pub critical: u8 = keyword_x("critical", "Critical"),
        /// Cancels up to X of the defender's blocks.
        pub pierce: u8 = keyword_x("pierce", "Pierce"),
        /// Against Armor, up to X hits become crits. Add the defender's Weak Point here.
        pub impact: u8 = keyword_x("impact", "Impact"),
        /// Lowers the defender's cover by X.
        pub sharpshooter: u8 = keyword_x("sharpshooter", "Sharpshooter"),
        /// Up to X aim tokens that were not spent on the dice each add Pierce 1.
        pub lethal: u8 = keyword_x("lethal", "Lethal"),
        /// After cover and dodges, up to X dice become crits, blanks first. Set it only if the unit
        /// made the move that Ram needs.
        pub ram: u8 = keyword_x("ram", "Ram"),
        /// Each hit or crit knocks out a shield before it can be used, up to X.
        pub ion: u8 = keyword_x("ion", "Ion"),
        /// The attacker's dodge tokens to spend on Jar'Kai Mastery. In melee each turns a blank
        /// into a hit, or a hit into a crit.
        pub jar_kai: u8 = keyword_x("jarKai", "Jar'Kai Mastery"),
        /// The defender gets no cover.
        pub blast: bool = keyword("blast", "Blast"),
        /// The defender cannot spend dodge tokens or use Deflect. Every weapon in the pool needs it.
        pub high_velocity: bool = keyword("highVelocity", "High Velocity"),
        /// An aim token can turn a blank into a hit, or a hit into a crit, in place of a reroll.
        pub marksman: bool = keyword("marksman", "Marksman"),
        /// Against Armor, every crit becomes a hit, even those that Impact made.
        pub primitive: bool = Field::flag("primitive", "Primitive").group(KEYWORDS),
        /// In melee, spending an aim token on rerolls adds Pierce 1.
        pub duelist: bool = keyword("duelist", "Duelist"),
        /// In melee, gives up 1 Pierce so that the defender loses Impervious and any immunity to
        /// Pierce.
        pub makashi: bool = keyword("makashi", "Makashi Mastery"),
        /// Deflect cannot wound the attacker.
        pub immune_deflect: bool = keyword("immuneDeflect", "Immune: Deflect"),
        /// What the unit costs, to work out points per wound.
        pub points: f64 = Field::new("points", "Points", Shape::Number { min: 0, max: 10_000 }).or(0).group(UNIT),
        /// The faces that you just rolled, in place of dice counts. Best play then says what to
        /// reroll.
        pub rolled: Option<Rolled> = Field::new("rolled", "Dice rolled", Rolled::SHAPE).group(ON_THE_TABLE).unset("Not rolled yet"),
        /// The pool after rerolls and surges, in place of dice counts. It cannot be rerolled.
        pub fixed: Option<Fixed> = Field::new("fixed", "Fixed results", Fixed::SHAPE).group(ON_THE_TABLE).unset("Not fixed"),
    }
    checked by Attacker::check
}

impl Attacker {
    /// The dice that can be rerolled, by colour.
    pub(crate) fn colours(&self) -> [u8; 3] {
        let mut colours = [self.red.0, self.black.0, self.white.0];
        for die in self.rolled_dice() {
            colours[die.colour() as usize] += 1;
        }
        colours
    }

    /// The dice that cannot.
    pub(crate) fn fixed_faces(&self) -> Faces {
        self.fixed.as_ref().map_or_else(Faces::default, |fixed| {
            Faces([fixed.blanks.0, 0, fixed.hits.0, fixed.crits.0])
        })
    }

    /// The faces that are known before any roll: those `fixed`, or those already `rolled`.
    pub(crate) fn known_faces(&self) -> Faces {
        let mut faces = self.fixed_faces();
        for die in self.rolled_dice() {
            faces[die.face()] += 1;
        }
        faces
    }

    fn rolled_dice(&self) -> &[RolledDie] {
        self.rolled.as_ref().map_or(&[], |rolled| &rolled.0)
    }

    /// The size of the pool, however it was given.
    pub(crate) fn dice(&self) -> u8 {
        self.colours().iter().chain(&self.fixed_faces().0).sum()
    }

    fn check(&self) -> Result<(), Error> {
        let counted = self.red.0 + self.black.0 + self.white.0 > 0;
        let clash = |key, other| {
            Err(Error::at(key, format!("gives the whole pool, so leave out either it or {other}")))
        };
        match (&self.fixed, &self.rolled) {
            (Some(_), Some(_)) => clash("fixed", "\"rolled\""),
            (Some(_), None) if counted => clash("fixed", "the red, black and white dice"),
            (None, Some(_)) if counted => clash("rolled", "the red, black and white dice"),
            _ if self.dice() > MOST_DICE => Err(too_many_dice(self.dice())),
            _ => Ok(()),
        }
    }
}
