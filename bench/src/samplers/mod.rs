//! What every sampler shares: seeded dice, a number of runs and a tally.

mod legion;
mod ninth_age;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

/// How many runs the simulators that players use make.
pub const RUNS: usize = 10_000;

/// Each gives a sampler for the scenarios that it can play, and `None` for the rest.
const GAMES: &[fn(&Value) -> Option<Sampler>] = &[ninth_age::sampler, legion::sampler];

/// Fast, seeded dice.
struct Dice(SmallRng);

impl Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: u8) -> u8 {
        self.0.random_range(1..=sides)
    }
}

/// Plays one scenario again and again.
pub struct Sampler {
    /// The path of the figure in the exact report that the mean of the runs estimates.
    pub estimates: &'static str,
    play: Box<dyn FnMut(&mut Dice) -> usize>,
}

impl Sampler {
    /// `play` plays the scenario once, and gives a count such as wounds, or 1 for a win and 0 if not.
    fn new(estimates: &'static str, play: impl FnMut(&mut Dice) -> usize + 'static) -> Self {
        Self { estimates, play: Box::new(play) }
    }

    /// The sampler of a scenario, if one can play it.
    pub fn of(scenario: &Value) -> Option<Self> {
        GAMES.iter().find_map(|game| game(scenario))
    }

    /// Plays `runs` times, always with the same dice.
    pub fn run(&mut self, runs: usize) -> Tally {
        let mut dice = Dice(SmallRng::seed_from_u64(9));
        let mut times = Vec::new();
        for _ in 0..runs {
            let count = (self.play)(&mut dice);
            if times.len() <= count {
                times.resize(count + 1, 0);
            }
            times[count] += 1;
        }
        Tally { times }
    }
}

/// How often each count came up.
#[derive(Clone, Debug)]
pub struct Tally {
    times: Vec<u32>,
}

impl Tally {
    /// The average count.
    pub fn mean(&self) -> f64 {
        self.average(|count| count)
    }

    /// Whether `exact` is within four standard errors of the mean, or one run's worth of it.
    pub fn agrees_with(&self, exact: f64) -> bool {
        let mean = self.mean();
        let error = (self.average(|count| (count - mean).powi(2)) / self.runs()).sqrt();
        (mean - exact).abs() <= 4.0 * error + 1.0 / self.runs()
    }

    fn runs(&self) -> f64 {
        self.times.iter().sum::<u32>().into()
    }

    fn average(&self, of: impl Fn(f64) -> f64) -> f64 {
        let counts = self.times.iter().enumerate();
        counts.map(|(count, &times)| of(count as f64) * f64::from(times)).sum::<f64>() / self.runs()
    }
}
