//! The rules that can be given by name.

use oddsmith_core::choice;

use super::clause::Subject::{
    Aegis, Agility, Armor, ArmorPenetration, Attacks, Hit, OffensiveSkill, Regeneration, Strength,
    Wound,
};
use super::clause::{Clause, Effect, Guard, Subject};
use super::modifier::{Change, Modifier};
use super::structured::{Reroll, When};
use crate::attack::Ability;

choice! {
    /// The heading that a library rule is listed under.
    pub enum RuleGroup {
        /// Rules on the owner's attacks.
        Attack = "attack", "Attack rules";
        /// What the owner strikes with.
        Weapon = "weapon", "Weapons";
        /// Armour, and rules on attacks against the owner.
        Defense = "defense", "Armour and defence";
        /// Rules that matter only in a whole combat.
        Unit = "unit", "Unit rules";
    }
}

const CHARGING: Guard = Guard::When(When::Charging);

const fn grant(ability: Ability) -> Clause {
    Clause::new(Effect::Grant(ability))
}

const fn reroll(roll: Subject, dice: Reroll) -> Clause {
    Clause::new(Effect::Reroll(roll, dice))
}

const fn add(subject: Subject, amount: i8) -> Clause {
    Clause::new(Effect::add(subject, amount))
}

const fn change(subject: Subject, change: Change) -> Clause {
    Clause::new(Effect::Modify(subject, Modifier::free(change)))
}

/// Each rule reads `Variant = "Name" | "Alias", Group, [clauses];` under its effect in words.
macro_rules! library {
    ($( $(#[doc = $effect:literal])+ $rule:ident = $name:literal $(| $alias:literal)*, $group:ident, [$($clause:expr),*]; )+) => {
        choice! {
            /// A rule that can be given by its name.
            pub enum LibraryRule {
                $( $(#[doc = $effect])+ $rule = $name $(| $alias)*, $name; )+
            }
        }

        const GROUPS: &[RuleGroup] = &[$(RuleGroup::$group),+];
        const CLAUSES: &[&[Clause]] = &[$(&[$($clause),*]),+];
    };
}

// A rule with no clauses does something that clauses cannot say, where its name is looked for.
library! {
    /// A hit on a 6 wounds without a roll.
    Poison = "Poison Attacks", Attack, [grant(Ability::Poison)];
    /// A hit on a 5 or 6 wounds without a roll.
    PoisonOn5Plus = "Poison on 5+", Attack, [grant(Ability::PoisonOn5Plus)];
    /// A wound on a 6 allows no armor save and no Regeneration.
    LethalStrike = "Lethal Strike", Attack, [grant(Ability::LethalStrike)];
    /// A hit on a 6 scores a second hit.
    Fury = "Fury" | "Battle Focus", Attack, [grant(Ability::Fury)];
    /// Each unsaved wound earns one more attack, which earns none itself.
    RedFury = "Red Fury", Attack, [grant(Ability::RedFury)];
    /// Misses are rolled again in the first round.
    Hatred = "Hatred", Attack, [reroll(Hit, Reroll::Failed).only(Guard::When(When::FirstRound))];
    /// 1s are rolled again, to hit and to wound.
    BlessedInscriptions = "Blessed Inscriptions", Attack, [reroll(Hit, Reroll::Ones), reroll(Wound, Reroll::Ones)];
    /// 1s are rolled again, to hit and to wound.
    ForestEmbrace = "Forest Embrace", Attack, [reroll(Hit, Reroll::Ones), reroll(Wound, Reroll::Ones)];
    /// Wounding is 1 easier, to no better than 3+.
    PressTheRanks = "Press the Ranks", Attack, [Clause::new(Effect::Modify(Wound, Modifier::PRESSING))];
    /// +2 Strength.
    StrengthOfTheAncestors = "Strength of the Ancestors", Attack, [add(Strength, 2)];
    /// Strength is doubled, before any bonus.
    DoubleStrength = "Double Strength", Attack, [change(Strength, Change::Scale(4, 2))];
    /// Every attack hits without a roll.
    AutoHit = "Auto Hit", Attack, [change(Hit, Change::Automatic)];
    /// Every hit wounds without a roll.
    AutoWound = "Auto Wound", Attack, [change(Wound, Change::Automatic)];
    /// The attacks have Strength 3 and Armor Penetration 10.
    ToxicAttacks = "Toxic Attacks", Attack, [change(Strength, Change::Set(3)), change(ArmorPenetration, Change::Set(10))];
    /// Passed Aegis saves are rolled again. The standard ruleset allows no Aegis at all.
    DivineAttacks = "Divine Attacks", Attack, [
        change(Aegis, Change::Forbid).only(Guard::StandardRuleset),
        reroll(Aegis, Reroll::Successful).only(Guard::RulebookRuleset)
    ];
    /// The target gets no Regeneration.
    FlamingAttacks = "Flaming Attacks", Attack, [change(Regeneration, Change::Forbid)];
    /// The target gets no Regeneration, in the standard ruleset only.
    MagicalAttacks = "Magical Attacks", Attack, [change(Regeneration, Change::Forbid).only(Guard::StandardRuleset)];
    /// Hitting is 1 easier. With a Great Weapon, the part strikes at its Agility instead.
    LightningReflexes = "Lightning Reflexes", Attack, [add(Hit, -1).only(Guard::NoGreatWeapon)];

    /// +2 Strength and Armor Penetration, but it strikes last.
    GreatWeapon = "Great Weapon", Weapon, [add(Strength, 2), add(ArmorPenetration, 2)];
    /// +1 Strength and Armor Penetration.
    Halberd = "Halberd", Weapon, [add(Strength, 1), add(ArmorPenetration, 1)];
    /// +2 Strength and Armor Penetration on the charge.
    Lance = "Lance", Weapon, [add(Strength, 2).only(CHARGING), add(ArmorPenetration, 2).only(CHARGING)];
    /// +1 Strength and Armor Penetration on the charge.
    LightLance = "Light Lance", Weapon, [add(Strength, 1).only(CHARGING), add(ArmorPenetration, 1).only(CHARGING)];
    /// +1 Attack and Offensive Skill, and the target cannot Parry.
    PairedWeapons = "Paired Weapons", Weapon, [add(Attacks, 1), add(OffensiveSkill, 1)];
    /// +1 Armor Penetration, and one more rank supports. In a first round, unless charging or
    /// engaged in the flank or rear, also +2 Agility and another +1 Armor Penetration.
    Spear = "Spear", Weapon, [
        add(ArmorPenetration, 1),
        add(ArmorPenetration, 1).only(Guard::Braced),
        add(Agility, 2).only(Guard::Braced)
    ];

    /// +1 Armor.
    LightArmour = "Light Armour" | "Light Armor", Defense, [add(Armor, 1)];
    /// +2 Armor.
    HeavyArmour = "Heavy Armour" | "Heavy Armor", Defense, [add(Armor, 2)];
    /// +3 Armor.
    PlateArmour = "Plate Armour" | "Plate Armor", Defense, [add(Armor, 3)];
    /// +1 Armor, but not with a Great Weapon, a Halberd or Paired Weapons.
    Shield = "Shield", Defense, [add(Armor, 1).only(Guard::HandFree)];
    /// To the front, Defensive Skill rises by 1, or to the striker's Offensive Skill if that is more.
    Parry = "Parry", Defense, [];
    /// Hitting it is 1 harder, unless something else already makes that harder.
    Distracting = "Distracting", Defense, [];
    /// Flaming Attacks against it reroll failed rolls to wound.
    Flammable = "Flammable", Defense, [reroll(Wound, Reroll::Failed).defending().only(Guard::AgainstFlaming)];

    /// One more rank makes supporting attacks. It can be given more than once.
    FightInExtraRank = "Fight in Extra Rank" | "Fight in Extra Ranks", Unit, [];
    /// This part makes no supporting attacks.
    Harnessed = "Harnessed", Unit, [];
    /// Stomp Attacks do nothing to it.
    CannotBeStomped = "Cannot be Stomped", Unit, [];
    /// It never has full ranks.
    LightTroops = "Light Troops", Unit, [];
    /// Its break tests ignore the margin of defeat.
    Stubborn = "Stubborn", Unit, [];
    /// It never breaks.
    Unbreakable = "Unbreakable", Unit, [];
    /// In place of a break test, it loses Health Points equal to the margin of defeat.
    Unstable = "Unstable", Unit, [];
    /// Its Discipline tests keep the lowest two of three dice.
    ColdBlooded = "Cold-Blooded" | "Cold Blooded", Unit, [];
    /// It takes a failed Discipline test again, once.
    RallyAroundTheFlag = "Rally Around the Flag", Unit, [];
    /// The enemy has −1 Discipline and tests each round. If it fails, it hits less and is hit more.
    Fear = "Fear", Unit, [];
    /// Fear does nothing to it.
    Fearless = "Fearless", Unit, [];
}

impl LibraryRule {
    /// Its other names.
    pub const fn aliases(self) -> &'static [&'static str] {
        Self::CHOICES[self as usize].aliases
    }

    /// What it does, in a sentence or two.
    pub const fn effect(self) -> &'static str {
        self.help()
    }

    /// The heading that it is listed under.
    pub const fn group(self) -> RuleGroup {
        GROUPS[self as usize]
    }

    /// Whether it matters only in a whole combat.
    pub const fn combat_only(self) -> bool {
        matches!(self.group(), RuleGroup::Unit)
    }

    /// The key of the profile flag that means the same.
    pub const fn flag(self) -> Option<&'static str> {
        Some(match self {
            Self::Poison => "poison",
            Self::PoisonOn5Plus => "poisonOn5Plus",
            Self::LethalStrike => "lethalStrike",
            Self::Fury => "fury",
            Self::RedFury => "redFury",
            Self::Hatred => "hatred",
            Self::BlessedInscriptions => "blessedInscriptions",
            Self::AutoHit => "autoHit",
            Self::AutoWound => "autoWound",
            Self::DivineAttacks => "divineAttacks",
            Self::FlamingAttacks => "flamingAttacks",
            Self::MagicalAttacks => "magicalAttacks",
            _ => return None,
        })
    }

    pub(crate) fn clauses(self) -> &'static [Clause] {
        CLAUSES[self as usize]
    }
}

/// A set of library rules: one given twice counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuleSet(u64);

impl RuleSet {
    pub(crate) fn has(self, rule: LibraryRule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = LibraryRule> {
        std::iter::from_fn(move || {
            let lowest = LibraryRule::ALL.get(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(*lowest)
        })
    }
}

impl FromIterator<LibraryRule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = LibraryRule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |set, rule| set | 1 << rule as u8))
    }
}

#[cfg(test)]
mod tests {
    use oddsmith_core::Record;
    use serde_json::json;

    use super::*;
    use crate::rules::SpecialRule;

    #[test]
    fn the_library_is_written_in_the_terms_of_structured_rules() {
        let modifier = |modifier| json!({"type": "modifier", "modifier": modifier});
        for (side, effect, clause) in [
            (
                None,
                json!({"type": "special", "special": {"ability": "fury"}}),
                grant(Ability::Fury),
            ),
            (
                Some("defending"),
                json!({"type": "reroll", "reroll": "1s"}),
                reroll(Hit, Reroll::Ones).defending(),
            ),
            (
                None,
                modifier(json!({"operation": "add", "value": 2, "stat": "armor"})),
                add(Armor, 2),
            ),
            (
                None,
                modifier(json!({"operation": "set", "value": "auto"})),
                change(Hit, Change::Automatic),
            ),
        ] {
            let rule = json!({"targetPhases": ["hit"], "side": side, "effect": effect});
            assert_eq!(SpecialRule::from_draft(&rule).unwrap().clauses(), [clause]);
        }
    }
}
