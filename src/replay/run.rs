//! A game that records itself.

use super::recording::{Playhead, Turn};
use super::{CodeError, MealTimes, Recording};
use crate::engine::{Direction, Game, GameEvent, Setup, Step};

/// A [`Game`] together with the [`Recording`] of its steps so far.
#[derive(Clone, Debug)]
pub struct Run {
    game: Game,
    recording: Recording,
    meals: MealTimes,
}

impl Run {
    /// A game before its first step.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let recording = Recording { setup, seed, turns: Vec::new(), steps: 0 };
        Self { game: Game::new(setup, seed), recording, meals: MealTimes::default() }
    }

    pub(crate) fn resume(recording: &Recording) -> Result<Self, CodeError> {
        let mut playhead = Playhead::new(recording);
        let mut meals = MealTimes::default();
        for _ in 0..recording.steps {
            playhead.step(recording)?;
            meals.note(&playhead.game);
        }
        Ok(Self { game: playhead.game, recording: recording.clone(), meals })
    }

    /// Does [`Game::step`], and records it.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        Step::of(&self.advance(turn))
    }

    pub(crate) fn advance(&mut self, turn: Option<Direction>) -> Vec<GameEvent> {
        let heading = self.game.heading();
        let events = self.game.advance(turn).to_vec();
        let direction = self.game.heading();
        if direction != heading {
            self.recording.turns.push(Turn { step: self.recording.steps, direction });
        }
        self.recording.steps = self.game.steps();
        self.meals.note(&self.game);
        events
    }

    /// The game as it stands.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The steps so far.
    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(crate) const fn meals(&self) -> &MealTimes {
        &self.meals
    }

    pub(super) fn into_game(self) -> Game {
        self.game
    }
}
