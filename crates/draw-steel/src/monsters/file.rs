//! A monster file: recognised by its content, changed as a tree, written back in its own format.

use oddsmith_core::{Error, choice, json, text, words};
use serde_json::Value;

use super::formats::markdown::{self, Binding};
use super::formats::{compendium, forge, foundry};
use super::monster::Monster;
use super::node::Node;
use super::{limits, splice};

choice! {
    /// A way of saving a monster.
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
    pub enum FileFormat {
        /// An actor of the Draw Steel system for Foundry VTT.
        Foundry = "foundry", "Foundry actor";
        /// One monster exported from Forge Steel.
        ForgeSteel = "forge-steel", "Forge Steel monster";
        /// A monster group exported from Forge Steel.
        ForgeSteelGroup = "forge-steel-group", "Forge Steel group";
        /// A stat block from the Steel Compendium, as JSON.
        CompendiumJson = "compendium-json", "Steel Compendium JSON";
        /// A stat block from the Steel Compendium, as Markdown.
        CompendiumMarkdown = "compendium-markdown", "Steel Compendium Markdown";
    }
}

impl FileFormat {
    /// How the names of such files end, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Foundry | Self::CompendiumJson => "json",
            Self::ForgeSteel => "ds-monster",
            Self::ForgeSteelGroup => "ds-monster-group",
            Self::CompendiumMarkdown => "md",
        }
    }
}

/// Why a file gave no monster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It is something else, such as a licence or a picture.
    NotAMonster(Error),
    /// It may be a monster, but cannot be read.
    Damaged(Error),
}

impl From<Unread> for Error {
    fn from(unread: Unread) -> Self {
        let (Unread::NotAMonster(error) | Unread::Damaged(error)) = unread;
        error
    }
}

/// A file that holds one monster, or a group of them.
#[derive(Clone, Debug)]
pub struct MonsterFile {
    format: FileFormat,
    /// The format's own tree. Markdown has that of the Compendium's JSON.
    pub(crate) tree: Value,
    source: String,
    as_read: Value,
    bindings: Vec<Binding>,
}

impl MonsterFile {
    /// Reads a file of any [`FileFormat`], whatever it is called.
    pub fn read(bytes: &[u8]) -> Result<Self, Unread> {
        let source = text::decode(bytes).map_err(|error| {
            let opening = bytes.iter().take(64).find(|byte| byte.is_ascii_graphic());
            match opening {
                Some(b'{' | b'-') => Unread::Damaged(error),
                _ => Unread::NotAMonster(error),
            }
        })?;
        let (format, tree, bindings) = if source.trim_start().starts_with('{') {
            let tree = json::parse_file(&source).map_err(Unread::Damaged)?;
            (format_of(&Node::root(&tree))?, tree, Vec::new())
        } else {
            if source.trim_start().starts_with("---") {
                limits::check_markdown(&source).map_err(Unread::Damaged)?;
            }
            let (tree, bindings) = markdown::read(&source)
                .ok_or_else(|| unrecognised(&source))?
                .map_err(Unread::Damaged)?;
            (FileFormat::CompendiumMarkdown, tree, bindings)
        };
        limits::check_tree(&tree).map_err(Unread::Damaged)?;
        let file =
            Self { format, as_read: tree.clone(), tree, source: source.into_owned(), bindings };
        limits::check_contents(&file.monsters()).map_err(Unread::Damaged)?;
        Ok(file)
    }

    /// The format that it came in, and is written in.
    pub fn format(&self) -> FileFormat {
        self.format
    }

    /// The name of its monster or group.
    pub fn name(&self) -> String {
        super::monster::name_of(&Node::root(&self.tree))
    }

    /// Its monsters as they now stand. There is at least one.
    pub fn monsters(&self) -> Vec<Monster> {
        self.monsters_in(&self.tree)
    }

    pub(super) fn monsters_as_read(&self) -> Vec<Monster> {
        self.monsters_in(&self.as_read)
    }

    fn monsters_in(&self, tree: &Value) -> Vec<Monster> {
        let root = Node::root(tree);
        match self.format {
            FileFormat::Foundry => vec![foundry::monster(&root)],
            FileFormat::ForgeSteel => vec![forge::monster(&root)],
            FileFormat::ForgeSteelGroup => forge::group(&root),
            FileFormat::CompendiumJson | FileFormat::CompendiumMarkdown => {
                vec![compendium::monster(&root)]
            }
        }
    }

    /// Its text as it now stands. Whatever has not changed is as it was read, to the letter.
    pub fn write(&self) -> String {
        match self.format {
            FileFormat::CompendiumMarkdown => {
                markdown::rewrite(&self.source, &self.bindings, &self.as_read, &self.tree)
            }
            _ => splice::rewrite(&self.source, &self.as_read, &self.tree),
        }
    }
}

fn format_of(root: &Node<'_>) -> Result<FileFormat, Unread> {
    let has = |key| root.get(key).is_present();
    let is_forged = |node: &Node<'_>| {
        node.get("encounterValue").is_present() || node.get("role.organization").is_present()
    };
    let kind = root.get("type");
    if kind.is("npc") {
        Ok(FileFormat::Foundry)
    } else if has("roles") && has("abilities") && !has("features") {
        let problem = "this Steel Compendium layout is an early one, whose abilities cannot be read; \
                       download the stat block again";
        Err(Unread::Damaged(Error::new(problem)))
    } else if kind.is("statblock") || (has("roles") && has("stamina")) {
        Ok(FileFormat::CompendiumJson)
    } else if is_forged(root) && has("characteristics") || has("freeStrikeDamage") {
        Ok(FileFormat::ForgeSteel)
    } else if root.get("monsters").children().iter().any(is_forged) {
        Ok(FileFormat::ForgeSteelGroup)
    } else if has("system") && !kind.word().is_empty() {
        let kind = words::quoted(kind.word());
        let problem =
            format!("not a monster: its Foundry type is {kind}, and a monster's is \"npc\"");
        Err(Unread::NotAMonster(Error::new(problem)))
    } else {
        Err(not_a_monster("not a monster"))
    }
}

/// Why text that is neither a JSON object nor a Markdown stat block cannot be read.
fn unrecognised(source: &str) -> Unread {
    let holds_monster =
        ["\"npc\"", "\"statblock\"", "\"encounterValue\""].iter().any(|mark| source.contains(mark));
    let damaged = |problem| Unread::Damaged(Error::new(problem));
    match source.trim_start().chars().next() {
        None => not_a_monster("the file is empty"),
        Some('[') if holds_monster => {
            damaged("this is a list; save each monster in a file of its own")
        }
        Some('/' | '`') if holds_monster => damaged(json::SURROUNDED),
        Some(_) => not_a_monster("not a monster"),
    }
}

fn not_a_monster(reason: &str) -> Unread {
    Unread::NotAMonster(Error::new(format!(
        "{reason}; give one Foundry actor, a Forge Steel monster or group, \
         or a Steel Compendium stat block"
    )))
}
