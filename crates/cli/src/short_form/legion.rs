//! Legion's own short form: a dice pool such as `2r4w`, then both sides' fields as flat flags.

use clap::{Arg, ArgMatches, Command};
use oddsmith::internal::core::{Layout, Shape, path, words};

use super::draft::Draft;
use super::flags::{self, Flag};

/// The kind that `oddsmith legion` answers with no further word.
pub(super) const ATTACK: &str = "legion/attack";

const POOL: &str = "pool";
const COLOURS: [&str; 3] = ["red", "black", "white"];

/// The dice of each of [`COLOURS`].
pub(super) type Pool = [u32; 3];

/// What players call the fields whose keys mean little without their side.
const NAMES: [(&str, &str); 3] =
    [("attacker.surge", "surge"), ("defender.die", "defense"), ("defender.surge", "defense-surge")];

pub(super) fn command() -> Command {
    Command::new("legion")
        .about("Star Wars: Legion")
        .display_order(0)
        .arg_required_else_help(true)
        .args_conflicts_with_subcommands(true)
        .disable_help_subcommand(true)
}

pub(super) fn pool_argument() -> Arg {
    Arg::new(POOL)
        .value_name("POOL")
        .num_args(1..)
        .help("The attack dice: 2r4w is two red and four white, and b is black")
}

/// A field's flag is its key, or its side and key where both sides have one. The latter always works.
pub(super) fn flags(layout: &Layout) -> Vec<Flag> {
    let (mut own, mut sided) = (Vec::new(), Vec::new());
    for field in layout.fields() {
        match field.shape {
            Shape::Record(side) => {
                sided.extend(side.fields().into_iter().map(|inner| Flag::new(field.key, inner)));
            }
            _ => own.push(Flag::new("", field)),
        }
    }
    own.push(flags::title());
    let longs: Vec<_> = own.iter().chain(&sided).map(|flag| flag.long.clone()).collect();
    let flat = sided.into_iter().map(|mut flag| {
        flag.heading = words::capitalised(flag.side());
        if !flag.field.group.is_empty() {
            flag.heading = format!("{} ({})", flag.heading, flag.field.group.to_lowercase());
        }
        let known_as = NAMES.iter().find(|(path, _)| *path == flag.path).map(|(_, name)| *name);
        let mut same = longs.iter().filter(|long| **long == flag.long).map(String::as_str);
        let alone = same.next().filter(|_| same.next().is_none());
        match known_as.or(alone) {
            Some(long) => flag.prefixed().renamed(long),
            None => flag.prefixed(),
        }
    });
    flat.chain(own).collect()
}

/// Adds the pool that follows the command.
pub(super) fn fill(draft: &mut Draft, matches: &ArgMatches) {
    let parts: Vec<_> = matches.get_many::<String>(POOL).into_iter().flatten().cloned().collect();
    let text = parts.join(" ");
    let typed = format!("pool {}", words::quoted(&text));
    match pool(&text) {
        Some(dice) => set_pool(draft, "", dice, &typed),
        None if text.contains('=') => {
            draft.refuse(&typed, "expected only dice; the rest are flags here, as in 2r4w --aim 1");
        }
        None => draft.refuse(&typed, "expected a count before each of r, b and w, such as 2r4w"),
    }
}

/// Whether a record is an attack, whose attacker has dice.
pub(super) fn has_pool(layout: &'static Layout) -> bool {
    COLOURS.iter().all(|colour| layout.find(&dice_path("", colour)).is_ok())
}

/// Gives the attack at `at` its dice.
pub(super) fn set_pool(draft: &mut Draft, at: &str, dice: Pool, typed: &str) {
    for (colour, count) in COLOURS.into_iter().zip(dice).filter(|(_, count)| *count > 0) {
        draft.set(&dice_path(at, colour), count.into(), typed);
    }
}

fn dice_path(attack: &str, colour: &str) -> String {
    path::join(attack, &format!("attacker.{colour}"))
}

/// The dice of each colour in `2r4w`, `2 red + 4 white` or `rrwwww`. A colour given twice adds up,
/// as two weapons do.
pub(super) fn pool(text: &str) -> Option<Pool> {
    let text = text.to_ascii_lowercase();
    let mut dice = [0_u32; 3];
    let mut rest = text.trim();
    while !rest.is_empty() {
        let (digits, after) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let count = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        let after = after.trim_start();
        let (colour, after) = COLOURS.iter().enumerate().find_map(|(colour, name)| {
            Some((colour, after.strip_prefix(name).or_else(|| after.strip_prefix(&name[..1]))?))
        })?;
        dice[colour] = dice[colour].checked_add(count)?;
        rest = after.trim_start_matches([' ', '+', ',']);
    }
    Some(dice)
}
