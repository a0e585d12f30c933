//! The choices of the monster form, for a front end that cannot link the engine's types.

use oddsmith_core::{Choice, Error};
use oddsmith_draw_steel::monsters::Scope;
use oddsmith_draw_steel::{
    Condition, DamageType, Level, Method, Movement, OrganizationEntry, Role,
};
use serde::{Deserialize, Serialize};

use super::Ask;

/// Lists what a re-level and a reskin can be asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct MonsterMenus {}

/// The values of each menu, in order. The first method and the first scope are the defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "each list holds what its name says")]
pub struct Menus {
    pub levels: Vec<Level>,
    pub roles: Vec<String>,
    pub organizations: Vec<String>,
    pub methods: Vec<String>,
    pub scopes: Vec<String>,
    pub damage_types: Vec<String>,
    pub conditions: Vec<String>,
    pub movement: Vec<String>,
}

impl Ask for MonsterMenus {
    type Reply = Menus;

    fn answer(self) -> Result<Menus, Error> {
        let values = |menu: &[Choice]| menu.iter().map(|choice| choice.value.to_owned()).collect();
        Ok(Menus {
            levels: Level::all().collect(),
            roles: values(Role::CHOICES),
            organizations: values(OrganizationEntry::CHOICES),
            methods: values(Method::CHOICES),
            scopes: values(Scope::CHOICES),
            damage_types: values(DamageType::CHOICES),
            conditions: values(Condition::CHOICES),
            movement: values(Movement::CHOICES),
        })
    }
}
