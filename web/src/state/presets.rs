//! The presets on this device. Each change reads the store afresh, so two tabs lose nothing.

use leptos::prelude::*;
use oddsmith::Error;
use oddsmith::internal::core::{json, words};
use oddsmith::internal::presets::{self, Preset};
use serde_json::Value;

use super::notice;
use crate::browser::{files, storage};
use crate::pages::Game;

const KEY: &str = "presets";

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static STARTERS: Vec<Preset> = read(include_str!("../../starters.json")).unwrap_or_default();
}

/// Shows what other tabs save, from now on.
pub(crate) fn follow_other_tabs() {
    window_event_listener(leptos::ev::storage, |_| CHANGED.with(Notify::notify));
}

/// Every saved preset, or why the store cannot be read.
pub(crate) fn all() -> Result<Vec<Preset>, Error> {
    CHANGED.with(Track::track);
    storage::get(KEY).map_or(Ok(Vec::new()), |kept| read(&kept))
}

fn read(text: &str) -> Result<Vec<Preset>, Error> {
    presets::read(&json::parse(text)?)
}

/// The saved presets of one game.
pub(crate) fn saved(game: Game) -> Vec<Preset> {
    all().unwrap_or_default().into_iter().filter(|preset| preset.game == game.id()).collect()
}

/// The generic units that the app comes with.
pub(crate) fn starters(game: Game) -> Vec<Preset> {
    STARTERS.with(|all| all.iter().filter(|preset| preset.game == game.id()).cloned().collect())
}

/// Saves a preset in place of one with its name, and says how that went.
pub(crate) fn save(preset: Preset) {
    let done = format!("Saved {}.", preset.name);
    let saved = change(|kept| {
        kept.retain(|other| !other.same_name(&preset));
        presets::merge(kept, vec![preset])
    });
    notice::report("Not saved", saved.map(|_| notice::say(done)));
}

/// Deletes the preset with this one's name.
pub(crate) fn delete(preset: &Preset) -> Result<(), Error> {
    change(|kept| {
        kept.retain(|other| !other.same_name(preset));
        Ok(())
    })
}

/// Adds presets without replacing any, and gives how many were new.
pub(crate) fn add(incoming: Vec<Preset>) -> Result<usize, Error> {
    change(|kept| presets::merge(kept, incoming))
}

/// Adds the presets of a file or a link, and says so.
pub(crate) fn import(document: &Value) -> Result<(), Error> {
    let incoming = presets::read(document)?;
    let games = Game::ALL.map(Game::id);
    // No page would ever list it.
    if let Some(index) = incoming.iter().position(|preset| !games.contains(&&*preset.game)) {
        let (games, found) = (words::list(games, "or"), words::quoted(&incoming[index].game));
        let problem = format!("expected {games}, found {found}");
        return Err(Error::at(format!("presets.{index}.game"), problem));
    }
    let only = if let [only] = &incoming[..] { Some(words::quoted(&only.name)) } else { None };
    notice::say(match (add(incoming)?, only) {
        (0, _) => "Nothing new: it is all among your presets already.".to_owned(),
        (_, Some(name)) => format!("Added {name} to your presets."),
        (added, None) => format!("Added {added} to your presets."),
    });
    Ok(())
}

/// Downloads the store as it is, readable or not.
pub(crate) fn export() {
    match all() {
        Ok(kept) => files::download_json("oddsmith-presets", &presets::document(&kept)),
        Err(_) => files::download(
            "oddsmith-presets-damaged.json",
            "application/json",
            storage::get(KEY).unwrap_or_default().as_bytes(),
        ),
    }
}

/// Downloads a store that cannot be read, then empties it.
pub(crate) fn start_afresh() -> Result<(), Error> {
    export();
    write(&[])
}

fn change<T>(edit: impl FnOnce(&mut Vec<Preset>) -> Result<T, Error>) -> Result<T, Error> {
    let unreadable = |_| {
        Error::new(
            "the presets on this device cannot be read, so they were left alone; open Presets to rescue them",
        )
    };
    let mut kept = untrack(all).map_err(unreadable)?;
    let outcome = edit(&mut kept)?;
    write(&kept).map(|()| outcome)
}

fn write(kept: &[Preset]) -> Result<(), Error> {
    if !storage::set(KEY, &presets::document(kept).to_string()) {
        return Err(Error::new(storage::REFUSED));
    }
    CHANGED.with(Notify::notify);
    Ok(())
}
