//! A catalogue's unit while its options are being chosen: what is taken, allowed and owed.

use super::entry::{Bound, Entry, ModifiedCard};
use super::modifier::{Field, Modifier, Tally};
use crate::import::selection::{Card, CardKind, Role, Selection};

/// More options than any unit takes. It bounds the work of settling them.
pub(super) const MOST_TICKS: usize = 100;

/// The unit itself, among the slots.
pub(super) const UNIT: usize = 0;

/// An entry in its place. Slots are in the file's order, parents first, and an index is an option's id.
pub(super) struct Slot<'a> {
    pub(super) entry: &'a Entry,
    pub(super) parent: usize,
    pub(super) children: Vec<usize>,
}

pub(super) struct Choosing<'a> {
    pub(super) slots: Vec<Slot<'a>>,
    /// The entry that stands for the unit's models, if it has one.
    pub(super) model: Option<usize>,
    pub(super) models: u32,
    /// The options taken, oldest first. One that is taken twice stands twice.
    pub(super) ticks: Vec<usize>,
}

impl<'a> Choosing<'a> {
    /// The unit with nothing ticked.
    pub(super) fn new(unit: &'a Entry) -> Self {
        let mut choosing = Self { slots: Vec::new(), model: None, models: 1, ticks: Vec::new() };
        choosing.add_slot(unit, UNIT);
        choosing.model = choosing.find_model();
        choosing.models = choosing.model.map_or(1, |model| choosing.least(model).max(1));
        choosing
    }

    fn add_slot(&mut self, entry: &'a Entry, parent: usize) -> usize {
        let index = self.slots.len();
        self.slots.push(Slot { entry, parent, children: Vec::new() });
        self.slots[index].children =
            entry.children.iter().map(|child| self.add_slot(child, index)).collect();
        index
    }

    /// Some files give their models the type of an upgrade, so having the unit's stats also counts.
    fn find_model(&self) -> Option<usize> {
        let has_stats = |at: usize| {
            self.slots[at].entry.cards.iter().any(|card| card.card.kind == CardKind::Defensive)
        };
        let is_model = |&at: &usize| {
            let required = self.least(at) > 0;
            match self.slots[at].entry.role {
                Role::Model => required || !has_stats(UNIT) && self.slots[at].parent == UNIT,
                Role::Upgrade => required && has_stats(at) && !has_stats(UNIT),
                Role::Unit | Role::Group => false,
            }
        };
        let own = (1..self.slots.len()).filter(|&at| self.owner(at) == UNIT);
        own.filter(is_model).min_by_key(|&at| std::cmp::Reverse(self.least(at)))
    }

    pub(super) fn is_group(&self, at: usize) -> bool {
        at != UNIT && self.slots[at].entry.role == Role::Group
    }

    /// The slot, then its parents up to the unit.
    pub(super) fn upwards(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| (at != UNIT).then(|| self.slots[at].parent))
    }

    /// The groups between a slot and its owner.
    pub(super) fn groups(&self, at: usize) -> impl Iterator<Item = usize> {
        self.upwards(at).skip(1).take_while(|&above| self.is_group(above))
    }

    /// The unit, model or option that a slot is an option of.
    pub(super) fn owner(&self, at: usize) -> usize {
        self.upwards(at).skip(1).find(|&above| !self.is_group(above)).unwrap_or(UNIT)
    }

    /// Everything taken, the unit aside, with how many of it.
    fn taken(&self) -> impl Iterator<Item = (usize, u32)> {
        let model = self.model.map(|model| (model, self.models));
        model.into_iter().chain(self.ticks.iter().map(|&at| (at, 1)))
    }

    /// Whether `at` is `heading`, or an option in that group.
    pub(super) fn falls_under(&self, at: usize, heading: usize) -> bool {
        at == heading || self.groups(at).any(|group| group == heading)
    }

    /// How many of an entry are taken, or how many options of a group.
    pub(super) fn count(&self, at: usize) -> u32 {
        let is_group = self.is_group(at);
        let counts = |taken| taken == at || is_group && self.falls_under(taken, at);
        let under = self.taken().filter(|&(taken, _)| counts(taken));
        under.fold(u32::from(at == UNIT), |sum, (_, number)| sum.saturating_add(number))
    }

    /// A scope outside the unit, such as the roster, is read as an army of this one unit.
    fn tally(&self, from: usize, tally: &Tally) -> f64 {
        let scope = match tally.scope.as_str() {
            "self" => Some(from),
            "parent" => Some(self.owner(from)),
            id => self.upwards(from).find(|&above| self.slots[above].entry.answers_to(id)),
        };
        let in_scope = |at: usize| match scope {
            Some(scope) if tally.deep => self.upwards(at).skip(1).any(|above| above == scope),
            Some(scope) => self.owner(at) == scope || self.falls_under(at, scope),
            None => true,
        };
        let answers = |at: usize| {
            let mut names = [at].into_iter().chain(self.groups(at));
            names.any(|slot| self.slots[slot].entry.answers_to(&tally.of))
        };
        let counted = self.taken().filter(|&(at, _)| answers(at) && in_scope(at));
        counted.map(|(_, number)| f64::from(number)).sum()
    }

    /// The modifiers that act, each with how many times.
    fn acting<'m>(
        &self,
        at: usize,
        modifiers: impl IntoIterator<Item = &'m Modifier>,
    ) -> impl Iterator<Item = (&'m Modifier, f64)> {
        let timed = move |modifier: &'m Modifier| {
            (modifier, modifier.times(&|tally| self.tally(at, tally)))
        };
        modifiers.into_iter().map(timed).filter(|&(_, times)| times > 0.0)
    }

    fn on_field(&self, at: usize, field: &Field) -> impl Iterator<Item = (&'a Modifier, f64)> {
        let modifiers = self.slots[at].entry.modifiers.iter();
        self.acting(at, modifiers.filter(move |modifier| modifier.field == *field))
    }

    fn number(&self, at: usize, field: &Field, base: f64) -> f64 {
        self.on_field(at, field).fold(base, |old, (modifier, times)| modifier.on_number(old, times))
    }

    fn text(&self, at: usize, field: &Field, base: String) -> String {
        self.on_field(at, field).fold(base, |old, (modifier, times)| modifier.on_text(&old, times))
    }

    pub(super) fn name(&self, at: usize) -> String {
        self.text(at, &Field::Name, self.slots[at].entry.name.clone())
    }

    /// The price of taking one.
    pub(super) fn price(&self, at: usize) -> f64 {
        self.number(at, &Field::Points, self.slots[at].entry.points)
    }

    pub(super) fn is_hidden(&self, at: usize) -> bool {
        self.text(at, &Field::Hidden, self.slots[at].entry.hidden.to_string()) == "true"
    }

    pub(super) fn bounds(&self, at: usize, bound: Bound) -> impl Iterator<Item = f64> {
        let limits = self.slots[at].entry.limits.iter().filter(move |limit| limit.bound == bound);
        let values =
            limits.map(move |limit| self.number(at, &Field::Limit(limit.id.clone()), limit.value));
        values.filter(|&value| value >= 0.0)
    }

    pub(super) fn least(&self, at: usize) -> u32 {
        self.bounds(at, Bound::Min).fold(0.0, f64::max) as u32
    }

    /// The most that may be taken, by the slot's own limits.
    pub(super) fn most(&self, at: usize) -> u32 {
        self.bounds(at, Bound::Max).fold(MOST_TICKS as f64, f64::min) as u32
    }

    /// The most that may be taken, by its groups' limits too. A hidden option allows none.
    pub(super) fn room(&self, at: usize) -> u32 {
        let own = |slot| if self.is_hidden(slot) { 0 } else { self.most(slot) };
        self.groups(at).map(own).fold(own(at), u32::min)
    }

    /// The points spent on the options under a slot.
    pub(super) fn spent(&self, heading: usize) -> f64 {
        let under = self.ticks.iter().filter(|&&at| self.upwards(at).any(|above| above == heading));
        under.map(|&at| self.price(at)).sum()
    }

    /// The unit as a roster would hold it.
    pub(super) fn selection(&self) -> Selection {
        let cards = [UNIT].into_iter().chain(self.taken().map(|(at, _)| at));
        let on_stats = cards.flat_map(|at| {
            let modifiers = self.slots[at].entry.cards.iter().flat_map(|card| &card.modifiers);
            self.acting(at, modifiers.filter(|modifier| matches!(modifier.field, Field::Value(_))))
        });
        let causes: Vec<_> = on_stats.flat_map(|(modifier, _)| modifier.when.tallies()).collect();
        self.selected(UNIT, 1, &causes)
    }

    fn selected(&self, at: usize, number: u32, causes: &[&Tally]) -> Selection {
        let entry = self.slots[at].entry;
        let mut children: Vec<_> = self.taken().map(|(child, _)| child).collect();
        children.retain(|&child| self.owner(child) == at);
        children.sort_unstable();
        children.dedup();
        let child = |child| self.selected(child, number.saturating_mul(self.count(child)), causes);
        let group_cards = self.groups(at).flat_map(|group| &self.slots[group].entry.cards);
        Selection {
            name: self.name(at),
            role: if self.model == Some(at) { Role::Model } else { entry.role },
            number,
            points: self.price(at) * f64::from(number),
            cards: entry
                .cards
                .iter()
                .chain(group_cards)
                .filter_map(|card| self.card(at, card))
                .collect(),
            changes_stats: causes.iter().any(|cause| entry.ids.contains(&cause.of)),
            unread: entry.unread.clone(),
            children: children.into_iter().map(child).collect(),
        }
    }

    /// A card as the chosen options leave it, unless they hide it.
    fn card(&self, at: usize, modified: &ModifiedCard) -> Option<Card> {
        let (mut card, mut hidden) = (modified.card.clone(), modified.hidden.to_string());
        for (modifier, times) in self.acting(at, &modified.modifiers) {
            let place = match &modifier.field {
                Field::Hidden => Some(&mut hidden),
                Field::Name => Some(&mut card.name),
                Field::Value(name) => {
                    card.values.iter_mut().find(|(key, _)| key == name).map(|(_, value)| value)
                }
                Field::Points | Field::Limit(_) => None,
            };
            if let Some(place) = place {
                *place = modifier.on_text(place, times);
            }
        }
        (hidden != "true").then_some(card)
    }
}
