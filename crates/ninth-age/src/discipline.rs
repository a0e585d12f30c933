//! The Discipline test, alone or within a combat.

use oddsmith_core::{
    Block, Explanation, Field, Format, Job, Measure, Shape, Share, Step, Tone, record, words,
};
use oddsmith_dice::Distribution;
use serde::Serialize;

record! {
    /// One Discipline test.
    pub struct DisciplineTest {
        /// The test passes when two dice total this or less, after the penalty.
        pub discipline: u8 = Field::new("discipline", "Discipline", Shape::whole(0, 10)).or(7).short("dis").lever(),
        /// Taken off the Discipline, such as the margin by which a combat was lost.
        pub penalty: u8 = Field::new("penalty", "Penalty", Shape::whole(0, 20)).or(0).lever(),
        /// The test keeps the lowest two of three dice.
        pub cold_blooded: bool = Field::flag("coldBlooded", "Cold-Blooded").lever(),
        /// A failed test is taken again, once, as near a battle standard.
        pub reroll: bool = Field::flag("reroll", "Reroll").lever(),
    }
}

/// The odds of a Discipline test.
#[derive(Debug, Serialize)]
pub struct DisciplineReport {
    needed: i32,
    success: f64,
}

/// How a unit takes its Discipline tests.
pub(crate) struct Nerve {
    roll: Distribution,
    reroll: bool,
}

const PASSES: Measure = Measure::new("success", "Passes", Format::Chance);

impl Nerve {
    pub(crate) fn new(cold_blooded: bool, reroll: bool) -> Self {
        let die = Distribution::die(6);
        Self { roll: if cold_blooded { die.lowest(2, 3) } else { die.repeat(2) }, reroll }
    }

    /// The chance of failing to roll `needed` or less. No roll passes or fails by itself.
    pub(crate) fn fails(&self, needed: i32) -> f64 {
        let once = self.roll.at_least(needed.max(0) as u32 + 1);
        if self.reroll { once * once } else { once }
    }
}

impl Job for DisciplineTest {
    const KIND: &'static str = "ninth-age/discipline";
    const ABOUT: &'static str = "Does the unit pass a Discipline test?";
    const MEASURES: &'static [Measure] = &[PASSES];
    type Report = DisciplineReport;

    fn evaluate(&self) -> DisciplineReport {
        let needed = i32::from(self.discipline) - i32::from(self.penalty);
        let success = 1.0 - Nerve::new(self.cold_blooded, self.reroll).fails(needed);
        DisciplineReport { needed, success }
    }

    fn steps(&self, report: &DisciplineReport) -> Vec<Step> {
        let dice = if self.cold_blooded { "the lowest two of 3D6" } else { "2D6" };
        let again = if self.reroll { ", with a second try" } else { "" };
        let sentence = format!(
            "Dis {} − penalty {}, so it needs {} or less on {dice}{again}.",
            self.discipline,
            self.penalty,
            words::decimal(report.needed.into(), 0)
        );
        vec![Step::new("needed", "Discipline test", sentence)]
    }

    fn explain(&self, report: &DisciplineReport, _: Option<&str>) -> Explanation {
        let nerve = Nerve::new(self.cold_blooded, self.reroll);
        let row = |needed: i32| {
            vec![format!("{needed} or less"), words::fine_percent(1.0 - nerve.fails(needed))]
        };
        let shares = vec![
            Share::new("Passes", report.success, Tone::Good),
            Share::new("Fails", 1.0 - report.success, Tone::Bad),
        ];
        Explanation {
            headline: format!("Passes the test {} of the time.", words::percent(report.success)),
            figures: vec![PASSES.of(report.success)],
            blocks: vec![
                Block::Shares { title: "The test".to_owned(), shares },
                Block::table("With these dice", &["Needing", "Passes"], (2..=10).rev().map(row)),
            ],
            ..Explanation::default()
        }
    }
}
