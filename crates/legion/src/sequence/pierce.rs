//! How much Pierce the attack has, and what the defender does about it.

use super::Matchup;
use crate::Ruleset;

impl Matchup<'_> {
    /// Whether spending an aim token on rerolls adds Pierce.
    pub(crate) fn dueling(&self) -> bool {
        self.attacker.duelist && self.attacker.melee
    }

    pub(crate) fn makashi(&self) -> bool {
        self.attacker.makashi && self.attacker.melee && self.attacker.pierce > 0
    }

    pub(crate) fn immune_to_pierce(&self) -> bool {
        let keywords = &self.keywords;
        let in_melee = keywords.immune_melee_pierce || (keywords.duelist && self.dodging());
        !self.makashi() && (keywords.immune_pierce || (self.attacker.melee && in_melee))
    }

    pub(crate) fn impervious(&self) -> bool {
        self.keywords.impervious && !self.makashi()
    }

    /// The blocks that Pierce cancels, when Duelist and Lethal have `added` to it.
    pub(crate) fn pierce(&self, added: u8) -> u8 {
        if self.immune_to_pierce() {
            return 0;
        }
        let pierce = self.attacker.pierce - u8::from(self.makashi()) + added;
        pierce.saturating_sub(u8::from(self.impervious() && self.ruleset == Ruleset::Current))
    }

    /// The extra defense dice that Impervious gave before the current rulebook.
    pub(crate) fn impervious_dice(&self, added: u8) -> u8 {
        if self.impervious() && self.ruleset != Ruleset::Current { self.pierce(added) } else { 0 }
    }
}
