//! Where Forge Steel keeps a monster's damage types, conditions, movement and image.

use oddsmith_core::path::{get, get_mut, set};
use serde_json::Value;

use super::editor::Editor;
use super::printed::{entries, keep_largest, modes};

pub(super) fn monster(editor: &mut Editor<'_>, monster: &mut Value) {
    if let Some(image) = editor.image(&monster["picture"]) {
        monster["picture"] = image.into();
    }
    editor.word_list(monster.get_mut("keywords"), Editor::keyword);
    type_word(editor, monster, "freeStrikeType");
    let old = get(monster, "speed.modes");
    let is_line = old.is_some_and(Value::is_string);
    if let Some(new) = modes(editor, &entries(old)) {
        let new = if is_line { new.join(", ").into() } else { new.into() };
        if set(monster, "speed.modes", new).is_err() {
            editor.cannot_hold("movement");
        }
    }
}

pub(super) fn item(editor: &mut Editor<'_>, feature: &mut Value) {
    editor.word_list(get_mut(feature, "data.conditions"), Editor::condition_word);
    let Some(Value::Array(modifiers)) = get_mut(feature, "data.modifiers") else { return };
    let old = modifiers.clone();
    for modifier in modifiers.iter_mut() {
        type_word(editor, modifier, "damageType");
    }
    if *modifiers != old {
        *modifiers = keep_largest(std::mem::take(modifiers), |modifier| {
            let key = (modifier.get("damageType")?.clone(), modifier["type"].clone());
            Some((key, modifier["value"].as_i64()?))
        });
    }
}

fn type_word(editor: &mut Editor<'_>, holder: &mut Value, key: &str) {
    if let Some(Value::String(word)) = holder.get_mut(key) {
        *word = editor.type_word(word);
    }
}
