//! The working: the attack sequence, with the mean pool after each step that does something.

use oddsmith_core::Step;
use oddsmith_core::words::{self, count};

use super::headline::named;
use super::{VISIBLE, mean};
use crate::greedy::Aims;
use crate::pool::{Faces, MeanPool};
use crate::sequence::{Matchup, Modifier, Trace};
use crate::{AttackReport, AttackSurge, Attacker, Colour, Face, Policy, Ruleset};

pub(crate) fn steps(matchup: &Matchup, report: &AttackReport) -> Vec<Step> {
    let trace = Trace::of(matchup, &report.play);
    let (first, pool) = first_roll(matchup.attacker);
    let mut working = Working { steps: vec![first], pool };
    let converted = report.play.converted;
    working.pool_step("successes", "Reroll and convert", converted, || rerolls(matchup, report));
    working.pool_step("successes", "Change dice", trace.changed, || changes(matchup));
    working.pool_step("defenseDice", "Cover", trace.covered, || cover(matchup));
    for (modifier, after) in Modifier::IN_ORDER.into_iter().zip(trace.modified) {
        let (rule, what) = modification(matchup, modifier);
        working.pool_step("defenseDice", rule, after, || what.to_owned());
    }
    let mut steps = working.steps;
    steps.extend(defense(matchup, report));
    steps.extend(pierce(matchup, &trace));
    let wounds = format!("That leaves {} wounds on average.", mean(report.wounds.mean()));
    steps.push(Step::new("wounds", "Compare", wounds));
    steps.extend(aftermath(matchup, report));
    steps
}

struct Working {
    steps: Vec<Step>,
    pool: MeanPool,
}

impl Working {
    /// Adds a step if it changes the pool.
    fn pool_step(&mut self, field: &str, rule: &str, after: MeanPool, what: impl Fn() -> String) {
        if (after.hits - self.pool.hits).abs() + (after.crits - self.pool.crits).abs() > 1e-9 {
            let (hits, crits) = (mean(after.hits), mean(after.crits));
            let sentence = format!("{}: {hits} hits and {crits} crits.", what());
            self.steps.push(Step::new(field, rule, sentence));
        }
        self.pool = after;
    }
}

fn first_roll(attacker: &Attacker) -> (Step, MeanPool) {
    let faces = attacker.known_faces();
    let counted = [attacker.red.0, attacker.black.0, attacker.white.0];
    let colours = || Colour::ALL.iter().zip(counted).filter(|(_, dice)| *dice > 0);
    let [surges, hits, crits] = [Face::Surge, Face::Hit, Face::Crit].map(|face| {
        let rolled = colours().map(|(colour, dice)| f64::from(dice) * colour.chance(face));
        rolled.fold(f64::from(faces[face]), |sum, part| sum + part)
    });
    let sentence = if colours().next().is_some() {
        let dice = colours().map(|(colour, dice)| format!("{dice} {}", colour.value()));
        let (dice, hits, crits) = (words::list(dice, "and"), mean(hits), mean(crits));
        format!("Roll {dice}: {hits} hits, {crits} crits and {} surges on average.", mean(surges))
    } else {
        format!("The pool holds {}.", showing(faces))
    };
    (Step::new("successes", "Roll", sentence), MeanPool { hits, crits })
}

fn showing(faces: Faces) -> String {
    let shown = Face::ALL.iter().rev().filter(|&&face| faces[face] > 0);
    let counts: Vec<_> = shown
        .map(|&face| count(faces[face], face.value(), &format!("{}s", face.value())))
        .collect();
    if counts.is_empty() { "no dice".to_owned() } else { words::list(counts, "and") }
}

fn rerolls(matchup: &Matchup, report: &AttackReport) -> String {
    let attacker = matchup.attacker;
    let optimal = report.reroll_policy == Policy::Optimal;
    let aims = if optimal { attacker.aim } else { Aims::share_out(matchup).rerolls };
    let each = matchup.aim_reach();
    let tokens = present([
        (aims > 0).then(|| format!("{} (up to {each} dice each)", count(aims, "aim", "aims"))),
        (attacker.observation > 0)
            .then(|| count(attacker.observation, "observation token", "observation tokens")),
    ]);
    let converters = present([
        (attacker.critical > 0).then(|| format!("Critical {}", attacker.critical)),
        (attacker.surge != AttackSurge::None).then(|| "the surge chart".to_owned()),
        (attacker.surge == AttackSurge::None && attacker.surge_tokens > 0)
            .then(|| count(attacker.surge_tokens, "surge token", "surge tokens")),
    ]);
    let which = if optimal { "for the most wounds" } else { "misses" };
    let parts = [
        tokens.map(|tokens| format!("reroll {which} with {tokens}")),
        converters.map(|converters| format!("convert surges with {converters}")),
    ];
    words::sentence_case(&parts.into_iter().flatten().collect::<Vec<_>>().join(", then "))
}

/// The parts that apply, as a list, if any does.
fn present<const N: usize>(parts: [Option<String>; N]) -> Option<String> {
    Some(words::list(parts.into_iter().flatten(), "and")).filter(|list| !list.is_empty())
}

fn changes(matchup: &Matchup) -> String {
    let keywords = present([
        (matchup.attacker.marksman && matchup.attacker.aim > 0).then(|| "Marksman".to_owned()),
        (matchup.free_changes() > 0).then(|| "Jar'Kai Mastery".to_owned()),
    ]);
    format!("Improve dice with {}", keywords.unwrap_or_default())
}

fn cover(matchup: &Matchup) -> String {
    let (value, low_profile) = (matchup.cover(), matchup.keywords.low_profile);
    let (name, faces) = if value == 1 { ("Light", "block") } else { ("Heavy", "block or surge") };
    if matchup.legacy() {
        let with = if low_profile { " with Low Profile" } else { "" };
        let hits = count(value + u8::from(low_profile), "hit", "hits");
        return format!("{name} cover{with} cancels up to {hits}");
    }
    let hit = if low_profile { "hit but the one that Low Profile cancels" } else { "hit" };
    let die = matchup.cover_die().value();
    format!("{name} cover rolls a {die} die for each {hit}, and cancels on a {faces}")
}

fn modification(matchup: &Matchup, modifier: Modifier) -> (&'static str, &'static str) {
    match modifier {
        Modifier::Dodge if matchup.keywords.outmaneuver => {
            ("Dodge", "With Outmaneuver, each dodge cancels a crit or else a hit")
        }
        Modifier::Dodge => ("Dodge", "Each dodge cancels a hit"),
        Modifier::Ion => ("Ion", "Ion knocks out shields"),
        Modifier::Impact => ("Impact", "Impact turns hits into crits"),
        Modifier::Primitive => ("Primitive", "Primitive turns every crit into a hit"),
        Modifier::Ram => ("Ram", "Ram turns blanks, then hits, into crits"),
        Modifier::Armor => ("Armor", "Armor cancels hits"),
        Modifier::Backup => ("Backup", "Backup cancels up to 2 hits"),
        Modifier::Shields if matchup.attacker.ion > 0 => {
            ("Shields", "Each shield that Ion leaves cancels a crit or else a hit")
        }
        Modifier::Shields => ("Shields", "Each shield cancels a crit or else a hit"),
        Modifier::Guardian => ("Guardian", "The guardian takes hits"),
    }
}

fn defense(matchup: &Matchup, report: &AttackReport) -> Option<Step> {
    if report.defense_dice.max() == 0 {
        return None;
    }
    let (extra, luck) = (matchup.danger_sense_dice(), matchup.keywords.uncanny_luck);
    let surge_tokens = if matchup.surges_to_block() { 0 } else { matchup.tokens.surge_tokens };
    let impervious = report.play.pools.iter().any(|(added, _)| matchup.impervious_dice(*added) > 0);
    let helps = present([
        (extra > 0).then(|| format!("{extra} more for Danger Sense")),
        impervious.then(|| "1 more per Pierce for Impervious".to_owned()),
        (luck > 0).then(|| format!("Uncanny Luck {luck}")),
        matchup.soresu_rerolls().then(|| "Soresu's reroll".to_owned()),
        matchup.surges_to_block().then(|| "surges as blocks".to_owned()),
        (surge_tokens > 0).then(|| count(surge_tokens, "surge token", "surge tokens")),
    ]);
    let sentence = format!(
        "The defender rolls {} {} dice{}: {} blocks.",
        mean(report.defense_dice.mean()),
        matchup.unit.die.value(),
        helps.map(|helps| format!(", with {helps}")).unwrap_or_default(),
        mean(report.blocks.mean()),
    );
    Some(Step::new("blocks", "Roll defense", sentence))
}

fn pierce(matchup: &Matchup, trace: &Trace) -> Option<Step> {
    let attacker = matchup.attacker;
    let lowered = matchup.impervious() && matchup.ruleset == Ruleset::Current;
    let counting = present([
        matchup.makashi().then(|| "Makashi Mastery".to_owned()),
        (matchup.dueling() && attacker.aim > 0).then(|| "Duelist".to_owned()),
        (attacker.lethal > 0 && attacker.aim > 0).then(|| "Lethal".to_owned()),
        lowered.then(|| "Impervious".to_owned()),
    ]);
    let blocks = match trace.pierce {
        (_, 0) => return None,
        (least, most) if least == most => count(most, "block", "blocks"),
        (least, most) => format!("{least} to {most} blocks"),
    };
    let counting = counting.map(|keywords| format!(", counting {keywords}")).unwrap_or_default();
    Some(Step::new("wounds", "Pierce", format!("Pierce cancels up to {blocks}{counting}.")))
}

fn aftermath(matchup: &Matchup, report: &AttackReport) -> impl Iterator<Item = Step> {
    let (attacker, guardian) = (report.attacker_wounds.mean(), report.guardian_wounds.mean());
    let rule = match (matchup.deflect_wounds(), matchup.legacy() && matchup.keywords.djem_so) {
        (true, true) => "Deflect and Djem So",
        (true, false) => "Deflect",
        (false, _) => "Djem So",
    };
    let struck = (attacker > 0.0).then(|| {
        let sentence = format!("The attacker takes {} wounds from {rule}.", mean(attacker));
        Step::new("attackerWounds", rule, sentence)
    });
    let guarded = (guardian > 0.0).then(|| {
        let sentence = format!("The guardian takes {} wounds.", mean(guardian));
        Step::new("guardianWounds", "Guardian", sentence)
    });
    let advised = report.advice.as_ref().filter(|advice| !advice.reroll.is_empty()).map(|advice| {
        let (dice, kept) = (named(&advice.reroll), mean(advice.stand_pat_mean));
        let sentence = format!("Rerolling {dice} beats keeping the roll, which gives {kept}.");
        Step::new("advice", "Next move", sentence)
    });
    let gain = report.gain_over_greedy.filter(|&gain| gain >= VISIBLE);
    let compared = gain.and(report.greedy_mean).map(|greedy| {
        let sentence = format!("Simply rerolling misses would give {} wounds.", mean(greedy));
        Step::new("greedyMean", "Best play", sentence)
    });
    [struck, guarded, advised, compared].into_iter().flatten()
}
