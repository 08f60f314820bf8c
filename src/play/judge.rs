//! Holds a game against the player's record as it stood when the round began.

use super::live_game::LiveGame;
use super::{PlayEvent, Split};
use crate::profile::{Profile, Record};
use crate::replay::SPLIT_FOODS;

#[derive(Default)]
pub struct Judge {
    /// The best, until it is beaten. There is none in a game that cannot set one.
    score_to_beat: Option<u32>,
    best_splits: Vec<u64>,
}

impl Judge {
    pub fn new(live: &LiveGame, profile: &Profile) -> Self {
        // A restored game that holds the best has nothing left to beat.
        let is_anothers = |record: &&Record| record.best_game != Some(live.id);
        let Some(record) = profile.record(&live.record_key()).filter(is_anothers) else {
            return Self::default();
        };
        let can_beat = live.can_set_best() && record.best > 0 && live.game().score() <= record.best;
        Self { score_to_beat: can_beat.then_some(record.best), best_splits: record.splits.clone() }
    }

    /// Reports a new best, once.
    pub fn follow(&mut self, event: PlayEvent, live: &LiveGame) -> Option<PlayEvent> {
        let is_beaten = |best: &mut u32| event.is_points() && live.game().score() > *best;
        self.score_to_beat.take_if(is_beaten).map(|_| PlayEvent::NewBest)
    }

    pub fn splits(&self, live: &LiveGame) -> [Option<Split>; SPLIT_FOODS.len()] {
        std::array::from_fn(|index| {
            let foods = SPLIT_FOODS[index];
            let time_ms = live.run.meals().time_of(foods)?;
            let lead = |&best: &u64| (best as i64).saturating_sub(time_ms as i64);
            Some(Split { foods, time_ms, lead_ms: self.best_splits.get(index).map(lead) })
        })
    }
}
