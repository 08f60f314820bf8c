//! The hooks by which a twist acts.

use std::fmt;

use dyn_clone::DynClone;

use crate::engine::{Board, GameState, Movement, Scene};

/// The longest start that mazes, portals and other snakes leave room for.
pub const SHORT_START: u16 = 10;

/// Of the open cells, that win a board which cannot be filled.
pub const USUAL_QUARTERS: usize = 3;

/// Why a twist cannot be laid out.
#[derive(Clone, Copy, Debug)]
pub enum Misfit {
    /// This option needs both sides of the board to be so long.
    BoardTooSmall { option: &'static str, side: u8 },
    /// Its pieces fit nowhere beside the snake.
    NoRoom,
    /// Its snakes fit nowhere.
    NoStart,
}

/// How a twist departs from the plain game. Its fields are the twist's own state in one game.
pub trait Rules: DynClone + fmt::Debug + Send + Sync {
    /// The longest snake a game may start with.
    fn longest_start(&self) -> u16 {
        u16::MAX
    }

    /// Builds on the empty board, for a snake of this length, or says why it cannot.
    fn lay_out(&self, _board: &mut Board, _length: u16) -> Result<(), Misfit> {
        Ok(())
    }

    /// How it changes the way that snakes move.
    fn movement(&self) -> Option<&'static dyn Movement> {
        None
    }

    /// Changes the snake, or adds another, before the game begins.
    fn prepare(&self, _scene: &mut Scene) {}

    /// Whether it makes food solid, which must then be served where that is fair.
    fn bars_food(&self) -> bool {
        false
    }

    /// Whether it gives each food a piece of its own.
    fn tends_each_food(&self) -> bool {
        self.bars_food()
    }

    /// Whether the snake moves, and gets its food, as in the plain game. If not, the autopilot must
    /// try each move to learn what it does.
    fn leaves_moves_alone(&self) -> bool {
        false
    }

    fn foods_at_once(&self) -> usize {
        1
    }

    /// Whether it can make a full board impossible, so that three quarters wins.
    fn obstructs(&self) -> bool {
        self.bars_food()
    }

    /// How many quarters of the open cells win.
    fn quarters_to_win(&self) -> usize {
        if self.obstructs() { USUAL_QUARTERS } else { 4 }
    }

    /// Whether a move that would kill is refused instead.
    fn forgives(&self) -> bool {
        false
    }

    /// Acts on where the snake has just moved to, before any new food is put down.
    fn before_food(&mut self, _game: &mut GameState) {}

    /// Acts at the end of each step, and once as the game or a round is set out.
    fn after_food(&mut self, _game: &mut GameState) {}
}

dyn_clone::clone_trait_object!(Rules);
