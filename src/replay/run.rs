//! A game that records itself.

use std::sync::Arc;

use super::checkpoints::Checkpoints;
use super::recording::Turn;
use super::{CodeError, Mark, MealTimes, Recording, Slice};
use crate::engine::{Direction, Game, GameEvent, Setup, Step};

/// A [`Game`] together with the [`Recording`] of its steps so far.
#[derive(Clone, Debug)]
pub struct Run {
    game: Game,
    recording: Recording,
    meals: MealTimes,
    /// Only where steps can be taken back.
    checkpoints: Option<Checkpoints>,
    /// How many steps have been taken back. The recording has no trace of them.
    pub(crate) undone: u32,
}

impl Run {
    /// A game before its first step.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let recording = Recording { setup, seed, turns: Arc::default(), steps: 0 };
        let (meals, checkpoints) =
            (MealTimes::default(), setup.is_by_step().then(Checkpoints::default));
        Self { game: Game::new(setup, seed), recording, meals, checkpoints, undone: 0 }
    }

    /// The recording's game, before its first step.
    pub(crate) fn at_start_of(recording: &Recording) -> Self {
        Self::new(recording.setup, recording.seed)
    }

    /// Makes a slice of the recording's remaining steps, and says whether that was all.
    pub(crate) fn catch_up(
        &mut self,
        recording: &Recording,
        slice: Slice,
    ) -> Result<bool, CodeError> {
        self.follow(recording, slice, &|_| true)
    }

    /// The same, for only as long as the game may go on.
    pub(super) fn follow(
        &mut self,
        recording: &Recording,
        mut slice: Slice,
        may_step: &dyn Fn(&Game) -> bool,
    ) -> Result<bool, CodeError> {
        let mut next = recording.turns.partition_point(|turn| turn.step < self.game.steps());
        while self.game.steps() < recording.steps && !slice.is_spent() && may_step(&self.game) {
            if self.advance(&recording.turns_on(self.game.steps(), &mut next)).is_empty() {
                return Err(CodeError::Altered);
            }
            slice.spend_on(&self.game);
        }
        Ok(self.game.steps() == recording.steps)
    }

    /// Takes back the latest step, by playing again from a checkpoint. A timed game has none, and stays.
    pub(crate) fn undo(&mut self) {
        let Some(target) = self.game.steps().checked_sub(1) else { return };
        let Some(earlier) = self.checkpoints.as_mut().and_then(|it| it.rewind(target)) else {
            return;
        };
        let turns = Arc::make_mut(&mut self.recording.turns);
        let turns = turns.split_off(turns.partition_point(|turn| turn.step < earlier.steps()));
        let rest = Recording { turns: turns.into(), steps: target, ..self.recording };
        self.meals.forget_after(&earlier);
        self.recording.steps = earlier.steps();
        self.game = earlier;
        self.undone = self.undone.saturating_add(1);
        while self.catch_up(&rest, Slice::untimed()) == Ok(false) {}
    }

    /// Steps forwards and back. Unlike the game's steps, they never get fewer.
    pub(crate) const fn moves(&self) -> u32 {
        moves(self.game.steps(), self.undone)
    }

    /// Does [`Game::step`], and records it.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        self.step_all(&[turn])
    }

    /// Does [`Game::step_all`], and records it.
    pub fn step_all(&mut self, turns: &[Option<Direction>]) -> Step {
        Step::of(self.advance(turns))
    }

    pub(crate) fn advance(&mut self, turns: &[Option<Direction>]) -> &[GameEvent] {
        self.checkpoints.iter_mut().for_each(|checkpoints| checkpoints.note(&self.game));
        let taken: Vec<Turn> = self.turns_that_count(turns).collect();
        if !self.game.advance(turns).is_empty() && !taken.is_empty() {
            Arc::make_mut(&mut self.recording.turns).extend(taken);
        }
        self.recording.steps = self.game.steps();
        self.meals.note(&self.game);
        self.game.events()
    }

    fn turns_that_count(&self, turns: &[Option<Direction>]) -> impl Iterator<Item = Turn> {
        turns.iter().enumerate().filter_map(|(number, &turn)| {
            let direction = self.game.effect_of(number, turn?)?;
            Some(Turn { step: self.game.steps(), snake: number as u8, direction })
        })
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

    pub(crate) fn mark(&self) -> Mark {
        Mark::of(&self.game, &self.meals)
    }
}

impl Recording {
    /// Plays every step, and returns the game as it then stands.
    ///
    /// # Errors
    ///
    /// [`CodeError::Altered`] if the rules do not allow that many steps.
    pub fn play(&self) -> Result<Game, CodeError> {
        let mut run = Run::at_start_of(self);
        while !run.catch_up(self, Slice::untimed())? {}
        Ok(run.game)
    }
}

/// See [`Run::moves`].
pub const fn moves(steps: u32, undone: u32) -> u32 {
    steps.saturating_add(undone.saturating_mul(2))
}
