//! Where the Steel Compendium keeps a monster's damage types and movement, as JSON or Markdown.

use serde_json::Value;

use super::editor::Editor;
use super::printed::{amounts_by_type, entries, line, modes};

pub(super) fn monster(editor: &mut Editor<'_>, monster: &mut Value) {
    if editor.change.image.is_some() {
        editor.cannot_hold("an image");
    }
    editor.word_list(monster.get_mut("ancestry"), Editor::keyword);
    if let Some(new) = modes(editor, &entries(monster.get("movement"))) {
        monster["movement"] = line(&new).into();
    }
    for key in ["immunities", "weaknesses"] {
        if let Some(new) = amounts_by_type(editor, &entries(monster.get(key))) {
            monster[key] = if monster[key].is_string() { line(&new).into() } else { new.into() };
        }
    }
}
