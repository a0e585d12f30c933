//! The `versus` scenario: which of two sets of attacks causes more wounds.

use oddsmith_core::{
    Better, Block, Explanation, Field, Format, Job, Measure, Series, Share, Step, Tone, record,
    words,
};
use oddsmith_dice::Signed;
use serde::Serialize;

use crate::dice::{Dice, DiceReport};
use crate::wording;

record! {
    /// One of the two set-ups being compared.
    pub struct Setup {
        /// What to call this set-up.
        pub name: Option<String> = Field::name(),
        /// Its attacks.
        pub dice: Dice = Field::inline(Dice::SHAPE),
    }
}

record! {
    /// Two set-ups, rolled independently.
    pub struct Versus {
        /// The first set-up.
        pub a: Setup = Field::new("a", "A", Setup::SHAPE),
        /// The second set-up.
        pub b: Setup = Field::new("b", "B", Setup::SHAPE),
    }
}

/// How two set-ups compare.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct VersusReport {
    a: DiceReport,
    b: DiceReport,
    a_wins: f64,
    draw: f64,
    b_wins: f64,
    difference: Signed,
}

const A_WINS: Measure = Measure::new("aWins", "A deals more", Format::Chance);
const B_WINS: Measure = Measure::new("bWins", "B deals more", Format::Chance).better(Better::Lower);
const LEAD: Measure = Measure::new("difference.mean", "A's mean lead", Format::Mean);
const A_MEAN: Measure = Measure::new("a.wounds.mean", "A's mean wounds", Format::Mean);
const B_MEAN: Measure =
    Measure::new("b.wounds.mean", "B's mean wounds", Format::Mean).better(Better::Lower);

impl Versus {
    fn names(&self) -> [String; 2] {
        [(&self.a, "A"), (&self.b, "B")]
            .map(|(setup, letter)| wording::name_or(setup.name.as_deref(), letter))
    }
}

impl Job for Versus {
    const KIND: &'static str = "ninth-age/versus";
    const ABOUT: &'static str = "Which of two sets of attacks causes more wounds?";
    const MEASURES: &'static [Measure] = &[A_WINS, B_WINS, LEAD, A_MEAN, B_MEAN];
    type Report = VersusReport;

    fn evaluate(&self) -> VersusReport {
        let (a, b) = (self.a.dice.evaluate(), self.b.dice.evaluate());
        let difference = a.wounds.minus(&b.wounds);
        VersusReport {
            a,
            b,
            a_wins: difference.chance_that(|lead| lead > 0),
            draw: difference.chance_that(|lead| lead == 0),
            b_wins: difference.chance_that(|lead| lead < 0),
            difference,
        }
    }

    fn steps(&self, report: &VersusReport) -> Vec<Step> {
        let [a, b] = self.names();
        let mut steps = self.a.dice.steps_within(&report.a, "a", &format!("{a}, "));
        steps.extend(self.b.dice.steps_within(&report.b, "b", &format!("{b}, ")));
        steps
    }

    fn explain(&self, report: &VersusReport, _: Option<&str>) -> Explanation {
        let [a, b] = self.names();
        let (a_wins, b_wins) = (words::percent(report.a_wins), words::percent(report.b_wins));
        let headline = if a_wins == b_wins {
            format!("Level: each deals more {a_wins} of the time.")
        } else if report.a_wins > report.b_wins {
            format!("{a}: more wounds {a_wins} of the time, fewer {b_wins}.")
        } else {
            format!("{b}: more wounds {b_wins} of the time, fewer {a_wins}.")
        };
        let sides = [(&a, &self.a, &report.a), (&b, &self.b, &report.b)];
        let series = sides.map(|(name, _, rolled)| Series::new(name, rolled.wounds.outcomes()));
        let stages = sides.into_iter().flat_map(|(name, setup, rolled)| {
            setup.dice.named_means(rolled).map(move |(line, means)| match setup.dice.lines.len() {
                1 => (name.clone(), means),
                _ => (format!("{name}, {line}"), means),
            })
        });
        let shares = vec![
            Share::new(&a, report.a_wins, Tone::Good),
            Share::new("Draw", report.draw, Tone::Even),
            Share::new(&b, report.b_wins, Tone::Bad),
        ];
        Explanation {
            headline,
            figures: vec![
                A_MEAN.of(report.a.wounds.mean()),
                B_MEAN.of(report.b.wounds.mean()),
                LEAD.of(report.difference.mean()),
            ],
            blocks: vec![
                Block::Shares { title: "Which deals more wounds".to_owned(), shares },
                Block::Distribution { title: "Wounds".to_owned(), series: series.into() },
                wording::stages(stages),
            ],
            notes: (report.a.warnings | report.b.warnings).notes(),
            ..Explanation::default()
        }
    }
}
