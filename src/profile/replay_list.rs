//! The kept replays: of each best, and of the latest games.

use serde::Serialize;

use super::document::{Document, check_code, check_setup};
use super::storage::Merge;
use super::{ReadError, Record, v1};

pub const RECENT_GAMES: usize = 20;
/// Characters of replay code kept in all: well inside the smallest browser quota.
pub const REPLAY_BUDGET: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Replay {
    /// When the game began, in ms since 1970.
    pub id: u64,
    pub setup: String,
    /// For the list only: watching works the score out afresh.
    pub score: u32,
    pub steps: u32,
    pub code: String,
}

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ReplayList {
    pub replays: Vec<Replay>,
}

impl ReplayList {
    pub fn best_of(&self, record: &Record) -> Option<&Replay> {
        self.replays.iter().find(|replay| Some(replay.id) == record.best_game)
    }

    pub fn recent(&self) -> impl Iterator<Item = &Replay> {
        self.replays.iter().take(RECENT_GAMES)
    }

    /// Adds a replay. Of two of one game, the one that got further stays.
    pub fn add(&mut self, replay: Replay) {
        let place = self.replays.partition_point(|kept| kept.id > replay.id);
        match self.replays.get_mut(place).filter(|kept| kept.id == replay.id) {
            Some(kept) if (kept.score, kept.steps) < (replay.score, replay.steps) => *kept = replay,
            Some(_) => {}
            None => self.replays.insert(place, replay),
        }
    }

    /// Keeps bests and recent games. Over budget, recent games go first, then bests, oldest first.
    pub fn prune(&mut self, records: &[Record]) {
        let is_best = |replay: &Replay| records.iter().any(|r| r.best_game == Some(replay.id));
        let mut age = 0;
        self.replays.retain(|replay| {
            age += 1;
            replay.code.len() <= REPLAY_BUDGET && (age <= RECENT_GAMES || is_best(replay))
        });
        let mut used: usize = self.replays.iter().map(|replay| replay.code.len()).sum();
        for spare_bests in [true, false] {
            for index in (0..self.replays.len()).rev() {
                if used > REPLAY_BUDGET && !(spare_bests && is_best(&self.replays[index])) {
                    used -= self.replays.remove(index).code.len();
                }
            }
        }
    }
}

impl Document for ReplayList {
    const FORMAT: &'static str = "snake.replays";
    type Version1 = v1::ReplayList;

    fn check(&self) -> Result<(), ReadError> {
        self.replays.iter().enumerate().try_for_each(|(index, replay)| {
            check_setup(&replay.setup, index).and(check_code(&replay.code, index))
        })
    }
}

impl Merge for ReplayList {
    fn absorb(&mut self, stored: Self, _has_unsaved_changes: bool) {
        stored.replays.into_iter().for_each(|replay| self.add(replay));
    }
}
