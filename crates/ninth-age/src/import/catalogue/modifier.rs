//! How chosen options change a cost, a limit, a name or a stat.

use oddsmith_core::Error;
use serde::{Deserialize, Serialize};

use crate::import::node::Node;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Modifier {
    pub(super) field: Field,
    operation: Operation,
    value: String,
    pub(super) when: Test,
    /// It acts once for every so many of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) repeats: Vec<Repeat>,
}

/// What a modifier changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Field {
    Points,
    Hidden,
    Name,
    /// The limit with this id.
    Limit(String),
    /// The characteristic with this name.
    Value(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Operation {
    Set,
    Increment,
    Decrement,
    Append,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Test {
    All(Vec<Self>),
    Any(Vec<Self>),
    Not(Box<Self>),
    AtLeast(Tally, f64),
    AtMost(Tally, f64),
}

/// How many selections that answer to `of` lie under `scope`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) of: String,
    pub(super) scope: String,
    /// Whether the options of options count too.
    pub(super) deep: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Repeat {
    tally: Tally,
    every: f64,
    times: f64,
    round_up: bool,
}

/// The modifiers of an element.
#[derive(Default)]
pub(super) struct Modifiers {
    pub(super) read: Vec<Modifier>,
    /// The fields of those that ask what one unit cannot tell, such as the size of the army.
    pub(super) unread: Vec<Field>,
}

impl Modifiers {
    /// Adds those of `node`. `field_of` names a field by its id, or passes over it.
    pub(super) fn add(
        &mut self,
        node: Node<'_>,
        field_of: &dyn Fn(&str) -> Option<Field>,
    ) -> Result<(), Error> {
        for modifier in node.list("modifiers") {
            let Some(field) = field_of(&modifier.get("field")) else { continue };
            match Modifier::read(modifier, field.clone())? {
                Some(modifier) => self.read.push(modifier),
                None => self.unread.push(field),
            }
        }
        for group in node.list("modifierGroups") {
            let mut inner = Self::default();
            inner.add(group, field_of)?;
            self.unread.append(&mut inner.unread);
            let shared = Test::read(group)?.zip(Repeat::read_all(group)?);
            if shared.as_ref().is_some_and(|(when, repeats)| {
                inner.read.len().saturating_mul(when.tallies().len() + repeats.len()) > MOST_SHARED
            }) {
                return Err(group.refuse("a group of modifiers has too many conditions"));
            }
            for mut modifier in inner.read {
                if let Some((when, repeats)) = shared.clone() {
                    modifier.when = Test::All(vec![when, modifier.when]);
                    modifier.repeats.extend(repeats);
                    self.read.push(modifier);
                } else {
                    self.unread.push(modifier.field);
                }
            }
        }
        Ok(())
    }
}

/// A group's conditions are copied to each of its modifiers, so their product is bounded.
const MOST_SHARED: usize = 1000;

impl Modifier {
    fn read(node: Node<'_>, field: Field) -> Result<Option<Self>, Error> {
        let operation = match &*node.get("type") {
            "set" => Operation::Set,
            "increment" => Operation::Increment,
            "decrement" => Operation::Decrement,
            "append" => Operation::Append,
            _ => return Ok(None),
        };
        if matches!(field, Field::Points | Field::Limit(_)) {
            node.number("value", 0.0)?;
        }
        let value = crate::import::names::tidy(&node.get("value"));
        let conditions = Test::read(node)?.zip(Repeat::read_all(node)?);
        Ok(conditions.map(|(when, repeats)| Self { field, operation, value, when, repeats }))
    }

    /// How many times it acts, given a way to count selections.
    pub(super) fn times(&self, count: &dyn Fn(&Tally) -> f64) -> f64 {
        match (self.when.holds(count), self.repeats.is_empty()) {
            (false, _) => 0.0,
            (true, true) => 1.0,
            (true, false) => self.repeats.iter().map(|repeat| repeat.times(count)).sum(),
        }
    }

    pub(super) fn on_number(&self, old: f64, times: f64) -> f64 {
        let value = self.value.parse().unwrap_or(0.0);
        match self.operation {
            Operation::Set => value,
            Operation::Increment => old + value * times,
            Operation::Decrement => old - value * times,
            Operation::Append => old,
        }
    }

    pub(super) fn on_text(&self, old: &str, times: f64) -> String {
        match (self.operation, old.parse()) {
            (Operation::Set, _) => self.value.clone(),
            (Operation::Append, _) if self.value.starts_with(',') => [old, &self.value].concat(),
            (Operation::Append, _) => format!("{old} {}", self.value).trim().to_owned(),
            (_, Ok(number)) => self.on_number(number, times).to_string(),
            // "C" becomes "C+1" and "D6" becomes "D6+1". What makes no sense is reported later.
            (_, Err(_)) => format!("{old}{:+}", self.on_number(0.0, times)),
        }
    }
}

impl Test {
    /// The conditions under `node`, or `None` if one of them is beyond a single unit.
    fn read(node: Node<'_>) -> Result<Option<Self>, Error> {
        let conditions = node.list("conditions").into_iter().map(Self::condition);
        let groups = node.list("conditionGroups").into_iter().map(Self::read);
        let tests = conditions.chain(groups).collect::<Result<Option<Vec<_>>, _>>()?;
        Ok(tests.map(if node.get("type") == "or" { Self::Any } else { Self::All }))
    }

    fn condition(node: Node<'_>) -> Result<Option<Self>, Error> {
        let Some(tally) = Tally::read(node) else { return Ok(None) };
        let value = node.number("value", 0.0)?;
        let (least, most) = (Self::AtLeast(tally.clone(), value), Self::AtMost(tally, value));
        Ok(Some(match &*node.get("type") {
            "atLeast" => least,
            "atMost" => most,
            "lessThan" => Self::Not(least.into()),
            "greaterThan" => Self::Not(most.into()),
            "equalTo" => Self::All(vec![least, most]),
            "notEqualTo" => Self::Not(Self::All(vec![least, most]).into()),
            _ => return Ok(None),
        }))
    }

    fn holds(&self, count: &dyn Fn(&Tally) -> f64) -> bool {
        match self {
            Self::All(tests) => tests.iter().all(|test| test.holds(count)),
            Self::Any(tests) => tests.iter().any(|test| test.holds(count)),
            Self::Not(test) => !test.holds(count),
            Self::AtLeast(tally, value) => count(tally) >= *value,
            Self::AtMost(tally, value) => count(tally) <= *value,
        }
    }

    /// Everything that it counts.
    pub(super) fn tallies(&self) -> Vec<&Tally> {
        match self {
            Self::All(tests) | Self::Any(tests) => tests.iter().flat_map(Self::tallies).collect(),
            Self::Not(test) => test.tallies(),
            Self::AtLeast(tally, _) | Self::AtMost(tally, _) => vec![tally],
        }
    }
}

impl Tally {
    fn read(node: Node<'_>) -> Option<Self> {
        (node.get("field") == "selections" && !node.flag("percentValue")).then(|| Self {
            of: node.get("childId").into(),
            scope: node.get("scope").into(),
            deep: node.flag("includeChildSelections"),
        })
    }
}

impl Repeat {
    fn read_all(node: Node<'_>) -> Result<Option<Vec<Self>>, Error> {
        let read = |repeat: Node<'_>| {
            let (every, times) = (repeat.number("value", 1.0)?, repeat.number("repeats", 1.0)?);
            let tally = Tally::read(repeat).filter(|_| every >= 1.0);
            Ok(tally.map(|tally| Self { tally, every, times, round_up: repeat.flag("roundUp") }))
        };
        node.list("repeats").into_iter().map(read).collect()
    }

    fn times(&self, count: &dyn Fn(&Tally) -> f64) -> f64 {
        let share = count(&self.tally) / self.every;
        self.times * if self.round_up { share.ceil() } else { share.floor() }
    }
}
