//! The attack and defense dice, face by face.

use oddsmith_core::choice;

choice! {
    /// The colour of an attack die, from the strongest down.
    pub enum Colour {
        /// Five hits, a crit, a surge and a blank.
        Red = "red", "Red";
        /// Three hits, a crit, a surge and three blanks.
        Black = "black", "Black";
        /// A hit, a crit, a surge and five blanks.
        White = "white", "White";
    }
}

choice! {
    /// What an attack die shows.
    pub enum Face {
        /// A miss.
        Blank = "blank", "Blank";
        /// A miss, unless something converts it.
        Surge = "surge", "Surge";
        /// A success.
        Hit = "hit", "Hit";
        /// A success that cover and Armor cannot cancel.
        Crit = "crit", "Crit";
    }
}

choice! {
    /// The colour of a defense die.
    pub enum DefenseDie {
        /// Three blocks, a surge and two blanks.
        Red = "red", "Red";
        /// A block, a surge and four blanks.
        White = "white", "White";
    }
}

choice! {
    /// What a defense die shows.
    pub enum DefenseFace {
        /// No save.
        Blank = "blank", "Blank";
        /// No save, unless something converts it.
        Surge = "surge", "Surge";
        /// Saves one wound.
        Block = "block", "Block";
    }
}

choice! {
    /// An attack die on the table. These sort by colour, then by face.
    pub enum RolledDie {
        /// A red die that shows a blank.
        RedBlank = "redBlank" | "redMiss", "Red blank";
        /// A red die that shows a surge.
        RedSurge = "redSurge", "Red surge";
        /// A red die that shows a hit.
        RedHit = "redHit", "Red hit";
        /// A red die that shows a crit.
        RedCrit = "redCrit", "Red crit";
        /// A black die that shows a blank.
        BlackBlank = "blackBlank" | "blackMiss", "Black blank";
        /// A black die that shows a surge.
        BlackSurge = "blackSurge", "Black surge";
        /// A black die that shows a hit.
        BlackHit = "blackHit", "Black hit";
        /// A black die that shows a crit.
        BlackCrit = "blackCrit", "Black crit";
        /// A white die that shows a blank.
        WhiteBlank = "whiteBlank" | "whiteMiss", "White blank";
        /// A white die that shows a surge.
        WhiteSurge = "whiteSurge", "White surge";
        /// A white die that shows a hit.
        WhiteHit = "whiteHit", "White hit";
        /// A white die that shows a crit.
        WhiteCrit = "whiteCrit", "White crit";
    }
}

impl Colour {
    /// The eight sides of the die.
    pub const fn sides(self) -> [Face; 8] {
        use Face::{Blank, Crit, Hit, Surge};
        match self {
            Self::Red => [Blank, Surge, Hit, Hit, Hit, Hit, Hit, Crit],
            Self::Black => [Blank, Blank, Blank, Surge, Hit, Hit, Hit, Crit],
            Self::White => [Blank, Blank, Blank, Blank, Blank, Surge, Hit, Crit],
        }
    }

    pub(crate) fn chance(self, face: Face) -> f64 {
        share(&self.sides(), &face)
    }
}

impl DefenseDie {
    /// The six sides of the die.
    pub const fn sides(self) -> [DefenseFace; 6] {
        use DefenseFace::{Blank, Block, Surge};
        match self {
            Self::Red => [Blank, Blank, Surge, Block, Block, Block],
            Self::White => [Blank, Blank, Blank, Blank, Surge, Block],
        }
    }

    pub(crate) fn chance(self, face: DefenseFace) -> f64 {
        share(&self.sides(), &face)
    }

    /// The chance that one die saves.
    pub(crate) fn save(self, surges_block: bool) -> f64 {
        self.chance(DefenseFace::Block) + f64::from(surges_block) * self.chance(DefenseFace::Surge)
    }
}

impl RolledDie {
    /// The die of this colour that shows this face.
    pub const fn new(colour: Colour, face: Face) -> Self {
        Self::ALL[colour as usize * Face::ALL.len() + face as usize]
    }

    /// Its colour.
    pub const fn colour(self) -> Colour {
        Colour::ALL[self as usize / Face::ALL.len()]
    }

    /// The face that it shows.
    pub const fn face(self) -> Face {
        Face::ALL[self as usize % Face::ALL.len()]
    }
}

fn share<T: PartialEq>(sides: &[T], face: &T) -> f64 {
    sides.iter().filter(|&side| side == face).count() as f64 / sides.len() as f64
}
