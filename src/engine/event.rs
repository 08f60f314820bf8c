//! What a step reports.

use super::{Cell, Cue, Obstacle, Piece};

/// One thing that a step did. A step reports them in the order they happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    Moved,
    /// In the arena, others may have moved, but the person's snake did not.
    Stayed,
    /// This player's head and tail changed places.
    Reversed(usize),
    Ate(Cell),
    FoodCame(Cell),
    /// From one cell to another.
    FoodMoved(Cell, Cell),
    /// A wall, a rock or the like now stands here for good.
    Built(Piece),
    PieceCame(Piece),
    /// From the first to the second.
    PieceChanged(Piece, Piece),
    PieceWent(Piece),
    /// Points won from anything but a food.
    Bonus(u32),
    /// Points lost.
    Penalty(u32),
    Cue(&'static Cue),
    Level(u8),
    /// The snake with this number is out of the round.
    Crashed(usize),
    /// Whether a person won it. A match's last round ends with `Won` or `Died` instead.
    RoundOver {
        is_won: bool,
    },
    /// The snakes are back on their places, with new food.
    NextRound,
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
            GameEvent::Ate(_) => Self { ate: true, ..step },
            GameEvent::Bonus(points) => Self { bonus: step.bonus + points, ..step },
            _ => step,
        })
    }
}
