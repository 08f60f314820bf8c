//! What it takes to play a game again.

use std::sync::Arc;

use super::CodeError;
use crate::engine::versus::Turns;
use crate::engine::{Direction, Game, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    /// How many steps came before the one that turned.
    pub step: u32,
    pub snake: u8,
    pub direction: Direction,
}

/// A game as its setup, seed and turns. Its text form is a replay code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub(super) setup: Setup,
    pub(super) seed: u64,
    /// By step, and then by snake. There can be millions, so copies of a recording share them.
    pub(super) turns: Arc<Vec<Turn>>,
    pub(super) steps: u32,
}

impl Recording {
    /// The game's setup.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The game's seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How many steps were recorded.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether it is the other, played as far or further.
    pub(crate) fn begins_with(&self, other: &Self) -> bool {
        let shared = self.turns.partition_point(|turn| turn.step < other.steps);
        (self.setup, self.seed, &self.turns[..shared])
            == (other.setup, other.seed, &other.turns[..])
            && self.steps >= other.steps
    }

    /// Each snake's turn on this step, given the place of the first turn that is not before it.
    pub(super) fn turns_on(&self, step: u32, next: &mut usize) -> Turns {
        let mut turns = Turns::default();
        while let Some(turn) = self.turns.get(*next).filter(|turn| turn.step == step) {
            turns[usize::from(turn.snake)] = Some(turn.direction);
            *next += 1;
        }
        turns
    }
}

/// A place in a recording.
#[derive(Clone, Debug)]
pub(super) struct Playhead {
    pub game: Game,
    next_turn: usize,
}

impl Playhead {
    pub fn new(recording: &Recording) -> Self {
        Self { game: Game::new(recording.setup, recording.seed), next_turn: 0 }
    }

    pub fn step(&mut self, recording: &Recording) -> Result<(), CodeError> {
        let mut next_turn = self.next_turn;
        if self.game.advance(&recording.turns_on(self.game.steps(), &mut next_turn)).is_empty() {
            // Only a forged code goes on after the end, or records a blocked move.
            return Err(CodeError::Altered);
        }
        self.next_turn = next_turn;
        Ok(())
    }
}
