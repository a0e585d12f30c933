//! Names each keyword or token that was entered but plays no part, and says why.

use oddsmith_core::{Layout, Note, Record};

use crate::sequence::Matchup;
use crate::{AttackSurge, Attacker, Cover, Defender};

/// A reason to ignore something, if it holds.
type Reason = Option<&'static str>;

/// A field's key, whether it is set, and the first reason to ignore it.
type Entry = (&'static str, bool, Reason);

pub(super) fn notes(matchup: &Matchup) -> Vec<Note> {
    let why = Reasons::of(matchup);
    let attacker = side("attacker", Attacker::LAYOUT, &attacker(matchup, &why));
    [attacker, side("defender", Defender::LAYOUT, &defender(matchup, &why))].concat()
}

fn side(side: &str, layout: &Layout, entries: &[Entry]) -> Vec<Note> {
    let note = |&(key, set, reason): &Entry| {
        let (label, reason) = (layout.field(key)?.label, reason.filter(|_| set)?);
        let sentence = format!("Ignored the {side}'s {label}: {reason}.");
        Some(Note::new("ignored", sentence).with("field", format_args!("{side}.{key}")))
    };
    entries.iter().filter_map(note).collect()
}

fn when(holds: bool, reason: &'static str) -> Reason {
    holds.then_some(reason)
}

/// The reasons that several keywords share.
struct Reasons {
    melee: Reason,
    ranged: Reason,
    legacy: Reason,
    no_aim: Reason,
    no_armor: Reason,
    no_cover: Reason,
    no_dodge: Reason,
    blasted: Reason,
    high_velocity: Reason,
    no_pierce: Reason,
}

impl Reasons {
    fn of(matchup: &Matchup) -> Self {
        let attacker = matchup.attacker;
        let melee = when(attacker.melee, "this is a melee attack");
        let high_velocity = when(attacker.high_velocity, "the attack has High Velocity");
        let blasted = melee.or(when(matchup.blasted(), "the attack has Blast"));
        let may_add = attacker.aim > 0 && (attacker.lethal > 0 || matchup.dueling());
        Self {
            melee,
            ranged: when(matchup.ranged(), "this is a ranged attack"),
            legacy: when(matchup.legacy(), "the legacy rules do not have it"),
            no_aim: when(attacker.aim == 0, "the attacker has no aim token"),
            no_armor: when(!matchup.armored(), "the defender has no Armor"),
            no_cover: melee.or(when(matchup.own_cover() == 0, "the defender has no cover")),
            no_dodge: high_velocity.or(when(!matchup.dodging(), "the defender has no dodge token")),
            blasted,
            high_velocity,
            no_pierce: when(matchup.makashi(), "Makashi Mastery overrides it")
                .or(when(attacker.pierce == 0 && !may_add, "the attack has no Pierce")),
        }
    }
}

fn attacker(matchup: &Matchup, why: &Reasons) -> Vec<Entry> {
    let Matchup { attacker: a, tokens, keywords, .. } = matchup;
    let fixed = when(a.fixed.is_some(), "the dice are fixed");
    let immune = when(matchup.immune_to_pierce(), "the defender is immune to Pierce");
    let charted = when(a.surge != AttackSurge::None, "the surge chart converts every surge");
    let all_crit = when(a.surge == AttackSurge::Crit, "every surge is a crit already");
    let no_shield = when(tokens.shield == 0, "the defender has no shield");
    let immune_blast = when(keywords.immune_blast, "the defender is immune to it");
    let deflects = keywords.deflect || (matchup.legacy() && (keywords.soresu || keywords.djem_so));
    let other_use = a.marksman || a.lethal > 0 || matchup.dueling();
    vec![
        ("aim", a.aim > 0 && !other_use, fixed),
        ("observation", a.observation > 0, fixed),
        ("surgeTokens", a.surge_tokens > 0, fixed.or(charted)),
        ("precise", a.precise > 0, fixed.or(why.no_aim)),
        ("critical", a.critical > 0, fixed.or(all_crit)),
        ("pierce", a.pierce > 0, immune),
        ("impact", a.impact > 0, why.no_armor),
        ("sharpshooter", a.sharpshooter > 0, why.no_cover.or(why.blasted)),
        ("lethal", a.lethal > 0, why.no_aim.or(immune)),
        ("ion", a.ion > 0, why.melee.or(no_shield)),
        ("jarKai", a.jar_kai > 0, why.ranged),
        ("blast", a.blast, why.no_cover.or(immune_blast)),
        ("marksman", a.marksman, why.no_aim),
        ("primitive", a.primitive, why.no_armor),
        ("duelist", a.duelist, why.ranged.or(why.no_aim)),
        ("makashi", a.makashi, why.ranged.or(when(a.pierce == 0, "it needs Pierce to give up"))),
        ("immuneDeflect", a.immune_deflect, when(!deflects, "the defender has no Deflect")),
        (
            "highVelocity",
            a.high_velocity,
            when(tokens.dodge == 0 && !keywords.deflect, "the defender has no dodge or Deflect"),
        ),
    ]
}

fn defender(matchup: &Matchup, why: &Reasons) -> Vec<Entry> {
    let Matchup { attacker, unit, tokens: t, keywords: k, .. } = matchup;
    let uncovered = (why.no_cover.or(why.blasted))
        .or(when(matchup.cover() == 0, "Sharpshooter leaves no cover"));
    let (deflect, soresu, djem_so) = if matchup.legacy() {
        (why.no_dodge, why.no_dodge, why.no_dodge)
    } else {
        (why.melee.or(why.high_velocity), why.melee, why.ranged)
    };
    let shien = why.legacy.or(when(!matchup.deflect_wounds(), "Deflect deals no wounds here"));
    let converted = when(matchup.surges_to_block(), "every surge is a block already");
    let immune = when(matchup.immune_to_pierce(), "the defender is immune to Pierce");
    vec![
        ("cover", unit.cover != Cover::None, why.blasted),
        ("dodge", t.dodge > 0, why.high_velocity),
        ("shield", t.shield > 0, why.melee),
        ("surgeTokens", t.surge_tokens > 0, converted),
        (
            "suppression",
            t.suppression > 0 && !t.suppressed,
            when(k.danger_sense == 0, "it only feeds Danger Sense, so set Suppressed for cover"),
        ),
        ("suppressed", t.suppressed, why.blasted),
        ("outmaneuver", k.outmaneuver, why.no_dodge),
        ("coverX", k.cover_x > 0, why.blasted),
        ("lowProfile", k.low_profile, uncovered),
        ("dugIn", k.dug_in, why.legacy.or(uncovered)),
        ("armor", k.armor > 0, when(k.full_armor, "full Armor cancels every hit")),
        ("backup", k.backup, why.legacy.or(why.melee)),
        ("dangerSense", k.danger_sense > 0, when(t.suppression == 0, "it has no suppression")),
        ("impervious", k.impervious, why.no_pierce.or(immune)),
        ("immunePierce", k.immune_pierce, why.no_pierce),
        ("immuneMeleePierce", k.immune_melee_pierce, why.ranged.or(why.no_pierce)),
        ("immuneBlast", k.immune_blast, when(!attacker.blast, "the attack has no Blast")),
        ("block", k.block, why.no_dodge),
        ("deflect", k.deflect, deflect),
        ("shien", k.shien, shien),
        ("soresu", k.soresu, soresu),
        ("djemSo", k.djem_so, djem_so),
        ("duelist", k.duelist, why.ranged.or(why.no_dodge).or(why.no_pierce)),
        ("guardian", k.guardian > 0, why.melee),
    ]
}
