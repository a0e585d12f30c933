//! Fits an encounter to its party: the levels that give the wanted difficulty, and the new files.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::core::{Record, path};
use oddsmith::internal::draw_steel::monsters::ReworkedMonster;
use oddsmith::internal::draw_steel::{Fit, Foes, Role};
use oddsmith::internal::encounters::{EntryFile, FitEncounter, FittedEncounter};
use oddsmith::internal::monsters::ReworkedFile;
use serde_json::{Value, json};

use super::budget::budget_bar;
use super::encounter::file_of;
use super::shelf::{self, Loaded};
use crate::browser::storage;
use crate::controls::{button, fold, lazy_card, menu, paired, primary_button, tick_box};
use crate::engine::{Engine, Query};
use crate::reactive::{live, on_change, when};
use crate::results;
use crate::state::{Calculator, Draft, Place, address};

const GOAL_KEY: &str = "encounter.goal";

/// What the game master says of one entry.
#[derive(Clone, Copy, Default, PartialEq)]
struct Wish {
    keep_level: bool,
    /// For a file that names no role.
    role: Option<Role>,
}

pub(super) fn card(encounter: Calculator, files: RwSignal<Vec<Loaded>>) -> AnyView {
    lazy_card("Fit this encounter to my party", "", move || {
        let monsters = encounter.at("monsters");
        let goal = RwSignal::new(storage::document(GOAL_KEY).unwrap_or_else(|| json!({})));
        on_change(move || goal.get(), |goal| storage::remember(GOAL_KEY, &goal.to_string()));
        let accept_all = RwSignal::new(false);
        let count = Memo::new(move |_| monsters.len());
        let wishes = Memo::new(move |_| {
            (0..count.get()).map(|_| ArcRwSignal::new(Wish::default())).collect::<Vec<_>>()
        });
        let query = Query::new(Engine::DrawSteel, move || {
            let wishes: Vec<_> = wishes.get().iter().map(Get::get).collect();
            Some(FitEncounter {
                accept_all: accept_all.get(),
                ..files
                    .with(|files| request(&encounter.draft.value.get(), goal.get(), files, &wishes))
            })
        });
        let draft = Draft { value: goal, layout: Fit::LAYOUT, error: query.error };
        let each = move || {
            wishes
                .get()
                .into_iter()
                .enumerate()
                .map(|(index, wish)| wish_row(monsters.at(index), index, wish.into(), files))
                .collect_view()
        };
        let accept = move || {
            let set = Callback::new(move |on| accept_all.set(on));
            tick_box("Accept suggested numbers in ability text", accept_all.into(), set)
        };
        let outcome = move || {
            match query.error.get() {
            Some(error) => error.faults().iter().map(|fault| view! { <p class="problem">{format!("{}: {}", draft.label(&fault.path), fault.problem)}</p> }).collect_view().into_any(),
            None => query.reply.get().map(|fitted| outcome(fitted, monsters, files)).into_any(),
        }
        };
        view! {
            {paired(draft.at(""), &["difficulty", "highestLevel", "advisedLevels"])}
            {fold("Options", false, Signal::default(), each)}
            {when(move || !files.with(Vec::is_empty), accept)}
            <div class="fitted" aria-live="polite" aria-busy=move || query.busy.get().to_string()>{live(outcome)}</div>
        }
        .into_any()
    })
}

fn request(encounter: &Value, mut fit: Value, loaded: &[Loaded], wishes: &[Wish]) -> FitEncounter {
    for key in ["heroes", "heroLevel", "victories", "monsters"] {
        _ = path::set(&mut fit, key, encounter[key].clone());
    }
    let mut files = Vec::new();
    for (entry, wish) in wishes.iter().enumerate() {
        _ = path::set(&mut fit, &format!("monsters.{entry}.keepLevel"), wish.keep_level.into());
        let file = file_of(&encounter["monsters"][entry], loaded);
        // Without a level of its own, an entry would take its file's.
        if let Ok(foes) = Foes::from_draft(&encounter["monsters"][entry]) {
            _ = path::set(&mut fit, &format!("monsters.{entry}.level"), foes.level.get().into());
        }
        files.extend(file.map(|file| EntryFile {
            entry,
            file: file.file.clone(),
            role: wish.role,
        }));
    }
    FitEncounter { encounter: fit, files, accept_all: false }
}

fn wish_row(
    entry: Place,
    index: usize,
    wish: RwSignal<Wish>,
    files: RwSignal<Vec<Loaded>>,
) -> AnyView {
    let name = entry.at("name").text_or(&format!("Monster {}", index + 1));
    let keep = tick_box(
        format!("Keep the level of {name}"),
        Signal::derive(move || wish.get().keep_level),
        Callback::new(move |on| wish.update(|wish| wish.keep_level = on)),
    );
    let lacks_role = files.with(|files| {
        file_of(&entry.get(), files).is_some_and(|file| {
            file.inspected.monsters.iter().any(|monster| monster.role.is_none())
        })
    });
    let role = lacks_role.then(|| {
        let picked = Signal::derive(move || wish.get().role.map(|role| role as usize));
        let pick = move |index: usize| wish.update(|wish| wish.role = Some(Role::ALL[index]));
        menu(
            &format!("Role of {name}"),
            Role::ALL.iter().map(|role| role.label().to_owned()).collect(),
            picked,
            Callback::new(pick),
        )
    });
    (keep, role).into_any()
}

fn outcome(fitted: FittedEncounter, monsters: Place, files: RwSignal<Vec<Loaded>>) -> AnyView {
    let FittedEncounter { report, explanation, files: made } = fitted;
    let review = review_notes(&made);
    let made = StoredValue::new(made);
    let actions = report.fitted.map(|fitted| {
        let bar = budget_bar(&fitted.after);
        let moved = fitted.change > 0;
        let adopt = move || {
            address::checkpoint();
            for (index, (level, ev)) in fitted.levels.iter().zip(&fitted.evs).enumerate() {
                let entry = monsters.at(index);
                entry.at("level").set(level.get().into());
                entry.at("ev").set(untrack(|| entry.at("ev").given()).map(|_| *ev).into());
            }
            let new = made.get_value().into_iter().map(|file| Upload::from_text(file.file_name, file.text)).collect();
            shelf::inspect(new, move |(loaded, _)| _ = files.try_update(|all| all.extend(loaded)));
        };
        let download = made.with_value(|made| !made.is_empty()).then(|| button("download", "Download the re-levelled files", move || made.with_value(|made| shelf::download(made))));
        view! { {bar}<div class="actions">{moved.then(|| primary_button("check", "Use these levels", adopt))}{download}</div> }
    });
    view! {
        <p class="verdict">{explanation.headline}</p>
        {explanation.blocks.into_iter().map(results::plain).collect_view()}
        {results::notes(&explanation.notes)}
        {actions}
        {review}
    }
    .into_any()
}

/// What the re-levels leave for the game master.
fn review_notes(made: &[ReworkedFile]) -> AnyView {
    let of_one = |monster: &ReworkedMonster| {
        let notes = monster.relevel.as_ref()?.notes.iter().map(|note| note.note.clone());
        let notes: Vec<_> = notes.collect();
        (!notes.is_empty()).then(|| view! { <h3 class="subhead">{format!("To check in {}", monster.name)}</h3>{results::notes(&notes)} })
    };
    made.iter().flat_map(|file| &file.reworked.monsters).map(of_one).collect_view().into_any()
}
