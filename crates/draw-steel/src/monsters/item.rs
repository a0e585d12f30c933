//! A monster's abilities, traits and effects, in any format.

use super::monster::name_of;
use super::node::{Node, Pointer, Text};
use super::number::Number;
use super::prose::Quantity;
use crate::Attack;
use crate::relevel::Damage;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ItemKind {
    Ability,
    #[default]
    Feature,
    /// An effect on the monster itself, such as what a minion gains from a captain.
    Effect,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Item {
    pub(crate) root: Pointer,
    pub(crate) name: String,
    pub(crate) kind: ItemKind,
    /// Every string that is its name.
    pub(crate) names: Vec<Text>,
    /// The names of its effects.
    pub(crate) labels: Vec<Text>,
    pub(crate) prose: Vec<Text>,
    /// It is in the signature category.
    pub(super) signature: bool,
    /// It is a Malice feature, which a whole family shares.
    pub(super) shared: bool,
    pub(super) strike: bool,
    pub(super) targets: Option<u8>,
    /// The file says that the target rolls.
    pub(super) marked_reactive: bool,
    /// What each of its power rolls adds.
    pub(super) bonuses: Vec<Bonus>,
    /// Its damage effects, in the order that they apply.
    pub(super) damage: Vec<[Tier; 3]>,
    /// The potencies that stand as numbers outside its prose.
    pub(super) potencies: Vec<Number>,
    /// Some potency is a formula over the monster's highest characteristic.
    pub(super) derives_potency: bool,
    pub(super) active_effects: Vec<ActiveEffect>,
}

/// What a power roll adds.
#[derive(Clone, Debug)]
pub(super) enum Bonus {
    Written(Number),
    /// It follows the monster's characteristics, and is this much now.
    Derived(i32),
}

/// One tier of a damage effect.
#[derive(Clone, Debug)]
pub(super) enum Tier {
    /// It deals no damage.
    Nothing,
    /// It repeats tier 1, or deals no damage when the target rolls.
    Blank,
    Plain(Number),
    /// A number plus a characteristic that is this much now.
    WithScore(Number, i32),
    Formula(String),
}

/// A change that Foundry makes to damage or Stamina while an effect is on.
#[derive(Clone, Debug)]
pub(super) struct ActiveEffect {
    pub(super) quantity: Quantity,
    pub(super) written: String,
    pub(super) amount: Option<Number>,
}

impl Bonus {
    pub(super) fn value(&self) -> i32 {
        match self {
            Self::Written(number) => number.value,
            Self::Derived(value) => *value,
        }
    }
}

impl Tier {
    pub(super) fn number(&self) -> Option<&Number> {
        match self {
            Self::Plain(number) | Self::WithScore(number, _) => Some(number),
            _ => None,
        }
    }

    pub(super) fn value(&self) -> i32 {
        self.number().map_or(0, |number| number.value)
    }
}

impl Item {
    pub(super) fn new(node: &Node<'_>, kind: ItemKind) -> Self {
        let (root, name, names) = (node.at.clone(), name_of(node), node.texts(&["name"]));
        Self { root, name, kind, names, ..Self::default() }
    }

    pub(super) fn can_be_signature(&self) -> bool {
        self.signature && !self.marked_reactive && !self.damage.is_empty()
    }

    /// Whether the target rolls. Numbers that rise or fall overrule what the file says.
    pub(super) fn is_reactive(&self) -> bool {
        let ends = self.damage.first().and_then(|tiers| tiers[0].number().zip(tiers[2].number()));
        match ends {
            Some((first, third)) if first.value != third.value => first.value > third.value,
            _ => self.marked_reactive,
        }
    }

    /// Its first damage effect, the only one that a re-level moves.
    pub(super) fn first_damage(&self, signature: bool) -> Option<Damage> {
        let tiers = self.damage.first()?;
        let adds_score = tiers.iter().any(|tier| matches!(tier, Tier::WithScore(..)));
        let attack = if self.strike && !adds_score {
            Attack { strike: true, targets: self.targets }
        } else {
            Attack::NON_STRIKE
        };
        let tiers = tiers.each_ref().map(Tier::value);
        Some(Damage { tiers, attack, reactive: self.is_reactive(), signature })
    }

    /// What its first damage effect deals at the table. `None` if it has none or holds a formula.
    pub(super) fn dealt(&self) -> Option<[i32; 3]> {
        let mut dealt = [0; 3];
        for (index, tier) in self.damage.first()?.iter().enumerate() {
            dealt[index] = match tier {
                Tier::Blank if !self.is_reactive() => dealt[0],
                Tier::Nothing | Tier::Blank => 0,
                Tier::Plain(number) => number.value,
                Tier::WithScore(number, score) => number.value + score,
                Tier::Formula(_) => return None,
            };
        }
        Some(dealt)
    }
}

/// A count of targets as the calculators take it.
pub(super) fn target_count(count: i32) -> Option<u8> {
    (count > 0).then(|| u8::try_from(count).unwrap_or(u8::MAX))
}

/// "3 / 5 / 7", with a dash for a tier that holds nothing.
pub(super) fn written_tiers(tiers: &[Tier; 3]) -> String {
    let written = tiers.each_ref().map(|tier| match tier {
        Tier::Nothing | Tier::Blank => "–".to_owned(),
        Tier::Plain(number) => number.value.to_string(),
        Tier::WithScore(number, score) => (number.value + score).to_string(),
        Tier::Formula(formula) => formula.clone(),
    });
    written.join(" / ")
}
