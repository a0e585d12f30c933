//! What the monster page holds: its files, the changes to make, and what they make.

use leptos::prelude::*;
use oddsmith::internal::Upload;
use oddsmith::internal::core::{Explanation, Job, Record, path};
use oddsmith::internal::draw_steel::Stats;
use oddsmith::internal::draw_steel::monsters::{Changes, ReworkedMonster};
use oddsmith::internal::monsters::{InspectedMonster, ReworkMonster, ReworkedFile};
use serde_json::{Value, json};

use super::changes;
use super::shelf::{self, Loaded};
use crate::browser::storage;
use crate::engine::{Engine, Query};
use crate::reactive::on_change;
use crate::state::Draft;

const FILES_KEY: &str = "monster.files";
const CHANGES_KEY: &str = "monster.changes";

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

impl Workshop {
    /// The kept files and changes. A level that the address holds overrules the kept one.
    pub(super) fn resume(linked: Option<&Value>) -> Self {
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
        let mut kept_changes = storage::document(CHANGES_KEY);
        if let Some((relevel, linked)) =
            kept_changes.as_mut().and_then(|kept| path::get_mut(kept, "relevel")).zip(linked)
        {
            for key in SHARED.into_iter().filter(|&key| !linked[key].is_null()) {
                // The address spells "unchanged" as one monster's own value, which a batch must not get.
                if !relevel[key].is_null() || linked[key] != linked["from"][key] {
                    _ = path::set(relevel, key, linked[key].clone());
                }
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
    pub(super) fn load(self, files: Vec<Upload>, changes: Option<Value>) {
        shelf::inspect(files, move |(loaded, refused)| {
            if self.refused.try_set(refused).is_none() && !loaded.is_empty() {
                shelf::keep(FILES_KEY, loaded.iter().map(|one| &one.file));
                self.changes.value.set(changes.unwrap_or_else(|| first_changes(&loaded)));
                self.result.reply.set(None);
                self.file.set(0);
                self.member.set(0);
                self.files.set(loaded);
            }
        });
    }

    pub(super) fn load_example(self) {
        self.load(vec![example()], None);
    }

    /// Makes these the files that the next workshop resumes, with no changes yet.
    pub(super) fn keep(files: &[Upload]) {
        shelf::keep(FILES_KEY, files);
        storage::remember(CHANGES_KEY, "");
    }

    /// The monster on show, as its file has it.
    pub(super) fn original(self) -> Option<InspectedMonster> {
        self.files.with(|all| {
            all.get(self.file.get())?.inspected.monsters.get(self.member.get()).cloned()
        })
    }

    /// A part of what the changes make of the monster on show. Other parts do not wake its readers.
    pub(super) fn made<T: PartialEq + Send + Sync + 'static>(
        self,
        part: fn(&ReworkedMonster) -> Option<T>,
    ) -> Memo<Option<T>> {
        Memo::new(move |_| {
            self.result.part(|made| part(made.reworked.monsters.get(self.member.get())?))
        })
    }

    /// Whether the changes go to more than one monster.
    pub(super) fn is_batch(self) -> bool {
        self.files.with(|all| is_batch(all))
    }

    /// The monster on show and its level change, as a `draw-steel/stats` scenario.
    pub(super) fn scenario(self) -> Option<Value> {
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

    pub(super) fn explanation(self) -> Explanation {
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
}

fn example() -> Upload {
    Upload::from_text("cinder-hound.json", EXAMPLE)
}

fn is_batch(files: &[Loaded]) -> bool {
    shelf::monster_count(files) > 1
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
