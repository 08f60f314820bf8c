//! Optional rules. Each is one module behind [`Twist`], and a game calls only those it has on.

mod bonus;
mod maze;
mod peaceful;
mod portals;
mod rocks;

pub use bonus::Bonus;
pub use maze::Maze;

use super::{Board, Game, Params, SetupProblem, Step};

/// The longest start that mazes and portals leave room for.
const SHORT_START: u16 = 10;

/// In the order they act: a rock can box the snake in, and shedding can serve food on the bonus.
const ALL: [&dyn Twist; 5] =
    [&maze::Mazes, &portals::Portals, &rocks::Rocks, &peaceful::Peaceful, &bonus::Bonuses];

pub trait Twist: std::fmt::Debug + Sync {
    fn is_on(&self, params: &Params) -> bool;

    /// The longest snake a game may start with.
    fn longest_start(&self) -> u16 {
        u16::MAX
    }

    /// Builds on the empty board, or says why it cannot.
    fn lay_out(&self, _settings: &Params, _board: &mut Board) -> Result<(), SetupProblem> {
        Ok(())
    }

    /// Whether it can make a full board impossible, so that three quarters wins.
    fn obstructs(&self) -> bool {
        false
    }

    /// Whether a move that would kill is refused instead.
    fn forgives(&self) -> bool {
        false
    }

    /// Acts after the snake has moved and any new food is down.
    fn after_move(&self, _game: &mut Game, _step: &mut Step) {}
}

pub fn of(params: &Params) -> impl Iterator<Item = &'static dyn Twist> {
    ALL.into_iter().filter(|twist| twist.is_on(params))
}
