//! Imported units for a terminal: their cards, what was left unused, and a unit's options.

use oddsmith::internal::core::words;
use oddsmith::internal::ninth_age::import::{Import, ImportedUnit, Menu, MenuItem};
use serde_json::Value;

use crate::terminal::{FAINT, HEADING, paint, table};

const STATS: [(&str, &str); 10] = [
    ("Dis", "discipline"),
    ("HP", "wounds"),
    ("Def", "defensiveSkill"),
    ("Res", "resilience"),
    ("Arm", "armor"),
    ("Att", "attacks"),
    ("Off", "offensiveSkill"),
    ("Str", "strength"),
    ("AP", "armorPenetration"),
    ("Agi", "agility"),
];

/// The fields that a card shows among its rules. A value follows in brackets, with this ending.
const RULE_FIELDS: [(&str, &str, &str); 11] = [
    ("aegisSave", "Aegis", "+"),
    ("regenerationSave", "Regeneration", "+"),
    ("multipleWounds", "Multiple Wounds", ""),
    ("impactHits", "Impact Hits", ""),
    ("stompAttacks", "Stomp Attacks", ""),
    ("grindAttacks", "Grind Attacks", ""),
    ("breath", "Breath Attack", ""),
    ("swiftstride", "Swiftstride", ""),
    ("champion", "Champion", ""),
    ("standardBearer", "Standard Bearer", ""),
    ("battleStandard", "Battle Standard", ""),
];

/// One source's heading, stats, rules and losses.
pub(super) fn source(import: &Import, index: usize) -> String {
    let source = &import.sources[index];
    let units: Vec<_> = import.units_of(index).collect();
    let facts = [
        source.player.clone(),
        Some(words::count(units.len() as u32, "unit", "units")),
        source.points.map(|points| format!("{points} points")),
        source.ruleset.map(|ruleset| ruleset.label().to_owned()),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let heading =
        format!("{}  {}\n\n", paint(HEADING, source.title()), paint(FAINT, facts.join(" · ")));
    [
        heading,
        stats(&units),
        listing("Rules in use", &units, rules_in_use),
        listing("Not used", &units, |unit| unit.unused.join(", ")),
        listing("To check", &units, to_check),
    ]
    .concat()
}

fn stats(units: &[&ImportedUnit]) -> String {
    let any_stats =
        units.iter().any(|unit| STATS.iter().any(|(_, key)| unit.profile[key].is_number()));
    let stats = if any_stats { &STATS[..] } else { &[] };
    let row = |start: [String; 3], part: &Value| {
        start.into_iter().chain(stats.iter().map(|(_, key)| cell(&part[key]))).collect::<Vec<_>>()
    };
    let mut rows = Vec::new();
    for unit in units {
        rows.push(row(
            [unit.name.clone(), unit.models.to_string(), unit.points.to_string()],
            &unit.profile,
        ));
        rows.extend(
            parts(unit)
                .map(|(name, part)| row([format!("└ {name}"), String::new(), String::new()], part)),
        );
    }
    let columns: Vec<_> =
        ["Unit", "Models", "Points"].into_iter().chain(stats.iter().map(|stat| stat.0)).collect();
    table(&columns, &rows)
}

fn parts(unit: &ImportedUnit) -> impl Iterator<Item = (&str, &Value)> {
    let parts = unit.profile["parts"].as_array().into_iter().flatten();
    parts.map(|part| (part["name"].as_str().unwrap_or("Part"), part))
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.is_empty() => "–".to_owned(),
        Value::String(text) => text.clone(),
        other => other.as_f64().map_or_else(|| other.to_string(), |number| number.to_string()),
    }
}

/// A table of the units of which there is something to say.
fn listing(title: &str, units: &[&ImportedUnit], say: impl Fn(&ImportedUnit) -> String) -> String {
    let rows = units.iter().map(|unit| vec![unit.name.clone(), say(unit)]);
    let rows: Vec<_> = rows.filter(|row| !row[1].is_empty()).collect();
    if rows.is_empty() { String::new() } else { format!("\n{}", table(&["Unit", title], &rows)) }
}

fn rules_in_use(unit: &ImportedUnit) -> String {
    let others =
        parts(unit).map(|(name, part)| (name, rules(part))).filter(|(_, rules)| !rules.is_empty());
    let all = [rules(&unit.profile)]
        .into_iter()
        .chain(others.map(|(name, rules)| format!("{name}: {rules}")));
    all.filter(|rules| !rules.is_empty()).collect::<Vec<_>>().join("; ")
}

fn rules(part: &Value) -> String {
    let listed = part["specialRules"].as_array().into_iter().flatten();
    let listed =
        listed.filter_map(|rule| rule.as_str().or(rule["name"].as_str())).map(str::to_owned);
    let fields = RULE_FIELDS.iter().filter_map(|&(key, name, ending)| match &part[key] {
        Value::Null | Value::Bool(false) => None,
        Value::Bool(true) | Value::Object(_) => Some(name.to_owned()),
        value => Some(format!("{name} ({}{ending})", cell(value))),
    });
    listed.chain(fields).collect::<Vec<_>>().join(", ")
}

/// A unit with no stats at all is covered by its file's warning.
fn to_check(unit: &ImportedUnit) -> String {
    let in_part =
        !unit.missing.is_empty() && STATS.iter().any(|(_, key)| unit.profile[key].is_number());
    let lacks = in_part.then(|| format!("It needs {}.", words::list(&unit.missing, "and")));
    lacks.into_iter().chain(unit.notes.iter().cloned()).collect::<Vec<_>>().join(" ")
}

/// What `--models` and `--take` can ask for.
pub(super) fn menu(menu: &Menu) -> String {
    let mut rows = Vec::new();
    if menu.max_models > 1 {
        let range = format!("{} to {}", menu.min_models, menu.max_models);
        rows.push(vec!["Models, each".to_owned(), menu.points_per_model.to_string(), range]);
    }
    add_rows(&menu.options, 0, &mut rows);
    if rows.is_empty() {
        String::new()
    } else {
        format!("\n{}", table(&["Option", "Points", "Limit"], &rows))
    }
}

fn add_rows(items: &[MenuItem], depth: usize, rows: &mut Vec<Vec<String>>) {
    for item in items {
        let mark = match (item.id, item.taken) {
            (None, _) => String::new(),
            (_, 0) => "[ ] ".to_owned(),
            (_, 1) => "[x] ".to_owned(),
            (_, taken) => format!("[{taken}] "),
        };
        let points = if item.points == 0.0 { String::new() } else { item.points.to_string() };
        rows.push(vec![format!("{}{mark}{}", "  ".repeat(depth), item.name), points, limit(item)]);
        // An option's own options appear once it is ticked.
        if item.id.is_none() || item.taken > 0 {
            add_rows(&item.options, depth + 1, rows);
        }
    }
}

fn limit(item: &MenuItem) -> String {
    match (item.most_points, item.min, item.max) {
        (_, _, Some(0)) => "ruled out".to_owned(),
        (Some(points), ..) => format!("up to {points} points"),
        (_, 0, Some(1)) if item.id.is_some() => String::new(),
        (_, 0, None) => String::new(),
        (_, 0, Some(most)) => format!("up to {most}"),
        (_, least, Some(most)) if least >= most => format!("exactly {most}"),
        (_, least, Some(most)) => format!("{least} to {most}"),
        (_, least, None) => format!("at least {least}"),
    }
}
