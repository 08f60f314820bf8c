//! Bests and games played, by setup and by daily.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use time::Date;

use super::document::{Entry, check_setup, is_zero};
use super::{ReadError, v1};
use crate::engine::versus::Skill;
use crate::journey::{Challenge, MOST_STARS};
use crate::link::{Plan, parse_date};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A setup's text form, or `daily=YYYY-MM-DD`.
    pub setup: String,
    pub games: u32,
    pub best: u32,
    /// The game time that it took to reach the best, if known.
    pub best_ms: Option<u64>,
    /// The id of the game that set the best.
    pub best_game: Option<u64>,
    /// That game's splits, in ms.
    pub splits: Vec<u64>,
    /// A daily that was played on its own date, and so counts for the streak.
    pub on_the_day: bool,
    #[serde(default, skip_serializing_if = "Matches::is_empty")]
    pub matches: Matches,
    /// Of a stage or a puzzle.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub stars: u32,
}

/// Those against the computer that were played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matches {
    pub won: u32,
    pub lost: u32,
}

impl Matches {
    pub const fn is_empty(&self) -> bool {
        self.won == 0 && self.lost == 0
    }

    /// With one more.
    pub fn with(self, is_won: bool) -> Self {
        self.plus(Self { won: is_won.into(), lost: (!is_won).into() })
    }

    const fn plus(self, other: Self) -> Self {
        Self { won: self.won.saturating_add(other.won), lost: self.lost.saturating_add(other.lost) }
    }
}

impl Record {
    /// Of equal scores, the sooner is the better.
    fn rank(&self) -> (u32, Reverse<u64>) {
        (self.best, Reverse(self.best_ms.unwrap_or(u64::MAX)))
    }

    /// Keeps the better of each, so merging twice, or in another order, loses nothing.
    /// Says whether that changed it.
    fn merge(&mut self, other: &Self) -> bool {
        let (games, on_the_day) = (self.games.max(other.games), self.on_the_day | other.on_the_day);
        let (won, lost) =
            (self.matches.won.max(other.matches.won), self.matches.lost.max(other.matches.lost));
        let counts = (games, on_the_day, Matches { won, lost }, self.stars.max(other.stars));
        let is_beaten = other.rank() > self.rank();
        let has_changed =
            is_beaten || counts != (self.games, self.on_the_day, self.matches, self.stars);
        if is_beaten {
            self.clone_from(other);
        }
        (self.games, self.on_the_day, self.matches, self.stars) = counts;
        has_changed
    }
}

impl Entry for Record {
    type Version1 = v1::Record;

    fn check(&self, number: usize) -> Result<(), ReadError> {
        check_setup(&self.setup, number)
    }
}

/// It is stored as one list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// In the order in which they were first played.
    setups: IndexMap<String, Record>,
    dailies: BTreeMap<Date, Record>,
}

impl Records {
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    pub fn get(&self, setup: &str) -> Option<&Record> {
        date_in(setup).map_or_else(|| self.setups.get(setup), |date| self.daily(date))
    }

    pub fn daily(&self, date: Date) -> Option<&Record> {
        self.dailies.get(&date)
    }

    pub fn setups(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.setups.values()
    }

    fn dailies(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.dailies.values()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.setups().chain(self.dailies())
    }

    pub fn stars(&self, challenge: Challenge) -> u8 {
        self.get(&challenge.query()).map_or(0, |record| record.stars.min(MOST_STARS.into()) as u8)
    }

    /// The first that is open and not yet finished.
    pub fn next_stage(&self) -> Option<Challenge> {
        let is_finished = |stage| self.stars(stage) > 0;
        Challenge::stages().find(|&stage| !is_finished(stage) && stage.is_open(&is_finished))
    }

    /// On every setup together.
    pub fn matches_against(&self, skill: Skill) -> Matches {
        let is_against = |record: &&Record| {
            let plan = || Plan::from_stored(&record.setup);
            !record.matches.is_empty()
                && plan().is_some_and(|plan| plan.params.lineup.skill == skill)
        };
        self.setups()
            .filter(is_against)
            .fold(Matches::default(), |sum, record| sum.plus(record.matches))
    }

    /// The dates of the dailies that were played on their day, from the latest back.
    pub fn days_played(&self) -> impl Iterator<Item = Date> {
        self.dailies.iter().rev().filter(|(_, record)| record.on_the_day).map(|(&date, _)| date)
    }

    /// Merges it with the record of its setup, and says whether that changed anything.
    pub fn add(&mut self, record: &Record) -> bool {
        let blank = || Record { setup: record.setup.clone(), ..Record::default() };
        let ours = match date_in(&record.setup) {
            Some(date) => self.dailies.entry(date).or_insert_with(blank),
            None => self.setups.entry(record.setup.clone()).or_insert_with(blank),
        };
        ours.merge(record)
    }
}

impl Serialize for Records {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

fn date_in(setup: &str) -> Option<Date> {
    setup.strip_prefix("daily=").and_then(parse_date)
}
