//! When each food was eaten and each score reached, in game time.

use crate::engine::{Game, Setup};

pub const MOST_SPLITS: usize = 5;

/// The food counts at which the timer takes a split. A sprint's cut it into fifths.
pub fn split_foods(setup: Setup) -> Vec<u32> {
    let Some(goal) = setup.params().goal.map(u32::from) else { return vec![10, 25, 50, 100] };
    let parts = goal.min(MOST_SPLITS as u32);
    (1..=parts).map(|part| goal * part / parts).collect()
}

/// The time from each split to the next, and to the first from the start.
pub fn segments(splits: &[u64]) -> impl Iterator<Item = u64> {
    splits
        .iter()
        .scan(0, |before, &split| Some(split.saturating_sub(std::mem::replace(before, split))))
}

#[derive(Clone, Debug, Default)]
pub struct MealTimes {
    foods: Vec<u64>,
    /// Each new high [`Game::tally`], and its time.
    scores: Vec<(u32, u64)>,
}

impl MealTimes {
    /// Call after every step. Going over old ground again adds nothing.
    pub fn note(&mut self, game: &Game) {
        while game.eaten() as usize > self.foods.len() {
            self.foods.push(game.elapsed_ms());
        }
        if game.tally() > self.scores.last().map_or(0, |&(score, _)| score) {
            self.scores.push((game.tally(), game.elapsed_ms()));
        }
    }

    /// For a game that has gone back to this state.
    pub fn forget_after(&mut self, game: &Game) {
        self.foods.truncate(game.eaten() as usize);
        self.scores.truncate(self.scores.partition_point(|&(score, _)| score <= game.tally()));
    }

    /// When the `n`-th food was eaten, counting from 1.
    pub fn time_of(&self, n: u32) -> Option<u64> {
        self.foods.get(n.checked_sub(1)? as usize).copied()
    }

    /// When the score first reached or passed this. A score of 0 has no time.
    pub fn time_of_score(&self, score: u32) -> Option<u64> {
        let place = self.scores.partition_point(|&(reached, _)| reached < score);
        self.scores.get(place).filter(|_| score > 0).map(|&(_, time)| time)
    }

    pub fn splits(&self, setup: Setup) -> Vec<u64> {
        split_foods(setup).into_iter().map_while(|foods| self.time_of(foods)).collect()
    }
}
