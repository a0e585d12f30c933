//! The `dice` scenario: the wounds of several lines of attacks, summed.

use oddsmith_core::{Block, Explanation, Field, Job, Measure, Shape, Step, path, record, words};
use oddsmith_dice::{Distribution, Stats};
use serde::Serialize;

use crate::attack::Means;
use crate::line::Line;
use crate::warning::Warnings;
use crate::wording::{self, ANY_WOUND, MEAN_WOUNDS};

record! {
    /// Lines of attacks against one target.
    pub struct Dice {
        /// The attacks, with a line for each set of rolls. Their wounds are added up.
        pub lines: Vec<Line> = Field::new("lines", "Attack lines", Shape::list(&Line::SHAPE, 1, 20)),
    }
}

/// The wounds that lines of attacks cause.
#[derive(Debug, Serialize)]
pub struct DiceReport {
    pub(crate) wounds: Distribution,
    stats: Stats,
    pub(crate) warnings: Warnings,
    lines: Vec<Means>,
}

impl Dice {
    /// The working of a report that stands at the path `within`, each sentence after `lead`.
    pub(crate) fn steps_within(&self, report: &DiceReport, within: &str, lead: &str) -> Vec<Step> {
        let step = |(index, (line, (name, means))): (usize, (&Line, (String, Means)))| {
            let sentence = format!(
                "{lead}{name}: attacks {}; {}. Mean wounds: {}.",
                *line.num_attacks,
                wording::rolls(&line.attack()),
                words::decimal(means.wounds, 2)
            );
            Step::new(path::join(within, &format!("lines.{index}.wounds")), name, sentence)
        };
        self.lines.iter().zip(self.named_means(report)).enumerate().map(step).collect()
    }

    pub(crate) fn named_means<'a>(
        &'a self,
        report: &'a DiceReport,
    ) -> impl Iterator<Item = (String, Means)> + 'a {
        self.lines.iter().zip(&report.lines).zip(1..).map(|((line, means), number)| {
            (wording::name_or(line.name.as_deref(), &format!("Line {number}")), *means)
        })
    }
}

impl Job for Dice {
    const KIND: &'static str = "ninth-age/dice";
    const ABOUT: &'static str = "How many wounds do these attacks cause?";
    const MEASURES: &'static [Measure] = &[MEAN_WOUNDS, ANY_WOUND];
    type Report = DiceReport;

    fn evaluate(&self) -> DiceReport {
        let mut warnings = Warnings::default();
        let mut lines = Vec::with_capacity(self.lines.len());
        let wounds = Distribution::sum(self.lines.iter().map(|line| {
            let attack = line.attack();
            let (count, one) = (line.num_attacks.roll(), attack.resolve());
            warnings |= attack.warnings();
            lines.push(one.means.times(count.mean()));
            count.rolls_of(&one.wounds)
        }));
        DiceReport { stats: wounds.stats(), wounds, warnings, lines }
    }

    fn steps(&self, report: &DiceReport) -> Vec<Step> {
        self.steps_within(report, "", "")
    }

    fn explain(&self, report: &DiceReport, _: Option<&str>) -> Explanation {
        let wounds = &report.wounds;
        let mut figures = vec![MEAN_WOUNDS.of(wounds.mean()), ANY_WOUND.of(wounds.at_least(1))];
        figures.extend(wording::spread(&report.stats));
        Explanation {
            headline: wording::likely(wounds, "Deals", "wound", "wounds"),
            figures,
            blocks: vec![
                Block::distribution("Wounds", wounds.outcomes()),
                wording::stages(self.named_means(report)),
            ],
            notes: report.warnings.notes(),
            ..Explanation::default()
        }
    }
}
