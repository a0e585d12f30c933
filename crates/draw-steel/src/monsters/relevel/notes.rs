//! Review notes: what a re-level leaves for the game master.

use std::collections::BTreeSet;

use oddsmith_core::{Note, words};
use serde::{Deserialize, Serialize};

use super::Scope;
use super::numbers::follows_level;
use super::suggestions::{Suggester, Suggestion};
use crate::Relevel;
use crate::monsters::Monster;
use crate::monsters::item::{Item, ItemKind, Tier, written_tiers};
use crate::monsters::monster::Modifier;
use crate::monsters::number::Edits;
use crate::monsters::prose::{Amount, amounts};

/// Something that a re-level left as it was, with values that it suggests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewNote {
    /// The note.
    #[serde(flatten)]
    pub note: Note,
    /// New values for the numbers that it quotes from prose.
    pub suggestions: Vec<Suggestion>,
}

/// The notes on one monster. Accepted suggestions are added to `edits`.
pub(super) fn review(
    monster: &Monster,
    relevel: &Relevel,
    scope: Scope,
    suggester: &Suggester<'_>,
    edits: &mut Edits,
) -> Vec<ReviewNote> {
    let mut notes = Vec::new();
    for item in &monster.items {
        if item.kind == ItemKind::Effect || scope.picks(item, relevel.old) {
            let amounts = unmoved_amounts(item);
            let suggestions = suggester.suggest(item, &amounts, relevel, edits);
            notes.extend(item_note(item, &amounts).map(|note| ReviewNote { note, suggestions }));
        }
    }
    let general = [
        skipped(monster, relevel, scope),
        immunities(monster, relevel),
        derived_potency(monster, relevel),
        reorganized(relevel),
    ];
    let unsuggested = |note| ReviewNote { note, suggestions: Vec::new() };
    notes.extend(general.into_iter().flatten().map(unsuggested));
    notes
}

/// Where tiers are text, the damage that moves is in the prose as well.
fn unmoved_amounts(item: &Item) -> Vec<Amount> {
    let tiers = item.damage.first().into_iter().flatten();
    let moved: Vec<_> = tiers.filter_map(Tier::number).flat_map(|number| &number.spots).collect();
    item.prose.iter().flat_map(amounts).filter(|amount| !moved.contains(&&amount.spot)).collect()
}

fn item_note(item: &Item, amounts: &[Amount]) -> Option<Note> {
    let in_prose = amounts.iter().map(|amount| format!("“{}”", amount.quote));
    let formulas = item.damage.first().into_iter().flatten().filter_map(|tier| match tier {
        Tier::Formula(formula) => Some(format!("the damage formula “{formula}”")),
        _ => None,
    });
    let later = item.damage.iter().skip(1);
    let later = later.map(|tiers| format!("a later damage effect ({})", written_tiers(tiers)));
    let active = item.active_effects.iter().map(|effect| {
        let what = [effect.quantity.word(), &effect.written].join(" ");
        format!("an active effect ({})", what.trim_end())
    });
    let mut seen = BTreeSet::new();
    let all = in_prose.chain(formulas).chain(later).chain(active);
    let holds = words::list(all.filter(|held| seen.insert(held.to_lowercase())), "and");
    (!holds.is_empty()).then(|| {
        Note::new("unmovedNumbers", format!("{}: check {holds}.", item.name))
            .with("item", &item.name)
            .with("holds", holds)
    })
}

fn skipped(monster: &Monster, relevel: &Relevel, scope: Scope) -> Option<Note> {
    let left = |item: &&Item| !item.damage.is_empty() && !scope.picks(item, relevel.old);
    let names = words::list(monster.items.iter().filter(left).map(|item| &item.name), "and");
    (!names.is_empty()).then(|| {
        let sentence = format!("Outside the scope, and still dealing the old damage: {names}.");
        Note::new("skippedAbilities", sentence).with("abilities", names)
    })
}

fn immunities(monster: &Monster, relevel: &Relevel) -> Option<Note> {
    let left = monster.immunities.iter().filter(|one| !follows_level(one, relevel));
    let left = words::list(left.map(Modifier::printed), "and");
    (!left.is_empty()).then(|| {
        Note::new("unmovedImmunities", format!("Immunity stays as it was: {left}."))
            .with("immunities", left)
    })
}

fn derived_potency(monster: &Monster, relevel: &Relevel) -> Option<Note> {
    let change = relevel.potency_bonus_change();
    (change != 0 && monster.items.iter().any(|item| item.derives_potency)).then(|| {
        let change = words::signed(change);
        let sentence = format!(
            "A leader or solo has 1 more potency from level 10, which @potency leaves out. \
             Check whether each potency written that way needs {change}."
        );
        Note::new("derivedPotency", sentence).with("change", change)
    })
}

fn reorganized(relevel: &Relevel) -> Option<Note> {
    relevel.reorganizes().then(|| {
        let [old, new] = [relevel.old, relevel.new].map(|rank| rank.organization().value());
        let sentence = format!(
            "The organization changes from {old} to {new}. Villain actions, turns per round and \
             minion rules do not follow: add or remove them by hand."
        );
        Note::new("newOrganization", sentence).with("old", old).with("new", new)
    })
}
