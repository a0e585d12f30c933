//! The charge roll, alone or before a combat.

use oddsmith_core::{
    Better, Block, Explanation, Field, Format, Job, Measure, Shape, Step, record, words,
};
use oddsmith_dice::Distribution;
use serde::Serialize;

record! {
    /// A charge across open ground.
    pub struct Charge {
        /// The gap to the enemy, in inches. A part of an inch counts as a whole one.
        pub distance: f64 = Field::new("distance", "Distance", Shape::Number { min: 0, max: 60 }),
        /// The Advance Rate, which is added to the dice.
        pub advance: u8 = Field::new("advance", "Advance", Shape::whole(0, 20)).or(4).short("adv").lever(),
        /// The roll keeps the highest two of three dice.
        pub swiftstride: bool = Field::flag("swiftstride", "Swiftstride").lever(),
        /// A roll that falls short is made again, once.
        pub reroll: bool = Field::flag("reroll", "Reroll").lever(),
    }
}

/// The odds of a charge.
#[derive(Debug, Serialize)]
pub struct ChargeReport {
    needed: i32,
    pub(crate) success: f64,
    range: Distribution,
}

const LANDS: Measure = Measure::new("success", "Charge lands", Format::Chance);
const NEEDED: Measure = Measure::new("needed", "Roll needed", Format::Whole).better(Better::Lower);
const RANGE: Measure = Measure::new("range.mean", "Mean range", Format::Points);

impl Charge {
    fn inches(&self) -> u32 {
        self.distance.ceil() as u32
    }

    fn reaches(&self, range: &Distribution, inches: u32) -> f64 {
        let once = range.at_least(inches);
        if self.reroll { once * (2.0 - once) } else { once }
    }

    /// The working of the roll, as the explanation of the report's `field`.
    pub(crate) fn step(&self, field: &str) -> Step {
        let (inches, advance) = (self.inches(), u32::from(self.advance));
        let dice = if self.swiftstride { "the highest two of 3D6" } else { "2D6" };
        let again = if self.reroll { ", with a second try" } else { "" };
        let roll = match inches.saturating_sub(advance) {
            ..=2 => "any roll will do".to_owned(),
            needed => format!("it needs {needed} on {dice}{again}"),
        };
        Step::new(field, "Charge", format!("{inches}″ to cover with Advance {advance}, so {roll}."))
    }
}

impl Job for Charge {
    const KIND: &'static str = "ninth-age/charge";
    const ABOUT: &'static str = "Does the charge land?";
    const MEASURES: &'static [Measure] = &[LANDS, NEEDED, RANGE];
    type Report = ChargeReport;

    fn evaluate(&self) -> ChargeReport {
        let die = Distribution::die(6);
        let roll = if self.swiftstride { die.highest(2, 3) } else { die.repeat(2) };
        let range = roll.map(|rolled| rolled + u32::from(self.advance));
        ChargeReport {
            needed: self.inches() as i32 - i32::from(self.advance),
            success: self.reaches(&range, self.inches()),
            range,
        }
    }

    fn steps(&self, _: &ChargeReport) -> Vec<Step> {
        vec![self.step("needed")]
    }

    fn explain(&self, report: &ChargeReport, _: Option<&str>) -> Explanation {
        let range = &report.range;
        let row = |inches: u32| {
            let needed = inches - u32::from(self.advance);
            let lands = words::fine_percent(self.reaches(range, inches));
            vec![format!("{inches}″"), needed.to_string(), lands]
        };
        let rows = (range.min()..=range.max()).map(row);
        Explanation {
            headline: match report.needed {
                ..=2 => "The charge cannot fall short.".to_owned(),
                13.. => format!("Out of reach: the longest charge is {}″.", range.max()),
                _ => format!("The charge lands {} of the time.", words::percent(report.success)),
            },
            figures: vec![
                LANDS.of(report.success),
                NEEDED.of(f64::from(report.needed)),
                RANGE.of(range.mean()),
            ],
            blocks: vec![
                Block::distribution("Range of one roll, in inches", range.outcomes()),
                Block::table("By distance", &["Distance", "Roll needed", "Lands"], rows),
            ],
            ..Explanation::default()
        }
    }
}
