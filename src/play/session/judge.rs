//! Holds a game against the player's record.

use crate::play::attempt::Attempt;
use crate::play::control::PlayEvent;
use crate::profile::{Profile, Record};

/// How a game came to hold the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvement {
    NewBest,
    /// It reached the best score in less time. In a sprint, that is a new best.
    Faster,
}

#[derive(Default)]
pub struct Judge {
    /// The best of any other game, as last seen. Another tab may raise it.
    score_to_beat: u32,
    has_cheered: bool,
    /// Of the best as this game began.
    pub time_to_beat_ms: Option<u64>,
    pub splits_to_beat: Vec<u64>,
    pub segments_to_beat: Vec<u64>,
    /// As it stood before this game, as far as that is known.
    pub record_before: Record,
}

impl Judge {
    pub fn new(attempt: &Attempt, profile: &Profile) -> Self {
        let is_counted = attempt.id != 0 && !attempt.origin.plan.is_autopilots();
        let is_its_only_game = |record: &&Record| is_counted && record.games.total() == 1;
        let before = record_of(attempt, profile).filter(|record| !is_its_only_game(record));
        let blank = || Record { setup: attempt.origin.setup.clone(), ..Record::default() };
        // A restored game that holds the best has nothing left to beat.
        let record = record_of(attempt, profile).filter(|record| !holds(attempt, record));
        let Record { best, best_ms, splits, .. } = record.cloned().unwrap_or_default();
        Self {
            score_to_beat: best,
            has_cheered: false,
            time_to_beat_ms: best_ms,
            splits_to_beat: splits,
            segments_to_beat: record_of(attempt, profile)
                .map(Record::best_segments)
                .unwrap_or_default(),
            record_before: before.map_or_else(blank, Record::clone),
        }
    }

    /// Reports a new best, once. Call after the event has been saved.
    pub fn follow(&mut self, attempt: &Attempt, profile: &Profile) -> Option<PlayEvent> {
        if let Some(record) = record_of(attempt, profile).filter(|record| !holds(attempt, record)) {
            self.score_to_beat = record.best;
        }
        let is_news = !self.has_cheered
            && self.score_to_beat > 0
            && self.improvement(attempt, profile) == Some(Improvement::NewBest);
        self.has_cheered |= is_news;
        is_news.then_some(PlayEvent::NewBest)
    }

    pub fn improvement(&self, attempt: &Attempt, profile: &Profile) -> Option<Improvement> {
        let game = attempt.game();
        record_of(attempt, profile)
            .filter(|record| holds(attempt, record) && record.best == game.tally())?;
        let is_new = game.tally() > self.score_to_beat || game.setup().params().goal.is_some();
        Some(if is_new { Improvement::NewBest } else { Improvement::Faster })
    }
}

fn record_of<'a>(attempt: &Attempt, profile: &'a Profile) -> Option<&'a Record> {
    profile.records.get(&attempt.origin.setup)
}

fn holds(attempt: &Attempt, record: &Record) -> bool {
    record.is_held_by(attempt.id)
}
