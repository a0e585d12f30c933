//! One imported unit: its options to tick, its stats to type in, and what could not be used.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::armies::ConfigureUnit;
use oddsmith::internal::core::{Record, path, words};
use oddsmith::internal::ninth_age::UnitProfile;
use oddsmith::internal::ninth_age::import::{ImportedUnit, MenuItem, Ticks};

use super::import::{Target, Use};
use super::unit::{DEFENSIVE, OFFENSIVE, preset_of, stat_line};
use crate::controls::{button, control, paired, primary_button, tick_box};
use crate::engine::{Engine, Query};
use crate::reactive::live;
use crate::state::{Draft, notice, presets};

pub(super) fn unit_sheet(imported: ImportedUnit, uses: Use, back: impl Fn() + 'static) -> AnyView {
    let (name, edition, missing) =
        (imported.name.clone(), imported.ruleset, imported.missing.clone());
    // What the player types: the number of models, and any stats that the file lacks.
    let typed = Draft::new(UnitProfile::LAYOUT, imported.profile.clone());
    let ticked = RwSignal::new(
        imported.menu.as_ref().map(|menu| menu.ticks.options.clone()).unwrap_or_default(),
    );
    let template = imported.template.clone();
    let models = Memo::new(move |_| typed.at("models").get().as_u64().map(|models| models as u32));
    let query = Query::new(Engine::Files, move || {
        Some(ConfigureUnit {
            template: template.clone()?,
            ticks: Ticks { models: models.get(), options: ticked.get() },
        })
    });
    let (range, first_width) = (imported.menu.as_ref(), typed.at("width").get());
    let sized = range.filter(|menu| menu.max_models > menu.min_models).map(|menu| {
        view! { {paired(typed.at(""), &["models", "width"])}<p class="hint">{format!("{} to {} models", menu.min_models, menu.max_models)}</p> }
    });
    let unit = Memo::new(move |_| query.reply.get().unwrap_or_else(|| imported.clone()));
    let profile = Signal::derive(move || {
        let ImportedUnit { mut profile, missing, .. } = unit.get();
        for at in missing {
            _ = path::set(&mut profile, &at, typed.at(&at).get());
        }
        // Until the player sets it, the width follows the options, as a mount may change the height.
        let width = typed.at("width").get();
        if width != first_width {
            _ = path::set(&mut profile, "width", width);
        }
        profile
    });
    // A stat that is still blank is not yet a mistake.
    Effect::new(move || {
        let faults =
            profile.with(UnitProfile::from_draft).err().map(|error| error.faults().to_vec());
        let wrong = faults.into_iter().flatten().filter(|fault| typed.at(&fault.path).get() != "");
        let wrong = Error::gather(wrong.map(|fault| Error::at(fault.path, fault.problem)));
        typed.error.set(query.error.get().or(wrong.err()));
    });
    let stats = (!missing.is_empty()).then(|| {
        view! {
            <p class="note">"This file has no stats for these. Type them in once and save the unit as a preset: later lists will find it by name. A mount is added on the unit's card, under Mounts and crew."</p>
            <div class="fields">{missing.iter().map(|at| control(typed.at(at))).collect_view()}</div>
        }
    });
    let options = move || {
        unit.with(|unit| {
            unit.menu.as_ref().map(|menu| option_list(&menu.options, &menu.ticks, ticked))
        })
    };
    let take = move |target: Target| {
        let put = target.unit?;
        let verb = if target.army.is_some() { "Add to" } else { "Use for" };
        Some(primary_button("check", format!("{verb} {}", target.name), move || {
            uses.adopt(edition);
            put.run(profile.get_untracked());
            notice::say(format!("{} now has this unit.", target.name));
        }))
    };
    let title = name.clone();
    let save = move || {
        uses.adopt(edition);
        presets::save(preset_of(&name, &profile.get_untracked()));
    };
    view! {
        <div class="actions">{button("back", "All units", back)}</div>
        <div class="unit-head" aria-live="polite" aria-busy=move || query.busy.get().to_string()>
            <h3>{title}</h3>
            <b>{live(move || unit.with(|unit| format!("{} points", points(unit.points))))}</b>
            <p>{live(move || [&OFFENSIVE[..], &DEFENSIVE].map(|keys| stat_line(&profile.get(), keys)).join(" · "))}</p>
        </div>
        {sized}
        {stats}
        {live(options)}
        {live(move || unit.with(remarks))}
        <div class="actions sticky">{uses.targets.map(take)}{button("bookmark", "Save as preset", save)}</div>
    }
    .into_any()
}

/// `ticks` is what the engine made of the last change, and the next change starts from it.
fn option_list(items: &[MenuItem], ticks: &Ticks, ticked: RwSignal<Vec<usize>>) -> AnyView {
    let item = |item: &MenuItem| {
        let inner = (item.id.is_none() || item.taken > 0)
            .then(|| option_list(&item.options, ticks, ticked));
        let Some(id) = item.id else {
            return view! { <li><h4>{item.name.clone()}</h4>{inner}</li> }.into_any();
        };
        let now = ticks.options.clone();
        let set = move |on: bool| {
            ticked.set(
                now.iter().copied().filter(|&other| other != id).chain(on.then_some(id)).collect(),
            );
        };
        let cost = (item.points != 0.0).then(|| view! { <small>{format!("{}{}", if item.points > 0.0 { "+" } else { "" }, points(item.points))}</small> });
        let fixed = item.max == Some(0) || (item.min > 0 && item.taken > 0);
        view! { <li><fieldset disabled=fixed>{tick_box(item.name.clone(), Signal::stored(item.taken > 0), Callback::new(set))}{cost}</fieldset>{inner}</li> }.into_any()
    };
    view! { <ul class="options">{items.iter().map(item).collect_view()}</ul> }.into_any()
}

/// Points, with a decimal place only where there is a half.
pub(super) fn points(points: f64) -> String {
    words::decimal(points, usize::from(points.fract() != 0.0))
}

fn remarks(unit: &ImportedUnit) -> AnyView {
    let unused =
        (!unit.unused.is_empty()).then(|| format!("Not used: {}.", unit.unused.join("; ")));
    unused
        .into_iter()
        .chain(unit.notes.iter().cloned())
        .map(|text| view! { <p class="note">{text}</p> })
        .collect_view()
        .into_any()
}
