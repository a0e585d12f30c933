//! The limits that only a combat puts on its profiles.

use oddsmith_core::{Error, path};

use super::sides::Role;
use super::unit::model_parts;
use super::{Combat, Timing};
use crate::line::MOST_ATTACKS;
use crate::matchup::{Matchup, Party};
use crate::offense::Offense;
use crate::profile::{MOST_HEALTH, UnitProfile};

const MOST_PRINTED_ATTACKS: u32 = 30;

impl Combat {
    pub(super) fn check(&self) -> Result<(), Error> {
        let mut errors = Vec::new();
        if self.charge.is_some() && !self.charging {
            let problem = "a charge roll needs a charge; leave it out, or turn \"charging\" on";
            errors.push(Error::at("charge", problem));
        }
        for role in Role::BOTH {
            let profile = self.profiles()[role];
            errors.extend(check_health(profile).err().map(|error| error.within(role.key())));
            let parts = model_parts(profile)
                .map(|part| self.check_part(role, part.offense, || part.place.path()));
            // A fault in the enemy's rules would be found again for every part.
            errors.extend(parts.into_iter().find_map(Result::err));
        }
        Error::gather(errors)
    }

    fn check_part(
        &self,
        role: Role,
        part: &Offense,
        place: impl Fn() -> String,
    ) -> Result<(), Error> {
        let own = |error: Error| error.within(path::join(role.key(), &place()));
        let too_many = |limit, found, counting| {
            let problem =
                format!("expected up to {limit} per model in a combat{counting}, found {found}");
            Err(own(Error::at("attacks", problem)))
        };
        if part.attacks.max() > MOST_PRINTED_ATTACKS {
            return too_many(MOST_PRINTED_ATTACKS, part.attacks.to_string(), "");
        }
        for timing in [Timing::First, Timing::Later] {
            let (enemy, setting) = (role.enemy(), self.setting(role, timing));
            let modified = match Matchup::check(part, self.profiles()[enemy], setting) {
                Ok(modified) => modified,
                Err((Party::Striker, error)) => return Err(own(error)),
                Err((Party::Target, error)) => return Err(error.within(enemy.key())),
            };
            if modified > MOST_ATTACKS.into() {
                return too_many(MOST_ATTACKS, modified.to_string(), " after modifiers");
            }
        }
        Ok(())
    }
}

fn check_health(profile: &UnitProfile) -> Result<(), Error> {
    let UnitProfile { models, wounds, wounds_taken, .. } = *profile;
    let health = models * wounds;
    if health > MOST_HEALTH {
        let problem = format!(
            "{models} models of {wounds} Health Points make {health}; a combat takes up to \
             {MOST_HEALTH}, so use {} models at most",
            MOST_HEALTH / wounds
        );
        Err(Error::at("models", problem))
    } else if wounds_taken >= health {
        let problem =
            format!("expected fewer than the unit's {health} Health Points, found {wounds_taken}");
        Err(Error::at("woundsTaken", problem))
    } else {
        Ok(())
    }
}
