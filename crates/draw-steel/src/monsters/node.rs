//! A value of a file's tree that knows where it lies.

use serde_json::Value;

use super::number::{Number, Spot};

/// A JSON Pointer into a file's tree. Dotted paths would not do: users choose some of the keys.
pub(crate) type Pointer = String;

/// A string of the file, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) at: Pointer,
    pub(crate) text: String,
}

/// A place in the tree. Any key may be missing, so a missing value is a node that holds `null`.
#[derive(Clone, Debug)]
pub(crate) struct Node<'a> {
    pub(crate) value: &'a Value,
    pub(crate) at: Pointer,
}

impl<'a> Node<'a> {
    pub(crate) fn root(value: &'a Value) -> Self {
        Self { value, at: Pointer::new() }
    }

    pub(crate) fn pointed(tree: &'a Value, at: &str) -> Self {
        Self { value: tree.pointer(at).unwrap_or(&Value::Null), at: at.to_owned() }
    }

    /// The node at a dotted path of object keys.
    pub(crate) fn get(&self, dotted: &str) -> Self {
        let mut node = self.clone();
        for key in dotted.split('.') {
            node.value = &node.value[key];
            node.at.extend(["/", key]);
        }
        node
    }

    /// The members of an object with their keys, or the entries of a list with empty keys.
    pub(crate) fn members(&self) -> Vec<(&'a str, Self)> {
        let child = |key: &str, value| Self { value, at: format!("{}/{key}", self.at) };
        match self.value {
            Value::Object(members) => members
                .iter()
                .map(|(key, value)| {
                    (key.as_str(), child(&key.replace('~', "~0").replace('/', "~1"), value))
                })
                .collect(),
            Value::Array(entries) => {
                let indexed = entries.iter().enumerate();
                indexed.map(|(index, value)| ("", child(&index.to_string(), value))).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn children(&self) -> Vec<Self> {
        self.members().into_iter().map(|(_, node)| node).collect()
    }

    pub(crate) fn is_present(&self) -> bool {
        !self.value.is_null()
    }

    /// Its string without the spaces around it. Empty if it holds none.
    pub(crate) fn word(&self) -> &'a str {
        self.value.as_str().unwrap_or_default().trim()
    }

    /// The strings of a list, or a lone string. Blanks and the placeholder "-" are left out.
    pub(crate) fn words(&self) -> Vec<&'a str> {
        let all = [self.word()].into_iter().chain(self.children().into_iter().map(|n| n.word()));
        all.filter(|word| !matches!(*word, "" | "-")).collect()
    }

    pub(crate) fn is(&self, word: &str) -> bool {
        self.word().eq_ignore_ascii_case(word)
    }

    pub(crate) fn lists(&self, word: &str) -> bool {
        self.words().iter().any(|listed| listed.eq_ignore_ascii_case(word))
    }

    /// Its string or number as it would be printed.
    pub(crate) fn printed(&self) -> String {
        match self.value {
            Value::Number(number) => {
                self.whole().map_or_else(|| number.to_string(), |whole| whole.to_string())
            }
            _ => self.word().to_owned(),
        }
    }

    /// Its string, unless that is blank.
    pub(crate) fn text(&self) -> Option<Text> {
        let text = self.value.as_str().filter(|text| !text.trim().is_empty())?;
        Some(Text { at: self.at.clone(), text: text.to_owned() })
    }

    /// The strings at these dotted paths.
    pub(crate) fn texts(&self, paths: &[&str]) -> Vec<Text> {
        paths.iter().filter_map(|path| self.get(path).text()).collect()
    }

    /// A whole number, or a string that holds one and nothing else.
    pub(crate) fn number(&self) -> Option<Number> {
        self.leading_number().filter(|(_, rest)| rest.trim().is_empty()).map(|(number, _)| number)
    }

    pub(crate) fn whole(&self) -> Option<i32> {
        self.number().map(|number| number.value)
    }

    /// A whole number, or the one that a string starts with and the rest of that string.
    pub(crate) fn leading_number(&self) -> Option<(Number, &'a str)> {
        match self.value {
            Value::Number(number) => {
                let spot = Spot { at: self.at.clone(), span: None };
                Some((Number::checked(number.as_f64()?, spot)?, ""))
            }
            Value::String(text) => Number::starting(&self.at, text, 0),
            _ => None,
        }
    }

    /// The last whole number of a string, such as "Power Roll + 2", and the text before it.
    pub(crate) fn trailing_number(&self) -> Option<(Number, &'a str)> {
        let text = self.value.as_str()?.trim_end();
        let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((Number::starting(&self.at, text, before.len())?.0, before))
    }
}
