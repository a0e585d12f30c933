//! Words a Foundry actor's abilities, which the file holds as data.

use oddsmith_core::words;

use super::{Feature, Looks, distance, listed, owned, power_roll};
use crate::monsters::Monster;
use crate::monsters::formats::foundry::{
    PowerEffect, best_score, damage_tier, power_effects, roll,
};
use crate::monsters::item::{Bonus, Item, Tier};
use crate::monsters::node::Node;
use crate::monsters::prose::plain;

pub(super) fn looks(actor: &Node<'_>) -> Looks {
    let system = actor.get("system");
    let movement = system.get("movement");
    // System 0.6 has a speed for each way of moving.
    let ways = ["walk", "burrow", "climb", "fly", "swim", "teleport"];
    let speeds = ways.into_iter().filter_map(|way| Some((way, movement.get(way).whole()?)));
    let (mut ways, speeds): (Vec<_>, Vec<_>) = speeds.unzip();
    ways.extend(movement.get("types").words());
    ways.extend(
        (movement.get("hover").value == true && !ways.contains(&"hover")).then_some("hover"),
    );
    let speed = movement.get("value").whole().or(speeds.into_iter().max());
    let size = system.get("combat.size.value").printed();
    let letter = if size == "1" { system.get("combat.size.letter").word() } else { "" };
    Looks {
        keywords: owned(&system.get("monster.keywords").words()),
        size: size + letter,
        speed: speed.map(|speed| speed.to_string()).unwrap_or_default(),
        stability: system.get("combat.stability").printed(),
        movement: owned(&ways),
    }
}

pub(super) fn feature(node: &Node<'_>, item: &Item, monster: &Monster) -> Feature {
    let system = node.get("system");
    let malice = |path| system.get(path).whole().filter(|n| *n > 0).map(|n| format!("{n} Malice"));
    let cost = malice("resource").unwrap_or_default();
    let mut feature = Feature { cost, facts: facts(&system), ..Feature::default() };
    let effects = node.get("effects").children();
    let names: Vec<_> =
        effects.iter().map(|one| (one.get("_id").word(), one.get("name").word())).collect();
    let label = if item.shared { "" } else { "Effect" };
    let listed = |before: bool| {
        let all = system.get("effects").children().into_iter();
        let placed = all.filter(move |one| (one.get("before").value == true) == before);
        placed.map(|one| (label, one.get("description")))
    };
    let at = |(label, path)| (label, system.get(path));
    let opening = [
        ("", "story"),
        ("", "description.value"),
        ("Trigger", "trigger"),
        (label, "effect.before"),
    ];
    for (label, prose) in opening.map(at).into_iter().chain(listed(true)) {
        feature.say_naming(label, &prose, &names);
    }
    let heading = match item.bonuses.first().map(Bonus::value) {
        Some(bonus) if !item.is_reactive() => power_roll(bonus),
        _ => "Test".to_owned(),
    };
    feature.roll(heading, &outcomes(&system, item, monster));
    for (label, prose) in
        [(label, "effect"), (label, "effect.after")].map(at).into_iter().chain(listed(false))
    {
        feature.say_naming(label, &prose, &names);
    }
    feature.say_naming(
        &malice("spend.value").unwrap_or_default(),
        &system.get("spend.text"),
        &names,
    );
    feature
}

fn facts(system: &Node<'_>) -> Vec<String> {
    let action = match system.get("type").word() {
        "main" | "action" => "main action",
        "maneuver" => "maneuver",
        "freeManeuver" => "free maneuver",
        "triggered" => "triggered action",
        "freeTriggered" => "free triggered action",
        "villain" => "villain action",
        "move" => "move action",
        _ => "",
    };
    let [first, second, third] =
        ["primary", "secondary", "tertiary"].map(|key| system.get("distance").get(key).printed());
    let reach = match system.get("distance.type").word() {
        "meleeRanged" => format!("melee {first} or ranged {second}"),
        "line" => distance("line", &first, &second, &third),
        sort => distance(sort, &first, "", &second),
    };
    vec![
        action.to_owned(),
        listed(&system.get("keywords").words()),
        reach,
        target(&system.get("target")),
    ]
}

fn target(target: &Node<'_>) -> String {
    let (one, many) = match target.get("type").word() {
        _ if !target.get("custom").word().is_empty() => return target.get("custom").printed(),
        "self" => return "self".to_owned(),
        "creature" => ("creature", "creatures"),
        "creatureObject" => ("creature or object", "creatures or objects"),
        "enemy" => ("enemy", "enemies"),
        "enemyObject" => ("enemy or object", "enemies or objects"),
        "ally" | "selfAlly" | "selfOrAlly" => ("ally", "allies"),
        "object" => ("object", "objects"),
        _ => return String::new(),
    };
    let others = match target.get("value").whole() {
        Some(count @ 1..) => words::count(count, one, many),
        _ => format!("each {one}"),
    };
    match target.get("type").word() {
        "selfAlly" => format!("self and {others}"),
        "selfOrAlly" => format!("self or {others}"),
        _ => others,
    }
}

/// What each tier does, all effects together.
fn outcomes(system: &Node<'_>, item: &Item, monster: &Monster) -> [String; 3] {
    let best = best_score(&roll(system), monster.characteristics());
    let effects = power_effects(system);
    [0, 1, 2].map(|tier| {
        let outcome =
            |effect| Outcome { effect, tier, reactive: item.is_reactive(), monster, best };
        let parts = effects.iter().map(|effect| plain(&outcome(effect).worded()));
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        parts.join("; ")
    })
}

/// One effect at one tier.
struct Outcome<'a> {
    effect: &'a PowerEffect<'a>,
    tier: usize,
    reactive: bool,
    monster: &'a Monster,
    /// What `@chr` stands for.
    best: i32,
}

impl<'a> Outcome<'a> {
    fn own(&self, path: &str) -> Node<'a> {
        self.effect.tiers[self.tier].get(path)
    }

    /// The word at `path`. A blank one repeats the tier before.
    fn inherited(&self, path: &str) -> &'a str {
        let words = self.effect.tiers[..=self.tier].iter().map(|tier| tier.get(path).word());
        words.rev().find(|word| !word.is_empty()).unwrap_or_default()
    }

    fn worded(&self) -> String {
        let potency = self.potency();
        let conditions: Vec<_> =
            self.own("effects").members().into_iter().map(|(name, _)| name).collect();
        let resisted = self.reactive && conditions.is_empty();
        let display = if resisted { self.own("display").word() } else { self.inherited("display") };
        let (slot, made) = match self.effect.kind {
            "damage" => ("{{damage}}", self.damage()),
            "forced" => ("{{forced}}", self.forced()),
            _ if display.is_empty() => ("", words::list(conditions, "and")),
            _ => return display.replace("{{potency}}", &potency),
        };
        if made.is_empty() && (display.is_empty() || display.contains(slot)) {
            return String::new();
        }
        let bare = format!("{potency} {made}");
        if display.is_empty() {
            bare
        } else {
            display.replace(slot, &made).replace("{{potency}}", &potency)
        }
    }

    /// "M < 2", or nothing if the effect has no potency.
    fn potency(&self) -> String {
        let against = self.inherited("potency.characteristic");
        if matches!(against, "" | "none") || self.own("potency.enabled").value == false {
            return String::new();
        }
        let written = self.own("potency.value").printed().replace(' ', "");
        let highest = self.monster.highest_characteristic().unwrap_or(0);
        let named = ["@potency.weak", "@potency.average", "@potency.strong"];
        let formula = if written.is_empty() { named[self.tier] } else { &written };
        let derived = named.into_iter().zip(highest - 2..).find_map(|(name, strength)| {
            let added = formula.strip_prefix(name)?;
            Some(strength + if added.is_empty() { 0 } else { added.parse::<i8>().ok()?.into() })
        });
        let letter: String = against.chars().take(1).flat_map(char::to_uppercase).collect();
        format!("{letter} < {}", derived.map_or(written, |strength| strength.to_string()))
    }

    fn damage(&self) -> String {
        let read = |tier: &Node<'_>| damage_tier(tier, self.best, self.monster.characteristics());
        let own = &self.effect.tiers[self.tier];
        let repeats = matches!(read(own), Tier::Blank) && !self.reactive;
        let tier = if repeats { &self.effect.tiers[0] } else { own };
        let amount = match read(tier) {
            Tier::Formula(formula) => formula,
            Tier::WithScore(number, score) => (number.value + score).to_string(),
            Tier::Plain(number) if number.value > 0 => number.value.to_string(),
            _ => return String::new(),
        };
        format!("{amount} {} damage", words::list(tier.get("types").words(), "or"))
    }

    fn forced(&self) -> String {
        let squares = self.own("distance").printed();
        if matches!(squares.as_str(), "" | "0") {
            return String::new();
        }
        let vertical = if self.own("properties").lists("vertical") { "vertical " } else { "" };
        format!("{vertical}{} {squares}", words::list(self.own("movement").words(), "or"))
    }
}
