//! What the tests share. All chance is seeded, and every clock is fake.

pub mod any;
pub mod checks;
pub mod forge;
pub mod page;
pub mod picture;
pub mod players;
pub mod shown;
pub mod version_1;
pub mod words;
pub mod world;

use std::cell::RefCell;

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use time::Date;

use crate::engine::{Setup, Size};
use crate::link::{Choice, Plan, parse_date};

/// Checks a property of so many seeded values. A failure is shrunk, and then reported.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, check: impl FnMut(S::Value)) {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let check = RefCell::new(check);
    let outcome = runner.run(&values, |value| {
        check.borrow_mut()(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

pub fn setup(query: &str) -> Setup {
    query.parse().unwrap_or_else(|error| panic!("{query}: {error}"))
}

pub fn choice(query: &str) -> Choice {
    Plan::from_stored(query).and_then(|plan| plan.choice()).expect(query)
}

/// Every board size whose sides are both among these.
pub fn sizes(sides: impl Iterator<Item = u8> + Clone) -> impl Iterator<Item = Size> {
    sides.clone().flat_map(move |cols| sides.clone().map(move |rows| Size { cols, rows }))
}

pub fn date(text: &str) -> Date {
    parse_date(text).unwrap()
}

/// The lines of a fixture, each split into its columns.
pub fn rows<const N: usize>(fixture: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = fixture.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().try_into().expect(line))
}
