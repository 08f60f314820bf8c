//! A bounded amount of replaying, so that the longest game does not freeze the page.

use crate::engine::{Game, GameEvent};

/// The work left, counted in plain steps.
pub struct Slice(u32);

impl Slice {
    /// Holds any game that the autopilot wins on an ordinary board.
    pub const LONG: Self = Self(400_000);
    /// Holds any game that a person plays at a sitting, and is too short to be felt as a freeze.
    pub const SHORT: Self = Self(60_000);

    pub const fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Call after each step.
    pub fn spend_on(&mut self, game: &Game) {
        // Placing a food, a rock or a bonus can visit the whole board.
        let placing = u32::from(game.setup().params().size.area() / 4);
        let has_eaten = game.events().contains(&GameEvent::Ate);
        self.0 = self.0.saturating_sub(1 + placing * u32::from(has_eaten));
    }
}
