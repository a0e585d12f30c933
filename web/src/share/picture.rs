//! The answer as a picture, for places that show no links.

use leptos::prelude::{document, window};
use oddsmith::internal::core::{Block, Explanation, Series, words};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::pages::Page;

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 64.0;
/// Taller than any card. The picture is cut to what was drawn.
const DRAFT_HEIGHT: f64 = 2400.0;

// The light theme's colours: a picture is seen away from the app.
const PAPER: &str = "#faf6ef";
const INK: &str = "#221d18";
const MUTED: &str = "#675d52";
const SIDES: [&str; 2] = ["#c2491d", "#22688f"];
const SANS: &str = "Inter, system-ui, sans-serif";

/// A PNG file, and the same as an address for an `img`.
pub(super) struct Card {
    pub png: Vec<u8>,
    pub address: String,
}

pub(super) fn card(page: &Page, explanation: &Explanation, setup: &[String]) -> Option<Card> {
    let (draft, mut pen) = Pen::on_paper(DRAFT_HEIGHT)?;
    pen.paragraph(
        &format!("ODDSMITH  ·  {}", page.game.label().to_ascii_uppercase()),
        22.0,
        "700",
        SIDES[0],
    );
    pen.paragraph(&explanation.headline, 48.0, "700", INK);
    pen.figures(explanation);
    if let Some((title, series)) = explanation.blocks.iter().find_map(|block| match block {
        Block::Distribution { title, series } => Some((title, series)),
        _ => None,
    }) {
        pen.chart(title, series);
    }
    for line in setup.iter().take(8) {
        pen.paragraph(line, 22.0, "400", MUTED);
    }
    let (cut, copy) = Pen::on_paper((pen.top + MARGIN / 2.0).min(DRAFT_HEIGHT))?;
    copy.ink.draw_image_with_html_canvas_element(&draft, 0.0, 0.0).ok()?;
    let address = cut.to_data_url().ok()?;
    let png =
        window().atob(address.split_once(',')?.1).ok()?.chars().map(|byte| byte as u8).collect();
    Some(Card { png, address })
}

/// Draws down the card.
struct Pen {
    ink: CanvasRenderingContext2d,
    top: f64,
}

impl Pen {
    fn on_paper(height: f64) -> Option<(HtmlCanvasElement, Self)> {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas.set_width(WIDTH as u32);
        canvas.set_height(height as u32);
        let pen = Self { ink: canvas.get_context("2d").ok()??.unchecked_into(), top: MARGIN };
        pen.ink.set_text_baseline("top");
        pen.block(PAPER, [0.0, 0.0, WIDTH, height]);
        Some((canvas, pen))
    }

    fn block(&self, colour: &str, [left, top, width, height]: [f64; 4]) {
        self.ink.set_fill_style_str(colour);
        self.ink.fill_rect(left, top, width, height);
    }

    fn style(&self, size: f64, weight: &str, colour: &str) {
        self.ink.set_font(&format!("{weight} {}px {SANS}", size as u32));
        self.ink.set_fill_style_str(colour);
    }

    fn write(&self, text: &str, left: f64, down: f64, room: f64) {
        _ = self.ink.fill_text_with_max_width(text, left, self.top + down, room);
    }

    fn paragraph(&mut self, text: &str, size: f64, weight: &str, colour: &str) {
        self.style(size, weight, colour);
        let room = WIDTH - 2.0 * MARGIN;
        let mut lines = vec![String::new()];
        for word in text.split_inclusive(' ') {
            let fits = |line: &String| {
                self.ink
                    .measure_text(&format!("{line}{word}"))
                    .is_ok_and(|size| size.width() <= room)
            };
            match lines.last_mut().filter(|line| line.is_empty() || fits(line)) {
                Some(line) => line.push_str(word),
                None => lines.push(word.to_owned()),
            }
        }
        for line in lines.iter().take(5) {
            self.write(line, MARGIN, 0.0, room);
            self.top += size * 1.25;
        }
        self.top += size * 0.5;
    }

    /// Up to six figures in a row. A comparison has them in a table, with a line for each side.
    fn figures(&mut self, explanation: &Explanation) {
        let cells: Vec<(&str, Vec<String>)> = match explanation.blocks.first() {
            Some(Block::Table { rows, .. }) if explanation.figures.is_empty() => rows
                .iter()
                .filter_map(|row| Some((row.first()?.as_str(), row.get(1..3)?.to_vec())))
                .collect(),
            _ => explanation
                .figures
                .iter()
                .map(|figure| (figure.label.as_str(), vec![figure.print()]))
                .collect(),
        };
        let width = (WIDTH - 2.0 * MARGIN) / cells.len().clamp(1, 6) as f64;
        for (column, (label, values)) in cells.iter().take(6).enumerate() {
            let left = MARGIN + width * column as f64;
            self.style(18.0, "400", MUTED);
            self.write(label, left, 0.0, width - 12.0);
            for (line, (value, colour)) in values.iter().zip(SIDES).enumerate() {
                self.style(36.0, "700", if values.len() == 1 { INK } else { colour });
                self.write(value, left, 28.0 + 44.0 * line as f64, width - 12.0);
            }
        }
        self.top += cells.first().map_or(0.0, |(_, values)| 60.0 + 44.0 * values.len() as f64);
    }

    fn chart(&mut self, title: &str, series: &[Series]) {
        const HEIGHT: f64 = 220.0;
        self.paragraph(&format!("{title}: the chance of each result"), 22.0, "700", INK);
        for (one, colour) in series.iter().zip(SIDES).filter(|_| series.len() > 1) {
            self.paragraph(&format!("■ {}", one.name), 22.0, "700", colour);
        }
        let bins = Series::bins(series, 20 / series.len().max(1) + 4);
        let tallest = series
            .iter()
            .flat_map(|one| bins.iter().map(|bin| one.between(bin.clone())))
            .fold(0.01, f64::max);
        let slot = (WIDTH - 2.0 * MARGIN) / bins.len() as f64;
        let width = (slot - 8.0) / series.len() as f64;
        self.top += 24.0;
        self.ink.set_text_align("center");
        for (column, bin) in bins.iter().enumerate() {
            let left = MARGIN + slot * column as f64;
            for (index, (one, colour)) in series.iter().zip(SIDES).enumerate() {
                let (chance, left) = (one.between(bin.clone()), left + width * index as f64);
                let height = HEIGHT * chance / tallest;
                self.block(colour, [left, self.top + HEIGHT - height, width, height]);
                self.style(16.0, "400", MUTED);
                self.write(
                    &words::percent(chance),
                    left + width / 2.0,
                    HEIGHT - height - 22.0,
                    width,
                );
            }
            self.style(20.0, "700", INK);
            self.write(&bin.start().to_string(), left + (slot - 8.0) / 2.0, HEIGHT + 10.0, slot);
        }
        self.ink.set_text_align("left");
        self.top += HEIGHT + 60.0;
    }
}
