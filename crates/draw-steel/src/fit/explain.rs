//! A fitted encounter in words, or why there is none.

use oddsmith_core::words::{count, list};
use oddsmith_core::{Block, Explanation, Figure, Format, Note};

use super::{Fit, FitReport, Fitted, Remedy};
use crate::relevel::EXTRAPOLATED;

pub(super) fn explain(fit: &Fit, report: &FitReport) -> Explanation {
    let mut explanation = match &report.fitted {
        Some(fitted) => found(fit, report, fitted),
        None => not_found(fit, report),
    };
    explanation.notes.extend(report.advised_change.map(|change| {
        let levels = count(change, "level", "levels");
        let sentence = format!("With advised levels only, it fits by a change of {levels}.");
        Note::new("advisedLevels", sentence).with("change", change)
    }));
    let remedies = report.remedies.iter().map(|&found| remedy(fit, found, report.fitted.is_some()));
    explanation.notes.extend(remedies);
    explanation
}

fn whole(label: &str, value: i32) -> Figure {
    Figure::new(label, f64::from(value), Format::Whole)
}

fn moved(old: i32, new: i32) -> String {
    if old == new { old.to_string() } else { format!("{old} → {new}") }
}

fn found(fit: &Fit, report: &FitReport, fitted: &Fitted) -> Explanation {
    let (wanted, total) = (fit.difficulty.value(), fitted.after.total_ev);
    let headline = match fitted.change {
        0 => format!("It is {wanted} already, at EV {total}."),
        change => format!(
            "A change of {} makes it {wanted}, at EV {total}.",
            count(change, "level", "levels")
        ),
    };
    let rows = fit.monsters.iter().enumerate().map(|(index, entry)| {
        vec![
            entry.foes.title(),
            entry.foes.creatures().to_string(),
            moved(entry.foes.level.get(), fitted.levels[index].get()),
            moved(entry.foes.ev(), fitted.evs[index]),
            moved(report.before.costs[index], fitted.after.costs[index]),
        ]
    });
    let untested = fitted.levels.iter().any(|level| level.is_extrapolated());
    let warnings = fitted.after.warnings.iter().map(|warning| warning.note());
    Explanation {
        headline,
        figures: vec![
            whole("EV before", report.before.total_ev),
            whole("EV after", total),
            whole("Party strength", report.before.party_strength),
        ],
        blocks: vec![Block::table("Monsters", &["Monster", "Count", "Level", "EV", "Cost"], rows)],
        steps: Vec::new(),
        notes: warnings.chain(untested.then(|| Note::new("extrapolated", EXTRAPOLATED))).collect(),
    }
}

fn not_found(fit: &Fit, report: &FitReport) -> Explanation {
    let (budget, wanted, [least, most]) = (report.before.budget, fit.difficulty, report.reach);
    let band = budget.band(wanted);
    let (code, reason) = if least > *band.end() {
        let over = least - band.end();
        (
            "tooStrong",
            format!(
                "at their lowest levels these monsters cost {least}. Take out at least {over} EV"
            ),
        )
    } else if most < *band.start() {
        let short = band.start() - most;
        (
            "tooWeak",
            format!("at their highest levels these monsters cost {most}. Add at least {short} EV"),
        )
    } else {
        (
            "stepsTooLarge",
            "one level moves the total so far that it jumps that band. Add a smaller monster"
                .to_owned(),
        )
    };
    let reason =
        format!("{} needs EV {}, and {reason}.", wanted.label(), budget.band_in_words(wanted));
    let others = list(report.reachable.iter().map(|difficulty| difficulty.value()), "or");
    Explanation {
        headline: format!("No levels make this encounter {}.", wanted.value()),
        figures: vec![
            whole("Least EV", least),
            whole("Greatest EV", most),
            whole("Party strength", report.before.party_strength),
        ],
        notes: vec![
            Note::new(code, reason),
            Note::new("reachable", format!("Levels alone can make it {others}.")),
        ],
        ..Explanation::default()
    }
}

fn remedy(fit: &Fit, Remedy { entry, count }: Remedy, fits: bool) -> Note {
    let foes = &fit.monsters[entry].foes;
    let change = match count {
        0 => format!("without {}", foes.title()),
        _ => format!("with {count} of {} instead of {}", foes.title(), foes.creatures()),
    };
    let safely = if fits { " at advised levels" } else { "" };
    Note::new("recount", format!("It would fit{safely} {change}."))
        .with("entry", entry)
        .with("count", count)
}
