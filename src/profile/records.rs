//! Bests and games played, by setup and by daily.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};
use time::Date;

use super::document::is_default;
use super::{Count, FirstTry};
use crate::engine::versus::Skill;
use crate::journey::{Challenge, MOST_STARS};
use crate::link::{Plan, parse_date};
use crate::replay::{MOST_SPLITS, segments};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// A setup's text form, `daily=YYYY-MM-DD`, `stage=N` or `puzzle=N`.
    pub setup: String,
    /// Those that were begun.
    pub games: Count,
    pub best: u32,
    /// The game time that it took to reach the best, if known.
    pub best_ms: Option<u64>,
    /// The id of the game that set the best.
    pub best_game: Option<u64>,
    /// That game's splits, in ms.
    pub splits: Vec<u64>,
    /// In a sprint, the least that any game has taken from each split to the next, in ms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub segments: Vec<u64>,
    /// A daily that counts for the streak, since it had a food on its own date.
    pub on_the_day: bool,
    /// Matches against the computer.
    #[serde(default, skip_serializing_if = "Count::is_zero")]
    pub won: Count,
    #[serde(default, skip_serializing_if = "Count::is_zero")]
    pub lost: Count,
    /// Of a stage or a puzzle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stars: u32,
    /// The most foods of a sprint or a stage that was not finished.
    #[serde(default, skip_serializing_if = "is_default")]
    pub furthest: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first: Option<FirstTry>,
}

/// What a game can add to its record's counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Begun,
    Won,
    Lost,
}

/// Those against the computer that were played to their end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Matches {
    pub won: u32,
    pub lost: u32,
}

impl Matches {
    pub const fn is_empty(self) -> bool {
        self.won == 0 && self.lost == 0
    }

    const fn plus(self, other: Self) -> Self {
        Self { won: self.won.saturating_add(other.won), lost: self.lost.saturating_add(other.lost) }
    }
}

impl Record {
    /// Whether the game with this id set its best.
    pub fn is_held_by(&self, id: u64) -> bool {
        self.best_game == Some(id)
    }

    /// An import may claim more than there are.
    pub fn stars_won(&self) -> u8 {
        self.stars.min(MOST_STARS.into()) as u8
    }

    /// Of equal scores, the sooner is the better.
    fn rank(&self) -> (u32, Reverse<u64>) {
        (self.best, Reverse(self.best_ms.unwrap_or(u64::MAX)))
    }

    /// Keeps the better of each, so merging twice, or in another order, loses nothing.
    /// Says whether that changed it.
    fn merge(&mut self, other: &Self) -> bool {
        let has_quicker_segments = self.merge_segments(other);
        let is_beaten = other.rank() > self.rank();
        if is_beaten {
            (self.best, self.best_ms, self.best_game) =
                (other.best, other.best_ms, other.best_game);
            self.splits.clone_from(&other.splits);
        }
        let first = self.first.into_iter().chain(other.first).min();
        let has_more = other.on_the_day && !self.on_the_day
            || other.stars > self.stars
            || other.furthest > self.furthest
            || first != self.first;
        self.first = first;
        self.on_the_day |= other.on_the_day;
        self.stars = self.stars.max(other.stars);
        self.furthest = self.furthest.max(other.furthest);
        self.merge_counts(other) || is_beaten || has_more || has_quicker_segments
    }

    /// A best from before segments were kept has its own.
    pub fn best_segments(&self) -> Vec<u64> {
        least_of_each(&self.segments, &segments(&self.splits).collect::<Vec<_>>())
    }

    fn merge_segments(&mut self, other: &Self) -> bool {
        if self.segments.is_empty() && other.segments.is_empty() {
            return false;
        }
        let merged = least_of_each(&self.best_segments(), &other.best_segments());
        std::mem::replace(&mut self.segments, merged) != self.segments
    }

    /// Says whether that changed them.
    pub(super) fn merge_counts(&mut self, other: &Self) -> bool {
        self.games.merge(&other.games) | self.won.merge(&other.won) | self.lost.merge(&other.lost)
    }

    pub(super) const fn count_mut(&mut self, counted: Counted) -> &mut Count {
        match counted {
            Counted::Begun => &mut self.games,
            Counted::Won => &mut self.won,
            Counted::Lost => &mut self.lost,
        }
    }

    pub fn matches(&self) -> Matches {
        Matches { won: self.won.total(), lost: self.lost.total() }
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

    /// From the earliest.
    pub fn dailies(&self) -> impl Iterator<Item = (Date, &Record)> {
        self.dailies.iter().map(|(&date, record)| (date, record))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Record> {
        self.setups().chain(self.dailies.values())
    }

    pub fn stars(&self, challenge: Challenge) -> u8 {
        self.get(&challenge.current().query()).map_or(0, Record::stars_won)
    }

    /// On every setup together.
    pub fn matches_against(&self, skill: Skill) -> Matches {
        let is_against = |record: &&Record| {
            let plan = || Plan::from_stored(&record.setup);
            !record.matches().is_empty()
                && plan().is_some_and(|plan| plan.params().lineup.skill == skill)
        };
        self.setups()
            .filter(is_against)
            .fold(Matches::default(), |sum, record| sum.plus(record.matches()))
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

    /// The same, but quicker for the thousands that a document brings: a new one is not copied.
    pub fn insert(&mut self, record: Record) -> bool {
        if self.get(&record.setup).is_some() {
            return self.add(&record);
        }
        match date_in(&record.setup) {
            Some(date) => self.dailies.insert(date, record),
            None => self.setups.insert(record.setup.clone(), record),
        };
        true
    }

    pub fn into_all(self) -> impl Iterator<Item = Record> {
        self.setups.into_values().chain(self.dailies.into_values())
    }
}

impl Serialize for Records {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

fn least_of_each(one: &[u64], other: &[u64]) -> Vec<u64> {
    let least = |place| one.get(place).into_iter().chain(other.get(place)).min().copied();
    (0..MOST_SPLITS).map_while(least).collect()
}

fn date_in(setup: &str) -> Option<Date> {
    setup.strip_prefix("daily=").and_then(parse_date)
}
