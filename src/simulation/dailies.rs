//! How often each of a daily's medals is won.

use std::iter::successors;

use super::games::attempt;
use crate::engine::Setup;
use crate::link::{Plan, parse_date};
use crate::path::Targets;

/// For bronze, silver and gold: the target, and the games that reached it.
pub struct DailySurvey(pub Vec<(u32, u64)>);

impl DailySurvey {
    /// A year of them, from the first that has a number.
    pub fn dates() -> impl Iterator<Item = time::Date> {
        successors(parse_date("2026-12-25"), |date| date.next_day()).take(365)
    }

    pub fn of(date: &str, games: u64) -> Option<Self> {
        let date = parse_date(date)?;
        let (setup, seed) =
            (Setup::new(Plan::Daily(date).params()).ok()?, Plan::Daily(date).seed()?);
        let scores: Vec<u32> =
            (0..games).map(|luck| attempt(setup, seed, luck).game().tally()).collect();
        let reached = |target| scores.iter().filter(|&&score| score >= target).count() as u64;
        Some(Self(Targets::of(date).iter().map(|(_, target)| (target, reached(target))).collect()))
    }
}
