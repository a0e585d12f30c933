//! The defending unit, its tokens and its keywords.

use oddsmith_core::{Error, Field, Shape, choice, record};

use super::group::{DICE, KEYWORDS, SITUATION, TOKENS, UNIT};
use super::{keyword, keyword_x, tokens};
use crate::DefenseDie;

choice! {
    /// What a unit's defense surges become.
    pub enum DefenseSurge {
        /// Surges do not save, unless a token or keyword converts them.
        None = "none", "None";
        /// Surges become blocks.
        Block = "block", "Block";
    }
}

choice! {
    /// Cover from terrain.
    pub enum Cover {
        /// In the open.
        None = "none", "None";
        /// Cover 1.
        Light = "light", "Light";
        /// Cover 2.
        Heavy = "heavy", "Heavy";
    }
}

record! {
    /// The defending unit.
    pub struct Defender {
        /// Its dice, cover and size.
        pub unit: Unit = Field::inline(Unit::SHAPE),
        /// The tokens that it has for this attack.
        pub tokens: Tokens = Field::inline(Tokens::SHAPE),
        /// Its keywords.
        pub keywords: Keywords = Field::inline(Keywords::SHAPE),
    }
}

record! {
    /// A defender's dice, cover and size.
    #[derive(Copy)]
    pub struct Unit {
        /// The colour of the unit's defense dice.
        pub die: DefenseDie = Field::new("die", "Defense die", DefenseDie::SHAPE).group(DICE).short("defense"),
        /// What the unit's card turns defense surges into.
        pub surge: DefenseSurge = Field::new("surge", "Defense surge", DefenseSurge::SHAPE).group(DICE).lever(),
        /// Cover from terrain. It cancels hits from ranged attacks, but never crits.
        pub cover: Cover = Field::new("cover", "Cover", Cover::SHAPE).group(SITUATION).lever(),
        /// The models left in the unit. Give it to see the chance of defeating them all.
        pub models: Option<u8> = Field::new("models", "Models", Shape::whole(1, 40)).group(UNIT).unset("No limit"),
        /// The wounds that it takes to defeat one model.
        pub wounds_per_model: u8 = Field::new("woundsPerModel", "Wounds per model", Shape::whole(1, 20)).or(1).group(UNIT),
        /// Wounds that one of the models already carries.
        pub wounds_taken: u8 = Field::new("woundsTaken", "Wounds taken", Shape::whole(0, 19)).or(0).group(UNIT),
    }
    checked by Unit::check
}

record! {
    /// The tokens that a defender has for one attack.
    #[derive(Copy)]
    pub struct Tokens {
        /// Each dodge token cancels one hit.
        pub dodge: u8 = tokens("dodge", "Dodge"),
        /// Against a ranged attack, each active shield cancels a crit, or else a hit.
        pub shield: u8 = tokens("shield", "Shields"),
        /// Each surge token turns one defense surge into a block.
        pub surge_tokens: u8 = tokens("surgeTokens", "Surge tokens"),
        /// Suppression tokens, which Danger Sense turns into dice. For the cover that they give, set
        /// Suppressed.
        pub suppression: u8 = tokens("suppression", "Suppression"),
        /// The unit is suppressed, which improves its cover by 1.
        pub suppressed: bool = Field::flag("suppressed", "Suppressed").group(TOKENS).lever(),
    }
}

record! {
    /// A defender's keywords.
    #[derive(Copy)]
    pub struct Keywords {
        /// Dodge tokens can cancel crits as well as hits.
        pub outmaneuver: bool = keyword("outmaneuver", "Outmaneuver"),
        /// Improves cover by X, up to heavy. Add smoke here.
        pub cover_x: u8 = keyword_x("coverX", "Cover X"),
        /// With any cover, one hit is cancelled for certain.
        pub low_profile: bool = keyword("lowProfile", "Low Profile"),
        /// Rolls red dice for cover in place of white.
        pub dug_in: bool = keyword("dugIn", "Dug In"),
        /// Cancels up to X hits. Crits get through.
        pub armor: u8 = keyword_x("armor", "Armor X"),
        /// Armor with no number cancels every hit. Only crits get through.
        pub full_armor: bool = keyword("fullArmor", "Full Armor"),
        /// Cancels up to 2 hits of a ranged attack. Set it only if the unit has Backup against this
        /// attacker.
        pub backup: bool = keyword("backup", "Backup"),
        /// Rolls an extra defense die for each suppression token, up to X.
        pub danger_sense: u8 = keyword_x("dangerSense", "Danger Sense"),
        /// Rerolls up to X defense dice that failed.
        pub uncanny_luck: u8 = keyword_x("uncannyLuck", "Uncanny Luck"),
        /// Lowers Pierce by 1. Under older rulebooks, it rolls an extra die for each point of Pierce
        /// instead.
        pub impervious: bool = keyword("impervious", "Impervious"),
        /// Pierce cancels none of this unit's blocks.
        pub immune_pierce: bool = keyword("immunePierce", "Immune: Pierce"),
        /// In melee, Pierce cancels none of this unit's blocks.
        pub immune_melee_pierce: bool = keyword("immuneMeleePierce", "Immune: Melee Pierce"),
        /// Keeps its cover against Blast.
        pub immune_blast: bool = keyword("immuneBlast", "Immune: Blast"),
        /// When the unit spends a dodge token, its surges become blocks.
        pub block: bool = keyword("block", "Block"),
        /// Against a ranged attack, surges become blocks, and rolling any wounds the attacker once.
        /// Under legacy rules it needs a dodge token, and every surge wounds.
        pub deflect: bool = keyword("deflect", "Deflect"),
        /// Deflect wounds the attacker once for every surge.
        pub shien: bool = keyword("shien", "Shien Mastery"),
        /// Against a ranged attack, rerolls all the defense dice after a worse roll than average.
        /// Under legacy rules it works as Deflect.
        pub soresu: bool = keyword("soresu", "Soresu Mastery"),
        /// In melee, the attacker takes a wound if its pool holds a blank. Under legacy rules, a dodge
        /// turns surges into blocks, and wounds the attacker if it cancels a die.
        pub djem_so: bool = keyword("djemSo", "Djem So Mastery"),
        /// In melee, spending a dodge token makes the unit immune to Pierce.
        pub duelist: bool = keyword("duelist", "Duelist"),
        /// A nearby friend takes up to X hits of a ranged attack, and rolls its own defense for them.
        pub guardian: u8 = keyword_x("guardian", "Guardian"),
        /// The colour of the guardian's defense dice.
        pub guardian_die: DefenseDie = Field::new("guardianDie", "Guardian's die", DefenseDie::SHAPE).group(KEYWORDS),
        /// What the guardian's card turns defense surges into.
        pub guardian_surge: DefenseSurge = Field::new("guardianSurge", "Guardian's surge", DefenseSurge::SHAPE).group(KEYWORDS),
    }
    checked by Keywords::check
}

impl Unit {
    #[allow(clippy::trivially_copy_pass_by_ref, reason = "a record is checked by reference")]
    fn check(&self) -> Result<(), Error> {
        let (taken, each) = (self.wounds_taken, self.wounds_per_model);
        if taken < each {
            return Ok(());
        }
        let problem = format!(
            "expected fewer than the wounds per model ({each}), found {taken}; \
             take defeated models out of the unit"
        );
        Err(Error::at("woundsTaken", problem))
    }
}

impl Keywords {
    fn check(&self) -> Result<(), Error> {
        if self.soresu && self.uncanny_luck > 0 {
            let problem = "Soresu Mastery and Uncanny Luck cannot be combined; leave one out";
            return Err(Error::at("soresu", problem));
        }
        Ok(())
    }
}
