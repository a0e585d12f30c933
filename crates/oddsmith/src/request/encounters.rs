//! Requests that fit a Draw Steel encounter to a party.

use oddsmith_core::{Error, Explanation, Read, Record, path};
use oddsmith_draw_steel::monsters::{LevelChange, Monster, MonsterFile};
use oddsmith_draw_steel::{Fit, FitReport, Level, Role};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::monsters::{ReworkMonster, ReworkedFile};
use super::{Ask, Upload};

/// Finds the levels that give a party the difficulty that it wants, and re-levels the files.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct FitEncounter {
    /// A draft of [`Fit`], unchecked. An error's path, such as `monsters.2.count`, starts from it.
    pub encounter: Value,
    /// The files behind those of its `monsters` that have one.
    #[serde(default)]
    pub files: Vec<EntryFile>,
    /// Accepts every suggested value for a number in the files' ability text.
    #[serde(default)]
    pub accept_all: bool,
}

/// The file of one entry. It gives the entry its name, organization and EV, and its level unless
/// the entry has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct EntryFile {
    /// The index of the entry.
    pub entry: usize,
    /// A file of one monster.
    pub file: Upload,
    /// The monster's role, used only if the file gives none.
    pub role: Option<Role>,
}

/// The answer to [`FitEncounter`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FittedEncounter {
    /// The levels, or why there are none.
    pub report: FitReport,
    /// The same for people.
    pub explanation: Explanation,
    /// Each file at its new level, in the order given. Empty if no levels fit.
    pub files: Vec<ReworkedFile>,
}

impl Ask for FitEncounter {
    type Reply = FittedEncounter;

    fn answer(mut self) -> Result<FittedEncounter, Error> {
        let mut own_levels = Vec::new();
        let described = self.files.iter_mut().map(|file| {
            let entry = format!("monsters.{}", file.entry);
            let own_level = file.describe(path::get_mut(&mut self.encounter, &entry));
            own_level.map(|level| own_levels.push(level)).map_err(|error| error.within(entry))
        });
        Error::gather(described.filter_map(Result::err))?;
        let fit = Fit::from_draft(&self.encounter)?;
        let report = fit.solve();
        let mut files = Vec::new();
        if let Some(fitted) = &report.fitted {
            for (file, own_level) in self.files.into_iter().zip(own_levels) {
                let moved = Some(fitted.levels[file.entry]).filter(|&level| level != own_level);
                files.push(file.relevel(moved, self.accept_all)?);
            }
        }
        Ok(FittedEncounter { explanation: fit.explain(&report), report, files })
    }
}

impl EntryFile {
    /// Fills in `entry` from the file, and makes sure that a re-level could follow. Gives the
    /// file's own level.
    fn describe(&mut self, entry: Option<&mut Value>) -> Result<Level, Error> {
        let entry = entry.filter(|entry| entry.is_object());
        let entry = entry.ok_or_else(|| Error::new("missing; each file needs its entry"))?;
        let monster = only_monster(&MonsterFile::read(&self.file.bytes()?)?)?;
        self.role = self.role.filter(|_| monster.role().is_none());
        let level = Option::<Level>::read(&entry["level"], &Level::SHAPE);
        let level = level.map_err(|error| error.within("level"))?;
        // Role plays no part in EV, so a monster that keeps its level need not have one.
        let stays =
            entry["keepLevel"] == true && level.is_none_or(|it| Some(it) == monster.level());
        let role =
            self.role.or(stays.then_some(Role::Harrier)).filter(|_| monster.role().is_none());
        let change = LevelChange { level, role, ..LevelChange::to(Level::HIGHEST_PRINTED) };
        let plan = change.plan(&monster)?;
        entry["name"] = monster.name().into();
        entry["level"] = plan.new.level().get().into();
        entry["organization"] = plan.new.organization().value().into();
        entry["ev"] = monster.ev().map(|ev| plan.ev(ev)).into();
        Ok(plan.old.level())
    }

    fn relevel(self, level: Option<Level>, accept_all: bool) -> Result<ReworkedFile, Error> {
        let relevel =
            level.map(|level| json!({"level": level, "role": self.role, "acceptAll": accept_all}));
        ReworkMonster { file: self.file, changes: json!({"relevel": relevel}) }.answer()
    }
}

fn only_monster(file: &MonsterFile) -> Result<Monster, Error> {
    let [monster] = file.monsters().try_into().map_err(|group: Vec<_>| {
        Error::new(format!("this group has {} monsters; export each on its own", group.len()))
    })?;
    Ok(monster)
}
