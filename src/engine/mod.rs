//! The rules. A setup, a seed and a list of turns decide a game completely.
//!
//! Replays depend on every choice made here, down to the order of random draws. A change that
//! alters any existing game needs a new rules version (see `docs/formats.md`).

pub mod arena;
pub mod twists;
pub mod versus;

mod board;
mod cell_set;
mod cue;
mod cuts;
mod demo;
mod describe;
mod error;
mod event;
mod fairness;
mod game;
mod grid;
mod map;
mod modes;
mod movement;
mod movement_rules;
mod near_miss;
mod pace;
mod param;
mod params;
mod piece;
mod pose;
mod query;
mod random;
mod scene;
mod series;
mod setup;
mod snake;
mod start;
mod state;
mod status;

#[cfg(test)]
mod tests;

pub use board::{Board, Obstacle, Terrain};
pub use cell_set::CellSet;
pub use cue::{Cue, CueSound, Effect};
pub use cuts::cut_cells;
pub use describe::allowed_range;
pub use error::{SetupError, SetupProblem};
pub use event::{GameEvent, Step};
pub use game::Game;
pub use grid::{Cell, Direction, Size};
pub use map::{Map, MapFault, MapProblem, Mark};
pub use movement::{Contact, Move};
pub use pace::{ARENA_GRACE_MS, GRACE_MS, Speed};
pub use param::Param;
pub use params::Params;
pub use piece::{Countdown, Piece, PieceKind, Role, Sides};
pub use query::pairs;
pub use random::Random;
pub use scene::{Movement, MovementRules, Scene};
pub use series::Series;
pub use setup::Setup;
pub use snake::{Segment, Snake};
pub use state::GameState;
pub use status::Status;
pub use twists::Demo;
