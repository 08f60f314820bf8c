//! A game that records itself.

use super::recording::Turn;
use super::{CodeError, MealTimes, Recording, Slice};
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

    /// The recording's game, before its first step.
    pub(crate) fn at_start_of(recording: &Recording) -> Self {
        Self::new(recording.setup, recording.seed)
    }

    /// Makes a short slice of the recording's remaining steps, and says whether that was all.
    pub(crate) fn catch_up(&mut self, recording: &Recording) -> Result<bool, CodeError> {
        let taken = recording.turns.partition_point(|turn| turn.step < self.game.steps());
        let mut turns = recording.turns[taken..].iter().peekable();
        let mut slice = Slice::SHORT;
        while self.game.steps() < recording.steps && !slice.is_spent() {
            let turn = turns.next_if(|turn| turn.step == self.game.steps());
            if self.advance(turn.map(|turn| turn.direction)).is_empty() {
                return Err(CodeError::Altered);
            }
            slice.spend_on(&self.game);
        }
        Ok(self.game.steps() == recording.steps)
    }

    /// Does [`Game::step`], and records it.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        Step::of(self.advance(turn))
    }

    pub(crate) fn advance(&mut self, turn: Option<Direction>) -> &[GameEvent] {
        let (heading, direction) = (self.game.heading(), self.game.scene().snake().course(turn));
        if !self.game.advance(turn).is_empty() && direction != heading {
            self.recording.turns.push(Turn { step: self.recording.steps, direction });
        }
        self.recording.steps = self.game.steps();
        self.meals.note(&self.game);
        self.game.events()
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
