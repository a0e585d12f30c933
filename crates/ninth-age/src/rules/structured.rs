//! A special rule as a player spells it out.

use oddsmith_core::{Choice, Error, Field, Read, Shape, Value, choice, record, words};

use super::library::LibraryRule;
use crate::attack::Ability;

choice! {
    /// One of the four rolls of an attack.
    pub enum Phase {
        /// The roll to hit.
        Hit = "hit", "To hit";
        /// The roll to wound.
        Wound = "wound", "To wound";
        /// The armor save.
        ArmorSave = "armorSave", "Armor save";
        /// The Aegis or Regeneration save.
        SpecialSave = "specialSave", "Special save";
    }
}

choice! {
    /// What sort of thing a rule does.
    pub enum EffectType {
        /// Some dice are rolled again.
        Reroll = "reroll", "Reroll";
        /// A stat or a target number changes.
        Modifier = "modifier", "Modifier";
        /// The attacks gain an ability, such as poison.
        Special = "special", "Ability";
    }
}

choice! {
    /// Which dice a rule has rolled again.
    pub enum Reroll {
        /// Every failure.
        Failed = "failed" | "all", "Failures";
        /// Dice that show a 1.
        Ones = "1s", "1s";
        /// Every success.
        Successful = "successful", "Successes";
    }
}

choice! {
    /// How a modifier changes a number.
    pub enum Operation {
        /// Adds −10 to 10. A lower target number is an easier roll.
        Add = "add", "Add";
        /// Multiplies by 0.5 to 10, rounding up.
        Multiply = "multiply", "Multiply";
        /// Divides by 0.5 to 10, rounding up.
        Divide = "divide", "Divide";
        /// Replaces the number with 0 to 10. A roll set to 0 always fails; set to auto, it passes.
        Set = "set", "Set";
    }
}

choice! {
    /// Which way a restriction holds a number back.
    pub enum Bound {
        /// The best value allowed: the lowest target number, or the highest stat.
        Max = "max", "At best";
        /// The worst value allowed: the highest target number, or the lowest stat.
        Min = "min", "At worst";
    }
}

choice! {
    /// What a modifier changes.
    pub enum Stat {
        /// The target number of each listed roll.
        Roll = "roll", "Target number";
        /// The attacks of each striking model.
        Attacks = "attacks", "Attacks";
        /// The striker's Offensive Skill.
        OffensiveSkill = "offensiveSkill", "Offensive Skill";
        /// The striker's Strength.
        Strength = "strength", "Strength";
        /// The striker's Armor Penetration.
        ArmorPenetration = "armorPenetration", "Armor Penetration";
        /// The striker's Agility.
        Agility = "agility", "Agility";
        /// The target's Defensive Skill.
        DefensiveSkill = "defensiveSkill", "Defensive Skill";
        /// The target's Resilience.
        Resilience = "resilience", "Resilience";
        /// The target's Armor.
        Armor = "armor", "Armor";
    }
}

choice! {
    /// Whose attacks a rule acts on.
    pub enum Side {
        /// Its owner's attacks.
        Attacking = "attacking", "Its attacks";
        /// Attacks against its owner.
        Defending = "defending", "Attacks against it";
    }
}

choice! {
    /// In which rounds a rule acts.
    pub enum When {
        /// In every round.
        Always = "always", "Always";
        /// In the first round of a combat.
        FirstRound = "firstRound", "First round";
        /// In the round in which its owner charges.
        Charging = "charging", "When charging";
        /// In the round in which its owner is charged.
        Charged = "charged", "When charged";
    }
}

choice! {
    /// Which special saves a rule touches.
    pub enum Saves {
        /// Aegis and Regeneration.
        Both = "both", "Both";
        /// Aegis alone.
        Aegis = "aegis", "Aegis";
        /// Regeneration alone.
        Regeneration = "regeneration", "Regeneration";
    }
}

/// What a modifier adds, multiplies by, divides by or sets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModifierValue {
    /// A number.
    Number(f64),
    /// The roll passes without a die.
    Auto,
}

record! {
    /// A limit on one modifier.
    pub struct Restriction {
        /// Whether the limit is the best value allowed or the worst.
        pub bound: Bound = Field::new("type", "Limit", Bound::SHAPE).required(),
        /// The limit: 3 for "at best 3+".
        pub value: u8 = Field::new("value", "Limit value", Shape::whole(0, 10)),
    }
}

record! {
    /// A change to a stat or a target number.
    pub struct RuleModifier {
        /// How the number changes.
        pub operation: Operation = Field::new("operation", "Operation", Operation::SHAPE).required(),
        /// By how much, or to what. Adding −1 to a target number makes the roll easier.
        pub value: ModifierValue = Field::new("value", "Value", ModifierValue::SHAPE),
        /// How far this modifier can take the number. With "add 0" it binds every modifier.
        pub restriction: Option<Restriction> = Field::new("restriction", "Restriction", Restriction::SHAPE),
        /// What changes. Left out, it is the target number, though an unrestricted factor or bonus
        /// on the owner's roll to wound is read as Strength.
        pub stat: Option<Stat> = Field::new("stat", "Changes", Stat::SHAPE).unset("By phase"),
    }
    checked by RuleModifier::check
}

record! {
    /// An ability that a rule grants.
    pub struct Special {
        /// The ability that the attacks gain.
        pub ability: Ability = Field::new("ability", "Ability", Ability::SHAPE).required(),
    }
}

record! {
    /// What a rule does.
    pub struct RuleEffect {
        /// The sort of effect. Give the one field of that name beside it.
        pub sort: EffectType = Field::new("type", "Effect", EffectType::SHAPE).required(),
        /// Which dice are rolled again.
        pub reroll: Option<Reroll> = Field::new("reroll", "Reroll", Reroll::SHAPE),
        /// The change to a stat or a target number.
        pub modifier: Option<RuleModifier> = Field::new("modifier", "Modifier", RuleModifier::SHAPE),
        /// The ability granted.
        pub special: Option<Special> = Field::new("special", "Ability", Special::SHAPE),
    }
    checked by RuleEffect::check
}

record! {
    /// A rule that is not in the library.
    pub struct SpecialRule {
        /// What the working calls this rule.
        pub name: Option<String> = Field::name(),
        /// The rolls that it changes. A stat modifier or an ability needs none.
        pub target_phases: Vec<Phase> = Field::new("targetPhases", "Rolls", Shape::list(&Phase::SHAPE, 0, 20)),
        /// What it does.
        pub effect: RuleEffect = Field::new("effect", "Effect", RuleEffect::SHAPE).required(),
        /// Whose attacks it acts on. Left out, it belongs to whoever rolls the die or has the stat,
        /// except that forbidding a save or rerolling passed saves belongs to the striker.
        pub side: Option<Side> = Field::new("side", "Acts on", Side::SHAPE).unset("The usual side"),
        /// In which rounds it acts.
        pub when: When = Field::new("when", "When", When::SHAPE),
        /// Which special save it touches. Left out, both, or Aegis for a rule named Divine Attacks.
        pub save: Option<Saves> = Field::new("save", "Special save", Saves::SHAPE).unset("The usual saves"),
        /// A reminder to yourself. It is never tested.
        pub condition: Option<String> = Field::new("condition", "Condition", Shape::NAME),
    }
    checked by SpecialRule::check
}

impl ModifierValue {
    const AUTO: Choice = Choice::new("auto", "Auto", "The roll passes without a die.");
    const SHAPE: Shape =
        Shape::Either(&[Shape::Number { min: -10, max: 10 }, Shape::Choice(&[Self::AUTO])]);
}

impl Read for ModifierValue {
    fn read(value: &Value, shape: &Shape) -> Result<Self, Error> {
        match value.as_str() {
            Some(word) if Self::AUTO.matches(word) => Ok(Self::Auto),
            _ => f64::read(value, shape).map(Self::Number),
        }
    }
}

impl RuleModifier {
    pub(super) fn changes_roll(&self) -> bool {
        self.stat.is_none_or(|stat| stat == Stat::Roll)
    }

    fn check(&self) -> Result<(), Error> {
        let (least, step, allowed) = match self.operation {
            Operation::Add => (-10.0, 1.0, "a whole number from -10 to 10"),
            Operation::Multiply | Operation::Divide => {
                (0.5, 0.5, "a multiple of 0.5 from 0.5 to 10")
            }
            Operation::Set => (0.0, 1.0, "a whole number from 0 to 10, or \"auto\" on a roll"),
        };
        let sets = self.operation == Operation::Set;
        let misfit = match self.value {
            ModifierValue::Number(number) if number >= least && number % step == 0.0 => None,
            ModifierValue::Number(number) => Some(number.to_string()),
            ModifierValue::Auto if sets && self.changes_roll() => None,
            ModifierValue::Auto => Some(words::quoted(ModifierValue::AUTO.value)),
        };
        let value = misfit.map(|found| {
            let operation = self.operation.value();
            Error::at("value", format!("\"{operation}\" takes {allowed}; found {found}"))
        });
        let restriction = (sets && self.restriction.is_some())
            .then(|| Error::at("restriction", "\"set\" takes no restriction; leave it out"));
        Error::gather(value.into_iter().chain(restriction))
    }
}

impl RuleEffect {
    fn check(&self) -> Result<(), Error> {
        let given = [self.reroll.is_some(), self.modifier.is_some(), self.special.is_some()];
        let wanted = self.sort.value();
        Error::gather(EffectType::ALL.iter().zip(given).filter_map(|(&sort, given)| {
            let problem = match (sort == self.sort, given) {
                (true, false) => format!("missing; an effect of type \"{wanted}\" needs it"),
                (false, true) => format!("has no place in an effect of type \"{wanted}\""),
                _ => return None,
            };
            Some(Error::at(sort.value(), problem))
        }))
    }
}

impl SpecialRule {
    pub(super) fn is_divine_attacks(&self) -> bool {
        self.name.as_deref().and_then(LibraryRule::named) == Some(LibraryRule::DivineAttacks)
    }

    fn check(&self) -> Result<(), Error> {
        if self.clauses().is_empty() {
            let phases = Phase::SHAPE.allowed();
            return Err(Error::at("targetPhases", format!("list a roll to change: {phases}")));
        }
        Ok(())
    }
}
