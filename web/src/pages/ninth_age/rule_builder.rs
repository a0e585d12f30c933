//! The dialog in which a player makes a rule that the library lacks.

use leptos::prelude::*;
use oddsmith::internal::ninth_age::{EffectType, Phase};
use serde_json::{Value, json};

use super::rules::worded;
use crate::controls::{
    control, dialog, fields, fold, primary_button, problem, select, switcher, tick_box,
};
use crate::reactive::{live, on_change};
use crate::state::Place;

/// The rule that the builder starts on.
pub(super) fn fresh() -> Value {
    json!({"name": "My rule", "targetPhases": ["hit"], "effect": effect_of(EffectType::Modifier)})
}

/// Edits the rule at the place that `editing` holds. The results follow each change.
pub(super) fn builder(editing: RwSignal<Option<Place>>) -> AnyView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(editing.get().is_some()));
    dialog("Custom rule", open, move || {
        let form = |rule: Place| {
            view! {
                {control(rule.at("name"))}
                {effect(rule.at("effect"))}
                {phases(rule.at("targetPhases"))}
                {fold("When it acts", false, Signal::default(), fields(rule, &["when", "side", "save", "condition"]))}
                <p class="note" aria-live="polite">{live(move || rule.given().map(|rule| worded(&rule).1))}</p>
                {primary_button("check", "Done", move || open.set(false))}
            }
        };
        editing.get().map(form).into_any()
    })
}

fn effect_of(sort: EffectType) -> Value {
    match sort {
        EffectType::Reroll => json!({"type": "reroll", "reroll": "1s"}),
        EffectType::Modifier => {
            json!({"type": "modifier", "modifier": {"operation": "add", "value": -1}})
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
    let limited = Memo::new(move |_| restriction.given().is_some());
    let limit = move |on: bool| {
        restriction.set(if on { json!({"type": "max", "value": 3}) } else { Value::Null });
    };
    view! {
        <div class="fields">
            {select(place.at("operation"))}
            {control(place.at("value"))}
            {select(place.at("stat"))}
            <div class="flag">{tick_box("With a limit", limited.into(), Callback::new(limit))}</div>
        </div>
        {live(move || limited.get().then(|| (untrack(|| control(restriction)), problem(restriction))))}
    }
    .into_any()
}

fn phases(list: Place) -> AnyView {
    let chosen = move || -> Vec<Phase> {
        list.get()
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|entry| Phase::named(entry.as_str()?))
            .collect()
    };
    let phase = move |&phase: &Phase| {
        let set = move |on: bool| {
            let now = untrack(chosen);
            let kept = Phase::ALL
                .iter()
                .filter(|&&other| if other == phase { on } else { now.contains(&other) });
            list.set(kept.map(|phase| phase.value()).collect());
        };
        tick_box(
            phase.label(),
            Signal::derive(move || chosen().contains(&phase)),
            Callback::new(set),
        )
    };
    view! {
        <div role="group" aria-label="Rolls">
            <h3>"Rolls it acts on"</h3>
            <div class="fields">{Phase::ALL.iter().map(phase).collect_view()}</div>
            {problem(list)}
        </div>
    }
    .into_any()
}
