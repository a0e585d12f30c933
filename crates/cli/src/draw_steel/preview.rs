//! A re-level drawn for a terminal.

use oddsmith::internal::core::words;
use oddsmith::internal::draw_steel::Status;
use oddsmith::internal::draw_steel::monsters::{
    Comparison, Preview, ReviewNote, ReworkedMonster, Suggestion,
};

use crate::terminal::{self, FAINT, GOOD, HEADING, WARNING, paint, safe};

/// The preview, the before-and-after table and the review notes.
pub(super) fn whole(monster: &ReworkedMonster) -> String {
    let name = paint(HEADING, &monster.name);
    let Some(relevel) = &monster.relevel else { return format!("{name}\n\n") };
    let rows: Vec<_> = relevel.rows.iter().map(row).collect();
    let mut parts = vec![
        format!("{name}\n{}", glance(&relevel.preview)),
        terminal::table(&["", "Before", "After"], &rows),
    ];
    if !relevel.notes.is_empty() {
        let notes: String = relevel.notes.iter().map(note).collect();
        parts.push(format!("  {}\n{notes}", paint(HEADING, "Review notes")));
    }
    parts.join("\n") + "\n"
}

/// The monster on one line: its new numbers, then what its reskin changed.
pub(super) fn line(monster: &ReworkedMonster) -> String {
    let mut parts = vec![paint(HEADING, format!("{:<29}", monster.name))];
    let mut notes = 0;
    if let Some(relevel) = &monster.relevel {
        let Preview { current_level: old, target_level: new, ev, stamina, .. } = &relevel.preview;
        parts.push(format!("level {old:>2} → {new:<2}  EV {ev:<3}  Stamina {stamina:<4}"));
        notes += relevel.notes.len();
    }
    if let Some(reskin) = &monster.reskin {
        let sentences = words::count(reskin.sentences.len() as i64, "sentence", "sentences");
        parts.push(format!("{:<21}", sentences + " reworded"));
        notes += reskin.notes.len();
    }
    parts.push(format!("{:<8}", words::count(notes as i64, "note", "notes")));
    parts.extend(monster.relevel.as_ref().map(|relevel| painted(relevel.preview.status)));
    format!("{}\n", parts.join("  ").trim_end())
}

fn glance(preview: &Preview) -> String {
    let [first, second, third] = preview.damage;
    let source = preview.signature.as_deref().unwrap_or("a standard strike");
    let source = paint(FAINT, format!("({source})"));
    let concerns = preview.concerns.iter().map(|concern| ("", concern.sentence.clone()));
    let lines = [
        ("Current level", preview.current_level.to_string()),
        ("Target level", preview.target_level.to_string()),
        ("New EV", preview.ev.to_string()),
        ("New Stamina", preview.stamina.to_string()),
        ("Power roll", words::signed(preview.power_roll)),
        ("Characteristic", words::signed(preview.characteristic)),
        ("Damage by tier", format!("{first} / {second} / {third} {source}")),
        ("Status", painted(preview.status)),
    ];
    let line = |(label, value)| ["  ", &paint(FAINT, format!("{label:<16}")), value, "\n"].concat();
    let lines: Vec<_> = lines.into_iter().chain(concerns).collect();
    lines.iter().map(|(label, value)| line((label, value.as_str()))).collect()
}

fn painted(status: Status) -> String {
    match status {
        Status::Ready => paint(GOOD, format!("✓ {}", status.label())),
        Status::Review => paint(WARNING, format!("! {}", status.label())),
    }
}

fn row(row: &Comparison) -> Vec<String> {
    let label = match &row.item {
        Some(item) => format!("{item}: {}", row.label.to_lowercase()),
        None => row.label.clone(),
    };
    vec![label, row.before.clone(), row.after.clone()]
}

fn note(note: &ReviewNote) -> String {
    let mut lines = vec![terminal::hanging("  •", &note.note.sentence)];
    lines.extend(note.suggestions.iter().map(suggestion));
    lines.join("\n") + "\n"
}

fn suggestion(suggestion: &Suggestion) -> String {
    let Suggestion { id, quote, after, accepted, .. } = suggestion;
    if *accepted {
        format!("      {}", paint(GOOD, format!("✓ {quote} → {after}, accepted")))
    } else {
        format!("      {} → {after}  {}", safe(quote), paint(FAINT, format!("--accept {id}")))
    }
}
