//! What the native benchmarks share: their flags, and the timing of moves.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::time::Instant;

use snake::{Setup, Skill};

pub fn arguments() -> impl Iterator<Item = String> {
    // Cargo adds `--bench`.
    std::env::args().skip(1).filter(|argument| argument != "--bench")
}

pub fn setup(size: &str, rest: &str) -> Result<Setup, String> {
    let setup = format!("{rest}&size={size}").parse().ok().filter(|_| !size.contains('&'));
    setup.ok_or(format!("--size takes COLSxROWS with each side from 4 to 64, not `{size}`"))
}

pub fn number(flag: &str, text: &str, least: u64) -> Result<u64, String> {
    let number = text.parse().ok().filter(|&number| number >= least);
    number.ok_or(format!("{flag} takes a whole number from {least} up, not `{text}`"))
}

pub fn skill(flag: &str, text: &str) -> Result<Skill, String> {
    let skill = Skill::ALL.iter().copied().find(|skill| skill.name() == text);
    skill.ok_or(format!("{flag} takes easy, normal, hard or expert, not `{text}`"))
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// Does the work, and adds the nanoseconds that it took to the list.
pub fn timed<T>(times_ns: &mut Vec<u32>, work: impl FnOnce() -> T) -> T {
    let started = Instant::now();
    let result = work();
    times_ns.push(u32::try_from(started.elapsed().as_nanos()).unwrap_or(u32::MAX));
    result
}

/// In nanoseconds, from the shortest. There must be at least one.
pub struct MoveTimes(Vec<u32>);

impl MoveTimes {
    pub fn new(mut times_ns: Vec<u32>) -> Self {
        times_ns.sort_unstable();
        Self(times_ns)
    }

    pub fn mean_us(&self) -> f64 {
        mean(self.0.iter().map(|&ns| ns.into())) / 1000.0
    }

    pub fn percentile_us(&self, percent: usize) -> f64 {
        f64::from(self.0[(self.0.len() - 1) * percent / 100]) / 1000.0
    }
}
