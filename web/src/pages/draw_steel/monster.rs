//! Re-levels and reskins monster files.
//!
//! A file is too large for a link, so the address holds its numbers as a `draw-steel/stats`
//! scenario. On the device that has the file, that reopens the file; elsewhere, the typed stats.

use leptos::prelude::*;
use oddsmith::internal::core::{Explanation, Job, Record, json, path, words};
use oddsmith::internal::draw_steel::monsters::Changes;
use oddsmith::internal::draw_steel::{Organization, Role, Stats};
use oddsmith::internal::monsters::{InspectedMonster, ReworkMonster, ReworkedFile};
use oddsmith::internal::{Upload, stored};
use serde_json::{Value, json};

use super::shelf::{self, Loaded};
use super::{changes, level_form, odds, reskin_form, stat_block, typed};
use crate::browser::storage;
use crate::controls::{Side, button, card, drop_zone, dropdown, file_button, fold, paste_box};
use crate::engine::{Engine, Query};
use crate::later::later;
use crate::pages::frame::Frame;
use crate::pages::{Game, Page, View};
use crate::reactive::{live, on_change};
use crate::share::summary;
use crate::state::Draft;
use crate::state::address::{self, Visit};

pub(crate) const PAGE: Page = Page {
    mode: "draw-steel",
    game: Game::DrawSteel,
    label: "Monster",
    title: "Monster",
    lede: "Re-level and reskin a monster, and get it back in its own format.",
    view: later!(draw_steel, view: View),
};

const FILES_KEY: &str = "monster.files";
const CHANGES_KEY: &str = "monster.changes";
/// Which monster the address stood for when the files were last on show.
const SHOWN_KEY: &str = "monster.shown";

/// The fields that a level change and a stats scenario share.
const SHARED: [&str; 5] = ["level", "role", "organization", "method", "extraStamina"];

const EXAMPLE: &str = include_str!("../../../../examples/monsters/cinder-hound.json");

/// The files, the changes to make, and what they make of the file on show.
#[derive(Clone, Copy)]
pub(super) struct Workshop {
    pub files: RwSignal<Vec<Loaded>>,
    pub refused: RwSignal<Vec<String>>,
    pub changes: Draft,
    pub result: Query<ReworkedFile>,
    /// Which file, and which monster of it, is on show.
    pub file: RwSignal<usize>,
    pub member: RwSignal<usize>,
}

fn view(visit: &Visit) -> AnyView {
    match &visit.document {
        Some(document) if storage::get(SHOWN_KEY) != Some(identity(document)) => typed::view(visit),
        _ => workshop(visit),
    }
}

fn identity(scenario: &Value) -> String {
    json!([scenario["name"], scenario["from"]]).to_string()
}

/// Leaves the typed stats for the files.
pub(super) fn back_to_files() {
    address::start_afresh(&PAGE);
}

/// Opens the page on these files.
pub(super) fn open_files(files: &[Upload]) {
    storage::remember_if_small(FILES_KEY, &serde_json::to_string(files).unwrap_or_default());
    storage::remember(CHANGES_KEY, "");
    back_to_files();
}

fn workshop(visit: &Visit) -> AnyView {
    let shop = Workshop::resume(visit.document.as_ref());
    let document = Memo::new(move |_| stored(&shop.scenario().unwrap_or_default(), Stats::LAYOUT));
    on_change(move || document.get(), |shown| storage::remember(SHOWN_KEY, &identity(shown)));
    let frame = Frame {
        document,
        explanation: Memo::new(move |_| shop.explanation()),
        draft: Signal::stored(shop.changes),
        busy: Signal::derive(move || {
            shop.result.busy.get()
                || (shop.files.with(Vec::is_empty) && shop.refused.with(Vec::is_empty))
        }),
        setup: Signal::derive(move || summary::setup(Changes::LAYOUT, &shop.changes.value.get())),
        reset: Callback::new(move |()| shop.load(vec![example()], None)),
    };
    let inputs = (shop.source_card(document), level_form::card(shop), reskin_form::card(shop));
    let outputs = (changes::cards(shop), odds::card(shop), stat_block::cards(shop));
    frame.show(visit, inputs, outputs)
}

fn example() -> Upload {
    Upload::from_text("cinder-hound.json", EXAMPLE)
}

impl Workshop {
    /// The kept files and changes. A level that the address holds overrules the kept one.
    fn resume(linked: Option<&Value>) -> Self {
        let (files, file) = (RwSignal::new(Vec::<Loaded>::new()), RwSignal::new(0));
        let value = RwSignal::new(json!({}));
        let result = Query::new(Engine::DrawSteel, move || {
            let file = files.with(|all| all.get(file.get()).map(|one| one.file.clone()))?;
            Some(ReworkMonster { file, changes: value.get() })
        });
        let changes = Draft { value, layout: Changes::LAYOUT, error: result.error };
        let shop = Self {
            files,
            refused: RwSignal::default(),
            changes,
            result,
            file,
            member: RwSignal::new(0),
        };
        let mut kept_changes = storage::get(CHANGES_KEY).and_then(|kept| json::parse(&kept).ok());
        if let Some((relevel, linked)) =
            kept_changes.as_mut().and_then(|kept| path::get_mut(kept, "relevel")).zip(linked)
        {
            for key in SHARED.into_iter().filter(|&key| !linked[key].is_null()) {
                _ = path::set(relevel, key, linked[key].clone());
            }
        }
        match shelf::kept(FILES_KEY) {
            kept if kept.is_empty() => shop
                .load(vec![example()], kept_changes.filter(|_| storage::get(FILES_KEY).is_none())),
            kept => shop.load(kept, kept_changes),
        }
        on_change(
            move || value.get(),
            |changes| storage::remember(CHANGES_KEY, &changes.to_string()),
        );
        shop
    }

    /// Puts these files in place of the others, unless none of them holds a monster.
    fn load(self, files: Vec<Upload>, changes: Option<Value>) {
        shelf::inspect(files, move |(loaded, refused)| {
            if self.refused.try_set(refused).is_none() && !loaded.is_empty() {
                shelf::keep(FILES_KEY, &loaded);
                self.changes.value.set(changes.unwrap_or_else(|| first_changes(&loaded)));
                self.result.reply.set(None);
                self.file.set(0);
                self.member.set(0);
                self.files.set(loaded);
            }
        });
    }

    /// The monster on show, as its file has it.
    pub(super) fn original(self) -> Option<InspectedMonster> {
        self.files.with(|all| {
            all.get(self.file.get())?.inspected.monsters.get(self.member.get()).cloned()
        })
    }

    /// Whether the changes go to more than one monster.
    pub(super) fn is_batch(self) -> bool {
        self.files.with(|all| is_batch(all))
    }

    fn scenario(self) -> Option<Value> {
        let monster = self.original()?;
        let mut scenario = json!({"kind": Stats::KIND, "name": monster.name, "level": monster.level, "role": monster.role, "organization": monster.organization});
        for key in SHARED {
            if let Some(value) = self.changes.at("relevel").at(key).given() {
                scenario[key] = value;
            }
        }
        let (signature, scores) = (
            monster.signature.as_ref(),
            monster.characteristics.into_iter().collect::<Option<Vec<_>>>(),
        );
        scenario["strike"] = signature.map(|signature| signature.strike).into();
        scenario["targets"] = signature
            .filter(|signature| signature.strike)
            .and_then(|signature| signature.targets)
            .into();
        scenario["from"] = json!({
            "level": monster.level, "role": monster.role, "organization": monster.organization,
            "ev": monster.ev, "stamina": monster.stamina, "freeStrike": monster.free_strike,
            "characteristics": scores, "damage": signature.and_then(|signature| signature.damage),
        });
        Some(scenario)
    }

    fn explanation(self) -> Explanation {
        let worded = |made: &ReworkedFile| {
            let monster = made.reworked.monsters.get(self.member.get())?;
            Some(match &monster.relevel {
                Some(relevel) => changes::explanation(&monster.name, &relevel.preview),
                None => Explanation {
                    headline: format!("{} keeps its numbers.", monster.name),
                    ..Explanation::default()
                },
            })
        };
        self.result.part(worded).unwrap_or_default()
    }

    fn source_card(self, document: Memo<Value>) -> AnyView {
        let take = Callback::new(move |files| self.load(files, None));
        let names = |names: Vec<String>, label, picked| {
            (names.len() > 1).then(|| dropdown(label, names, picked))
        };
        let files = move || {
            names(
                self.files.with(|all| all.iter().map(|one| one.inspected.name.clone()).collect()),
                "File on show",
                self.file,
            )
        };
        let members = move || {
            let of_file = |all: &Vec<Loaded>| {
                all.get(self.file.get()).map(|one| {
                    one.inspected.monsters.iter().map(|monster| monster.name.clone()).collect()
                })
            };
            names(self.files.with(of_file).unwrap_or_default(), "Monster on show", self.member)
        };
        on_change(move || self.file.get().into(), move |_| self.member.set(0));
        let to_typed = move || {
            storage::remember(SHOWN_KEY, "");
            address::go(&PAGE, Some(document.get_untracked()));
        };
        let body = view! {
            <p class="monster-name">{live(move || self.original().map(|monster| (view! { <b>{monster.name.clone()}</b> }, " ", view! { <small>{rank(&monster)}</small> })))}</p>
            <div class="choices">{live(files)}{live(members)}</div>
            {shelf::refusals(self.refused)}
            <p class="hint">"Drop or pick one file or many: Foundry actors, Forge Steel monsters and groups, or Steel Compendium JSON and Markdown. Your files are never changed."</p>
            <div class="actions">{file_button("Pick files", take)}{button("pencil", "Type stats instead", to_typed)}</div>
            {fold("Paste a monster", false, Signal::default(), paste_box("The text of a monster file", "Read monster", take))}
            {drop_zone("Drop monster files", take)}
        };
        card(
            Side::First,
            "Monster",
            button("dice", "Example", move || self.load(vec![example()], None)),
            body,
        )
    }
}

fn is_batch(files: &[Loaded]) -> bool {
    files.iter().map(|one| one.inspected.monsters.len()).sum::<usize>() > 1
}

/// One monster starts on its own role and organization. The example also starts a few levels up.
fn first_changes(files: &[Loaded]) -> Value {
    let relevel = match files.first().and_then(|one| Some((one, one.inspected.monsters.first()?))) {
        Some((one, monster)) if !is_batch(files) => {
            let raise = if one.file == example() { 3 } else { 0 };
            let level = monster.level.map(|level| level.get() + raise);
            monster.missing_data.is_none().then(|| json!({"level": level, "role": monster.role, "organization": monster.organization}))
        }
        _ => Some(json!({})),
    };
    // An empty reskin changes nothing, and reports what there is to swap.
    json!({"relevel": relevel, "reskin": {}})
}

fn rank(monster: &InspectedMonster) -> String {
    let organization = monster.organization.map(Organization::label);
    let role = monster.role.map(Role::label).filter(|&role| Some(role) != organization);
    let level = monster.level.map(|level| format!("level {level}"));
    words::sentence_case(
        &[level.as_deref(), organization, role].into_iter().flatten().collect::<Vec<_>>().join(" "),
    )
}
