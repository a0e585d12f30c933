//! A re-level at a glance, and number by number.

use oddsmith_core::{Note, words};
use serde::{Deserialize, Serialize};

use crate::calculators::{self, Attack};
use crate::monsters::Monster;
use crate::monsters::item::{Bonus, Item, written_tiers};
use crate::monsters::monster::Modifier;
use crate::monsters::prose::potencies;
use crate::{Level, Organization, Relevel, Role, Status, wording};

/// The new monster at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// The level that it had.
    pub current_level: Level,
    /// The level that it has now.
    pub target_level: Level,
    /// Its new role.
    pub role: Role,
    /// Its new organization.
    pub organization: Organization,
    /// Its new encounter value.
    pub ev: i32,
    /// Its new Stamina.
    pub stamina: i32,
    /// The new bonus of its signature ability, or else its highest characteristic.
    pub power_roll: i32,
    /// Its new highest characteristic.
    pub characteristic: i32,
    /// The new damage of its signature ability, or else that of a standard strike.
    pub damage: [i32; 3],
    /// The ability whose damage that is.
    pub signature: Option<String>,
    /// Whether the result can be used as it comes.
    pub status: Status,
    /// Why it cannot, if so.
    pub concerns: Vec<Note>,
}

/// One line of the before-and-after table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Comparison {
    /// The ability or trait that it belongs to, if any.
    pub item: Option<String>,
    /// What is compared, such as "Stamina" or "Damage".
    pub label: String,
    /// The old value.
    pub before: String,
    /// The new value.
    pub after: String,
}

/// An ability that the monster rolls for, as its odds need it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RolledAbility {
    /// Its name.
    pub name: String,
    /// The roll as it was.
    pub before: Roll,
    /// The roll as it is now.
    pub after: Roll,
}

/// A power roll. Its keys are those of a `draw-steel/power-roll` scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Roll {
    /// What is added to the dice.
    pub bonus: i32,
    /// The damage at tiers 1, 2 and 3.
    pub damage: [i32; 3],
}

pub(super) fn preview(new: &Monster, relevel: &Relevel) -> Preview {
    let (rank, formulas) = (relevel.new, relevel.method.formulas());
    let characteristic =
        new.highest_characteristic().unwrap_or(calculators::characteristic(rank, formulas));
    let signature = new.signature_item().and_then(|item| Some((item, item.dealt()?)));
    let bonus = signature.and_then(|(item, _)| item.bonuses.first());
    Preview {
        current_level: relevel.old.level(),
        target_level: rank.level(),
        role: rank.role(),
        organization: rank.organization(),
        ev: new.ev().unwrap_or_default(),
        stamina: new.stamina().unwrap_or_default(),
        power_roll: bonus.map_or(characteristic, Bonus::value),
        characteristic,
        damage: signature.map_or(calculators::damage(rank, Attack::STRIKE, formulas), |one| one.1),
        signature: signature.map(|(item, _)| item.name.clone()),
        status: relevel.status(),
        concerns: relevel.concerns().map(|(code, sentence)| Note::new(code, sentence)).collect(),
    }
}

/// The monster's own numbers, changed or not, then those of its items that changed.
pub(super) fn comparisons(old: &Monster, new: &Monster, relevel: &Relevel) -> Vec<Comparison> {
    let side = |monster: &Monster, rank: crate::Rank| {
        let plain = |number: Option<i32>| number.map(|number| number.to_string());
        let scores = monster.characteristics().into_iter().flatten().map(words::signed);
        [
            ("Level", plain(Some(rank.level().get()))),
            ("Organization", Some(rank.organization().label().to_owned())),
            ("Role", Some(rank.role().label().to_owned())),
            ("EV", plain(monster.ev())),
            ("Stamina", plain(monster.stamina())),
            ("Free strike", plain(monster.free_strike())),
            ("Characteristics", joined(scores, " ")),
            ("Immunity", joined(monster.immunities.iter().map(Modifier::printed), ", ")),
        ]
    };
    let mut rows: Vec<_> = paired(None, side(old, relevel.old), side(new, relevel.new)).collect();
    for (old, new) in old.items.iter().zip(&new.items) {
        let of_item = paired(Some(&old.name), item_numbers(old), item_numbers(new));
        rows.extend(of_item.filter(|row| row.before != row.after));
    }
    rows
}

fn item_numbers(item: &Item) -> [(&'static str, Option<String>); 3] {
    let written = item.potencies.iter().cloned().chain(item.prose.iter().flat_map(potencies));
    let bonuses = item.bonuses.iter().filter(|_| !item.is_reactive());
    [
        ("Power roll", joined(bonuses.map(|bonus| words::signed(bonus.value())), ", ")),
        ("Damage", item.dealt().map(wording::tiers).or(item.damage.first().map(written_tiers))),
        ("Potency", joined(written.map(|potency| potency.value.to_string()), ", ")),
    ]
}

fn paired<const N: usize>(
    item: Option<&String>,
    old: [(&str, Option<String>); N],
    new: [(&str, Option<String>); N],
) -> impl Iterator<Item = Comparison> {
    old.into_iter().zip(new).filter_map(move |((label, before), (_, after))| {
        Some(Comparison {
            item: item.cloned(),
            label: label.into(),
            before: before?,
            after: after?,
        })
    })
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> Option<String> {
    Some(parts.collect::<Vec<_>>().join(separator)).filter(|text| !text.is_empty())
}

pub(super) fn rolled_abilities(old: &Monster, new: &Monster) -> Vec<RolledAbility> {
    let roll = |item: &Item| {
        let bonus = item.bonuses.first().filter(|_| !item.is_reactive())?.value();
        Some(Roll { bonus, damage: if item.damage.is_empty() { [0; 3] } else { item.dealt()? } })
    };
    let both = |(old, new): (&Item, &Item)| {
        Some(RolledAbility { name: old.name.clone(), before: roll(old)?, after: roll(new)? })
    };
    old.items.iter().zip(&new.items).filter_map(both).collect()
}
