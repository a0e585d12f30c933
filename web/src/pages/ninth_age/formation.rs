//! The two units as they stand in round 1, and who in them strikes.

use std::fmt::Write as _;

use leptos::prelude::*;
use oddsmith::internal::core::words;
use serde_json::Value;

use crate::controls::disclosure;
use crate::state::Calculator;

/// The gap between the two units, in millimetres.
const GAP: u64 = 4;

/// How far inside its base a model's outline runs. The stroke covers all but a millimetre of it.
const INSET: u64 = 3;

/// A unit as rows of models, from the engaged edge back. Sizes are in millimetres.
struct Block {
    rows: Vec<Vec<String>>,
    across: u64,
    deep: u64,
}

pub(super) fn formations(calculator: Calculator) -> AnyView {
    let both = Memo::new(move |_| calculator.reported("formation"));
    let body = move || {
        let both = both.get();
        let (attacker, defender) = (Block::of(&both["attacker"])?, Block::of(&both["defender"])?);
        let width = attacker.width().max(defender.width());
        let top = defender.depth() + GAP;
        let captions =
            [("defender", "Defender"), ("attacker", "Attacker")].map(|(key, fallback)| {
                caption(&calculator.at(key).at("name").text_or(fallback), &both[key])
            });
        let [above, below] = captions.clone();
        Some(view! {
            <p class="formation-caption second">{above}</p>
            <svg class="formation" role="img" aria-label=captions.join(" ") viewBox=format!("0 0 {width} {}", top + attacker.depth()) style=format!("max-width:{}px", width * 2)>
                <g class="second">{defender.draw(width, |row| defender.depth() - (row + 1) * defender.deep)}</g>
                <g class="first">{attacker.draw(width, |row| top + row * attacker.deep)}</g>
            </svg>
            <p class="formation-caption first">{below}</p>
            <ul class="legend centred">
                <li><i class="swatch contact"></i>"In contact"</li>
                <li><i class="swatch support"></i>"Supporting"</li>
                <li><i class="swatch idle"></i>"Not striking"</li>
            </ul>
        })
    };
    disclosure("Who strikes", RwSignal::new(true), body)
}

fn caption(name: &str, formation: &Value) -> String {
    let number = |key: &str| formation[key].as_i64().unwrap_or(0);
    let engaged = formation["facing"]
        .as_str()
        .filter(|&facing| facing != "front")
        .map(|facing| format!(", engaged in the {facing}"));
    let ranks = words::count(number("fullRanks"), "full rank", "full ranks");
    format!(
        "{name}: {} in contact, {} supporting, {ranks}{}.",
        number("inContact"),
        number("supporters"),
        engaged.unwrap_or_default()
    )
}

impl Block {
    fn of(formation: &Value) -> Option<Self> {
        let mut rows: Vec<Vec<String>> = serde_json::from_value(formation["ranks"].clone()).ok()?;
        let (mut across, mut deep) =
            (formation["baseWidth"].as_u64()?, formation["baseDepth"].as_u64()?);
        match formation["facing"].as_str()? {
            "flank" => {
                rows = (0..rows.first()?.len())
                    .map(|file| rows.iter().filter_map(|rank| rank.get(file).cloned()).collect())
                    .collect();
                (across, deep) = (deep, across);
            }
            "rear" => rows.reverse(),
            _ => {}
        }
        Some(Self { rows, across, deep })
    }

    fn width(&self) -> u64 {
        self.rows.first().map_or(0, Vec::len) as u64 * self.across
    }

    fn depth(&self) -> u64 {
        self.rows.len() as u64 * self.deep
    }

    /// One outline for all the models of each role. Its stroke rounds their corners.
    fn draw(&self, room: u64, top_of: impl Fn(u64) -> u64) -> AnyView {
        let (left, across, deep) =
            ((room - self.width()) / 2, self.across - 2 * INSET, self.deep - 2 * INSET);
        let models = |wanted: &'static str| {
            let mut outline = String::new();
            for (row, roles) in (0..).zip(&self.rows) {
                for (file, _) in (0..).zip(roles).filter(|(_, role)| *role == wanted) {
                    let (x, y) = (left + file * self.across + INSET, top_of(row) + INSET);
                    _ = write!(outline, "M{x} {y}h{across}v{deep}h-{across}z");
                }
            }
            view! { <path class=wanted d=outline></path> }
        };
        ["contact", "support", "idle"].map(models).into_any()
    }
}
