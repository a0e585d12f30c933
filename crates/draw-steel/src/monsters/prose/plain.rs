//! Ability text as a reader sees it: no markup, and enrichers in words.

use std::mem::take;

use super::pieces::{Piece, is_inline, pieces, tag_name};
use super::tokens::{command, entity};
use crate::DamageType;
use crate::monsters::TIER_RANGES;
use crate::monsters::monster::CHARACTERISTICS;

/// The text on one line.
pub(in crate::monsters) fn plain(text: &str) -> String {
    paragraphs(text, &[]).join(" ")
}

/// The text's paragraphs, none of them empty. `effects` are the ids and names that it may refer to.
pub(in crate::monsters) fn paragraphs(text: &str, effects: &[(&str, &str)]) -> Vec<String> {
    let pieces = pieces(text);
    let is_html =
        pieces.iter().any(|piece| matches!(piece, Piece::Tag(tag) if tag_name(tag) == "p"));
    let mut seen = String::new();
    let (mut hidden, mut in_glyph) = (false, false);
    for (index, &piece) in pieces.iter().enumerate() {
        match piece {
            Piece::Tag(tag) if matches!(&*tag_name(tag).to_lowercase(), "script" | "style") => {
                hidden = !tag.starts_with('/');
            }
            Piece::Tag("/dt") if take(&mut in_glyph) => {}
            _ if hidden || in_glyph => {}
            Piece::Tag(tag) if let Some(range) = tier_range(tag) => {
                seen.extend(["\n", range, ": "]);
                in_glyph = true;
            }
            Piece::Words(words) if is_html => unescape(&words.replace('\n', " "), &mut seen),
            Piece::Words(words) => {
                unescape(
                    &words.split('\n').map(unbolded).collect::<Vec<_>>().join("\n"),
                    &mut seen,
                );
            }
            Piece::Tag("/dt") => seen.push_str(": "),
            Piece::Tag(tag) => {
                let opens_definition = tag.starts_with("dd")
                    || index > 1 && matches!(pieces[index - 2], Piece::Tag("dd"));
                seen.extend((!is_inline(tag) && !opens_definition).then_some('\n'));
            }
            Piece::Link { label } | Piece::Enricher { label: label @ Some(_), .. } => {
                unescape(label.unwrap_or_default(), &mut seen);
            }
            Piece::Enricher { body, .. } => {
                let next =
                    if let Some(Piece::Words(next)) = pieces.get(index + 1) { next } else { "" };
                seen.extend(seen.ends_with(char::is_alphanumeric).then_some(' '));
                seen.push_str(&worded(body, next, effects));
            }
        }
    }
    let tidy = |line: &str| {
        let line = line.trim_start();
        let words = line
            .strip_prefix("* ")
            .unwrap_or(line)
            .split(|c: char| c.is_whitespace() || c.is_control());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    seen.lines().map(tidy).filter(|line| !line.is_empty()).collect()
}

/// Foundry heads a tier in prose with a letter that only its own font draws as the tier's range.
fn tier_range(tag: &str) -> Option<&'static str> {
    let tier = ["tier1", "tier2", "tier3"].iter().position(|class| tag.contains(class));
    tier.filter(|_| tag_name(tag) == "dt").map(|tier| TIER_RANGES[tier])
}

/// A line of Markdown without its bold marks. A bold label that opens it gets a colon instead.
fn unbolded(line: &str) -> String {
    let opening = line.strip_prefix("* ").unwrap_or(line).strip_prefix("**");
    match opening.and_then(|rest| rest.split_once("** ")) {
        Some((label, text))
            if label.ends_with(char::is_alphanumeric) && text.starts_with(char::is_uppercase) =>
        {
            format!("{label}: {text}").replace("**", "")
        }
        _ => line.replace("**", ""),
    }
}

fn unescape(mut text: &str, seen: &mut String) {
    while let Some(start) = text.find('&') {
        let (letter, length) = entity(&text[start..]).unwrap_or(('&', 1));
        seen.push_str(&text[..start]);
        seen.push(letter);
        text = &text[start + length..];
    }
    seen.push_str(text);
}

/// An enricher in words, without those that the text goes on with anyway.
fn worded(body: &str, next: &str, effects: &[(&str, &str)]) -> String {
    let (name, arguments) = command(body);
    let has = |words: &[&str]| arguments.iter().any(|one| words.contains(&&*one.to_lowercase()));
    let is_term =
        |word: &&str| word.starts_with(['@', '+', '-']) || word.contains(char::is_numeric);
    let terms: Vec<_> = arguments.iter().copied().filter(is_term).collect();
    let formula = terms.join(" ").replace("@monster.freeStrike", "free strike");
    let (head, tail): (String, Vec<&str>) = match (name.as_str(), &arguments[..]) {
        ("damage", _) => {
            let types =
                DamageType::ALL.iter().map(|known| known.value()).filter(|name| has(&[name]));
            (formula, types.chain(["damage"]).collect())
        }
        ("heal" | "healing", _) if has(&["temp", "temporary"]) => {
            (formula, vec!["temporary", "Stamina"])
        }
        ("heal" | "healing", _) => (formula, vec!["Stamina"]),
        ("potency", [score, strength, ..]) => {
            let score = score.to_lowercase();
            let named = CHARACTERISTICS.iter().find(|name| name.starts_with(&score));
            (
                format!("{} < {strength}", named.map_or(&*score, |name| &name[..1]).to_uppercase()),
                vec![],
            )
        }
        ("apply", [effect, ..]) => (applied(effect, effects), duration(arguments.get(1))),
        _ => (arguments.join(" "), vec![]),
    };
    let following = next.trim_start().to_lowercase();
    let said = tail.iter().position(|word| following.starts_with(&word.to_lowercase()));
    let tail = &tail[..said.unwrap_or(tail.len())];
    [head.as_str()].iter().chain(tail).copied().collect::<Vec<_>>().join(" ")
}

/// A condition goes by its name. Any other effect goes by an id, which tells a reader nothing.
fn applied(effect: &str, effects: &[(&str, &str)]) -> String {
    let is_id = effect.len() == 16 && effect.chars().skip(1).any(|c| !c.is_ascii_lowercase());
    let named = effects.iter().find(|(id, _)| *id == effect).map(|(_, name)| *name);
    named.unwrap_or(if is_id { "" } else { effect }).to_lowercase()
}

fn duration(end: Option<&&str>) -> Vec<&'static str> {
    match end.copied() {
        Some("save") => vec!["(save ends)"],
        Some("turn") => vec!["(EoT)"],
        _ => vec![],
    }
}
