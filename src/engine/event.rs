//! What a step reports.

use super::{Cell, Obstacle, Piece};

/// One thing that a step did. A step reports them in the order they happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Moved,
    Ate,
    FoodCame(Cell),
    /// A wall, a rock or the like now stands here for good.
    Built(Piece),
    PieceCame(Piece),
    /// Its countdown went on.
    PieceAged(Piece),
    PieceWent(Piece),
    /// Points won from anything but a food.
    Bonus(u32),
    Level(u8),
    Died(Obstacle),
    Won,
}

/// What one step did. [`Game::status`](super::Game::status) tells whether it ended the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The head reached a new cell.
    pub moved: bool,
    /// The snake ate a food.
    pub ate: bool,
    /// Points won from a bonus.
    pub bonus: u32,
}

impl Step {
    pub(crate) fn of(events: &[GameEvent]) -> Self {
        events.iter().fold(Self::default(), |step, event| match event {
            GameEvent::Moved => Self { moved: true, ..step },
            GameEvent::Ate => Self { ate: true, ..step },
            GameEvent::Bonus(points) => Self { bonus: step.bonus + points, ..step },
            _ => step,
        })
    }
}
