//! `oddsmith draw-steel reskin`: monster files with a new name and look.

use clap::Args;
use oddsmith::internal::core::{Record, words};
use oddsmith::internal::draw_steel::monsters::Reworked;
use oddsmith::internal::draw_steel::{self, Names, Piece, Reskinned, Rewording};
use serde_json::{Map, Value, json};

use super::by_flag;
use super::level_flags::LevelFlags;
use super::rework::FileFlags;
use crate::console::{Console, Failure, Outcome};
use crate::terminal::{BAD, FAINT, GOOD, HEADING, hanging, hanging_painted, paint, safe};

const EXAMPLES: &str = "\
Examples:
  oddsmith draw-steel reskin examples/monsters/cinder-hound.json --name 'Rime Wolf' --damage fire=cold
  oddsmith draw-steel reskin examples/monsters --damage fire=acid --condition slowed=weakened --out bog
  oddsmith draw-steel reskin examples/monsters/cinder-hound.json --ability 'Searing Bite=Maul' --level 6";

/// Give monster files a new name, damage types, conditions, movement or image
///
/// Shows every sentence that changes, and what is left for you to check. Ids, links and markup
/// stay as they are. With --level it re-levels too.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Reskin {
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    skin: SkinFlags,
    #[command(flatten)]
    level: LevelFlags,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Reskin")]
struct SkinFlags {
    /// The new name; the short name and the family follow in the text
    #[arg(long, value_name = "NEW")]
    name: Option<String>,
    /// What the text will call it, such as "the wolf" or "Vesh" (default: from the new name)
    #[arg(long, value_name = "NEW")]
    short_name: Option<String>,
    /// What the text calls it now (default: found in the text)
    #[arg(long, value_name = "OLD")]
    old_short_name: Option<String>,
    /// What the text will call its kin, such as "kobold" (default: from the new name)
    #[arg(long, value_name = "NEW")]
    family: Option<String>,
    /// What the text calls its kin now (default: found in the text)
    #[arg(long, value_name = "OLD")]
    old_family: Option<String>,
    /// Swap a damage type, such as fire=cold; repeat it for more
    #[arg(long, value_name = "OLD=NEW", value_parser = swap, value_delimiter = ',')]
    damage: Vec<(String, String)>,
    /// Swap a condition, such as slowed=dazed; repeat it for more
    #[arg(long, value_name = "OLD=NEW", value_parser = swap, value_delimiter = ',')]
    condition: Vec<(String, String)>,
    /// Swap any words, in the plural too; repeat it for more
    #[arg(long, value_name = "OLD=NEW", value_parser = swap)]
    word: Vec<(String, String)>,
    /// Rename an ability or trait; repeat it for more
    #[arg(long, value_name = "OLD=NEW", value_parser = swap)]
    ability: Vec<(String, String)>,
    /// Every way that it moves, of walk, fly, swim, burrow, climb and teleport
    #[arg(long, value_name = "WAY,…", value_delimiter = ',')]
    movement: Option<Vec<String>>,
    /// Let it hover
    #[arg(long, conflicts_with = "no_hover")]
    hover: bool,
    /// Stop it hovering
    #[arg(long)]
    no_hover: bool,
    /// The path or address of its portrait and token
    #[arg(long, value_name = "PATH")]
    image: Option<String>,
}

fn swap(typed: &str) -> Result<(String, String), &'static str> {
    let (old, new) =
        typed.split_once('=').ok_or("write the old and the new with = between them")?;
    Ok((old.trim().to_owned(), new.to_owned()))
}

impl Reskin {
    pub(crate) fn run(self, console: &mut Console) -> Outcome {
        let reskin = self.skin.read()?;
        let mut changes = self.level.changes(console)?;
        if reskin.is_empty() && changes.relevel.is_none() {
            let problem = "say what to change, such as --name NEW or --damage fire=cold";
            return Err(Failure::Usage(problem.to_owned()));
        }
        changes.reskin = Some(reskin);
        self.files.rework(console, &changes, draw)
    }
}

impl SkinFlags {
    fn read(&self) -> Outcome<draw_steel::Reskin> {
        let draft = json!({
            "name": self.name,
            "shortName": self.short_name,
            "oldShortName": self.old_short_name,
            "family": self.family,
            "oldFamily": self.old_family,
            "damageTypes": pairs("damage", &self.damage)?,
            "conditions": pairs("condition", &self.condition)?,
            "words": pairs("word", &self.word)?,
            "abilities": pairs("ability", &self.ability)?,
            "movement": self.movement,
            "hover": (self.hover || self.no_hover).then_some(self.hover),
            "image": self.image,
        });
        draw_steel::Reskin::from_draft(&draft)
            .map_err(|error| Failure::Usage(by_flag(error.within("reskin")).to_string()))
    }
}

fn pairs(flag: &str, swaps: &[(String, String)]) -> Outcome<Map<String, Value>> {
    let mut pairs = Map::new();
    for (old, new) in swaps {
        if pairs.insert(old.clone(), new.as_str().into()).is_some_and(|other| other != *new) {
            let old = words::quoted(old);
            return Err(Failure::Usage(format!("--{flag}: {old} is swapped twice; keep one")));
        }
    }
    Ok(pairs)
}

fn draw(reworked: &Reworked) -> String {
    let mut lines = Vec::new();
    for monster in &reworked.monsters {
        let Some(Reskinned { names, sentences, notes, .. }) = &monster.reskin else { continue };
        if reworked.monsters.len() > 1 {
            lines.push(paint(HEADING, &monster.name));
        }
        lines.extend(name_lines(names));
        for place in sentences.chunk_by(|one, next| one.place == next.place) {
            lines.push(format!("  {}", paint(HEADING, &place[0].place)));
            lines.extend(place.iter().flat_map(before_and_after));
        }
        if sentences.is_empty() {
            lines.push(format!("  {}", paint(FAINT, "No sentence changes.")));
        }
        if !notes.is_empty() {
            lines.push(format!("\n  {}", paint(HEADING, "Left to reword or check")));
            lines.extend(notes.iter().map(|note| hanging("  •", &note.sentence)));
        }
        lines.push(String::new());
    }
    lines.join("\n") + "\n"
}

/// The short names and families that were swapped, so that a wrong guess can be put right.
fn name_lines(names: &Names) -> Vec<String> {
    let short = Some((&names.old_short_name, &names.short_name));
    let family = names.old_family.as_ref().zip(names.family.as_ref());
    let line = |(label, swap): (&str, Option<(&String, &String)>)| {
        let (old, new) = swap.filter(|(old, new)| old != new)?;
        Some(format!("  {}{} → {}", paint(FAINT, format!("{label:<16}")), safe(old), safe(new)))
    };
    let mut lines: Vec<_> =
        [("Short name", short), ("Family", family)].into_iter().filter_map(line).collect();
    lines.extend((!lines.is_empty()).then(String::new));
    lines
}

fn before_and_after(sentence: &Rewording) -> [String; 2] {
    let side = |sign, style, text: fn(&Piece) -> &str| {
        let pieces = sentence.pieces.iter().map(|piece| {
            if piece.before == piece.after {
                safe(text(piece)).into_owned()
            } else {
                paint(style, text(piece))
            }
        });
        hanging_painted(&format!("    {}", paint(style, sign)), &pieces.collect::<String>())
    };
    [side("−", BAD, |piece| &piece.before), side("+", GOOD, |piece| &piece.after)]
}
