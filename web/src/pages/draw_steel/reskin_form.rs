//! The reskin section: names, swaps, movement and the image.

use leptos::prelude::*;
use oddsmith::internal::core::Choice;
use oddsmith::internal::draw_steel::{Condition, DamageType, Movement, Names, Reskinned, Skin};
use serde_json::{Map, Value};

use super::level_form::apply_button;
use super::workshop::Workshop;
use crate::controls::{
    button, disclosure, entry_box, fold, icon_button, menu, problem, text_field, tick_box,
};
use crate::reactive::{live, on_change};
use crate::state::Place;

pub(super) fn card(shop: Workshop) -> AnyView {
    let reskin = shop.changes.at("reskin");
    let outcome = shop.made(|monster| monster.reskin.clone());
    let skin = Memo::new(move |_| {
        outcome.with(|outcome| outcome.as_ref().map(|Reskinned { skin, .. }| skin.clone()))
    });
    let is_batch = Memo::new(move |_| shop.is_batch());
    let sections = move || {
        let (skin, single) = (skin.get()?, !is_batch.get());
        Some(untrack(|| {
            (
                single.then(|| names(reskin, &skin, outcome)),
                terms(
                    reskin.at("damageTypes"),
                    DamageType::CHOICES,
                    single.then(|| skin.damage_types.iter().map(|&one| one as usize).collect()),
                ),
                terms(
                    reskin.at("conditions"),
                    Condition::CHOICES,
                    single.then(|| skin.conditions.iter().map(|&one| one as usize).collect()),
                ),
                words(reskin.at("words")),
                single.then(|| abilities(reskin.at("abilities"), &skin.abilities)),
                movement(reskin, &skin),
                skin.image.clone().map(|image| {
                    section(reskin.at("image"), text_field(reskin.at("image"), image.into()))
                }),
            )
        }))
    };
    disclosure(
        "Reskin",
        RwSignal::new(true),
        (
            sections,
            live(move || {
                apply_button(
                    shop,
                    if is_batch.get() {
                        "Download all the new monsters"
                    } else {
                        "Download new monster"
                    },
                )
            }),
        ),
    )
}

/// A folded group that says what it changes.
fn section(place: Place, body: impl IntoView + 'static) -> AnyView {
    let gist = Signal::derive(move || match place.get() {
        Value::Object(pairs) => pairs
            .iter()
            .map(|(old, new)| format!("{old} → {}", new.as_str().unwrap_or_default()))
            .collect::<Vec<_>>()
            .join(", "),
        Value::Array(items) => {
            items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", ")
        }
        other => other.as_str().unwrap_or_default().to_owned(),
    });
    fold(place.field().label, false, gist, (body.into_any(), problem(place)))
}

fn names(reskin: Place, skin: &Skin, outcome: Memo<Option<Reskinned>>) -> AnyView {
    let field = move |key: &str, used: fn(&Names) -> Option<String>| {
        text_field(
            reskin.at(key),
            Signal::derive(move || {
                outcome
                    .with(|outcome| used(&outcome.as_ref()?.names))
                    .unwrap_or_else(|| "None".to_owned())
            }),
        )
    };
    let gist = Signal::derive(move || {
        let swaps = |Reskinned { names, .. }| {
            let kin =
                names.old_family.zip(names.family).map(|(old, new)| format!("{old} → {new}, "));
            format!("{}{} → {}", kin.unwrap_or_default(), names.old_short_name, names.short_name)
        };
        outcome.get().map(swaps).filter(|_| reskin.at("name").is_given()).unwrap_or_default()
    });
    // "Angry Pirate" has no family in it, and only the game master can tell.
    let guess = move || {
        let Names { old_family, family, .. } = outcome.get()?.names;
        let (old, new) = old_family.zip(family).filter(|(old, new)| old != new)?;
        let text = format!(
            "Its kin change too: “each {old}” becomes “each {new}”. If that is wrong, set the family below."
        );
        (!reskin.at("family").is_given()).then(|| view! { <p class="hint">{text}</p> })
    };
    let short = view! {
        <div class="fields pair narrow">
            {field("oldShortName", |names| Some(names.old_short_name.clone()))}
            {field("shortName", |names| Some(names.short_name.clone()))}
            {field("oldFamily", |names| names.old_family.clone())}
            {field("family", |names| names.family.clone())}
        </div>
    };
    (view! { <div class="fields pair">{text_field(reskin.at("name"), skin.name.clone().into())}</div> }, live(guess), fold("Short name and family", false, gist, short)).into_any()
}

/// Sets or drops one swap. Keys are the user's words, which a path could not hold.
fn swap(pairs: Place, old: &str, new: Option<&str>) {
    let mut all = untrack(|| pairs.get()).as_object().cloned().unwrap_or_default();
    match new {
        Some(new) => all.insert(old.to_owned(), new.into()),
        None => all.shift_remove(old),
    };
    pairs.set(all.into());
}

/// A menu for each damage type or condition that the monster has, or for all of them in a batch.
fn terms(pairs: Place, choices: &'static [Choice], held: Option<Vec<usize>>) -> AnyView {
    let held = held.unwrap_or_else(|| (0..choices.len()).collect());
    let one = move |&old: &usize| {
        let label = |(index, choice): (usize, &Choice)| {
            if index == old { "Unchanged" } else { choice.label }.to_owned()
        };
        let picked = Signal::derive(move || {
            Choice::position(choices, &pairs.get()[choices[old].value]).or(Some(old))
        });
        let pick = move |new: usize| {
            swap(pairs, choices[old].value, (new != old).then_some(choices[new].value));
        };
        menu(
            &format!("{} becomes", choices[old].label),
            choices.iter().enumerate().map(label).collect(),
            picked,
            Callback::new(pick),
        )
    };
    let none = held.is_empty().then(|| view! { <p class="hint">"This monster has none."</p> });
    section(pairs, view! { <div class="fields">{held.iter().map(one).collect_view()}</div>{none} })
}

fn input(
    label: String,
    placeholder: &str,
    text: String,
    typed: impl Fn(String) + 'static,
) -> AnyView {
    view! { <input type="text" autocomplete="off" aria-label=label placeholder=placeholder.to_owned() prop:value=text on:input=move |event| typed(event_target_value(&event)) /> }.into_any()
}

fn abilities(pairs: Place, names: &[String]) -> AnyView {
    let one = |old: &String| {
        let (key, now) = (old.clone(), pairs.get()[old].as_str().unwrap_or_default().to_owned());
        input(format!("New name of {old}"), old, now, move |new| {
            swap(pairs, &key, Some(new.as_str()).filter(|new| !new.trim().is_empty()));
        })
    };
    section(pairs, view! { <div class="stacked">{names.iter().map(one).collect_view()}</div> })
}

/// Rows of an old word and a new one. A row counts once both are typed.
fn words(pairs: Place) -> AnyView {
    let pair =
        |(old, new): (&String, &Value)| [old.clone(), new.as_str().unwrap_or_default().to_owned()];
    let rows =
        RwSignal::new(pairs.get().as_object().into_iter().flatten().map(pair).collect::<Vec<_>>());
    let complete = |rows: &Vec<[String; 2]>| -> Map<String, Value> {
        rows.iter()
            .filter(|row| row.iter().all(|word| !word.trim().is_empty()))
            .map(|[old, new]| (old.clone(), new.as_str().into()))
            .collect()
    };
    on_change(move || rows.with(complete).into(), move |all| pairs.set(all.clone()));
    let count = Memo::new(move |_| rows.with(Vec::len));
    let row = move |index: usize| {
        let half = |side: usize, name: &str| {
            input(
                format!("{name} {}", index + 1),
                name,
                rows.get_untracked()[index][side].clone(),
                move |word| rows.update(|rows| rows[index][side] = word),
            )
        };
        view! { <div class="row">{half(0, "Old word")}{half(1, "New word")}{icon_button("close", format!("Remove word {}", index + 1), move || rows.update(|rows| _ = rows.remove(index)))}</div> }
    };
    let add = button("plus", "Add a word swap", move || {
        rows.update(|rows| rows.push(Default::default()));
    });
    section(
        pairs,
        view! { <div class="stacked">{live(move || (0..count.get()).map(row).collect_view())}</div><div class="actions">{add}</div> },
    )
}

fn movement(reskin: Place, skin: &Skin) -> AnyView {
    let (list, hover) = (reskin.at("movement"), reskin.at("hover"));
    let (before, hovered): (Vec<Value>, _) =
        (skin.movement.iter().map(|way| way.value().into()).collect(), skin.hover);
    let one = |way: &Movement| entry_box(way.label(), list, way.value().into(), before.clone());
    let hovers = tick_box(
        "Hover",
        Signal::derive(move || hover.get().as_bool().unwrap_or(hovered)),
        Callback::new(move |on: bool| hover.set(on.into())),
    );
    section(
        list,
        view! { <div class="fields">{Movement::ALL.iter().map(one).collect_view()}{hovers}</div> },
    )
}
