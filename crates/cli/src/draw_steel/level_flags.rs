//! The flags that ask for a re-level.

use clap::Args;

use oddsmith::internal::core::Record;
use oddsmith::internal::draw_steel::monsters::{Changes, Scope};
use oddsmith::internal::draw_steel::{Level, Method, OrganizationEntry, Role};
use serde_json::{Value, json};

use super::by_flag;
use crate::choices::one_of;
use crate::console::{Console, Failure, Outcome};

#[derive(Debug, Args)]
#[command(next_help_heading = "Level")]
pub(super) struct LevelFlags {
    /// The new level, from 1 to 20
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<String>,
    /// The new role; it is also taken as the old one where a file gives none
    #[arg(long, value_parser = one_of(Role::CHOICES), ignore_case = true)]
    role: Option<String>,
    /// The new organization; it is also taken as the old one where a file gives none
    #[arg(long, visible_alias = "org", value_parser = one_of(OrganizationEntry::CHOICES), ignore_case = true)]
    organization: Option<String>,
    /// How the new numbers are found (default: offset)
    #[arg(long, value_parser = one_of(Method::CHOICES), ignore_case = true)]
    method: Option<String>,
    /// Which abilities and traits change (default: own)
    #[arg(long, value_parser = one_of(Scope::CHOICES), ignore_case = true)]
    scope: Option<String>,
    /// Add extra Stamina, under any method but offset
    #[arg(long)]
    extra_stamina: bool,
    /// Accept the suggested value with this id for a number in ability text
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    accept: Vec<String>,
    /// Accept every suggested value for a number in ability text
    #[arg(long)]
    accept_all: bool,
}

impl LevelFlags {
    /// Whether they name a level, role, organization or method. Without one, nothing would move.
    pub(super) fn ask_for_change(&self) -> bool {
        [&self.level, &self.role, &self.organization, &self.method]
            .iter()
            .any(|flag| flag.is_some())
    }

    /// The changes that they ask for, which are none if no flag was given.
    pub(super) fn changes(&self, console: &mut Console) -> Outcome<Changes> {
        let refines = self.scope.is_some() || self.extra_stamina || self.accept_all;
        if !self.ask_for_change() && (refines || !self.accept.is_empty()) {
            let problem =
                "--scope, --extra-stamina and --accept belong to a re-level; add --level N";
            return Err(Failure::Usage(problem.to_owned()));
        }
        let draft = json!({"relevel": self.ask_for_change().then(|| self.draft())});
        let changes = Changes::from_draft(&draft)
            .map_err(|error| Failure::Usage(by_flag(error).to_string()))?;
        if changes
            .relevel
            .as_ref()
            .is_some_and(|to| to.extra_stamina && to.method == Method::Offset)
        {
            console.warn(
                "--extra-stamina does nothing under the offset method, which keeps what a monster \
                 has; add --method replace",
            );
        }
        Ok(changes)
    }

    fn draft(&self) -> Value {
        json!({
            "level": self.level.as_ref().map(|typed| Level::SHAPE.typed(typed)),
            "role": self.role,
            "organization": self.organization,
            "method": self.method,
            "scope": self.scope,
            "extraStamina": self.extra_stamina,
            "accept": self.accept,
            "acceptAll": self.accept_all,
        })
    }
}
