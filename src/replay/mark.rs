//! A result, as races and tables compare it.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::MealTimes;
use crate::engine::Game;

/// The greater is the better: the higher score, or else the one reached sooner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark {
    /// See [`Game::tally`].
    pub score: u32,
    /// The game time in which that was reached.
    pub ms: u64,
}

impl Mark {
    pub fn of(game: &Game, meals: &MealTimes) -> Self {
        Self { score: game.tally(), ms: meals.time_of_score(game.tally()).unwrap_or(0) }
    }
}

impl Ord for Mark {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.cmp(&other.score).then(other.ms.cmp(&self.ms))
    }
}

impl PartialOrd for Mark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
