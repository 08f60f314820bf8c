//! The rules. A setup, a seed and a list of turns decide a game completely.
//!
//! Replays depend on every choice made here, down to the order of random draws. A change that
//! alters any existing game needs a new rules version (see `docs/formats.md`).

mod board;
mod describe;
mod error;
mod food;
mod game;
mod grid;
mod pace;
mod param;
mod random;
mod scene;
mod setup;
mod snake;
mod start;
mod twists;

#[cfg(test)]
mod tests;

pub use board::{Board, Obstacle, Terrain};
pub use error::{SetupError, SetupProblem};
pub use game::{Game, Status, Step};
pub use grid::{Cell, Direction, Size};
pub use pace::Speed;
pub use param::{Param, pairs};
pub use random::Random;
pub use scene::Scene;
pub use setup::{Params, Setup};
pub use snake::{Segment, Snake};
pub use twists::{Bonus, Maze};
