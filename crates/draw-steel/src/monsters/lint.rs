//! Where a monster departs from the standard numbers.

use oddsmith_core::{Error, Note};
use serde::{Deserialize, Serialize};

use super::Monster;
use crate::calculators::{self, Formulas};
use crate::wording::tiers;

/// A monster's signature ability.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Signature {
    /// Its name.
    pub name: String,
    /// Its damage at tiers 1, 2 and 3, unless that is a formula.
    pub damage: Option<[i32; 3]>,
    /// Whether it is a strike.
    pub strike: bool,
    /// How many creatures it targets, if that is a number.
    pub targets: Option<u8>,
}

impl Monster {
    /// The first signature ability that the monster rolls for and that deals damage.
    pub fn signature(&self) -> Option<Signature> {
        self.signature_item().map(|item| Signature {
            name: item.name.clone(),
            damage: item.dealt(),
            strike: item.strike,
            targets: item.targets,
        })
    }

    /// Each number that is off the ladder. Extra Stamina is not a fault.
    pub fn lint(&self) -> Result<Vec<Note>, Error> {
        let rank = self.rank()?;
        let tough = calculators::stamina(rank, Formulas::Ladder) + calculators::extra_stamina(rank);
        let mut findings = self.departures(Formulas::Ladder)?;
        findings.retain(|finding| finding.code != "stamina" || self.stamina() != Some(tough));
        Ok(findings)
    }

    /// Each number that differs from what `formulas` give, with the arguments `found` and `expected`.
    ///
    /// The codes are `ev`, `stamina`, `characteristic`, `freeStrike` and `signatureDamage`.
    pub fn departures(&self, formulas: Formulas) -> Result<Vec<Note>, Error> {
        let rank = self.rank()?;
        let pair =
            |found: Option<i32>, standard: i32| Some((found?.to_string(), standard.to_string()));
        let damage = self.signature_item().and_then(|item| {
            let attack = crate::Attack {
                strike: item.strike,
                targets: item.targets.filter(|_| item.strike),
            };
            let mut standard = calculators::damage(rank, attack, formulas);
            if item.is_reactive() {
                standard.reverse();
            }
            Some((tiers(item.dealt()?), tiers(standard)))
        });
        let highest = calculators::characteristic(rank, formulas);
        let numbers = [
            ("ev", "EV", pair(self.ev(), calculators::ev(rank.level(), rank.organization()))),
            ("stamina", "Stamina", pair(self.stamina(), calculators::stamina(rank, formulas))),
            (
                "characteristic",
                "The highest characteristic",
                pair(self.highest_characteristic(), highest),
            ),
            (
                "freeStrike",
                "The free strike",
                pair(self.free_strike(), calculators::free_strike(rank, formulas)),
            ),
            ("signatureDamage", "Signature damage", damage),
        ];
        let finding = |(code, label, values): (&str, &str, Option<(String, String)>)| {
            let (found, expected) = values.filter(|(found, expected)| found != expected)?;
            let sentence = format!("{label} is {found}; the standard for a {rank} is {expected}.");
            Some(Note::new(code, sentence).with("found", found).with("expected", expected))
        };
        Ok(numbers.into_iter().filter_map(finding).collect())
    }
}
