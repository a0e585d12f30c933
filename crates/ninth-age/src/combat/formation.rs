//! How a unit stands: its ranks, the models in contact and those that support them.

use serde::Serialize;

use super::Facing;
use super::sides::{BySide, Role};
use super::unit::{Losses, ModelPart, Place, Unit, model_parts};
use crate::profile::Height;
use crate::rules::LibraryRule;
use crate::ruleset::Ruleset;

const LINE_WIDTH: u32 = 8;

/// A unit with some number of models left, before its enemy is considered.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub(super) models: u32,
    pub(super) in_line: bool,
    full_ranks: u32,
    /// The models along its engaged side, and the millimetres that each takes up.
    edge: (u32, u32),
    /// The complete ranks behind the first, and the models behind those.
    behind: (u32, u32),
}

/// Both units, at every strength that they can fall to.
pub(super) struct Formations<'a> {
    pub(super) units: &'a BySide<Unit<'a>>,
    /// By Health Points lost.
    blocks: BySide<Vec<Block>>,
}

/// A unit as a page draws it.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Formation {
    pub(super) models: u32,
    pub(super) width: u32,
    base_width: u32,
    base_depth: u32,
    facing: Facing,
    pub(super) in_contact: u32,
    pub(super) supporters: u32,
    pub(super) full_ranks: u32,
    pub(super) line: bool,
    pub(super) steadfast: bool,
    /// From the front rank back. An engaged flank is the start of each rank.
    ranks: Vec<Vec<Slot>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum Slot {
    Contact,
    Support,
    Idle,
    Empty,
}

impl Unit<'_> {
    fn block(&self, lost: usize) -> Block {
        let (models, width) = (self.models(lost), self.profile.width);
        let ranked = width >= self.rank_width && !self.rules.has(LibraryRule::LightTroops);
        let full_ranks = models / width + u32::from(models % width >= self.rank_width);
        let behind = models.saturating_sub(width);
        Block {
            models,
            in_line: self.is_line(models),
            full_ranks: if ranked { full_ranks } else { 0 },
            edge: match self.facing {
                Facing::Flank => (models.div_ceil(width), self.base_depth),
                Facing::Front | Facing::Rear => (models.min(width), self.base_width),
            },
            behind: (behind / width, behind % width),
        }
    }

    fn is_line(&self, models: u32) -> bool {
        self.ruleset != Ruleset::Third && models.min(self.profile.width) >= LINE_WIDTH
    }

    /// How many ranks behind the first can support with this part.
    pub(super) fn supporting_ranks(&self, part: ModelPart<'_>) -> u32 {
        let rules = part.offense.library();
        if self.facing != Facing::Front
            || part.place == Place::Character
            || rules.has(LibraryRule::Harnessed)
        {
            return 0;
        }
        let extra = part.offense.named_rules().filter(|&it| it == LibraryRule::FightInExtraRank);
        // A unit that has a second rank has a complete first one.
        let line = self.is_line(self.profile.width);
        1 + extra.count() as u32 + u32::from(rules.has(LibraryRule::Spear)) + u32::from(line)
    }

    /// How many ranks behind the first can support with any part.
    pub(super) fn deepest_support(&self) -> u32 {
        model_parts(self.profile).map(|part| self.supporting_ranks(part)).fold(0, u32::max)
    }
}

impl Block {
    /// The models in up to `ranks` ranks behind those in contact.
    pub(super) fn supporters(self, in_contact: u32, ranks: u32) -> u32 {
        let (complete, rest) = self.behind;
        (complete * in_contact + rest.min(in_contact)).min(ranks * in_contact)
    }
}

impl<'a> Formations<'a> {
    pub(super) fn new(units: &'a BySide<Unit<'a>>) -> Self {
        let blocks = |unit: &Unit<'_>| (0..=unit.health).map(|lost| unit.block(lost)).collect();
        Self { units, blocks: BySide::new(|role| blocks(&units[role])) }
    }

    pub(super) fn health(&self) -> BySide<usize> {
        BySide::new(|role| self.units[role].health)
    }

    /// Every state of the combat, in the order of a grid's cells.
    pub(super) fn states(&self) -> impl Iterator<Item = Losses> + use<> {
        let health = self.health();
        (0..=health.attacker).flat_map(move |attacker| {
            (0..=health.defender).map(move |defender| Losses { attacker, defender })
        })
    }

    pub(super) fn block(&self, role: Role, lost: Losses) -> Block {
        self.blocks[role][lost[role]]
    }

    /// The models that touch the enemy, corner to corner included.
    pub(super) fn in_contact(&self, role: Role, lost: Losses) -> u32 {
        let (own, length) = self.block(role, lost).edge;
        match self.block(role.enemy(), lost).edge {
            (0, _) => 0,
            (enemies, each) => own.min(enemies * each / length + 2),
        }
    }

    pub(super) fn full_ranks(&self, role: Role, lost: Losses) -> u32 {
        let (unit, own) = (&self.units[role], self.block(role, lost).full_ranks);
        if unit.ruleset == Ruleset::Third && unit.facing != Facing::Front {
            own.saturating_sub(self.block(role.enemy(), lost).full_ranks)
        } else {
            own
        }
    }

    pub(super) fn is_steadfast(&self, role: Role, lost: Losses) -> bool {
        self.full_ranks(role, lost) > self.full_ranks(role.enemy(), lost)
    }

    pub(super) fn is_solid(&self, role: Role, lost: Losses) -> bool {
        let needed = if self.units[role].profile.height == Height::Standard { 3 } else { 2 };
        self.full_ranks(role, lost) >= needed
    }

    /// Whether it has the third edition's bonus to wound in a round that starts here.
    pub(super) fn is_pressing(&self, role: Role, lost: Losses) -> bool {
        self.units[role].ruleset == Ruleset::Third
            && self.is_steadfast(role, lost)
            && self.is_solid(role, lost)
    }

    /// The unit as the combat starts.
    pub(super) fn opening(&self, role: Role) -> Formation {
        let (unit, start) = (&self.units[role], Losses::default());
        let (block, in_contact) = (self.block(role, start), self.in_contact(role, start));
        Formation {
            models: block.models,
            width: unit.profile.width.min(block.models),
            base_width: unit.base_width,
            base_depth: unit.base_depth,
            facing: unit.facing,
            in_contact,
            supporters: block.supporters(in_contact, unit.deepest_support()),
            full_ranks: self.full_ranks(role, start),
            line: block.in_line,
            steadfast: self.is_steadfast(role, start),
            ranks: slots(unit, block.models, in_contact),
        }
    }
}

/// What the model in each place does. Those that strike stand in the middle of the engaged side.
fn slots(unit: &Unit<'_>, models: u32, in_contact: u32) -> Vec<Vec<Slot>> {
    let width = unit.profile.width.min(models);
    let (depth, supporting) = (models.div_ceil(width), unit.deepest_support());
    let middle = |count: u32, of: u32| (of - count) / 2..of.midpoint(count);
    let filled = |rank: u32, file: u32| {
        let count = models.saturating_sub(rank * width).min(width);
        if unit.facing == Facing::Flank {
            file < count
        } else {
            middle(count, width).contains(&file)
        }
    };
    let slot = |rank, file| match unit.facing {
        _ if !filled(rank, file) => Slot::Empty,
        Facing::Flank if file == 0 && middle(in_contact, depth).contains(&rank) => Slot::Contact,
        Facing::Flank => Slot::Idle,
        _ if !middle(in_contact, width).contains(&file) => Slot::Idle,
        Facing::Rear if !filled(rank + 1, file) => Slot::Contact,
        Facing::Front if rank == 0 => Slot::Contact,
        Facing::Front if rank <= supporting => Slot::Support,
        Facing::Front | Facing::Rear => Slot::Idle,
    };
    (0..depth).map(|rank| (0..width).map(|file| slot(rank, file)).collect()).collect()
}
