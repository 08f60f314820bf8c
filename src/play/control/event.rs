//! What a session reports. Saving, judging, drawing, sound and announcements each follow these.

use super::State;
use crate::engine::GameEvent;
use crate::replay::{CodeError, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayEvent {
    /// Another play is on screen.
    NewPlay,
    State(State),
    /// Of watching.
    RateChanged,
    /// Before the snakes of a match move: 3, 2, 1, and 0 with their first step.
    Count(u8),
    /// The player took the controls from the autopilot.
    TakenOver,
    /// Comes before the events of that step.
    FirstStep,
    Game(GameEvent),
    /// A press made a step, at `speed=step`. Comes before the events of that step.
    Stepped,
    Undone,
    Hinted,
    /// The snake is being led to another cell, or no longer.
    Led,
    /// A press at `speed=step` could not move the snake.
    Refused,
    /// The player asked for the position in words.
    Described,
    /// Play without sight was turned on.
    Guided,
    /// A seek, or many steps at once. Of what those steps did, only an end is reported.
    Jumped,
    /// More is known of how a very long ghost's run turns out.
    GhostScouted,
    /// A replay that was too long to check beforehand breaks the rules.
    ReplayFailed(CodeError),
    /// A challenge's run has been played to its end, out of sight.
    ResultKnown(Mark),
    /// It breaks the rules before that.
    InvitationFailed(CodeError),
    /// Another slice of a very long saved game has been played.
    Loading,
    /// The last has.
    Loaded,
    /// The saved game breaks the rules.
    LoadFailed,
    NewBest,
    /// A write that had been put off was made, or tried again.
    Saved,
}

impl PlayEvent {
    pub const fn is_points(self) -> bool {
        matches!(self, Self::Game(GameEvent::Ate(_) | GameEvent::Bonus(_) | GameEvent::Penalty(_)))
    }

    /// Whether it can change anything but the board. Most steps have no such event.
    pub const fn is_news(self) -> bool {
        !matches!(
            self,
            Self::Refused
                | Self::Described
                | Self::Game(
                    GameEvent::Moved
                        | GameEvent::Stayed
                        | GameEvent::FoodMoved(..)
                        | GameEvent::PieceChanged(..)
                        | GameEvent::Cue(_)
                )
        )
    }
}
