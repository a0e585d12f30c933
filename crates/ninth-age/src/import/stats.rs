//! Reads the size, global, defensive and offensive profiles of a model and its mount.

use std::ptr;

use oddsmith_dice::Expression;
use serde_json::{Value, json};

use super::draft::{BLANK, Draft, MAIN};
use super::names;
use super::rule_text::{self, Effect};
use super::selection::{Card, CardKind, Selection};
use crate::Height;

/// The characteristics that are read, or that no fight could use.
const KNOWN: [&str; 17] = [
    "Height", "Type", "Base", "Adv", "Mar", "Dis", "HP", "Def", "Res", "Arm", "Aeg", "Att", "Off",
    "Str", "AP", "Agi", "Rules",
];

/// The selections whose profiles make up each model: the rider first, then its mount.
pub(super) struct Bodies<'a> {
    bodies: Vec<&'a Selection>,
    /// The offensive profiles, the main part first.
    parts: Vec<&'a Card>,
}

impl<'a> Bodies<'a> {
    /// Every model of a unit is alike, so the profiles of any other sort of model are left out.
    pub(super) fn of(unit: &'a Selection) -> Self {
        let mut found: Vec<_> = unit.all().into_iter().filter(|body| body.has_stats()).collect();
        found.sort_by_key(|body| body.is_mount());
        let (mut bodies, models) = (Vec::<&Selection>::new(), unit.models());
        for body in found {
            let repeats = |kind| body.has(kind) && bodies.iter().any(|other| other.has(kind));
            let on_some_models = repeats(CardKind::Offensive) && body.number < models;
            if body.is_mount() || !(repeats(CardKind::Defensive) || on_some_models) {
                bodies.push(body);
            }
        }
        let mut parts: Vec<_> =
            bodies.iter().flat_map(|body| body.cards_of(CardKind::Offensive)).collect();
        let rank = |part: &Card| {
            (part.has_rule("Inanimate"), has_no_attacks(part), part.has_rule("Harnessed"))
        };
        if let Some(main) = (0..parts.len()).min_by_key(|&index| rank(parts[index])) {
            parts[..=main].rotate_right(1);
        }
        Self { bodies, parts }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    /// Whether these are its profiles, or the very same as its profiles.
    pub(super) fn includes(&self, selection: &Selection) -> bool {
        selection.has_stats() && self.bodies.iter().any(|body| body.cards == selection.cards)
    }

    /// The first part of a mount, which gets the mount's own options.
    pub(super) fn mount_part(&self, mount: &Selection) -> Option<usize> {
        let first = mount.cards_of(CardKind::Offensive).next().filter(|_| mount.is_mount())?;
        self.parts.iter().position(|&part| ptr::eq(part, first))
    }

    pub(super) fn part_names(&self) -> Vec<String> {
        self.parts.iter().map(|part| part_name(part)).collect()
    }

    /// The first profile of a kind in each body.
    fn layers(&self, kind: CardKind) -> impl Iterator<Item = &'a Card> {
        self.bodies.iter().filter_map(move |body| body.cards_of(kind).next())
    }

    /// A text characteristic, where a mount's replaces its rider's.
    fn text(&self, kind: CardKind, name: &str) -> &'a str {
        self.layers(kind)
            .map(|card| card.value(name))
            .filter(|&text| text != "C")
            .last()
            .unwrap_or("")
    }

    fn stat(&self, kind: CardKind, name: &str) -> Option<u32> {
        self.layers(kind).fold(None, |rider, card| stat(card, name, rider))
    }

    fn height(&self) -> Option<Height> {
        Height::named(self.text(CardKind::Size, "Height"))
    }

    pub(super) fn write(&self, draft: &mut Draft) {
        draft.set(MAIN, "height", self.height().map(Height::value));
        // No file says how a unit stands. Three of these make a full rank, where others need five.
        if self.height() == Some(Height::Large) {
            draft.set(MAIN, "width", Some(3));
        }
        self.write_base(draft);
        self.write_advance(draft);
        draft.set(MAIN, "discipline", self.stat(CardKind::Global, "Dis"));
        for (key, name) in
            [("wounds", "HP"), ("defensiveSkill", "Def"), ("resilience", "Res"), ("armor", "Arm")]
        {
            draft.set(MAIN, key, self.stat(CardKind::Defensive, name));
        }
        let no_profile = Card::rule(String::new());
        for (index, &part) in self.parts.iter().enumerate() {
            write_part(draft, index, part, self.parts[MAIN]);
        }
        if self.parts.is_empty() {
            write_part(draft, MAIN, &no_profile, &no_profile);
        }
        self.write_rules(draft);
        self.list_the_rest(draft);
    }

    /// `25×50`, `20x20 mm`, or `60Ø` for a round base.
    fn write_base(&self, draft: &mut Draft) {
        let base = self.text(CardKind::Size, "Base");
        let sides = base
            .split(|letter: char| !letter.is_ascii_digit() && letter != '.')
            .filter(|side| !side.is_empty());
        let size = match sides.map(|side| side.parse::<u32>().ok()).collect::<Vec<_>>()[..] {
            [Some(across)] => Some((across, across)),
            [Some(width), Some(depth)] => Some((width, depth)),
            _ => None,
        };
        let size = size.filter(|&(width, depth)| {
            Draft::allows(&json!({"baseWidth": width, "baseDepth": depth}))
        });
        draft.set(MAIN, "baseWidth", size.map(|(width, _)| width));
        match size {
            Some((_, depth)) => draft.set(MAIN, "baseDepth", Some(depth)),
            None => draft.leave_value("Base", base),
        }
    }

    /// `4"`, or `2" (9")` on the ground and in flight.
    fn write_advance(&self, draft: &mut Draft) {
        let (ground, flight) = names::bracketed(self.text(CardKind::Global, "Adv"));
        let inches = ground.trim_end_matches(['"', '\'', ' ']).parse::<u32>().ok();
        match inches.filter(|&inches| Draft::allows(&json!({"advance": inches}))) {
            Some(inches) => draft.set(MAIN, "advance", Some(inches)),
            None => draft.leave_value("Adv", ground),
        }
        draft.leave_value("Adv in flight", flight);
    }

    fn write_rules(&self, draft: &mut Draft) {
        for (index, part) in self.parts.iter().enumerate() {
            part.rules().into_iter().for_each(|rule| draft.add(rule, Some(index)));
        }
        for card in [CardKind::Size, CardKind::Global, CardKind::Defensive]
            .into_iter()
            .flat_map(|kind| self.layers(kind))
        {
            let part = self.part_meant_by(card);
            card.rules().into_iter().for_each(|rule| draft.add(rule, part));
            if !["", "-", "C"].contains(&card.value("Aeg")) {
                draft.add(&format!("Aegis ({})", card.value("Aeg")), None);
            }
        }
    }

    /// The part that attack rules in some other profile belong to, where only one can be meant.
    fn part_meant_by(&self, card: &Card) -> Option<usize> {
        let fits =
            |&index: &usize| !card.has_rule("Inanimate") || has_no_attacks(self.parts[index]);
        let fitting: Vec<_> = (0..self.parts.len()).filter(fits).collect();
        if let [only] = fitting[..] { Some(only) } else { None }
    }

    fn list_the_rest(&self, draft: &mut Draft) {
        for body in &self.bodies {
            for kind in [CardKind::Size, CardKind::Global, CardKind::Defensive] {
                body.cards_of(kind).skip(1).for_each(|card| draft.leave(&card.name));
            }
            let values = body.cards.iter().flat_map(|card| &card.values);
            for (name, value) in values
                .filter(|(name, _)| !KNOWN.iter().any(|known| known.eq_ignore_ascii_case(name)))
            {
                draft.leave_value(name, value);
            }
        }
    }

    /// The rules that the rulebook gives by height and type, and that files do not repeat.
    pub(super) fn add_implied_rules(&self, in_force: &[&Selection], draft: &mut Draft) {
        let feet = self.parts.iter().position(|part| part.has_rule("Harnessed")).unwrap_or(MAIN);
        let stomps = match self.height() {
            Some(Height::Large) => Some("Stomp Attacks (1)"),
            Some(Height::Gigantic) => Some("Stomp Attacks (D6)"),
            _ => None,
        };
        if let Some(stomps) = stomps.filter(|_| !draft.has_field("stompAttacks")) {
            draft.add(stomps, Some(feet));
        }
        if self.height() == Some(Height::Gigantic) {
            draft.add("Fear", None);
            if self.layers(CardKind::Defensive).count() > 1 {
                draft.leave("Massive Bulk (the rider's armour still counts)");
            }
        }
        let on_foot = self.text(CardKind::Size, "Type").eq_ignore_ascii_case("Infantry");
        let mut weapons = in_force.iter().flat_map(|option| option.cards_of(CardKind::MeleeWeapon));
        let is_plain = |weapon: &Card| rule_text::read(&weapon.name) == Some(Effect::Nothing);
        if on_foot && draft.has_shield_alone() && weapons.all(is_plain) {
            draft.add("Parry", None);
        }
    }
}

fn write_part(draft: &mut Draft, index: usize, part: &Card, rider: &Card) {
    let name = part_name(part);
    if index != MAIN {
        draft.set(index, "name", Some(name.as_str()));
    }
    let idle = has_no_attacks(part);
    let attacks = if idle { Some(0.into()) } else { attacks(part.value("Att"), copies(&name)) };
    draft.set(index, "attacks", attacks);
    // Grind and breath attacks come at the part's Agility, even if it has no other attacks.
    let timed =
        part.rules().iter().any(|rule| rule.starts_with("Grind") || rule.starts_with("Breath"));
    let stats = [
        ("offensiveSkill", "Off", idle),
        ("strength", "Str", part.value("Str") == "-" && idle),
        ("armorPenetration", "AP", false),
        ("agility", "Agi", idle && !timed),
    ];
    for (key, name, unneeded) in stats {
        let value = stat(part, name, stat(rider, name, None));
        draft.set(index, key, value.or(unneeded.then_some(0)));
    }
}

/// A number, or `C` and `C+2` on top of the rider's. A dash is no armour or no penetration.
fn stat(card: &Card, name: &str, rider: Option<u32>) -> Option<u32> {
    let text = card.value(name).replace(' ', "");
    match text.strip_prefix('C') {
        Some("") => rider,
        Some(change) if change.starts_with(['+', '-']) => {
            Some(rider?.saturating_add_signed(change.parse().ok()?))
        }
        _ if text == "-" && ["Arm", "AP"].contains(&name) => Some(0),
        _ => text.trim_end_matches(".0").parse().ok().filter(|_| !text.starts_with('+')),
    }
}

fn has_no_attacks(part: &Card) -> bool {
    let unskilled =
        part.value("Att") == BLANK && part.value("Off") == BLANK && part.value("Str") != BLANK;
    unskilled || part.value("Att") == "-" || part.has_rule("Inanimate")
}

/// The attacks of so many alike parts together.
fn attacks(text: &str, copies: u32) -> Option<Value> {
    let each = text.parse::<Expression>().ok()?;
    if let Some(fixed) = each.as_fixed() {
        return Some((fixed * copies).into());
    }
    let each = each.to_string();
    let (dice, rest) = each.split_once('D')?;
    let (sides, bonus) = rest.split_at(1);
    let (dice, bonus) = (dice.parse().unwrap_or(1_u32), bonus.parse().unwrap_or(0_i64));
    let all = format!("{}D{sides}{:+}", dice * copies, bonus * i64::from(copies));
    Some(all.parse::<Expression>().ok()?.to_string().into())
}

/// `Crew (2)` stands for two alike parts.
fn copies(name: &str) -> u32 {
    names::bracketed(name).1.parse::<u8>().map_or(1, u32::from)
}

fn part_name(part: &Card) -> String {
    names::tidy(&part.name.replace("(Offensive)", "").replace("Offensive", ""))
}
