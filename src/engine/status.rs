//! How a game stands.

use super::Obstacle;

/// Whether a game goes on, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The snake can take another step.
    Playing,
    /// The snake hit this. A match or an arena that a rival took ends with [`Obstacle::Snake`].
    Lost(Obstacle),
    /// The snake filled the board, or reached its goal, or a person took the match or the arena.
    Won,
}
