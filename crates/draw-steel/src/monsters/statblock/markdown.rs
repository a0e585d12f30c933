//! A stat block as Markdown.

use super::{Fact, Feature, Passage, StatBlock, TIER_RANGES};

impl StatBlock {
    /// The stat block as Markdown. Nothing in the monster's text acts as markup.
    pub fn markdown(&self) -> String {
        let mut blocks = vec![
            format!("# {}", escaped(&self.name)),
            dotted([&self.rank, &self.keywords, &self.ev]),
            table(&self.stats),
            table(&self.characteristics),
        ];
        let detail = |fact: &Fact| format!("- **{}:** {}", fact.label, escaped(&fact.value));
        blocks.push(self.details.iter().map(detail).collect::<Vec<_>>().join("\n"));
        for (heading, features) in
            [("Abilities and traits", &self.features), ("Malice features", &self.malice)]
        {
            blocks.extend((!features.is_empty()).then(|| format!("## {heading}")));
            blocks.extend(features.iter().flat_map(feature));
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n") + "\n"
    }
}

fn table(facts: &[Fact]) -> String {
    let row = |cell: fn(&Fact) -> String| {
        format!("| {} |", facts.iter().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let rows = [
        row(|fact| fact.label.clone()),
        row(|_| ":-:".to_owned()),
        row(|fact| escaped(&fact.value)),
    ];
    rows.join("\n")
}

fn feature(feature: &Feature) -> Vec<String> {
    let cost = if feature.cost.is_empty() {
        String::new()
    } else {
        format!(" ({})", escaped(&feature.cost))
    };
    let opening = [format!("### {}{cost}", escaped(&feature.name)), dotted(&feature.facts)];
    opening.into_iter().chain(feature.passages.iter().map(passage)).collect()
}

fn passage(passage: &Passage) -> String {
    match passage {
        Passage::Text { label, text } if label.is_empty() => escaped(text),
        Passage::Text { label, text } => format!("**{}:** {}", escaped(label), escaped(text)),
        Passage::Roll { heading, tiers } => {
            let line =
                |(range, tier): (&&str, &String)| format!("- **{range}:** {}", escaped(tier));
            let lines: Vec<_> = TIER_RANGES.iter().zip(tiers).map(line).collect();
            format!("**{}**\n\n{}", escaped(heading), lines.join("\n"))
        }
    }
}

fn dotted<'a>(parts: impl IntoIterator<Item = &'a String>) -> String {
    let parts: Vec<_> =
        parts.into_iter().filter(|part| !part.is_empty()).map(|part| escaped(part)).collect();
    if parts.is_empty() { String::new() } else { format!("*{}*", parts.join(" · ")) }
}

/// Escapes only what could be markup, so that "M < 2" stays easy to read as source.
fn escaped(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    let mut written = String::new();
    for (at, letter) in text.char_indices() {
        let next = text[at + letter.len_utf8()..].chars().next().unwrap_or(' ');
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' => true,
            '<' | '&' => next != ' ',
            '>' => at == 0,
            '-' | '+' | '=' => at == 0 && !next.is_ascii_digit(),
            '.' | ')' => at + 1 == first_word.len() && text[..at].parse::<u32>().is_ok(),
            _ => false,
        };
        written.extend(is_markup.then_some('\\').into_iter().chain([letter]));
    }
    written
}
