//! Bests and games played, by setup and by daily.

use serde::Serialize;
use time::Date;

use super::document::{Document, check_setup};
use super::storage::Merge;
use super::{Preferences, ReadError, v1};
use crate::link::Plan;

/// The most records, and the most replays, that an imported file may hold.
pub const MAX_RECORDS: usize = 10_000;

pub const PROFILE_KEY: &str = "snake.profile";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    /// A setup's text form, or `daily=YYYY-MM-DD`.
    pub setup: String,
    pub games: u32,
    pub best: u32,
    /// The id of the game that set the best.
    pub best_game: Option<u64>,
    /// That game's splits, in ms.
    pub splits: Vec<u64>,
    /// A daily that was played on its own date, and so counts for the streak.
    pub on_the_day: bool,
}

impl Record {
    /// Keeps the better of each, so merging twice, or in another order, loses nothing.
    fn merge(&mut self, other: Self) {
        self.games = self.games.max(other.games);
        self.on_the_day |= other.on_the_day;
        if other.best > self.best {
            *self = Self { games: self.games, on_the_day: self.on_the_day, ..other };
        }
    }
}

/// The small, often written part of what is kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Profile {
    pub preferences: Preferences,
    pub records: Vec<Record>,
}

impl Profile {
    pub fn record(&self, setup: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.setup == setup)
    }

    pub fn record_mut(&mut self, setup: &str) -> &mut Record {
        let index = self.records.iter().position(|record| record.setup == setup);
        let index = index.unwrap_or_else(|| {
            self.records.push(Record { setup: setup.to_owned(), ..Record::default() });
            self.records.len() - 1
        });
        &mut self.records[index]
    }

    pub fn daily(&self, date: Date) -> Option<&Record> {
        self.record(&Plan::daily(date).to_string())
    }

    /// Dailies played on their day without a gap. Today's is not missed until tomorrow.
    pub fn streak(&self, today: Date) -> u32 {
        let played = |&date: &Date| self.daily(date).is_some_and(|record| record.on_the_day);
        let days = std::iter::successors(Some(today), |date| date.previous_day());
        days.skip(usize::from(!played(&today))).take_while(played).count() as u32
    }

    pub(super) fn merge_records(&mut self, records: Vec<Record>) {
        for record in records {
            self.record_mut(&record.setup).merge(record);
        }
    }
}

impl Document for Profile {
    const FORMAT: &'static str = PROFILE_KEY;
    type Version1 = v1::Profile;

    fn check(&self) -> Result<(), ReadError> {
        self.records.iter().enumerate().try_for_each(|(at, record)| check_setup(&record.setup, at))
    }
}

impl Merge for Profile {
    fn absorb(&mut self, stored: Self, has_unsaved_changes: bool) {
        let ours = std::mem::replace(self, stored);
        // Nearly always the two lists are the same, and then this is one pass, not a search each.
        if ours.records != self.records {
            self.merge_records(ours.records);
        }
        if has_unsaved_changes {
            self.preferences = ours.preferences;
        }
    }
}
