//! Reskins every monster of a file. Text is alike in all formats; the rest has a module for each.

mod compendium;
mod editor;
mod forge;
mod foundry;
mod printed;

use oddsmith_core::{Error, Note, words};
use serde_json::Value;

use super::text::Style;
use super::{Reskin, Reskinned};
use crate::monsters::{FileFormat, Item, ItemKind, Monster, MonsterFile, Text};
use editor::{Editor, add_once};

/// How the places of Foundry's plain texts end. The rest of its prose is HTML.
const PLAIN_IN_FOUNDRY: [&str; 4] = ["/story", "/trigger", "/target/custom", "/spend/text"];

impl MonsterFile {
    /// Reskins each monster, and says for each what changed. If it fails, nothing has.
    pub(crate) fn reskin(&mut self, change: &Reskin) -> Result<Vec<Reskinned>, Error> {
        let monsters = self.monsters();
        change.check_names_one(monsters.len())?;
        let mut done: Vec<_> =
            monsters.iter().map(|monster| self.reskin_one(monster, change)).collect();
        if self.format() == FileFormat::ForgeSteelGroup {
            self.rename_group(change, &monsters);
        }
        let held: Vec<_> =
            done.iter().flat_map(|one| &one.skin.abilities).map(String::as_str).collect();
        let asked = change.abilities.iter().map(|(old, _)| old.as_str());
        let unknown: Vec<_> = asked.filter_map(|old| unknown_ability(old, &held)).collect();
        if let Some(first) = done.first_mut() {
            first.notes.extend(unknown);
        }
        Ok(done)
    }

    fn reskin_one(&mut self, monster: &Monster, change: &Reskin) -> Reskinned {
        let prose = monster.prose.iter().chain(monster.items.iter().flat_map(|item| &item.prose));
        let prose: Vec<_> = prose.map(|text| text.text.as_str()).collect();
        let mut abilities = Vec::new();
        for item in monster.items.iter().filter(|item| self.is_ability_or_trait(item)) {
            add_once(&mut abilities, item.name.clone());
        }
        let mut editor = Editor::new(change, &monster.name, abilities, &prose);
        let format = self.format();
        if let Some(root @ Value::Object(_)) = self.tree.pointer_mut(&monster.root) {
            if let Some(name) = &change.name {
                root["name"] = name.as_str().into();
            }
            match format {
                FileFormat::Foundry => foundry::monster(&mut editor, root),
                FileFormat::ForgeSteel | FileFormat::ForgeSteelGroup => {
                    forge::monster(&mut editor, root);
                }
                FileFormat::CompendiumJson | FileFormat::CompendiumMarkdown => {
                    compendium::monster(&mut editor, root);
                }
            }
        }
        for text in &monster.prose {
            self.reword(&mut editor, text, style(format, text));
        }
        for item in &monster.items {
            self.reskin_item(&mut editor, item);
        }
        editor.finish()
    }

    fn reskin_item(&mut self, editor: &mut Editor<'_>, item: &Item) {
        let format = self.format();
        editor.enter(&item.name);
        for title in item.names.iter().chain(&item.labels) {
            self.reword(editor, title, Style::Title);
        }
        for text in &item.prose {
            self.reword(editor, text, style(format, text));
        }
        match (format, self.tree.pointer_mut(&item.root)) {
            (FileFormat::Foundry, Some(item)) => foundry::item(editor, item),
            (FileFormat::ForgeSteel | FileFormat::ForgeSteelGroup, Some(item)) => {
                forge::item(editor, item);
            }
            _ => {}
        }
    }

    fn reword(&mut self, editor: &mut Editor<'_>, text: &Text, style: Style) {
        let new = editor.reword(&text.text, style);
        if let Some(place) = self.tree.pointer_mut(&text.at).filter(|_| new != text.text) {
            *place = new.into();
        }
    }

    /// Forge Steel gives a feature that has no name of its own the name of its type.
    fn is_ability_or_trait(&self, item: &Item) -> bool {
        let is_unnamed =
            self.tree.pointer(&item.root).is_some_and(|node| node["name"] == node["type"]);
        item.kind != ItemKind::Effect && !is_unnamed
    }

    /// A group that is named after its one monster goes on being so. Any other follows the swaps.
    fn rename_group(&mut self, change: &Reskin, monsters: &[Monster]) {
        let Some(Value::String(group)) = self.tree.get_mut("name") else { return };
        *group = match (&change.name, monsters) {
            (Some(name), [only]) if only.name == *group => name.as_str().to_owned(),
            _ => Editor::new(change, group, Vec::new(), &[]).keyword(group),
        };
    }
}

impl Reskin {
    /// Refuses one new name for several monsters.
    fn check_names_one(&self, monsters: usize) -> Result<(), Error> {
        let names = [("name", &self.name), ("shortName", &self.short_name)];
        match names.into_iter().find(|(_, name)| name.is_some() && monsters > 1) {
            None => Ok(()),
            Some((field, _)) => Err(Error::at(
                field,
                format!(
                    "this group has {monsters} monsters, which cannot share a name; export one, or swap words instead"
                ),
            )),
        }
    }
}

fn style(format: FileFormat, text: &Text) -> Style {
    let ends = |endings: &[&str]| endings.iter().any(|ending| text.at.ends_with(ending));
    match format {
        _ if ends(&["/display", "/tier1", "/tier2", "/tier3"]) => Style::Tier,
        _ if ends(&["/name"]) => Style::Title,
        FileFormat::Foundry if ends(&PLAIN_IN_FOUNDRY) => Style::Plain,
        FileFormat::Foundry => Style::Html,
        _ => Style::Markdown,
    }
}

fn unknown_ability(name: &str, held: &[&str]) -> Option<Note> {
    let plain = |title: &str| title.replace(['’', 'ʼ'], "'");
    if held.iter().any(|title| plain(title) == plain(name)) {
        return None;
    }
    let hint = words::did_you_mean(name, held.iter().copied());
    let end = if hint.is_empty() { "." } else { &hint };
    let sentence = format!("No ability is called {}{end}", words::quoted(name));
    Some(Note::new("unknownAbility", sentence).with("name", name))
}
