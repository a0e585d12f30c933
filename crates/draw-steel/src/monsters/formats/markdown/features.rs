//! The block quotes that hold a monster's abilities and traits.

use serde_json::{Map, Value};

use super::{Reader, Style, bold, cells, list};
use crate::monsters::formats::TIERS;

/// One feature on its way to being an entry of `features`.
struct Feature {
    at: String,
    members: Map<String, Value>,
    effects: Vec<Map<String, Value>>,
}

pub(super) fn read(reader: &mut Reader<'_>, body: &[&str]) -> Vec<Value> {
    let mut features: Vec<Feature> = Vec::new();
    let mut in_quote = false;
    for line in body {
        // A wrapped line goes on with its quote, with or without a marker of its own.
        let wrapped = in_quote && !line.is_empty() && !line.starts_with(['<', '#']);
        if !(wrapped || line.trim_start().starts_with('>')) {
            in_quote = false;
            continue;
        }
        let line = line.trim_start_matches(['>', ' ']);
        match (title(line, in_quote), features.last_mut()) {
            (Some(title), _) => features.push(Feature::new(reader, features.len(), title)),
            (None, Some(feature)) if !line.is_empty() => feature.read_line(reader, line),
            (None, _) => {}
        }
        in_quote |= !line.is_empty();
    }
    let finished = |mut feature: Feature| {
        feature.members.insert("effects".to_owned(), feature.effects.into());
        feature.members.into()
    };
    features.into_iter().map(finished).collect()
}

/// A title is a bold line. Within a quote it needs an icon too, or it is only emphasis.
fn title(line: &str, in_quote: bool) -> Option<&str> {
    let (icon, rest) = line.split_at(line.find("**")?);
    let (title, after) = bold(rest)?;
    let plain_icon = icon.contains(|c: char| c.is_ascii_alphanumeric() || matches!(c, '|' | '-'));
    let is_title = after.is_empty() && !plain_icon && !title.ends_with(':');
    (is_title && !(in_quote && icon.is_empty())).then_some(title)
}

fn tier_of(label: &str) -> Option<usize> {
    let digits: String = label.chars().filter(char::is_ascii_digit).collect();
    ["11", "1216", "17"].iter().position(|range| *range == digits)
}

impl Feature {
    fn new(reader: &mut Reader<'_>, index: usize, title: &str) -> Self {
        let at = format!("/features/{index}");
        let mut feature = Self { at, members: Map::new(), effects: Vec::new() };
        let bracketed = title.strip_suffix(')').and_then(|open| open.rsplit_once(" ("));
        let (name, cost) = bracketed.unwrap_or((title, ""));
        feature.set(reader, "name", name);
        if !cost.is_empty() {
            let signature = cost.to_lowercase().starts_with("signature");
            feature.set(reader, if signature { "ability_type" } else { "cost" }, cost);
        }
        feature
    }

    fn set(&mut self, reader: &mut Reader<'_>, key: &str, text: &str) {
        if !self.members.contains_key(key) {
            reader.bind(format!("{}/{key}", self.at), text, Style::Text);
            self.members.insert(key.to_owned(), text.into());
        }
    }

    /// Puts `text` in the effect at `index`, or else in a new one.
    fn add(&mut self, reader: &mut Reader<'_>, index: Option<usize>, key: &str, text: &str) {
        let index = index.unwrap_or_else(|| {
            self.effects.push(Map::new());
            self.effects.len() - 1
        });
        reader.bind(format!("{}/effects/{index}/{key}", self.at), text, Style::Text);
        self.effects[index].insert(key.to_owned(), text.into());
    }

    /// The effect that a tier belongs to. Wrapped lines may stand between it and the tier before.
    fn roll_lacking(&self, tier: usize) -> Option<usize> {
        let opens = |effect: &Map<_, _>| tier == 0 || effect.contains_key(TIERS[0]);
        let mut recent = self.effects.iter().enumerate().rev().take(12);
        let (index, effect) = recent.find(|(_, effect)| opens(effect))?;
        (!effect.contains_key(TIERS[tier])).then_some(index)
    }

    fn read_line(&mut self, reader: &mut Reader<'_>, line: &str) {
        if let [left, right] = cells(line)[..] {
            return self.read_row(reader, left, right);
        }
        let unlisted = line.strip_prefix("- ").or(line.strip_prefix("* ")).unwrap_or(line);
        let labelled = bold(unlisted).and_then(|(label, text)| match label.strip_suffix(':') {
            Some(label) => Some((label, text.trim_start())),
            None => Some((label, text.strip_prefix(':')?.trim_start())),
        });
        match labelled {
            Some((label, text)) if let Some(tier) = tier_of(label) => {
                self.add(reader, self.roll_lacking(tier), TIERS[tier], text);
            }
            Some((label, "")) if label.to_lowercase().starts_with("power roll") => {
                self.add(reader, None, "roll", label);
            }
            Some(("Trigger", text)) if !self.members.contains_key("trigger") => {
                self.set(reader, "trigger", text);
            }
            Some((label, text)) => {
                let (key, index) =
                    (if label.ends_with("Malice") { "cost" } else { "name" }, self.effects.len());
                self.add(reader, None, key, label);
                self.add(reader, Some(index), "effect", text);
            }
            None => self.add(reader, None, "effect", line),
        }
    }

    /// The first row gives the keywords and the action; the second, the distance and the target.
    fn read_row(&mut self, reader: &mut Reader<'_>, left: &str, right: &str) {
        let Some(((left, _), (right, _))) = bold(left).zip(bold(right)) else { return };
        if self.members.contains_key("usage") {
            let is_icon = |c: char| !c.is_alphanumeric() && c != '-';
            self.set(reader, "distance", left.trim_start_matches(is_icon));
            self.set(reader, "target", right.trim_start_matches(is_icon));
        } else {
            reader.bind(format!("{}/keywords", self.at), left, Style::Cell);
            self.members.insert("keywords".to_owned(), list(left));
            self.set(reader, "usage", right);
        }
    }
}
