//! The wounds that a unit deals in one Agility step.
//!
//! They depend on the state of the combat only through the models engaged, so many states share
//! each volley, and each is worked out when it is first needed.

use std::borrow::Cow;
use std::cell::{OnceCell, RefCell};
use std::ops::Range;

use oddsmith_dice::{Distribution, Tally};

use super::engagements::Engagements;
use super::lanes::cell_by_cell;
use super::strike::{Strike, Who};
use super::unit::Losses;

const DEPTHS: usize = 72;

/// All that one unit strikes with at one step.
pub(super) struct Volleys {
    crews: RefCell<Vec<(Who, Sums)>>,
    enemy_health: u32,
    by_engagement: Vec<OnceCell<Volley>>,
}

/// A distribution of wounds, laid out for cutting off its tails.
pub(super) struct Volley {
    chances: Vec<f64>,
    /// The chance of each number or fewer, and of that number or more.
    tails: Vec<(f64, f64)>,
    /// The least and most wounds to keep if a tail of 1/2, 1/4, 1/8… may go. The last keeps all.
    kept: [(u8, u8); DEPTHS],
}

/// The sums of 0, 1, 2… rolls of one distribution, none above a cap.
struct Sums {
    each: Distribution,
    cap: u32,
    known: Vec<Distribution>,
}

impl Volleys {
    /// `None` if there are no such strikes.
    pub(super) fn new<'a>(
        strikes: impl Iterator<Item = &'a Strike<'a>>,
        engagements: &Engagements,
        enemy_health: u32,
    ) -> Option<Self> {
        let mut crews = Vec::new();
        for strike in strikes {
            let mut by_attacks = Sums::new(strike.attack.resolve().wounds, enemy_health);
            for crew in &strike.crews {
                let mut per_model = Tally::default();
                for (attacks, chance) in crew.attacks.outcomes() {
                    per_model.add_all(by_attacks.of(attacks), chance);
                }
                crews.push((crew.who, Sums::new(per_model.finish(), enemy_health)));
            }
        }
        (!crews.is_empty()).then(|| Self {
            crews: RefCell::new(crews),
            enemy_health,
            by_engagement: engagements.ways.iter().map(|_| OnceCell::new()).collect(),
        })
    }

    /// The first greater loss of the defender's that has another volley, or else `end`. A change
    /// in the ranks behind, say, is nothing to a step in which only a character strikes.
    pub(super) fn lasts_until(
        &self,
        engagements: &Engagements,
        mut lost: Losses,
        end: usize,
    ) -> usize {
        let engaged = |lost| engagements.ways[engagements.way(lost)];
        let (first, crews) = (engaged(lost), self.crews.borrow());
        let alike = |other| crews.iter().all(|(who, _)| who.count(other) == who.count(first));
        while lost.defender < end && alike(engaged(lost)) {
            lost.defender = engagements.lasts_until(lost);
        }
        lost.defender.min(end)
    }

    #[inline]
    pub(super) fn get(&self, engagements: &Engagements, lost: Losses) -> &Volley {
        let way = engagements.way(lost);
        self.by_engagement[way].get_or_init(|| {
            let engaged = engagements.ways[way];
            let mut crews = self.crews.borrow_mut();
            let each =
                crews.iter_mut().map(|(who, sums)| Cow::Borrowed(sums.of(who.count(engaged))));
            let all =
                each.reduce(|sum, more| Cow::Owned(sum.plus(&more).capped(self.enemy_health)));
            Volley::new(&all.expect("volleys have a crew"))
        })
    }
}

impl Sums {
    fn new(each: Distribution, cap: u32) -> Self {
        Self { each, cap, known: vec![Distribution::constant(0)] }
    }

    fn of(&mut self, rolls: u32) -> &Distribution {
        for fewer in self.known.len() - 1..rolls as usize {
            self.known.push(self.known[fewer].plus(&self.each).capped(self.cap));
        }
        &self.known[rolls as usize]
    }
}

impl Volley {
    fn new(wounds: &Distribution) -> Self {
        let chances = wounds.pmf();
        let (mut tails, mut sums) = (vec![(0.0, 0.0); chances.len()], (0.0, 0.0));
        for (low, high) in (0..chances.len()).zip((0..chances.len()).rev()) {
            sums = (sums.0 + chances[low], sums.1 + chances[high]);
            (tails[low].0, tails[high].1) = sums;
        }
        let (mut least, mut most, mut faint) = (chances.len() - 1, 0, 1.0);
        let kept = std::array::from_fn(|depth| {
            faint = if depth + 1 < DEPTHS { faint / 2.0 } else { 0.0 };
            while tails.get(most + 1).is_some_and(|tail| tail.1 > faint) {
                most += 1;
            }
            while least > 0 && tails[least - 1].0 > faint {
                least -= 1;
            }
            (least as u8, most as u8)
        });
        Self { chances, tails, kept }
    }

    /// The volley, made with the chance `weight`, against a unit with `health` left. A tail that
    /// weighs less than `faint` counts as the nearest number kept, so that no chance is lost.
    #[inline]
    pub(super) fn cut(&self, health: usize, weight: f64, faint: f64) -> Cut<'_> {
        // The bits of a positive float are nearly its logarithm, and this runs for every cell.
        let depth = weight.to_bits().saturating_sub(faint.to_bits()) >> (f64::MANTISSA_DIGITS - 1);
        let (least, most) = self.kept[(depth as usize).min(DEPTHS - 1)];
        let most = usize::from(most).min(health);
        let least = usize::from(least).min(most);
        if least == most {
            return Cut { least, first: 1.0, middle: &[], last: None };
        }
        let middle = &self.chances[least + 1..most];
        Cut { least, first: self.tails[least].0, middle, last: Some(self.tails[most].1) }
    }
}

/// The chances of `least` wounds and of each number above it.
pub(super) struct Cut<'a> {
    least: usize,
    first: f64,
    middle: &'a [f64],
    last: Option<f64>,
}

impl Cut<'_> {
    /// What a unit suffers in a step where its enemy does not strike.
    pub(super) const NOTHING: Self = Self { least: 0, first: 1.0, middle: &[], last: None };

    /// Its chances, in pieces laid end to end.
    #[inline]
    pub(super) fn chances(&self) -> [&[f64]; 3] {
        [std::slice::from_ref(&self.first), self.middle, self.last.as_slice()]
    }

    /// The losses that it can bring a unit to.
    #[inline]
    pub(super) fn after(&self, lost: usize) -> Range<usize> {
        let len = 1 + self.middle.len() + usize::from(self.last.is_some());
        lost + self.least..lost + self.least + len
    }

    /// Calls `add` with each of as many targets, and its chance.
    #[expect(clippy::inline_always, reason = "it is the inner loop of every step")]
    #[inline(always)]
    pub(super) fn spread<T>(&self, targets: &mut [T], mut add: impl FnMut(&mut T, f64)) {
        add(&mut targets[0], self.first);
        for (target, &chance) in targets[1..].iter_mut().zip(self.middle) {
            add(target, chance);
            cell_by_cell();
        }
        if let Some(last) = self.last {
            add(&mut targets[self.middle.len() + 1], last);
        }
    }
}
