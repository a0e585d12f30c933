//! What a game master asks of a re-level.

use oddsmith_core::{Error, Field, Shape, choice, record};

use crate::monsters::Monster;
use crate::monsters::item::{Item, ItemKind};
use crate::{Level, Method, Organization, OrganizationEntry, Rank, Relevel, Role};

choice! {
    /// Which of a monster's abilities and traits a re-level changes.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
    pub enum Scope {
        /// Everything but the Malice features that its family shares. A solo's are its own.
        Own = "own", "Its own abilities";
        /// Only its signature abilities. The others stay at the old level.
        Signature = "signature", "Signature only";
        /// Everything, the Malice features that its family shares too.
        All = "all", "Everything";
    }
}

record! {
    /// The new level, role and organization of a monster file, and how to get there.
    pub struct LevelChange {
        /// The new level. Published monsters go up to 11.
        pub level: Option<Level> = Field::new("level", "Level", Level::SHAPE).unset("Unchanged"),
        /// The new role. If the file gives none, this is taken as the old role too.
        pub role: Option<Role> = Field::new("role", "Role", Role::SHAPE).unset("Unchanged"),
        /// The new organization. If the file gives none, this is taken as the old one too.
        pub organization: Option<OrganizationEntry> =
            Field::new("organization", "Organization", OrganizationEntry::SHAPE).unset("Unchanged"),
        /// How the new numbers are found.
        pub method: Method = Field::new("method", "Method", Method::SHAPE),
        /// Which abilities and traits change.
        pub scope: Scope = Field::new("scope", "Scope", Scope::SHAPE),
        /// Adds 3 Stamina for each level, and 3 more, when the method overwrites Stamina. The
        /// default method keeps whatever extra Stamina the monster has.
        pub extra_stamina: bool = Field::flag("extraStamina", "Extra Stamina"),
        /// The suggested values for numbers in ability text to accept, by their ids.
        pub accept: Vec<String> =
            Field::new("accept", "Accepted suggestions", Shape::list(&Shape::NAME, 0, 1000)),
        /// Accepts every suggested value for a number in ability text.
        pub accept_all: bool = Field::flag("acceptAll", "Accept all suggestions"),
    }
    checked by LevelChange::check
}

impl LevelChange {
    /// A move to `level` with every other choice at its default.
    pub fn to(level: Level) -> Self {
        Self {
            level: Some(level),
            role: None,
            organization: None,
            method: Method::default(),
            scope: Scope::default(),
            extra_stamina: false,
            accept: Vec::new(),
            accept_all: false,
        }
    }

    fn check(&self) -> Result<(), Error> {
        let both = self.role.zip(self.organization);
        both.map_or(Ok(()), |(role, entry)| role.check_fits(entry.organization()))
    }

    /// The move that this asks of `monster`, or why it cannot be made.
    pub fn plan(&self, monster: &Monster) -> Result<Relevel, Error> {
        let level = monster.checked_level()?;
        let entry = monster.organization().map(OrganizationEntry::from).or(self.organization);
        let own_role = entry.and_then(|entry| entry.organization().own_role());
        let (entry, role) = match (entry, own_role.or(monster.role()).or(self.role)) {
            (Some(entry), Some(role)) => (entry, role),
            (Some(_), None) => return Err(monster.unknown_role()),
            (None, Some(_)) => return Err(monster.unknown_organization()),
            (None, None) => return Err(monster.unknown_organization().and(monster.unknown_role())),
        };
        let fitting = if role.fits(entry.organization()) { role } else { Role::Harrier };
        let old = Rank::new(level, fitting, entry)?;
        let entry = self.organization.unwrap_or(entry);
        let role = self.new_role(old, entry.organization())?;
        Ok(Relevel {
            old,
            new: Rank::new(self.level.unwrap_or(level), role, entry)?,
            method: self.method,
            extra_stamina: self.extra_stamina,
            highest_score: monster.highest_characteristic(),
        })
    }

    fn new_role(&self, old: Rank, organization: Organization) -> Result<Role, Error> {
        let kept = Some(old.role()).filter(|role| role.fits(organization));
        self.role.or(organization.own_role()).or(kept).ok_or_else(|| {
            let (old, new) = (old.organization().value(), organization.value());
            let problem = format!(
                "a {old} has no combat role, and the {new} organization needs one; \
                 say which, such as \"brute\""
            );
            Error::at("role", problem)
        })
    }
}

impl Scope {
    pub(super) fn picks(self, item: &Item, old: Rank) -> bool {
        item.kind != ItemKind::Effect
            && match self {
                Self::Signature => item.signature,
                Self::Own => {
                    item.signature || !item.shared || old.organization() == Organization::Solo
                }
                Self::All => true,
            }
    }
}
