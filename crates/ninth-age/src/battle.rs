//! The `match` scenario: victory points and battle points at the end of a game.

use oddsmith_core::{
    Better, Block, Explanation, Field, Format, Job, Measure, Shape, Step, choice, record, words,
};
use serde::Serialize;

use crate::wording::name_or;

/// Each of these percentages of the game's size that a lead exceeds is worth a battle point.
const BANDS: [i64; 6] = [5, 10, 20, 30, 40, 50];
const LEVEL: i32 = 10;
const PRIMARY: i32 = 3;

choice! {
    /// How a unit ends the game.
    pub enum Status {
        /// It gives away nothing.
        Alive = "alive", "Alive";
        /// It gives away half of its points.
        Half = "half", "Half";
        /// It gives away all of its points.
        Dead = "dead", "Dead";
    }
}

choice! {
    /// Who holds an objective.
    pub enum Holder {
        /// Nobody holds it.
        Neither = "neither", "Neither";
        /// The first player holds it.
        Player1 = "player1", "Player 1";
        /// The second player holds it.
        Player2 = "player2", "Player 2";
    }
}

record! {
    /// A unit as it ends the game.
    pub struct ScoredUnit {
        /// What to call the unit.
        pub name: Option<String> = Field::name(),
        /// What the unit costs.
        pub points: u32 = Field::new("points", "Points", Shape::whole(0, 10_000)).short("pts"),
        /// How much of its cost the enemy scores.
        pub status: Status = Field::new("status", "Status", Status::SHAPE),
    }
}

record! {
    /// One player's army and objective.
    pub struct Player {
        /// What to call the player.
        pub name: Option<String> = Field::name(),
        /// The player has met their secondary objective, which takes 1 battle point.
        pub secondary: bool = Field::flag("secondary", "Secondary objective"),
        /// The player's own units.
        pub units: Vec<ScoredUnit> = Field::new("units", "Units", Shape::list(&ScoredUnit::SHAPE, 0, 100)),
    }
}

record! {
    /// A finished game.
    pub struct Match {
        /// The first player.
        pub player1: Player = Field::new("player1", "Player 1", Player::SHAPE),
        /// The second player.
        pub player2: Player = Field::new("player2", "Player 2", Player::SHAPE),
        /// Who has won the primary objective, which takes 3 battle points.
        pub primary: Holder = Field::new("primary", "Primary objective", Holder::SHAPE),
        /// The agreed army points. Left out, it is the larger army's, to the nearest 500.
        pub game_size: Option<u32> = Field::new("gameSize", "Game size", Shape::whole(1, 1_000_000)).unset("From the armies"),
    }
}

/// The score of a game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchReport {
    game_size: u32,
    player1_vp: f64,
    player2_vp: f64,
    vp_diff: f64,
    player1_bp: i32,
    player2_bp: i32,
    player1_to_next_band: Option<f64>,
    player2_to_next_band: Option<f64>,
}

/// One player's lead, in halves of a victory point so that every comparison is exact.
#[derive(Clone, Copy)]
struct Lead {
    halves: i64,
    game_size: u32,
}

const BP_1: Measure = Measure::new("player1Bp", "Player 1's battle points", Format::Whole);
const BP_2: Measure =
    Measure::new("player2Bp", "Player 2's battle points", Format::Whole).better(Better::Lower);
const GAP: Measure =
    Measure::new("vpDiff", "Victory point gap", Format::Points).better(Better::Neither);

impl Lead {
    /// The least lead that earns each further battle point, from the widest defeat up.
    fn rungs(self) -> impl Iterator<Item = i64> {
        let limits = BANDS.map(|percent| 2 * percent * i64::from(self.game_size) / 100);
        limits.into_iter().rev().map(|limit| -limit).chain(limits.map(|limit| limit + 1))
    }

    /// The battle points that it takes from the opponent.
    fn worth(self) -> i32 {
        self.rungs().filter(|&rung| rung <= self.halves).count() as i32 - BANDS.len() as i32
    }

    /// The further victory points that would earn one more battle point.
    fn to_next_band(self) -> Option<f64> {
        self.rungs().find(|&rung| rung > self.halves).map(|rung| points(rung - self.halves))
    }
}

impl Player {
    /// What the enemy scores, in halves of a point.
    fn conceded(&self) -> i64 {
        let halves = |unit: &ScoredUnit| match unit.status {
            Status::Alive => 0,
            Status::Half => unit.points,
            Status::Dead => 2 * unit.points,
        };
        self.units.iter().map(halves).sum::<u32>().into()
    }
}

impl Match {
    fn lead(&self) -> Lead {
        let cost = |player: &Player| player.units.iter().map(|unit| unit.points).sum::<u32>();
        let nearest = (cost(&self.player1).max(cost(&self.player2)) + 250) / 500 * 500;
        Lead {
            halves: self.player2.conceded() - self.player1.conceded(),
            game_size: self.game_size.unwrap_or(if nearest == 0 { 4000 } else { nearest }),
        }
    }

    /// The battle points that the first player takes by objectives.
    fn objectives(&self) -> i32 {
        let primary = match self.primary {
            Holder::Neither => 0,
            Holder::Player1 => PRIMARY,
            Holder::Player2 => -PRIMARY,
        };
        primary + i32::from(self.player1.secondary) - i32::from(self.player2.secondary)
    }

    fn names(&self) -> [String; 2] {
        [(&self.player1, "Player 1"), (&self.player2, "Player 2")]
            .map(|(player, otherwise)| name_or(player.name.as_deref(), otherwise))
    }
}

impl Job for Match {
    const KIND: &'static str = "ninth-age/match";
    const ABOUT: &'static str = "What is the final score of the game?";
    const MEASURES: &'static [Measure] = &[BP_1, BP_2, GAP];
    type Report = MatchReport;

    fn evaluate(&self) -> MatchReport {
        let lead = self.lead();
        let taken = lead.worth() + self.objectives();
        MatchReport {
            game_size: lead.game_size,
            player1_vp: points(self.player2.conceded()),
            player2_vp: points(self.player1.conceded()),
            vp_diff: points(lead.halves.abs()),
            player1_bp: LEVEL + taken,
            player2_bp: LEVEL - taken,
            player1_to_next_band: lead.to_next_band(),
            player2_to_next_band: Lead { halves: -lead.halves, ..lead }.to_next_band(),
        }
    }

    fn steps(&self, report: &MatchReport) -> Vec<Step> {
        let [first, second] = self.names();
        let swing = |taken: i32| {
            let count = words::count(taken.abs(), "battle point", "battle points");
            match taken {
                0 => "no battle points".to_owned(),
                _ => format!("{count} to {}", if taken > 0 { &first } else { &second }),
            }
        };
        let (gap, size) = (report.vp_diff, report.game_size);
        let lead = format!(
            "A gap of {gap} is {}% of a {size}-point game, which moves {}.",
            words::decimal(gap / f64::from(size) * 100.0, 1),
            swing(self.lead().worth())
        );
        let objectives = format!("Objectives move {}.", swing(self.objectives()));
        vec![
            Step::new("vpDiff", "Victory points", lead),
            Step::new("player1Bp", "Objectives", objectives),
        ]
    }

    fn explain(&self, report: &MatchReport, _: Option<&str>) -> Explanation {
        let [first, second] = self.names();
        let (one, two) = (report.player1_bp, report.player2_bp);
        let row = |name: &str, victory: f64, battle: i32, next: Option<f64>| {
            let next = next.map_or_else(|| "Top band".to_owned(), |more| format!("{more} more"));
            vec![name.to_owned(), victory.to_string(), battle.to_string(), next]
        };
        let rows = [
            row(&first, report.player1_vp, one, report.player1_to_next_band),
            row(&second, report.player2_vp, two, report.player2_to_next_band),
        ];
        let bands = BANDS.into_iter().zip(1..).map(|(percent, taken)| {
            let limit = (percent * i64::from(report.game_size)) as f64 / 100.0;
            vec![
                format!("Over {limit} ({percent}%)"),
                format!("{}–{}", LEVEL + taken, LEVEL - taken),
            ]
        });
        Explanation {
            headline: match one - two {
                0 => format!("A draw, {one}–{two}."),
                1.. => format!("{one}–{two} to {first}."),
                _ => format!("{two}–{one} to {second}."),
            },
            figures: vec![BP_1.of(f64::from(one)), BP_2.of(f64::from(two)), GAP.of(report.vp_diff)],
            blocks: vec![
                Block::table(
                    "Score",
                    &["Player", "Victory points", "Battle points", "Next band"],
                    rows,
                ),
                Block::table("Bands", &["Lead", "Before objectives"], bands),
            ],
            ..Explanation::default()
        }
    }
}

fn points(halves: i64) -> f64 {
    halves as f64 / 2.0
}
