//! Reads the links that the Legion Roller app shares. It makes drafts, and links no maths.

use oddsmith_core::{Choice, Job, Layout, Record, Shape};
use serde_json::{Map, Value, json};

use crate::{Attack, Attacker, Defender};

/// Each of the app's keys, with our name for it.
type Keys = [(&'static str, &'static str)];

const ATTACKER: &Keys = &[
    ("r", "red"),
    ("b", "black"),
    ("w", "white"),
    ("surge", "surge"),
    ("crit", "critical"),
    ("sTok", "surgeTokens"),
    ("aim", "aim"),
    ("obs", "observation"),
    ("precise", "precise"),
    ("ram", "ram"),
    ("sharp", "sharpshooter"),
    ("pierce", "pierce"),
    ("impact", "impact"),
    ("cost", "points"),
];

const DEFENDER: &Keys = &[
    ("dColor", "die"),
    ("dSurge", "surge"),
    ("dSurgeTok", "surgeTokens"),
    ("dodge", "dodge"),
    ("shield", "shield"),
    ("out", "outmaneuver"),
    ("cover", "cover"),
    ("coverX", "coverX"),
    ("dug", "dugIn"),
    ("lowProf", "lowProfile"),
    ("sup", "suppressed"),
    ("armor", "armor"),
    ("backup", "backup"),
    ("imp", "impervious"),
    ("suppTok", "suppression"),
    ("danger", "dangerSense"),
    ("uLuck", "uncannyLuck"),
];

/// What a Legion Roller link holds, as draft scenarios.
///
/// The app has no upper limits, so a draft may yet be refused when it is checked.
#[derive(Clone, Debug, PartialEq)]
pub enum RollerLink {
    /// One attack.
    Single(Value),
    /// Attacks A and B, each with its name.
    Comparison([Value; 2]),
}

impl RollerLink {
    /// Reads the part of a link after `#`. `None` if it has none of the app's keys.
    pub fn read(fragment: &str) -> Option<Self> {
        let fragment = fragment.trim().trim_start_matches('#');
        let pairs = Pairs(form_urlencoded::parse(fragment.as_bytes()).into_owned().collect());
        if pairs.get("", "cmp").is_some_and(is_on) {
            let named = |prefix, key, usual| {
                let mut draft = pairs.draft(prefix);
                let label = pairs.get("", key).filter(|label| !label.is_empty());
                draft["name"] = label.unwrap_or(usual).into();
                draft
            };
            return Some(Self::Comparison([named("a.", "la", "A"), named("", "lb", "B")]));
        }
        let ours = ATTACKER.iter().chain(DEFENDER).any(|(key, _)| pairs.get("", key).is_some());
        ours.then(|| Self::Single(pairs.draft("")))
    }
}

/// One scenario, or a list of the two.
impl From<RollerLink> for Value {
    fn from(link: RollerLink) -> Self {
        match link {
            RollerLink::Single(draft) => draft,
            RollerLink::Comparison(drafts) => Self::Array(drafts.into()),
        }
    }
}

struct Pairs(Vec<(String, String)>);

impl Pairs {
    /// The first value of a key.
    fn get(&self, prefix: &str, key: &str) -> Option<&str> {
        let found = self.0.iter().find(|(given, _)| given.strip_prefix(prefix) == Some(key));
        found.map(|(_, value)| value.trim())
    }

    fn draft(&self, prefix: &str) -> Value {
        let side = |keys: &Keys, layout: &Layout| -> Map<_, _> {
            let member = |&(key, ours): &(&str, &str)| {
                let value = value(ours, layout.field(ours)?.shape, self.get(prefix, key)?)?;
                Some((ours.to_owned(), value))
            };
            keys.iter().filter_map(member).collect()
        };
        json!({
            "kind": Attack::KIND,
            "ruleset": "2026-05",
            "rerollPolicy": crate::Policy::OptimalIfQuick,
            "attacker": side(ATTACKER, Attacker::LAYOUT),
            "defender": side(DEFENDER, Defender::LAYOUT),
        })
    }
}

/// The value as the app would take it. `None` where it would use the default.
fn value(key: &str, shape: Shape, text: &str) -> Option<Value> {
    let number = || shape.typed(text).as_f64().filter(|number| *number > 0.0);
    match shape {
        Shape::Flag => is_on(text).then_some(true.into()),
        Shape::Choice(choices) => {
            Choice::position(choices, &text.into()).map(|index| choices[index].value.into())
        }
        Shape::Number { .. } => number()
            .map(|cost| if cost.fract() == 0.0 { (cost as u64).into() } else { cost.into() }),
        _ => {
            let most = if key == "coverX" { 2 } else { u64::MAX };
            number().map(|number| (number as u64).min(most).into())
        }
    }
}

fn is_on(text: &str) -> bool {
    text == "1" || text.eq_ignore_ascii_case("true")
}
