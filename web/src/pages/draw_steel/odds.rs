//! Each ability's tier odds and expected damage, before and after a re-level.

use leptos::prelude::*;
use oddsmith::internal::core::{Format, Job, words};
use oddsmith::internal::draw_steel::PowerRoll;
use oddsmith::internal::draw_steel::monsters::{Roll, RolledAbility};
use oddsmith::internal::{Batch, Patch};
use serde_json::json;

use super::changes::card_of;
use super::workshop::Workshop;
use crate::engine::{Engine, run_batch};
use crate::reactive::live;
use crate::results::table;

/// What is read from each roll's report.
const FIGURES: [(&str, Format); 4] = [
    ("tiers.0", Format::Chance),
    ("tiers.1", Format::Chance),
    ("tiers.2", Format::Chance),
    ("damage.mean", Format::Mean),
];

pub(super) fn card(shop: Workshop) -> AnyView {
    let rolls = shop.made(|monster| {
        Some(monster.relevel.as_ref()?.rolls.clone()).filter(|all| !all.is_empty())
    });
    card_of("Ability odds", false, rolls, |rolls| tables(rolls))
}

fn tables(rolls: &[RolledAbility]) -> AnyView {
    let rolls = StoredValue::new(rolls.to_vec());
    let progress = run_batch(Engine::DrawSteel, move || {
        let patch = |roll: &Roll| {
            Patch(vec![
                ("bonus".to_owned(), roll.bonus.into()),
                ("damage".to_owned(), json!(roll.damage)),
            ])
        };
        let patches = rolls.with_value(|rolls| {
            rolls
                .iter()
                .flat_map(|ability| [patch(&ability.before), patch(&ability.after)])
                .collect()
        });
        Some(Batch {
            base: json!({"kind": PowerRoll::KIND}),
            patches,
            picks: FIGURES.map(|(path, _)| path.to_owned()).into(),
        })
    });
    let ability = move |(index, ability): (usize, &RolledAbility)| {
        let row = |(offset, (when, roll)): (usize, (&str, &Roll))| {
            let figures = FIGURES
                .iter()
                .enumerate()
                .map(|(pick, (_, format))| format.print(progress.number(2 * index + offset, pick)));
            [format!("{when} {}", words::signed(roll.bonus))].into_iter().chain(figures).collect()
        };
        let rows = [("Before", &ability.before), ("After", &ability.after)]
            .into_iter()
            .enumerate()
            .map(row)
            .collect();
        let columns =
            ["Roll", "Tier 1", "Tier 2", "Tier 3", "Mean damage"].map(str::to_owned).into();
        view! { <h3 class="subhead">{ability.name.clone()}</h3>{table(&ability.name, columns, rows)} }
    };
    live(move || rolls.with_value(|rolls| rolls.iter().enumerate().map(ability).collect_view()))
}
