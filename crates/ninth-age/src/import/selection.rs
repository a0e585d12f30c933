//! A unit with its options chosen. Catalogues, rosters and lists all arrive at this.

use serde::{Deserialize, Serialize};

use super::node::Node;

/// A unit, its models or one of its options.
#[derive(Clone, Debug, Default)]
pub(super) struct Selection {
    pub(super) name: String,
    pub(super) role: Role,
    pub(super) number: u32,
    /// The cost of all `number`, without the children's.
    pub(super) points: f64,
    pub(super) cards: Vec<Card>,
    /// Whether the unit's stats are different for choosing it.
    pub(super) changes_stats: bool,
    /// What the file says of it that could not be followed.
    pub(super) unread: Vec<String>,
    pub(super) children: Vec<Self>,
}

/// What an entry is to its unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Role {
    Unit,
    Model,
    #[default]
    Upgrade,
    /// A heading over options. It is never a selection itself.
    Group,
}

/// A profile or a rule that comes with an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Card {
    pub(super) name: String,
    pub(super) kind: CardKind,
    /// The characteristics of a stat profile, by name. Other cards keep none of their prose.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) values: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum CardKind {
    Size,
    Global,
    Defensive,
    Offensive,
    MeleeWeapon,
    Artefact,
    Equipment,
    Rule,
}

impl Selection {
    /// An option known by its name alone.
    pub(super) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), number: 1, ..Self::default() }
    }

    /// This selection and all below it, parents first.
    pub(super) fn all(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::all)).collect()
    }

    pub(super) fn total_points(&self) -> f64 {
        self.all().iter().map(|selection| selection.points).sum()
    }

    pub(super) fn cards_of(&self, kind: CardKind) -> impl Iterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.kind == kind)
    }

    pub(super) fn has(&self, kind: CardKind) -> bool {
        self.cards_of(kind).next().is_some()
    }

    pub(super) fn has_stats(&self) -> bool {
        self.cards.iter().any(|card| card.kind.is_stats())
    }

    /// How many models the unit has. Some files give their models the type of an upgrade.
    pub(super) fn models(&self) -> u32 {
        if self.role == Role::Model {
            return self.number;
        }
        let stands_for_models =
            |child: &&Self| child.role == Role::Model || child.has(CardKind::Defensive);
        if self.has(CardKind::Defensive) {
            // What stands below a unit with stats of its own is its mount or crew.
            let models = self.children.iter().filter(|child| child.role == Role::Model);
            return models.map(|model| model.number).max().unwrap_or(1);
        }
        let models = self.children.iter().filter(stands_for_models);
        let riders = models.filter(|child| !child.is_mount());
        riders.fold(0_u32, |sum, model| sum.saturating_add(model.number)).max(1)
    }

    /// Whether its profiles carry a rider's: they borrow a value, or none of its parts rides.
    pub(super) fn is_mount(&self) -> bool {
        let mut values = self.cards.iter().flat_map(|card| &card.values);
        values.any(|(_, value)| value == "C" || value.starts_with("C+"))
            || self.role == Role::Upgrade
                && self.number == 1
                && self.cards_of(CardKind::Offensive).any(|part| part.has_rule("Harnessed"))
    }
}

impl Role {
    pub(super) fn of(node: Node<'_>) -> Self {
        match node.get("type").to_ascii_lowercase().as_str() {
            "unit" => Self::Unit,
            "model" => Self::Model,
            _ => Self::Upgrade,
        }
    }
}

impl Card {
    pub(super) fn rule(name: String) -> Self {
        Self { name, kind: CardKind::Rule, values: Vec::new() }
    }

    pub(super) fn profile(node: Node<'_>) -> Self {
        let kind = CardKind::of(&[node.get("typeName"), node.get("profileTypeName")].concat());
        let values = if kind.is_stats() { node.list("characteristics") } else { Vec::new() };
        let values = values.into_iter().map(|value| (value.name(), value.text())).collect();
        Self { name: node.name(), kind, values }
    }

    /// A characteristic's text, or nothing when it is left out.
    pub(super) fn value(&self, name: &str) -> &str {
        let found = self.values.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map_or("", |(_, value)| value)
    }

    pub(super) fn rules(&self) -> Vec<&str> {
        let mut rules = super::names::split(self.value("Rules"), ",");
        rules.retain(|&rule| rule != "-");
        rules
    }

    pub(super) fn has_rule(&self, name: &str) -> bool {
        self.rules().iter().any(|rule| rule.eq_ignore_ascii_case(name))
    }
}

impl CardKind {
    /// Type names carry a sorting number in front, and sometimes an army's initials behind.
    fn of(type_name: &str) -> Self {
        let name = type_name.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let kinds = [
            ("size", Self::Size),
            ("global", Self::Global),
            ("defensive", Self::Defensive),
            ("offensive", Self::Offensive),
            ("melee", Self::MeleeWeapon),
            ("artefact", Self::Artefact),
        ];
        let name = name.to_ascii_lowercase();
        let found = kinds.into_iter().find(|(start, _)| name.starts_with(start));
        found.map_or(Self::Equipment, |(_, kind)| kind)
    }

    pub(super) fn is_stats(self) -> bool {
        matches!(self, Self::Size | Self::Global | Self::Defensive | Self::Offensive)
    }
}
