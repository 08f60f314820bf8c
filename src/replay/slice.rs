//! A bounded amount of work, so that the longest game and the hardest search do not freeze the page.

use crate::engine::{Game, GameEvent};

/// Reads a steady clock, in ms.
pub type Stopwatch = fn() -> f64;

/// More than a person plays at a sitting.
const MOST_STEPS: u32 = 60_000;
/// Plain steps are too quick to time one by one.
const STEPS_PER_LOOK: u32 = 16;

/// It ends with its time, or where the clock is too coarse to tell, with its count of steps.
pub struct Slice {
    steps_left: u32,
    stopwatch: Stopwatch,
    ends_at: f64,
}

impl Slice {
    /// For what the player waits for.
    pub fn long(stopwatch: Stopwatch) -> Self {
        Self::new(40.0, stopwatch)
    }

    /// For what goes on beside a running game.
    pub fn short(stopwatch: Stopwatch) -> Self {
        Self::new(8.0, stopwatch)
    }

    /// It ends only with its count of steps.
    pub fn untimed() -> Self {
        Self::short(|| 0.0)
    }

    fn new(ms: f64, stopwatch: Stopwatch) -> Self {
        Self { steps_left: MOST_STEPS, stopwatch, ends_at: stopwatch() + ms }
    }

    pub const fn is_spent(&self) -> bool {
        self.steps_left == 0
    }

    pub fn is_late(&self) -> bool {
        (self.stopwatch)() >= self.ends_at
    }

    /// Call after each step.
    pub fn spend_on(&mut self, game: &Game) {
        self.steps_left = self.steps_left.saturating_sub(1);
        // Placing a food or a piece can visit the whole board.
        let is_plain = game.events() == [GameEvent::Moved];
        if (!is_plain || self.steps_left.is_multiple_of(STEPS_PER_LOOK)) && self.is_late() {
            self.steps_left = 0;
        }
    }
}
