//! A unit's profile. One serves both a single strike and a whole combat.

use oddsmith_core::{Field, Shape, choice, record};

use crate::offense::{Offense, SpecialAttacks, stat};

/// The most Health Points of a unit in a combat.
pub(crate) const MOST_HEALTH: u32 = 200;

choice! {
    /// How tall a unit's models are.
    pub enum Height {
        /// Infantry and most cavalry: 25 mm bases, 5 to a full rank, 1 supporting attack.
        Standard = "standard", "Standard";
        /// Ogres and the like: 40 mm bases, 3 to a full rank, 3 supporting attacks.
        Large = "large", "Large";
        /// Monsters: 50 mm bases, 1 to a full rank, 5 supporting attacks.
        Gigantic = "gigantic", "Gigantic";
    }
}

const fn save(key: &'static str, label: &'static str, short: &'static str) -> Field {
    Field::new(key, label, Shape::Target(&[])).unset("No save").short(short).group("Defensive")
}

const fn by_height(key: &'static str, label: &'static str, min: i32, max: i32) -> Field {
    Field::new(key, label, Shape::whole(min, max)).unset("By height").group("Bases and ranks")
}

record! {
    /// A further part of every model, such as a mount or a crew.
    pub struct Part {
        /// What to call this part.
        pub name: Option<String> = Field::name(),
        /// Its ordinary attacks.
        pub offense: Offense = Field::inline(Offense::SHAPE),
        /// Its special attacks.
        pub special_attacks: SpecialAttacks = Field::inline(SpecialAttacks::SHAPE),
    }
}

record! {
    /// A character in the front rank. It lasts as long as its unit.
    pub struct Character {
        /// What to call the character.
        pub name: Option<String> = Field::name(),
        /// Its attacks.
        pub offense: Offense = Field::inline(Offense::SHAPE),
        /// The unit tests on this Discipline if it is higher than its own.
        pub discipline: Option<u8> = Field::new("discipline", "Discipline", Shape::whole(0, 10)).unset("The unit's").short("dis").group("Defensive"),
    }
}

record! {
    /// A unit: the stats and rules of its models, and how it stands.
    pub struct UnitProfile {
        /// What to call the unit.
        pub name: Option<String> = Field::name(),
        /// The attacks of its main part, and the rules of the whole unit.
        pub offense: Offense = Field::inline(Offense::SHAPE),
        /// Compared with the striker's Offensive Skill to find the roll to hit.
        pub defensive_skill: u8 = stat("defensiveSkill", "Defensive Skill", "def").or(4).group("Defensive"),
        /// Compared with the striker's Strength to find the roll to wound.
        pub resilience: u8 = stat("resilience", "Resilience", "res").or(4).group("Defensive"),
        /// 1 saves on 6+, 2 on 5+, and so on. Armour given as a rule adds to it, up to 6 in all.
        pub armor: u8 = stat("armor", "Armor", "arm").or(0).group("Defensive"),
        /// The Health Points of one model.
        pub wounds: u32 = Field::new("wounds", "Health Points", Shape::whole(1, 20)).or(1).short("hp").group("Defensive"),
        /// A special save that is allowed against every wound.
        pub aegis_save: Option<u8> = save("aegisSave", "Aegis", "aegis").lever(),
        /// A special save, also called Fortitude. Flaming Attacks and Lethal Strikes ignore it.
        pub regeneration_save: Option<u8> = save("regenerationSave", "Regeneration", "regen").lever(),
        /// With both special saves, on takes Aegis and off takes Regeneration. Left out, the model
        /// takes the likelier one.
        pub prefer_aegis: Option<bool> = Field::flag("preferAegis", "Prefer Aegis").unset("Best save").group("Defensive"),
        /// Break and Fear tests pass on this or less, on two dice. Type in the general's if it applies.
        pub discipline: u8 = stat("discipline", "Discipline", "dis").or(7).group("Unit"),
        /// How many models the unit has. In a combat they may have 200 Health Points in all.
        pub models: u32 = Field::new("models", "Models", Shape::whole(1, 100)).or(1).group("Unit").lever(),
        /// How many models stand in a complete rank.
        pub width: u32 = Field::new("width", "Width", Shape::whole(1, 100)).or(5).group("Unit").lever(),
        /// Sets the usual base, rank width and supporting attacks. Only standard height is stomped.
        pub height: Height = Field::new("height", "Height", Height::SHAPE).group("Unit"),
        /// The cost of the whole unit.
        pub points: f64 = Field::new("points", "Points", Shape::Number { min: 0, max: 10_000 }).or(0).short("pts").group("Unit"),
        /// Health Points that the unit has lost before this combat.
        pub wounds_taken: u32 = Field::new("woundsTaken", "Wounds taken", Shape::whole(0, MOST_HEALTH as i32 - 1)).or(0).group("Unit"),
        /// Adds one attack, for as long as the unit lasts.
        pub champion: bool = Field::flag("champion", "Champion").group("Command").lever(),
        /// Adds 1 to the combat score.
        pub standard_bearer: bool = Field::flag("standardBearer", "Standard bearer").short("standard").group("Command").lever(),
        /// Adds 1 to the combat score. For its reroll, add Rally Around the Flag.
        pub battle_standard: bool = Field::flag("battleStandard", "Battle standard").short("bsb").group("Command").lever(),
        /// Any other change to the combat score, in every round.
        pub score_bonus: i32 = Field::new("scoreBonus", "Score bonus", Shape::whole(-10, 10)).or(0).group("Command"),
        /// A character in the front rank, who adds attacks and lends Discipline while the unit lasts.
        pub character: Option<Character> = Field::new("character", "Character", Character::SHAPE).group("Command"),
        /// The front of one base, in millimetres.
        pub base_width: Option<u32> = by_height("baseWidth", "Base width", 10, 200),
        /// The side of one base, in millimetres. It matters when the unit is engaged in its flank.
        pub base_depth: Option<u32> = by_height("baseDepth", "Base depth", 10, 200).unset("Square"),
        /// How many models make a full rank.
        pub rank_width: Option<u32> = by_height("rankWidth", "Full rank", 1, 10),
        /// The most attacks that a part makes from behind the front rank.
        pub support_attacks: Option<u32> = by_height("supportAttacks", "Supporting attacks", 0, 10),
        /// Its Advance Rate in inches, to copy into a charge roll.
        pub advance: u8 = Field::new("advance", "Advance", Shape::whole(0, 20)).or(4).short("adv").group("Movement"),
        /// It keeps the highest two of three dice when it charges. Copy it into a charge roll.
        pub swiftstride: bool = Field::flag("swiftstride", "Swiftstride").group("Movement"),
        /// The special attacks of its main part.
        pub special_attacks: SpecialAttacks = Field::inline(SpecialAttacks::SHAPE),
        /// Further parts of every model, such as a mount. Each attacks with its own rules only.
        pub parts: Vec<Part> = Field::new("parts", "Mounts and crew", Shape::list(&Part::SHAPE, 0, 4)).group("Mounts and crew"),
    }
}
