//! The fields of a `draw-steel/stats` scenario.

use oddsmith_core::{Error, Field, Shape, record};

use crate::{Formulas, Level, Method, OrganizationEntry, Rank, Role};

const AMOUNT: Shape = Shape::whole(0, 9999);

record! {
    /// A monster whose standard numbers are wanted, and perhaps one to re-level to them.
    pub struct StatsInput {
        /// The monster's level. Published monsters go up to 11.
        pub(super) level: Level = Field::new("level", "Level", Level::SHAPE).or(1).group("Monster"),
        /// What it does in a fight. A leader or solo ignores a combat role.
        pub(super) role: Role =
            Field::new("role", "Role", Role::SHAPE).or_word("harrier").group("Monster"),
        /// How many of it are needed to threaten a hero.
        pub(super) organization: OrganizationEntry =
            Field::new("organization", "Organization", OrganizationEntry::SHAPE)
                .or_word("platoon").short("org").group("Monster"),
        /// Where the standard numbers come from.
        pub(super) formulas: Formulas =
            Field::new("formulas", "Formulas", Formulas::SHAPE).group("Monster"),
        /// Adds 3 Stamina for each level, and 3 more. Minions never have it.
        pub(super) extra_stamina: bool = Field::flag("extraStamina", "Extra Stamina").group("Monster"),
        /// The ability is a strike, so its damage includes the highest characteristic.
        pub(super) strike: bool = Field::flag("strike", "Strike").or_on().group("Ability"),
        /// How many creatures the ability targets. More targets take less damage each.
        pub(super) targets: Option<u8> =
            Field::new("targets", "Targets", Shape::whole(1, 10)).unset("Expected").group("Ability"),
        /// A highest characteristic to use in place of the calculated one.
        pub(super) characteristic: Option<i32> =
            Field::new("characteristic", "Characteristic", Shape::whole(0, 5))
                .unset("Calculated").group("Ability"),
        /// How an existing monster's numbers are moved.
        pub(super) method: Method = Field::new("method", "Method", Method::SHAPE).group("Re-level"),
        /// An existing monster to move to this level, role and organization.
        pub(super) from: Option<Original> =
            Field::new("from", "Re-level from", Original::SHAPE).group("Re-level"),
    }
}

record! {
    /// The monster to re-level, as it stands.
    pub struct Original {
        /// Its level now.
        pub(super) level: Level = Field::new("level", "Current level", Level::SHAPE),
        /// Its role now, if that changes.
        pub(super) role: Option<Role> =
            Field::new("role", "Current role", Role::SHAPE).unset("Unchanged"),
        /// Its organization now, if that changes.
        pub(super) organization: Option<OrganizationEntry> =
            Field::new("organization", "Current organization", OrganizationEntry::SHAPE)
                .short("org").unset("Unchanged"),
        /// Its encounter value now.
        pub(super) ev: Option<i32> = Field::new("ev", "EV", AMOUNT),
        /// Its maximum Stamina now.
        pub(super) stamina: Option<i32> = Field::new("stamina", "Stamina", AMOUNT),
        /// The damage of its free strike now.
        pub(super) free_strike: Option<i32> = Field::new("freeStrike", "Free strike", AMOUNT),
        /// Its Might, Agility, Reason, Intuition and Presence.
        pub(super) characteristics: Option<[i32; 5]> =
            Field::new("characteristics", "Characteristics", Shape::list(&Shape::whole(-5, 5), 5, 5)),
        /// Its signature ability's damage at tiers 1, 2 and 3.
        pub(super) damage: Option<[i32; 3]> =
            Field::new("damage", "Signature damage", Shape::list(&Shape::whole(0, 200), 3, 3)),
        /// That ability's potency at tiers 1, 2 and 3.
        pub(super) potency: Option<[i32; 3]> =
            Field::new("potency", "Potency", Shape::list(&Shape::whole(0, 6), 3, 3)),
        /// The target makes the roll, so tier 1 hurts most.
        pub(super) reactive: bool = Field::flag("reactive", "Reactive"),
    }
}

impl StatsInput {
    pub(super) fn rank(&self) -> Result<Rank, Error> {
        Rank::new(self.level, self.role, self.organization)
    }

    /// The rank of the monster to re-level. What it leaves out is the same as the new monster's.
    pub(super) fn old_rank(&self, from: &Original) -> Result<Rank, Error> {
        let entry = from.organization.unwrap_or(self.organization);
        let inherited = Some(self.role).filter(|role| role.fits(entry.organization()));
        let role = from.role.or(inherited).unwrap_or(Role::Harrier);
        Rank::new(from.level, role, entry).map_err(|error| error.within("from"))
    }
}
