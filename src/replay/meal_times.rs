//! When each food was eaten, in game time.

use crate::engine::Game;

/// The food counts at which the timer takes a split.
pub const SPLIT_FOODS: [u32; 4] = [10, 25, 50, 100];

#[derive(Clone, Debug, Default)]
pub struct MealTimes(Vec<u64>);

impl MealTimes {
    /// Call after every step. Going over old ground again adds nothing.
    pub fn note(&mut self, game: &Game) {
        if game.eaten() as usize > self.0.len() {
            self.0.push(game.elapsed_ms());
        }
    }

    /// When the `n`-th food was eaten, counting from 1.
    pub fn time_of(&self, n: u32) -> Option<u64> {
        self.0.get(n.checked_sub(1)? as usize).copied()
    }

    pub fn last(&self) -> Option<u64> {
        self.0.last().copied()
    }

    pub fn splits(&self) -> Vec<u64> {
        SPLIT_FOODS.into_iter().map_while(|foods| self.time_of(foods)).collect()
    }
}
