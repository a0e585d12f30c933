//! Two profiles in; the rolls, their working and the wounds out.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Record};
use oddsmith::internal::ninth_age::{Line, Profiles};
use serde_json::{Value, json};

use super::import::between_sides;
use super::unit::{defensive, offensive, profile_of, slot, special_rules, unit_card};
use super::{remember_ruleset, remembered_ruleset};
use crate::browser::storage;
use crate::controls::{Side, disclosure, fields, strip};
use crate::engine::Engine;
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::reactive::on_change;
use crate::state::Calculator;
use crate::state::address::Visit;
use crate::{decisions, results};

pub(crate) const PAGE: Page = Page {
    mode: "profiles",
    game: Game::NinthAge,
    label: "Profiles",
    title: "Profiles",
    lede: "Enter two profiles. The rolls are worked out for you, rule by rule.",
    view: later!(units, view: View),
};

const HIDDEN_KEY: &str = "profiles.values-hidden";

/// Each roll's field, and how its rerolls' fields name it.
const ROLLS: [(&str, &str); 4] = [
    ("toHit", "Hit"),
    ("toWound", "Wound"),
    ("armorSave", "ArmorSave"),
    ("specialSave", "SpecialSave"),
];

fn example() -> Value {
    json!({
        "ruleset": remembered_ruleset(),
        "strikers": 5,
        "attacker": {"name": "Veterans", "attacks": 2, "armorPenetration": 1, "hatred": true},
        "defender": {"name": "Shield wall", "defensiveSkill": 3, "resilience": 3, "armor": 3, "aegisSave": 5},
    })
}

fn view(visit: &Visit) -> AnyView {
    let calculator = Calculator::new::<Profiles>(Engine::NinthAge, visit.scenario_or(example));
    let (attacker, defender) = (calculator.at("attacker"), calculator.at("defender"));
    remember_ruleset(calculator.at("ruleset"));
    let inputs = (
        strip("The fight", fields(calculator.at(""), &["strikers", "situation", "ruleset"])),
        unit_card(
            attacker,
            Side::First,
            (
                offensive(attacker, true),
                defensive(attacker, false),
                special_rules(attacker, false, true),
            ),
        ),
        between_sides(calculator),
        unit_card(
            defender,
            Side::Second,
            (
                offensive(defender, false),
                defensive(defender, true),
                special_rules(defender, false, true),
            ),
        ),
    );
    let outputs = (
        results::overview(calculator.explanation),
        results::some_blocks(calculator.explanation, 0..1, 1),
        calculated_values(calculator),
        results::some_blocks(calculator.explanation, 1..usize::MAX, 2),
        decisions::what_helps_most(calculator),
        decisions::one_against_many(
            calculator,
            slot(defender),
            profile_of,
            ["wounds.mean", "modelsSlain.mean", "modelsSlain.atLeast.1"],
        ),
        decisions::sweeps(calculator, "attacker.strength"),
    );
    Frame::new(calculator, || json!({"ruleset": remembered_ruleset()})).show(visit, inputs, outputs)
}

/// The four rolls, each with the working behind it.
fn calculated_values(calculator: Calculator) -> AnyView {
    let open = RwSignal::new(storage::get(HIDDEN_KEY).as_deref() != Some("true"));
    on_change(
        move || (!open.get()).into(),
        |hidden| storage::remember(HIDDEN_KEY, &hidden.to_string()),
    );
    let body = move || {
        let calculated = calculator.reported("calculated");
        calculator.explanation.with(|explanation| {
            let others: Vec<_> = explanation.steps.iter().filter(|step| !step.field.starts_with("calculated.")).collect();
            let others = (!others.is_empty()).then(|| results::steps(others.into_iter()));
            view! { <dl class="rolls">{ROLLS.map(|(key, stem)| roll(key, stem, &calculated, explanation))}</dl>{others} }
        })
    };
    disclosure("Calculated Combat Values", open, body)
}

fn roll(key: &str, stem: &str, calculated: &Value, explanation: &Explanation) -> Option<AnyView> {
    let field = Line::LAYOUT.field(key)?;
    let label = match calculated["specialSaveType"].as_str().filter(|_| key == "specialSave") {
        Some("aegis") => "Aegis save",
        Some("regeneration") => "Regeneration save",
        _ => field.label,
    };
    let (own, rerolls) = (format!("calculated.{key}"), format!("calculated.reroll{stem}"));
    let steps = explanation
        .steps
        .iter()
        .filter(|step| step.field.starts_with(&own) || step.field.starts_with(&rerolls));
    let shown = view! {
        <div>
            <dt>{label}</dt>
            <dd class="target">{field.word(calculated.get(key)?)}</dd>
            <dd>{steps.map(|step| view! { <p>{step.sentence.clone()}</p> }).collect_view()}</dd>
        </div>
    };
    Some(shown.into_any())
}
