//! The `magic` scenario: one casting attempt against one dispelling attempt.

use std::ops::RangeInclusive;

use oddsmith_core::{
    Better, Block, Explanation, Field, Format, Job, Measure, Note, Shape, Share, Step, Tone,
    choice, record, words,
};
use oddsmith_dice::{Distribution, Tally};
use serde::Serialize;

choice! {
    /// What is rolled again when a casting roll falls short.
    pub enum CastingReroll {
        /// The roll stands.
        None = "none", "None";
        /// The dice that show a 1.
        Ones = "1s", "1s";
        /// All the dice.
        All = "all", "All";
    }
}

choice! {
    /// What is rolled again when a dispel falls short.
    pub enum DispelReroll {
        /// The roll stands.
        None = "none", "None";
        /// All the dice.
        All = "all", "All";
    }
}

record! {
    /// A spell being cast, and the attempt to stop it.
    pub struct Magic {
        /// How many dice the caster rolls.
        pub casting_dice: u32 = Field::new("castingDice", "Casting dice", Shape::whole(1, 5)).or(3).group("Casting").lever(),
        /// The total that the spell needs.
        pub casting_value: i32 = Field::new("castingValue", "Casting value", Shape::whole(1, 30)).or(7).group("Casting"),
        /// Added to the casting total.
        pub casting_modifier: i32 = Field::new("castingModifier", "Casting modifier", Shape::whole(-5, 5)).or(0).group("Casting").lever(),
        /// Which dice are rolled again, once, if the total falls short.
        pub reroll_casting: CastingReroll = Field::new("rerollCasting", "Casting reroll", CastingReroll::SHAPE).group("Casting").lever(),
        /// A bound spell rolls a d6 for its first die and a d3 for each other.
        pub is_bound_spell: bool = Field::flag("isBoundSpell", "Bound spell").short("bound").group("Casting"),
        /// How many dice the opponent rolls. With 0 there is no attempt.
        pub dispel_dice: u32 = Field::new("dispelDice", "Dispel dice", Shape::whole(0, 10)).or(3).group("Dispelling").lever(),
        /// Added to the dispel total.
        pub dispel_modifier: i32 = Field::new("dispelModifier", "Dispel modifier", Shape::whole(-5, 5)).or(0).group("Dispelling").lever(),
        /// Taken off the casting total.
        pub magic_resistance: i32 = Field::new("magicResistance", "Magic Resistance", Shape::whole(0, 5)).or(0).short("mr").group("Dispelling").lever(),
        /// Whether a failed dispel is rolled again, once.
        pub reroll_dispel: DispelReroll = Field::new("rerollDispel", "Dispel reroll", DispelReroll::SHAPE).group("Dispelling").lever(),
    }
}

/// What becomes of a spell.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MagicReport {
    cast_fails: f64,
    dispelled: f64,
    succeeds: f64,
}

const SUCCEEDS: Measure = Measure::new("succeeds", "Goes through", Format::Chance);
const DISPELLED: Measure =
    Measure::new("dispelled", "Dispelled", Format::Chance).better(Better::Lower);
const CAST_FAILS: Measure =
    Measure::new("castFails", "Fails to cast", Format::Chance).better(Better::Lower);

impl Magic {
    fn total(&self, dice: u32) -> i32 {
        dice as i32 + self.casting_modifier - self.magic_resistance
    }

    fn falls_short(&self, dice: u32) -> bool {
        self.total(dice) < self.casting_value
    }

    /// The sum of the casting dice, after any reroll.
    fn casting_roll(&self) -> Distribution {
        let sides =
            (0..self.casting_dice).map(|die| if self.is_bound_spell && die > 0 { 3 } else { 6 });
        let first = || Distribution::sum(sides.clone().map(Distribution::die));
        match self.reroll_casting {
            CastingReroll::None => first(),
            CastingReroll::All => first().reroll(|dice| self.falls_short(dice)),
            CastingReroll::Ones => self.rerolling_ones(&sides.collect::<Vec<_>>()),
        }
    }

    /// Takes each set of dice that could show 1s in turn.
    fn rerolling_ones(&self, sides: &[u32]) -> Distribution {
        let mut tally = Tally::default();
        for ones in 0..1_u32 << sides.len() {
            let (mut kept, mut again) = (Distribution::constant(0), Distribution::constant(0));
            let mut chance = 1.0;
            for (die, &sides) in sides.iter().enumerate() {
                if ones >> die & 1 == 1 {
                    chance /= f64::from(sides);
                    again = again.plus(&Distribution::die(sides));
                } else {
                    chance *= f64::from(sides - 1) / f64::from(sides);
                    kept = kept.plus(&Distribution::die(sides - 1).map(|face| face + 1));
                }
            }
            let roll = kept.then(|kept| match kept + ones.count_ones() {
                first if self.falls_short(first) => again.map(|fresh| kept + fresh),
                first => Distribution::constant(first),
            });
            tally.add_all(&roll, chance);
        }
        tally.finish()
    }

    fn casting_table(&self, title: &str, bound: bool, values: RangeInclusive<i32>) -> Block {
        let row = |casting_value: i32| {
            let cells = (2..=5).map(|casting_dice| {
                let spell = Self {
                    casting_dice,
                    casting_value,
                    is_bound_spell: bound,
                    dispel_dice: 0,
                    ..*self
                };
                words::fine_percent(spell.evaluate().succeeds)
            });
            [format!("{casting_value}+")].into_iter().chain(cells).collect()
        };
        Block::table(title, &["Value", "2 dice", "3 dice", "4 dice", "5 dice"], values.map(row))
    }
}

impl Job for Magic {
    const KIND: &'static str = "ninth-age/magic";
    const ABOUT: &'static str = "Does the spell go through?";
    const MEASURES: &'static [Measure] = &[SUCCEEDS, DISPELLED, CAST_FAILS];
    type Report = MagicReport;

    fn evaluate(&self) -> MagicReport {
        let dispel = Distribution::die(6).repeat(self.dispel_dice);
        let stopped = |total: i32| {
            let once = dispel.at_least((total - self.dispel_modifier).max(0) as u32);
            match (self.dispel_dice, self.reroll_dispel) {
                (0, _) => 0.0,
                (_, DispelReroll::None) => once,
                (_, DispelReroll::All) => once * (2.0 - once),
            }
        };
        let roll = self.casting_roll();
        let once_cast = |chance: &dyn Fn(i32) -> f64| {
            let by_dice =
                |dice| if self.falls_short(dice) { 0.0 } else { chance(self.total(dice)) };
            roll.mean_of(by_dice).min(1.0)
        };
        MagicReport {
            cast_fails: roll.chance_that(|dice| self.falls_short(dice)),
            dispelled: once_cast(&stopped),
            succeeds: once_cast(&|total| 1.0 - stopped(total)),
        }
    }

    fn steps(&self, _: &MagicReport) -> Vec<Step> {
        let dice = match self.casting_dice {
            count @ 2.. if self.is_bound_spell => format!("1D6 + {}D3", count - 1),
            count => format!("{count}D6"),
        };
        let again = match self.reroll_casting {
            CastingReroll::None => "",
            CastingReroll::Ones => ", rerolling 1s if it falls short",
            CastingReroll::All => ", with a second try",
        };
        let cast = format!(
            "The cast needs {}+ on {dice}{}{again}.",
            self.casting_value,
            shift(self.total(0))
        );
        let again =
            if self.reroll_dispel == DispelReroll::All { ", with a second try" } else { "" };
        let dispel = match self.dispel_dice {
            0 => "No dispel is attempted.".to_owned(),
            count => format!(
                "The dispel needs the casting total on {count}D6{}{again}.",
                shift(self.dispel_modifier)
            ),
        };
        vec![Step::new("castFails", "Casting", cast), Step::new("dispelled", "Dispelling", dispel)]
    }

    fn explain(&self, report: &MagicReport, _: Option<&str>) -> Explanation {
        let outcomes = [
            (SUCCEEDS, report.succeeds, Tone::Good),
            (DISPELLED, report.dispelled, Tone::Bad),
            (CAST_FAILS, report.cast_fails, Tone::Open),
        ];
        let shares = outcomes.map(|(what, chance, tone)| Share::new(what.label, chance, tone));
        let tables = "The tables use your casting modifier, reroll and Magic Resistance.";
        let adjusted = (self.casting_modifier, self.reroll_casting, self.magic_resistance)
            != (0, CastingReroll::None, 0);
        let notes = adjusted.then(|| Note::new("castingTables", tables)).into_iter();
        Explanation {
            headline: format!(
                "The spell goes through {} of the time.",
                words::percent(report.succeeds)
            ),
            figures: outcomes.map(|(what, chance, _)| what.of(chance)).into(),
            blocks: vec![
                Block::Shares { title: "The spell".to_owned(), shares: shares.into() },
                self.casting_table("Learned spells, with no dispel", false, 5..=16),
                self.casting_table("Bound spells, with no dispel", true, 3..=10),
            ],
            notes: notes.chain([Note::new("leftOut", "Miscasts are left out.")]).collect(),
            ..Explanation::default()
        }
    }
}

fn shift(modifier: i32) -> String {
    if modifier == 0 { String::new() } else { words::signed(modifier) }
}
