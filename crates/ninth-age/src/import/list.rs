//! Reads a pasted army list: `419 - 36 Wildhorn Herd, Paired Weapons, Musician`.

use oddsmith_core::{Error, words};

use super::names;

const MOST_LETTERS: usize = 2000;
const MOST_POINTS: f64 = 10_000.0;
const FIRST_YEAR: f64 = 2000.0;

#[derive(Debug, Default)]
pub(super) struct List {
    pub(super) player: Option<String>,
    pub(super) army: Option<String>,
    pub(super) lines: Vec<Line>,
    pub(super) total: Option<f64>,
    pub(super) warnings: Vec<String>,
}

/// One unit.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) points: f64,
    pub(super) models: u32,
    pub(super) name: String,
    pub(super) options: Vec<String>,
}

/// A unit's line with its wrapped lines joined on.
struct Joined {
    number: usize,
    points: f64,
    text: String,
}

pub(super) fn read(source: &str) -> Result<List, Error> {
    let mut list = List::default();
    let (mut header, mut units) = (None, Vec::<Joined>::new());
    let mut trailing = None;
    for (number, line) in numbered_lines(source) {
        match (unit_start(&line), units.last_mut()) {
            (Some(_), _) if list.total.is_some() => {
                let problem = "a unit follows the total; give each list in a file of its own";
                return Err(Error::new(problem).on_line(number));
            }
            (Some((points, text)), _) => units.push(Joined { number, points, text: text.into() }),
            (None, None) if total(&line).is_none() => header = Some(line),
            (None, None) => {}
            (None, Some(_)) if list.total.is_some() => trailing = trailing.or(Some(number)),
            (None, Some(unit)) => match total(&line) {
                Some(total) => list.total = Some(total),
                None => unit.text.extend([" ", &line]),
            },
        }
        check_limits(&units).map_err(|error| error.on_line(number))?;
    }
    if units.is_empty() {
        return Err(Error::new(
            "not a catalogue, a roster or an army list; a list has a line for each unit, such as \
             \"250 - 20 Spearmen, Shield\"",
        ));
    }
    // A title such as "2025 - Spring Open" looks like a unit, but the total tells them apart.
    let after_first: f64 = units[1..].iter().map(|unit| unit.points).sum();
    if units[0].points >= FIRST_YEAR && list.total.is_some_and(|total| same(total, after_first)) {
        header = Some(units.remove(0).text);
    }
    if let Some(number) = trailing {
        list.warnings.push(format!("the text after the total, from line {number}, was not read"));
    }
    if let Some(header) = header {
        (list.player, list.army) = match header.rsplit_once(" - ") {
            Some((player, army)) => (Some(player.to_owned()), Some(army.to_owned())),
            None => (None, Some(header)),
        };
    }
    list.lines = units.iter().map(Joined::read).collect::<Result<_, _>>()?;
    Ok(list)
}

/// Whether two sums of points agree, but for rounding.
pub(super) fn same(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.005
}

/// The lines that hold something, without the marks that chat and mail put in front.
fn numbered_lines(source: &str) -> impl Iterator<Item = (usize, String)> {
    let lines = source.lines().flat_map(|line| line.split(['\r', '\u{2028}']));
    let tidy = |line: &str| names::tidy(line.trim_start_matches(['•', '*', '>', ' ', '\t']));
    (1..).zip(lines.map(tidy)).filter(|(_, line)| line.chars().any(char::is_alphanumeric))
}

fn check_limits(units: &[Joined]) -> Result<(), Error> {
    super::check_unit_count(units.len())?;
    if units.last().is_some_and(|unit| unit.text.chars().nth(MOST_LETTERS).is_some()) {
        Err(Error::new(format!("a unit's text is past the limit of {MOST_LETTERS} characters")))
    } else {
        Ok(())
    }
}

/// The points that start a unit's line, and the text after the dash.
fn unit_start(line: &str) -> Option<(f64, &str)> {
    let (before, after) = line.trim_start_matches("- ").split_once('-')?;
    let after_digits = after.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_date = after_digits.len() < after.len() && after_digits.starts_with('-');
    points(before).filter(|_| !is_date).map(|points| (points, after.trim()))
}

fn total(line: &str) -> Option<f64> {
    let line = line.to_ascii_lowercase();
    let number = line.strip_prefix("total").map_or(line.as_str(), |rest| {
        rest.trim_start_matches(|letter: char| !letter.is_ascii_digit())
    });
    points(number)
}

/// `4000`, `4,000 pts`, `4.000` or `87.5`. A separator before three digits marks thousands.
fn points(text: &str) -> Option<f64> {
    let text = text.trim().to_ascii_lowercase();
    let units = ["points", "pts.", "pts", "pt"];
    let number = units.iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(&text).trim_end();
    let (whole, fraction) = match number.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if (1..3).contains(&fraction.len()) => (whole, fraction),
        _ => (number, "0"),
    };
    let groups: Vec<_> = whole.split([',', '.', ' ', '\'']).collect();
    let digits = |group: &str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let sound = groups.iter().all(|group| digits(group) && group.len() < 10)
        && groups[1..].iter().all(|group| group.len() == 3)
        && groups.len() < 4
        && digits(fraction);
    format!("{}.{fraction}", groups.concat()).parse().ok().filter(|_| sound)
}

impl Joined {
    fn read(&self) -> Result<Line, Error> {
        let refuse = |problem: String| Error::new(problem).on_line(self.number);
        if self.points > MOST_POINTS {
            return Err(refuse(format!(
                "expected up to {MOST_POINTS} points, found {}",
                self.points
            )));
        }
        let mut pieces = names::split(&self.text, ",").into_iter();
        let first = pieces.next().unwrap_or_default();
        let (count, name) = counted(first);
        if self.text.starts_with(',') || !name.chars().any(char::is_alphabetic) {
            return Err(refuse(
                "the unit has no name; write it after the points and a dash".into(),
            ));
        }
        let models = count.parse().ok().filter(|&models| models > 0).ok_or_else(|| {
            refuse(format!("expected a count of models from 1 up, found {}", words::quoted(count)))
        })?;
        let options = pieces.map(|option| option.trim_start_matches("and ").to_owned()).collect();
        Ok(Line { points: self.points, models, name: name.to_owned(), options })
    }
}

/// `20 Spearmen` or `20x Spearmen` as its count and name. Without a count there is one model.
fn counted(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let name = [" x ", " × ", "x ", "X ", "× ", " "].iter().find_map(|gap| rest.strip_prefix(gap));
    match name {
        Some(name) if rest.len() < text.len() => (&text[..text.len() - rest.len()], name),
        _ => ("1", text),
    }
}
