//! Brings a player's ticks within the catalogue's limits, and says what is still wrong.

use oddsmith_core::words;

use super::choosing::{Choosing, MOST_TICKS, UNIT};
use super::entry::Bound;
use crate::import::names;

impl Choosing<'_> {
    /// Drops what is not allowed, oldest tick first, and adds what is required.
    ///
    /// The `kept` options stay, whatever the catalogue says.
    pub(super) fn settle(&mut self, kept: &[usize]) {
        // An option that rules itself out would be added and dropped for ever.
        let mut dropped = Vec::new();
        for _ in 0..3 * MOST_TICKS {
            if let Some(index) =
                self.ticks.iter().position(|&at| !kept.contains(&at) && !self.is_allowed(at))
            {
                self.ticks.remove(index);
            } else if !self.add_required(&mut dropped) {
                break;
            }
        }
    }

    /// Takes each option that is owed and leaves no choice. Says whether there was any.
    fn add_required(&mut self, dropped: &mut Vec<usize>) -> bool {
        let mut any = false;
        for slot in 1..self.slots.len() {
            while self.ticks.len() < MOST_TICKS
                && self.is_short(slot)
                && let Some(at) = self.filler(slot).filter(|at| !dropped.contains(at))
            {
                any = true;
                self.ticks.insert(0, at);
                if !self.is_allowed(at) {
                    dropped.push(self.ticks.remove(0));
                }
            }
        }
        any
    }

    fn is_allowed(&self, at: usize) -> bool {
        let mut headings = [at].into_iter().chain(self.groups(at));
        self.count(self.owner(at)) > 0
            && headings.all(|slot| !self.is_hidden(slot) && self.count(slot) <= self.most(slot))
    }

    /// Whether a slot is open and has fewer taken than it needs.
    fn is_short(&self, at: usize) -> bool {
        let least = self.least(at);
        least > 0
            && self.model != Some(at)
            && self.count(self.owner(at)) > 0
            && self.count(at) < least.min(self.room(at))
    }

    /// What fills a slot without a choice: the option itself, a group's only one, or its default.
    fn filler(&self, at: usize) -> Option<usize> {
        let slot = &self.slots[at];
        let is_default = |&child: &usize| self.slots[child].entry.answers_to(&slot.entry.default);
        let filler = match slot.children[..] {
            _ if !self.is_group(at) => Some(at),
            [only] => Some(only),
            _ => slot.children.iter().copied().find(is_default),
        };
        filler.filter(|&at| self.is_option(at))
    }

    pub(super) fn is_option(&self, at: usize) -> bool {
        (1..self.slots.len()).contains(&at) && !self.is_group(at) && self.model != Some(at)
    }

    /// Ticks the option with this name, and the options that it belongs to. Gives its id.
    pub(super) fn tick_named(&mut self, name: &str) -> Option<usize> {
        let at = self.option_named(name)?;
        let needed = |&slot: &usize| self.is_option(slot) && (slot == at || self.count(slot) == 0);
        let mut chain: Vec<_> = self.upwards(at).filter(needed).collect();
        chain.reverse();
        self.ticks.extend(chain);
        self.ticks.truncate(MOST_TICKS);
        Some(at)
    }

    /// Of several options with one name, the open one nearest to the unit.
    pub(super) fn option_named(&self, name: &str) -> Option<usize> {
        let wanted = names::key(names::unlabelled(name));
        let is_named = |&at: &usize| {
            [self.slots[at].entry.name.clone(), self.name(at)].iter().any(|own| {
                let own = names::unlabelled(own);
                [own, names::bracketed(own).0].iter().any(|own| names::key(own) == wanted)
            })
        };
        let options = (1..self.slots.len()).filter(|&at| self.is_option(at));
        options
            .filter(is_named)
            .min_by_key(|&at| (self.room(at) == 0, self.count(self.owner(at)) == 0))
    }

    /// What keeps the unit from being a legal one, in sentences.
    pub(super) fn objections(&self) -> Vec<String> {
        let mut found = Vec::new();
        let (least, most) = self.model_range();
        if !(least..=most).contains(&self.models) {
            found.push(format!("The catalogue allows {least} to {most} models."));
        }
        found.extend((1..self.slots.len()).filter(|&at| self.is_short(at)).map(|at| {
            let owed = words::count(self.least(at) - self.count(at), "option", "options");
            format!("Choose {owed} under {}.", self.name(at))
        }));
        for at in UNIT + 1..self.slots.len() {
            if let Some(most) = self.most_points(at).filter(|&most| self.spent(at) > most) {
                found.push(format!("{} may cost up to {most} points.", self.name(at)));
            }
        }
        found
    }

    pub(super) fn model_range(&self) -> (u32, u32) {
        self.model.map_or((1, 1), |model| (self.least(model).max(1), self.most(model)))
    }

    pub(super) fn most_points(&self, at: usize) -> Option<f64> {
        self.bounds(at, Bound::MostPoints).reduce(f64::min)
    }
}
