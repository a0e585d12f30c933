//! Moves each number of a monster that the rules move.

use super::Scope;
use crate::Relevel;
use crate::monsters::Monster;
use crate::monsters::item::{Bonus, Item};
use crate::monsters::monster::Modifier;
use crate::monsters::number::Edits;
use crate::monsters::prose::potencies;

pub(super) fn move_numbers(monster: &Monster, relevel: &Relevel, scope: Scope) -> Edits {
    let mut edits = Edits::default();
    let level = relevel.new.level().get();
    edits.map(&monster.level, |_| level);
    edits.map(&monster.ev, |ev| relevel.ev(ev));
    edits.map(&monster.stamina, |stamina| relevel.stamina(stamina));
    if let Some(old) = monster.stamina().filter(|&old| relevel.stamina(old) != old) {
        edits.map(&monster.current_stamina, |_| relevel.stamina(old));
    }
    edits.map(&monster.free_strike, |damage| relevel.free_strike(damage));
    edits.map(monster.scores.iter().flatten(), |score| relevel.score(score));
    let following = monster.immunities.iter().filter(|one| follows_level(one, relevel));
    edits.map(following.map(|immunity| &immunity.amount), |_| level);
    let signature = monster.signature_item().map(|item| &item.root);
    for item in monster.items.iter().filter(|item| scope.picks(item, relevel.old)) {
        move_item(&mut edits, item, signature == Some(&item.root), relevel);
    }
    edits
}

/// Published monsters often have an immunity equal to their level.
pub(super) fn follows_level(immunity: &Modifier, relevel: &Relevel) -> bool {
    immunity.damage_type.is_some() && immunity.amount.value == relevel.old.level().get()
}

fn move_item(edits: &mut Edits, item: &Item, signature: bool, relevel: &Relevel) {
    if let Some((damage, tiers)) = item.first_damage(signature).zip(item.damage.first()) {
        for (tier, new) in tiers.iter().zip(relevel.damage(damage)) {
            edits.map(tier.number(), |_| new);
        }
    }
    for bonus in &item.bonuses {
        if let Bonus::Written(bonus) = bonus {
            edits.set(bonus, relevel.roll_bonus(bonus.value));
        }
    }
    let in_prose: Vec<_> = item.prose.iter().flat_map(potencies).collect();
    edits.map(item.potencies.iter().chain(&in_prose), |potency| relevel.potency(potency));
}
