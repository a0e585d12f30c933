//! Time and memory, of a function or of a program.

use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const SAMPLES: usize = 21;

/// A sample this long dwarfs the cost of reading the clock.
const SAMPLE_SECONDS: f64 = 0.005;

/// A function to time, and how many calls make a sample of it.
pub(crate) struct Timer<'a> {
    work: Box<dyn FnMut() + 'a>,
    calls: u32,
}

impl<'a> Timer<'a> {
    pub(crate) fn of<T>(mut work: impl FnMut() -> T + 'a) -> Self {
        let mut timer = Self { work: Box::new(move || drop(black_box(work()))), calls: 1 };
        while timer.sample() * f64::from(timer.calls) < SAMPLE_SECONDS {
            timer.calls *= 2;
        }
        timer
    }

    fn sample(&mut self) -> f64 {
        let start = Instant::now();
        (0..self.calls).for_each(|_| (self.work)());
        start.elapsed().as_secs_f64() / f64::from(self.calls)
    }
}

/// The median time of one call of each. They take turns, so that a busy machine slows all alike.
pub(crate) fn seconds(timers: &mut [Timer<'_>]) -> Vec<f64> {
    let turns: [Vec<f64>; SAMPLES] =
        std::array::from_fn(|_| timers.iter_mut().map(Timer::sample).collect());
    let median = |index: usize| {
        let mut samples = turns.each_ref().map(|turn| turn[index]);
        samples.sort_by(f64::total_cmp);
        samples[SAMPLES / 2]
    };
    (0..timers.len()).map(median).collect()
}

/// What a whole process used, on all of its threads.
pub(crate) struct Usage {
    pub(crate) cpu_seconds: f64,
    pub(crate) peak_bytes: u64,
}

/// Runs a program with `line` so many `times` on its standard input.
pub(crate) fn usage(command: &mut Command, line: &str, times: usize) -> Result<Usage> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut input = BufWriter::with_capacity(1 << 16, child.stdin.take().context("no pipe")?);
    (0..times).try_for_each(|_| input.write_all(line.as_bytes()))?;
    drop(input.into_inner()?);
    let ended = child.wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    let cpu = ended.rusage.utime + ended.rusage.stime;
    Ok(Usage { cpu_seconds: cpu.as_secs_f64(), peak_bytes: ended.rusage.maxrss })
}

/// What a program prints once it has read all of `input`.
pub(crate) fn reply(command: &mut Command, input: &str) -> Result<Vec<u8>> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(output.stdout)
}
