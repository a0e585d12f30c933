//! One view of a monster for every format. The rules are written once, over this.

use oddsmith_core::{Error, words};

use super::item::Item;
use super::node::{Node, Pointer, Text};
use super::number::Number;
use crate::{Level, Organization, Rank, Role};

/// What a game master is told of a monster that has no level, Stamina or EV.
pub const MISSING_DATA: &str = "Level adjustment requires monster stat data that this actor lacks.";

/// The characteristics, in the order of a stat block.
pub(crate) const CHARACTERISTICS: [&str; 5] =
    ["might", "agility", "reason", "intuition", "presence"];

/// A monster's numbers and text, each with its place in the file.
#[derive(Clone, Debug, Default)]
pub struct Monster {
    pub(crate) root: Pointer,
    pub(crate) name: String,

    /// Its prose outside any item, such as its biography.
    pub(crate) prose: Vec<Text>,
    pub(crate) items: Vec<Item>,
    pub(super) level: Option<Number>,
    /// The role as the file words it, known or not.
    pub(super) written_role: String,
    pub(super) written_organization: String,
    pub(super) ev: Option<Number>,
    pub(super) stamina: Option<Number>,
    pub(super) current_stamina: Vec<Number>,
    pub(super) free_strike: Option<Number>,
    pub(super) scores: [Option<Number>; 5],
    pub(super) immunities: Vec<Modifier>,
    pub(super) weaknesses: Vec<Modifier>,
}

/// An immunity or a weakness.
#[derive(Clone, Debug)]
pub(super) struct Modifier {
    /// In lower case. `None` for damage of every type.
    pub(super) damage_type: Option<String>,
    pub(super) amount: Number,
}

impl Modifier {
    /// `None` when the amount is 0, which is how some files say that there is none.
    pub(super) fn new(damage_type: &str, amount: Number) -> Option<Self> {
        let named = damage_type.trim().to_lowercase();
        let damage_type = (!matches!(named.as_str(), "" | "all" | "damage")).then_some(named);
        (amount.value != 0).then_some(Self { damage_type, amount })
    }

    /// "fire 5".
    pub(super) fn printed(&self) -> String {
        format!("{} {}", self.damage_type.as_deref().unwrap_or("damage"), self.amount.value)
    }
}

impl Monster {
    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its level, if the file gives one from 1 to 20.
    pub fn level(&self) -> Option<Level> {
        Level::new(self.level.as_ref()?.value)
    }

    /// Its organization, if the file gives one of the six.
    pub fn organization(&self) -> Option<Organization> {
        organization_named(&self.written_organization)
    }

    /// Its role: a leader's or solo's own, or the combat role that the file gives.
    pub fn role(&self) -> Option<Role> {
        let written = || Role::named(&self.written_role).filter(|role| role.is_combat());
        self.organization().and_then(Organization::own_role).or_else(written)
    }

    /// Its encounter value.
    pub fn ev(&self) -> Option<i32> {
        self.ev.as_ref().map(|ev| ev.value)
    }

    /// Its maximum Stamina.
    pub fn stamina(&self) -> Option<i32> {
        self.stamina.as_ref().map(|stamina| stamina.value)
    }

    /// The damage of its free strike.
    pub fn free_strike(&self) -> Option<i32> {
        self.free_strike.as_ref().map(|damage| damage.value)
    }

    /// Its Might, Agility, Reason, Intuition and Presence.
    pub fn characteristics(&self) -> [Option<i32>; 5] {
        self.scores.each_ref().map(|score| score.as_ref().map(|score| score.value))
    }

    /// The best of its characteristics.
    pub fn highest_characteristic(&self) -> Option<i32> {
        self.characteristics().into_iter().flatten().max()
    }

    /// Its level, role and organization, or why it cannot be re-levelled as it stands.
    pub fn rank(&self) -> Result<Rank, Error> {
        let level = self.checked_level()?;
        let organization = self.organization().ok_or_else(|| self.unknown_organization())?;
        Rank::new(level, self.role().ok_or_else(|| self.unknown_role())?, organization)
    }

    /// Its level, provided that it also has the Stamina and EV that a re-level needs.
    pub fn checked_level(&self) -> Result<Level, Error> {
        let level = self.level().filter(|_| self.stamina.is_some() && self.ev.is_some());
        level.ok_or_else(|| {
            let needs = [
                (self.level().is_none(), "level from 1 to 20"),
                (self.stamina.is_none(), "Stamina"),
                (self.ev.is_none(), "EV"),
            ];
            let lacks = needs.into_iter().filter_map(|(lacks, what)| lacks.then_some(what));
            Error::new(format!("{MISSING_DATA} It has no {}.", words::list(lacks, "or")))
        })
    }

    pub(super) fn unknown_organization(&self) -> Error {
        unknown("organization", &self.written_organization, "platoon")
    }

    pub(super) fn unknown_role(&self) -> Error {
        unknown("role", &self.written_role, "brute")
    }

    /// The ability whose damage stands for the monster's.
    pub(super) fn signature_item(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.can_be_signature())
    }
}

/// The organization that a file names, by today's word or an early one.
pub(super) fn organization_named(word: &str) -> Option<Organization> {
    match word.to_ascii_lowercase().as_str() {
        "band" => Some(Organization::Horde),
        "troop" => Some(Organization::Elite),
        word => Organization::named(word),
    }
}

fn unknown(field: &str, written: &str, example: &str) -> Error {
    let found = if written.is_empty() { "none".to_owned() } else { words::quoted(written) };
    let cure = format!("say which it is, such as \"{example}\"");
    Error::at(field, format!("the monster's {field} is unknown (the file gives {found}); {cure}"))
}

pub(super) fn name_of(node: &Node<'_>) -> String {
    let name = node.get("name").printed();
    if name.is_empty() { "Unnamed".to_owned() } else { name }
}
