//! A monster as a stat block to read at the table. Every string in it is plain text.

mod foundry;
mod html;
mod markdown;
mod worded;

use oddsmith_core::words;
use serde::{Deserialize, Serialize};

pub use html::printable_page;

use super::item::{Item, ItemKind};
use super::monster::{CHARACTERISTICS, Modifier};
use super::node::Node;
use super::prose::{paragraphs, plain};
use super::{FileFormat, Monster, MonsterFile};
use crate::Organization;

/// The power roll totals of tiers 1, 2 and 3.
pub const TIER_RANGES: [&str; 3] = ["≤11", "12–16", "17+"];

/// A monster, laid out for reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StatBlock {
    /// Its name.
    pub name: String,
    /// "Level 3 Horde Harrier", or as much of that as is known.
    pub rank: String,
    /// "Goblin, Humanoid". May be empty.
    pub keywords: String,
    /// "EV 3", or "EV 3 for four minions". May be empty.
    pub ev: String,
    /// Size, speed, Stamina, stability and free strike.
    pub stats: Vec<Fact>,
    /// Might, Agility, Reason, Intuition and Presence.
    pub characteristics: Vec<Fact>,
    /// Those of immunity, weakness, movement and a captain's benefit that it has.
    pub details: Vec<Fact>,
    /// Its own abilities and traits.
    pub features: Vec<Feature>,
    /// The Malice features that come with it.
    pub malice: Vec<Feature>,
}

/// A labelled value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fact {
    /// What it is.
    pub label: String,
    /// Its value, or a dash.
    pub value: String,
}

/// An ability or a trait.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Feature {
    /// Its name.
    pub name: String,
    /// "Signature ability", "2 Malice" or empty.
    pub cost: String,
    /// Those of its action, keywords, distance and target that it has.
    pub facts: Vec<String>,
    /// What it does.
    pub passages: Vec<Passage>,
}

/// One part of what a feature does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Passage {
    /// A paragraph.
    Text {
        /// "Effect", "Trigger", "2 Malice" or empty.
        label: String,
        /// The paragraph.
        text: String,
    },
    /// A roll and its three outcomes.
    Roll {
        /// "Power roll +2", or "Test" when the target rolls.
        heading: String,
        /// The outcomes, for the totals of [`TIER_RANGES`].
        tiers: [String; 3],
    },
}

/// What a stat block shows and no rule needs.
struct Looks {
    keywords: Vec<String>,
    size: String,
    speed: String,
    stability: String,
    movement: Vec<String>,
}

impl MonsterFile {
    /// The stat block of each of its monsters, as they now stand.
    pub fn stat_blocks(&self) -> Vec<StatBlock> {
        self.monsters().iter().map(|monster| self.stat_block(monster)).collect()
    }

    fn stat_block(&self, monster: &Monster) -> StatBlock {
        let root = Node::pointed(&self.tree, &monster.root);
        let looks = match self.format() {
            FileFormat::Foundry => foundry::looks(&root),
            FileFormat::ForgeSteel | FileFormat::ForgeSteelGroup => worded::forge_looks(&root),
            _ => worded::compendium_looks(&root),
        };
        let features = |shared: bool| {
            let listed = |item: &&Item| item.kind != ItemKind::Effect && item.shared == shared;
            let features =
                monster.items.iter().filter(listed).map(|item| self.feature(item, monster));
            // Forge Steel holds immunities and the like as features that have no text.
            features
                .filter(|feature| !(feature.passages.is_empty() && feature.facts.is_empty()))
                .collect()
        };
        let number = |number: Option<i32>| number.map(|n| n.to_string()).unwrap_or_default();
        let scores = monster.characteristics().map(|score| score.map(words::signed));
        let scores = CHARACTERISTICS.into_iter().zip(scores);
        let minions = monster.organization() == Some(Organization::Minion);
        let each = if minions { " for four minions" } else { "" };
        StatBlock {
            name: one_line(&monster.name),
            rank: rank(monster),
            keywords: listed(&looks.keywords),
            ev: monster.ev().map(|ev| format!("EV {ev}{each}")).unwrap_or_default(),
            stats: vec![
                Fact::new("Size", &looks.size),
                Fact::new("Speed", &looks.speed),
                Fact::new("Stamina", &number(monster.stamina())),
                Fact::new("Stability", &looks.stability),
                Fact::new("Free strike", &number(monster.free_strike())),
            ],
            characteristics: scores
                .map(|(name, score)| Fact::new(name, &score.unwrap_or_default()))
                .collect(),
            details: details(monster, &looks),
            features: features(false),
            malice: features(true),
        }
    }

    fn feature(&self, item: &Item, monster: &Monster) -> Feature {
        let node = Node::pointed(&self.tree, &item.root);
        let mut feature = match self.format() {
            FileFormat::Foundry => foundry::feature(&node, item, monster),
            FileFormat::ForgeSteel | FileFormat::ForgeSteelGroup => worded::forge_feature(&node),
            _ => worded::compendium_feature(&node),
        };
        feature.name = one_line(&item.name);
        feature.cost =
            if item.signature { "Signature ability".to_owned() } else { plain(&feature.cost) };
        let facts = feature.facts.iter().map(|fact| words::capitalised(&plain(fact)));
        feature.facts = facts.filter(|fact| !matches!(fact.as_str(), "" | "-")).collect();
        // The distance and the target may both be "Self".
        feature.facts.dedup();
        feature
    }
}

impl Fact {
    fn new(label: &str, value: &str) -> Self {
        let value = if value.is_empty() { "–".to_owned() } else { one_line(value) };
        Self { label: words::capitalised(label), value }
    }
}

impl Feature {
    /// Adds the paragraphs of `prose`, the first of them under `label`.
    fn say(&mut self, label: &str, prose: &Node<'_>) {
        self.say_naming(label, prose, &[]);
    }

    /// As [`Feature::say`], where the prose may refer to `effects` by id.
    fn say_naming(&mut self, label: &str, prose: &Node<'_>, effects: &[(&str, &str)]) {
        let mut label = plain(label);
        let paragraphs = paragraphs(prose.word(), effects);
        let mut rest = paragraphs.as_slice();
        while let [text, others @ ..] = rest {
            let tier = |index: usize| {
                let outcome = rest.get(index)?.strip_prefix(TIER_RANGES[index])?.strip_prefix(": ");
                outcome.map(str::to_owned)
            };
            if let [Some(low), Some(middle), Some(high)] = [0, 1, 2].map(tier) {
                let (heading, tiers) = ("Test".to_owned(), [low, middle, high]);
                self.passages.push(Passage::Roll { heading, tiers });
                rest = &rest[TIER_RANGES.len()..];
            } else {
                let (label, text) = (std::mem::take(&mut label), text.clone());
                self.passages.push(Passage::Text { label, text });
                rest = others;
            }
        }
    }

    fn roll(&mut self, heading: String, tiers: &[String; 3]) {
        let tiers = tiers.each_ref().map(|tier| plain(tier));
        if tiers.iter().any(|tier| !tier.is_empty()) {
            let tiers =
                tiers.map(|tier| if tier.is_empty() { "No effect".to_owned() } else { tier });
            self.passages.push(Passage::Roll { heading, tiers });
        }
    }
}

fn rank(monster: &Monster) -> String {
    let level = monster.level.as_ref().map(|level| format!("Level {}", level.value));
    let organization = monster.organization().map(|known| known.label().to_owned());
    let role = monster.role().filter(|role| role.is_combat()).map(|role| role.label().to_owned());
    [level, organization, role].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn details(monster: &Monster, looks: &Looks) -> Vec<Fact> {
    let modifiers =
        |all: &[Modifier]| listed(&all.iter().map(Modifier::printed).collect::<Vec<_>>());
    let captain = monster.items.iter().find(|item| {
        item.kind == ItemKind::Effect && item.name.eq_ignore_ascii_case("with captain")
    });
    let captain = captain.and_then(|item| item.prose.first()).map(|benefit| plain(&benefit.text));
    let moves: Vec<_> =
        looks.movement.iter().filter(|way| !way.eq_ignore_ascii_case("walk")).collect();
    let all = [
        ("Immunity", modifiers(&monster.immunities)),
        ("Weakness", modifiers(&monster.weaknesses)),
        ("Movement", listed(&moves)),
        ("With captain", captain.unwrap_or_default()),
    ];
    all.iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| Fact::new(label, value))
        .collect()
}

/// "Melee, Strike".
fn listed(entries: &[impl AsRef<str>]) -> String {
    let entries = entries.iter().map(|entry| words::capitalised(&one_line(entry.as_ref())));
    entries.collect::<Vec<_>>().join(", ")
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn power_roll(bonus: i32) -> String {
    format!("Power roll {}", words::signed(bonus))
}

/// A distance of Foundry's or Forge Steel's sorts. Only a line has a width.
fn distance(sort: &str, size: &str, width: &str, within: &str) -> String {
    let sort = sort.to_lowercase();
    let within =
        if matches!(within, "" | "0") { String::new() } else { format!(" within {within}") };
    match sort.as_str() {
        "melee" | "ranged" => format!("{sort} {size}"),
        "burst" | "aura" => format!("{size} {sort}"),
        "cube" | "wall" => format!("{size} {sort}{within}"),
        "line" => format!("{size} × {width} line{within}"),
        "self" => sort,
        _ => String::new(),
    }
}
