//! Follows the links of a catalogue into itself and the files given with it.

use std::collections::{BTreeSet, HashMap, HashSet};

use oddsmith_core::Error;

use super::entry::{Bound, Entry, Limit, ModifiedCard};
use super::modifier::{Field, Modifiers};
use crate::import::node::Node;
use crate::import::selection::{Card, Role};

const MOST_DEPTH: usize = 20;

/// Links multiply what a file holds, so the number of elements that result is bounded too.
const MOST_IN_A_UNIT: usize = 50_000;
const MOST_IN_A_CATALOGUE: usize = 1_000_000;

/// The lists that can hold a link's target, and what each holds.
const LISTS: [(&str, Target); 10] = [
    ("selectionEntries", Target::Entry),
    ("sharedSelectionEntries", Target::Entry),
    ("selectionEntryGroups", Target::Group),
    ("sharedSelectionEntryGroups", Target::Group),
    ("profiles", Target::Profile),
    ("sharedProfiles", Target::Profile),
    ("rules", Target::Rule),
    ("sharedRules", Target::Rule),
    ("infoGroups", Target::InfoGroup),
    ("sharedInfoGroups", Target::InfoGroup),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Entry,
    Group,
    Profile,
    Rule,
    InfoGroup,
}

pub(super) struct Linker<'a> {
    targets: HashMap<String, (Target, Node<'a>)>,
    /// The ids of the cost types that are points.
    points: HashSet<String>,
    /// The ids of the entries being expanded, outermost first.
    trail: Vec<String>,
    /// How much has been expanded, in all and before this unit.
    spent: usize,
    spent_before: usize,
    /// The names of the links whose target is in none of the files.
    pub(super) broken: BTreeSet<String>,
}

impl<'a> Linker<'a> {
    /// Where two files use one id, the first wins.
    pub(super) fn new(files: impl IntoIterator<Item = Node<'a>>) -> Self {
        let mut linker = Self {
            targets: HashMap::new(),
            points: HashSet::new(),
            trail: Vec::new(),
            spent: 0,
            spent_before: 0,
            broken: BTreeSet::new(),
        };
        for file in files {
            linker.index(file);
        }
        linker
    }

    fn index(&mut self, node: Node<'a>) {
        for (list, key) in [("costTypes", "id"), ("costs", "typeId"), ("costs", "costTypeId")] {
            let costs = node.list(list).into_iter().filter(|cost| cost.is_points());
            self.points.extend(costs.map(|cost| cost.get(key).into_owned()));
        }
        for (list, target) in LISTS {
            for child in node.list(list) {
                self.targets.entry(child.get("id").into()).or_insert((target, child));
                self.index(child);
            }
        }
    }

    /// The entries directly under a catalogue or an entry, each with all that lies below it.
    pub(super) fn children(&mut self, node: Node<'a>) -> Result<Vec<Entry>, Error> {
        let mut children = Vec::new();
        for child in node.list("selectionEntries") {
            children.push(self.entry(Role::of(child), &[child])?);
        }
        for child in node.list("selectionEntryGroups") {
            children.push(self.entry(Role::Group, &[child])?);
        }
        for link in node.list("entryLinks") {
            children.push(match self.targets.get(&*link.get("targetId")) {
                Some(&(Target::Entry, target)) => self.entry(Role::of(target), &[target, link])?,
                Some(&(Target::Group, target)) => self.entry(Role::Group, &[target, link])?,
                _ => self.broken_link(link)?,
            });
        }
        Ok(children)
    }

    /// A link alone still has a name, and often a cost.
    fn broken_link(&mut self, link: Node<'a>) -> Result<Entry, Error> {
        self.broken.insert(link.name());
        let is_group = link.get("type") == "selectionEntryGroup";
        self.entry(if is_group { Role::Group } else { Role::Upgrade }, &[link])
    }

    /// One entry from its layers: the element, then the link that leads to it.
    fn entry(&mut self, role: Role, layers: &[Node<'a>]) -> Result<Entry, Error> {
        let own = layers[0];
        self.enter(own)?;
        let default = own.get("defaultSelectionEntryId").into();
        let mut entry = Entry { name: own.name(), role, default, ..Entry::default() };
        for &layer in layers {
            self.spend(layer)?;
            entry.ids.push(layer.get("id").into());
            let categories = layer.list("categoryLinks").into_iter();
            entry.ids.extend(categories.map(|category| category.get("targetId").into()));
            entry.hidden |= layer.flag("hidden");
            // Editors write a cost of 0 on links that do not mean to change the price.
            entry.points = layer.points()?.filter(|&points| points != 0.0).unwrap_or(entry.points);
            entry.limits.extend(self.limits(layer)?);
            self.cards(layer, &mut entry)?;
            entry.children.extend(self.children(layer)?);
        }
        entry.ids.extend(Some(own.get("targetId").into_owned()));
        entry.ids.retain(|id| !id.is_empty());
        self.add_modifiers(layers, &mut entry)?;
        self.trail.pop();
        Ok(entry)
    }

    fn enter(&mut self, node: Node<'a>) -> Result<(), Error> {
        let id = node.get("id").into_owned();
        if self.trail.is_empty() {
            self.spent_before = self.spent;
        } else if !id.is_empty() && self.trail.contains(&id) {
            return Err(node.refuse("its links lead back to itself, so it would never end"));
        } else if self.trail.len() >= MOST_DEPTH {
            return Err(node.refuse(format!("options nest past the limit of {MOST_DEPTH} levels")));
        }
        self.trail.push(id);
        Ok(())
    }

    fn spend(&mut self, node: Node<'a>) -> Result<(), Error> {
        self.spent += weight(node);
        if self.spent - self.spent_before > MOST_IN_A_UNIT || self.spent > MOST_IN_A_CATALOGUE {
            return Err(node.refuse(format!(
                "links expand past the limit of {MOST_IN_A_UNIT} elements in a unit, or \
                 {MOST_IN_A_CATALOGUE} in a catalogue"
            )));
        }
        Ok(())
    }

    fn limits(&self, node: Node<'a>) -> Result<Vec<Limit>, Error> {
        let mut limits = Vec::new();
        for limit in node.list("constraints") {
            let (scope, field) = (limit.get("scope"), limit.get("field"));
            let in_unit = scope == "parent" || self.trail.iter().any(|id| *id == scope);
            let bound = match (&*limit.get("type"), &*field) {
                _ if !in_unit || limit.flag("percentValue") => continue,
                ("min", "selections") => Bound::Min,
                ("max", "selections") => Bound::Max,
                ("max", cost) if self.points.contains(cost) => Bound::MostPoints,
                _ => continue,
            };
            limits.push(Limit {
                id: limit.get("id").into(),
                bound,
                value: limit.number("value", 0.0)?,
            });
        }
        Ok(limits)
    }

    fn add_modifiers(&self, layers: &[Node<'a>], entry: &mut Entry) -> Result<(), Error> {
        let field_of = |id: &str| match id {
            "hidden" => Some(Field::Hidden),
            "name" => Some(Field::Name),
            _ if self.points.contains(id) => Some(Field::Points),
            _ => entry.limits.iter().any(|limit| limit.id == id).then(|| Field::Limit(id.into())),
        };
        let mut modifiers = Modifiers::default();
        layers.iter().try_for_each(|&layer| modifiers.add(layer, &field_of))?;
        if modifiers.unread.contains(&Field::Points) {
            entry.unread.push(format!("a conditional change to the cost of {}", entry.name));
        }
        entry.modifiers = modifiers.read;
        Ok(())
    }

    /// Adds the profiles and rules of `node`, its own and the linked.
    fn cards(&mut self, node: Node<'a>, entry: &mut Entry) -> Result<(), Error> {
        let lists = [
            ("profiles", Target::Profile),
            ("rules", Target::Rule),
            ("infoGroups", Target::InfoGroup),
        ];
        for (list, target) in lists {
            for card in node.list(list) {
                self.card(target, &[card], entry)?;
            }
        }
        for link in node.list("infoLinks") {
            if let Some(&(target, card)) = self.targets.get(&*link.get("targetId")) {
                self.card(target, &[card, link], entry)?;
            } else {
                self.broken.insert(link.name());
                self.card(Target::Rule, &[link], entry)?;
            }
        }
        Ok(())
    }

    fn card(
        &mut self,
        target: Target,
        layers: &[Node<'a>],
        entry: &mut Entry,
    ) -> Result<(), Error> {
        layers.iter().try_for_each(|&layer| self.spend(layer))?;
        let own = layers[0];
        let field_of = |id: &str| match id {
            "hidden" => Some(Field::Hidden),
            "name" if target != Target::InfoGroup => Some(Field::Name),
            _ => own
                .list("characteristics")
                .into_iter()
                .find(|value| value.get("typeId") == id || value.get("characteristicTypeId") == id)
                .map(|value| Field::Value(value.name())),
        };
        let mut modifiers = Modifiers::default();
        layers.iter().try_for_each(|&layer| modifiers.add(layer, &field_of))?;
        let hidden = layers.iter().any(|layer| layer.flag("hidden"));
        if target == Target::InfoGroup {
            return self.group_of_cards(own, hidden, &modifiers, entry);
        }
        let card =
            if target == Target::Profile { Card::profile(own) } else { Card::rule(own.name()) };
        if !modifiers.unread.is_empty() {
            entry.unread.push(format!("a conditional change to {}", card.name));
        }
        if !card.kind.is_stats() {
            modifiers.read.retain(|modifier| !matches!(modifier.field, Field::Value(_)));
        }
        entry.cards.push(ModifiedCard { card, hidden, modifiers: modifiers.read });
        Ok(())
    }

    /// Cards that are shown or hidden together.
    fn group_of_cards(
        &mut self,
        group: Node<'a>,
        hidden: bool,
        modifiers: &Modifiers,
        entry: &mut Entry,
    ) -> Result<(), Error> {
        let first = entry.cards.len();
        self.enter(group)?;
        self.cards(group, entry)?;
        self.trail.pop();
        for card in &mut entry.cards[first..] {
            self.spend(group)?;
            card.hidden |= hidden;
            card.modifiers.extend(modifiers.read.iter().cloned());
        }
        Ok(())
    }
}

/// What it costs to copy an element without its entries and cards. Long text counts for more.
fn weight(node: Node<'_>) -> usize {
    const LISTS: [&str; 9] = [
        "modifiers",
        "modifierGroups",
        "conditions",
        "conditionGroups",
        "repeats",
        "constraints",
        "characteristics",
        "categoryLinks",
        "costs",
    ];
    1 + node.length() / 200
        + LISTS.iter().flat_map(|list| node.list(list)).map(weight).sum::<usize>()
}
