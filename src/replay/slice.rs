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
        // Placing a food or a piece can visit the whole board.
        let placing = u32::from(game.setup().params().size.area() / 4);
        let is_placing = |event: &GameEvent| matches!(event, GameEvent::Ate(_) | GameEvent::Cue(_));
        let has_placed = game.events().iter().any(is_placing);
        let events = game.events().len() as u32;
        self.0 = self.0.saturating_sub(events.max(1) + placing * u32::from(has_placed));
    }
}
