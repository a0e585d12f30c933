//! One view of an element, whether its file is XML or the same tree written as JSON.

use std::borrow::Cow;

use oddsmith_core::{Error, words};
use serde_json::Value;

use super::names;

#[derive(Clone, Copy)]
pub(super) enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    Json(&'a Value),
}

impl<'a> Node<'a> {
    /// An attribute's value, or nothing when it is left out.
    pub(super) fn get(self, key: &str) -> Cow<'a, str> {
        match self {
            Self::Xml(node) => node.attribute(key).unwrap_or_default().trim().into(),
            Self::Json(members) => match &members[key] {
                Value::String(text) => text.trim().into(),
                Value::Null | Value::Array(_) | Value::Object(_) => "".into(),
                other => other.to_string().into(),
            },
        }
    }

    pub(super) fn name(self) -> String {
        names::tidy(&self.get("name"))
    }

    pub(super) fn flag(self, key: &str) -> bool {
        self.get(key).eq_ignore_ascii_case("true")
    }

    /// A numeric attribute, or `absent` when it is left out.
    pub(super) fn number(self, key: &str, absent: f64) -> Result<f64, Error> {
        let text = self.get(key);
        if text.is_empty() {
            return Ok(absent);
        }
        text.parse().ok().filter(|number: &f64| number.abs() <= 1e9).ok_or_else(|| {
            self.refuse(format!("expected a number as \"{key}\", found {}", words::quoted(&text)))
        })
    }

    /// An error that says where this element is.
    pub(super) fn refuse(self, problem: impl std::fmt::Display) -> Error {
        let error = match self.name() {
            name if name.is_empty() => Error::new(problem.to_string()),
            name => Error::new(format!("{}: {problem}", words::quoted(&name))),
        };
        match self {
            Self::Xml(node) => {
                error.on_line(node.document().text_pos_at(node.range().start).row as usize)
            }
            Self::Json(_) => error,
        }
    }

    /// The element's text. Early files keep it in a `value` attribute.
    pub(super) fn text(self) -> String {
        let text = match self {
            Self::Xml(node) => node.text().unwrap_or_default().into(),
            Self::Json(_) => self.get("$text"),
        };
        names::tidy(&if text.is_empty() { self.get("value") } else { text })
    }

    /// The entries of a child list, such as `profiles`.
    pub(super) fn list(self, key: &str) -> Vec<Self> {
        match self {
            Self::Xml(node) => node
                .children()
                .filter(|list| list.tag_name().name() == key)
                .flat_map(|list| list.children().filter(roxmltree::Node::is_element))
                .map(Self::Xml)
                .collect(),
            Self::Json(members) => {
                members[key].as_array().into_iter().flatten().map(Self::Json).collect()
            }
        }
    }

    /// The bytes of its attributes and its own text.
    pub(super) fn length(self) -> usize {
        match self {
            Self::Xml(node) => {
                node.attributes().map(|attribute| attribute.value().len()).sum::<usize>()
                    + node.text().map_or(0, str::len)
                    + node.children().count()
            }
            Self::Json(members) => {
                let members = members.as_object().into_iter().flatten();
                members.filter_map(|(_, value)| value.as_str()).map(str::len).sum()
            }
        }
    }

    /// The element's own cost in points, if it states one.
    pub(super) fn points(self) -> Result<Option<f64>, Error> {
        let cost = self.list("costs").into_iter().find(|cost| cost.is_points());
        cost.map(|cost| cost.number("value", 0.0)).transpose()
    }

    /// Whether this cost or cost type is in points.
    pub(super) fn is_points(self) -> bool {
        ["pts", "points"].iter().any(|name| self.get("name").eq_ignore_ascii_case(name))
    }
}
