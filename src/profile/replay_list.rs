//! The kept replays: of each best, and of the latest games.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::document::{self, Document, Part, Reader, is_default};
use super::storage::Merge;
use super::{Ending, Outcome, ReadError, Record, Records};

pub const RECENT_GAMES: usize = 20;
/// Characters of replay code kept in all: well inside the smallest browser quota.
pub const REPLAY_BUDGET: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Replay {
    pub id: u64,
    /// As `played_at`, but raised past all others, so that the latest comes first whatever the clock did.
    pub order: u64,
    /// When it was last played, by the clock, in ms since 1970.
    pub played_at: u64,
    pub setup: String,
    /// For the list only: watching works the score out afresh.
    pub score: u32,
    pub steps: u32,
    /// Steps that were taken back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: u32,
    /// Versions before 3 kept none.
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_race: bool,
    pub code: String,
}

impl Replay {
    pub fn has_ended(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.ending != Ending::Unfinished)
    }

    /// How long it has been played for, whatever was undone.
    pub const fn moves(&self) -> u32 {
        crate::replay::moves(self.steps, self.undone)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ReplayList {
    /// By id, from the highest.
    replays: Vec<Replay>,
}

impl ReplayList {
    pub fn iter(&self) -> impl Iterator<Item = &Replay> {
        self.replays.iter()
    }

    pub fn get(&self, id: u64) -> Option<&Replay> {
        self.place_of(id).ok().map(|place| &self.replays[place])
    }

    pub fn best_of(&self, record: &Record) -> Option<&Replay> {
        self.get(record.best_game?)
    }

    /// Whether the player made this very run.
    pub fn has_code(&self, code: &str) -> bool {
        self.iter().any(|replay| replay.code == code)
    }

    pub fn recent(&self) -> impl Iterator<Item = &Replay> {
        self.latest_first().into_iter().take(RECENT_GAMES)
    }

    /// Of two replays of one game, the one that got further stays.
    pub fn add(&mut self, replay: &Replay) {
        match self.place_of(replay.id) {
            Ok(place) if progress(&self.replays[place]) >= progress(replay) => {}
            Ok(place) => self.replays[place].clone_from(replay),
            Err(place) => self.replays.insert(place, replay.clone()),
        }
    }

    pub fn add_all(&mut self, others: Self) {
        self.replays.extend(others.replays);
        self.replays.sort_unstable_by_key(|replay| Reverse((replay.id, progress(replay))));
        self.replays.dedup_by_key(|replay| replay.id);
    }

    /// Keeps bests and recent games. Over budget, recent games go first, then bests, oldest first.
    pub fn prune(&mut self, records: &Records) {
        let best_games: HashSet<u64> = records.iter().filter_map(|r| r.best_game).collect();
        let is_best = |replay: &&Replay| best_games.contains(&replay.id);
        let latest_first = self.latest_first();
        let bests = latest_first.iter().copied().filter(is_best);
        let others = latest_first.iter().copied().take(RECENT_GAMES).filter(|r| !is_best(r));
        let mut used = 0;
        let is_in_budget = |replay: &&Replay| {
            used += replay.code.len();
            used <= REPLAY_BUDGET
        };
        let wanted = bests.chain(others).filter(|replay| replay.code.len() <= REPLAY_BUDGET);
        let kept: HashSet<u64> = wanted.take_while(is_in_budget).map(|replay| replay.id).collect();
        self.replays.retain(|replay| kept.contains(&replay.id));
    }

    fn place_of(&self, id: u64) -> Result<usize, usize> {
        self.replays.binary_search_by(|kept| id.cmp(&kept.id))
    }

    fn latest_first(&self) -> Vec<&Replay> {
        let mut replays: Vec<_> = self.replays.iter().collect();
        replays.sort_unstable_by_key(|replay| Reverse((replay.order, replay.id)));
        replays
    }
}

fn progress(replay: &Replay) -> (u32, u32, u32, u64) {
    let high_score = replay.outcome.as_ref().map_or(0, |outcome| outcome.high_score);
    (replay.undone, high_score.max(replay.score), replay.steps, replay.order)
}

#[derive(Deserialize)]
struct Layout<'a> {
    #[serde(borrow)]
    replays: Vec<&'a RawValue>,
}

impl Document for ReplayList {
    const FORMAT: &'static str = "snake.replays";
}

impl Part for ReplayList {
    async fn read(data: &str, reader: &mut Reader<'_>) -> Result<Self, ReadError> {
        let layout: Layout = document::parse(data)?;
        let (mut list, mut replays) = (Self::default(), Vec::new());
        reader.entries(&layout.replays, |replay| replays.push(replay)).await;
        list.add_all(Self { replays });
        Ok(list)
    }
}

impl Merge for ReplayList {
    fn absorb(&mut self, stored: Self) -> bool {
        let count = stored.replays.len();
        self.add_all(stored);
        self.replays.len() > count
    }
}
