//! The dialog in which a player makes a rule that the library lacks.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::{EffectType, Phase};
use serde_json::{Value, json};

use super::rules::worded;
use crate::controls::{
    control, dialog, entry_box, fields, fold, optional, primary_button, problem, select, switcher,
};
use crate::reactive::{live, on_change};
use crate::state::Place;

/// The rule that the builder starts on.
pub(super) fn fresh() -> Value {
    json!({"name": "My rule", "targetPhases": ["hit"], "effect": effect_of(EffectType::Modifier)})
}

/// The rule that is being edited.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    pub rule: Place,
    /// A new rule stays only if the player presses Done.
    pub is_new: bool,
}

/// Edits the rule that `editing` holds. The results follow each change.
pub(super) fn builder(editing: RwSignal<Option<Edit>>) -> AnyView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(editing.get().is_some()));
    let closed = move |open: &Value| {
        if let Some(Edit { rule, is_new }) = editing.get_untracked().filter(|_| open == false) {
            editing.set(None);
            if is_new {
                rule.remove();
            }
        }
    };
    on_change(move || open.get().into(), closed);
    dialog("Custom rule", open, move || {
        let form = |Edit { rule, .. }| {
            view! {
                {control(rule.at("name"))}
                {effect(rule.at("effect"))}
                {phases(rule.at("targetPhases"))}
                {fold("When it acts", false, Signal::default(), fields(rule, &["when", "side", "save", "condition"]))}
                <p class="note" aria-live="polite">{live(move || rule.given().map(|rule| worded(&rule).1))}</p>
                <div class="actions sticky">{primary_button("check", "Done", move || editing.set(None))}</div>
            }
        };
        editing.get().map(form).into_any()
    })
}

fn effect_of(sort: EffectType) -> Value {
    match sort {
        EffectType::Reroll => json!({"type": "reroll", "reroll": "1s"}),
        EffectType::Modifier => {
            json!({"type": "modifier", "modifier": {"operation": "add", "value": -1, "stat": "roll"}})
        }
        EffectType::Special => json!({"type": "special", "special": {"ability": "poison"}}),
    }
}

fn effect(place: Place) -> AnyView {
    let now = EffectType::named(&place.at("type").text_or("")).unwrap_or_default();
    let sort = RwSignal::new(now as usize);
    // An effect holds only the member that its type names.
    on_change(
        move || sort.get().into(),
        move |_| place.set(effect_of(EffectType::ALL[sort.get()])),
    );
    let labels: Vec<_> = EffectType::ALL.iter().map(|sort| sort.label()).collect();
    let particulars = move || {
        let sort = EffectType::ALL[sort.get()];
        untrack(|| match sort {
            EffectType::Reroll => fields(place, &["reroll"]),
            EffectType::Modifier => modifier(place.at("modifier")),
            EffectType::Special => fields(place.at("special"), &["ability"]),
        })
    };
    (switcher("Effect", &labels, sort), particulars).into_any()
}

fn modifier(place: Place) -> AnyView {
    let restriction = place.at("restriction");
    let limit = move || (control(restriction), problem(restriction)).into_any();
    view! {
        <div class="fields">
            {select(place.at("operation"))}
            {control(place.at("value"))}
            {select(place.at("stat"))}
        </div>
        <p class="hint">"A roll changes by its target number, so what the book calls “+1 to hit” is Add −1."</p>
        {optional("With a limit", restriction, || json!({"type": "max", "value": 3}), limit)}
    }
    .into_any()
}

fn phases(list: Place) -> AnyView {
    let phase = |phase: &Phase| entry_box(phase.label(), list, phase.value().into(), Vec::new());
    view! {
        <div role="group" aria-label="Rolls">
            <h3>"Rolls it acts on"</h3>
            <div class="fields">{Phase::ALL.iter().map(phase).collect_view()}</div>
            {problem(list)}
        </div>
    }
    .into_any()
}
