//! What keys, buttons, swipes and gamepads all turn into.

use super::Rate;
use crate::engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Steer(Direction),
    /// For the second of two people.
    SteerSecond(Direction),
    /// Starts, pauses, resumes, or plays again after the end.
    Toggle,
    Pause,
    /// Gives up a paused or ended game for a fresh one. Between a match's rounds, it starts the next.
    Restart,
    /// Starts afresh at once, whatever the phase. A replay goes back to its start.
    StartOver,
    /// How fast a replay or the autopilot plays.
    SetRate(Rate),
    /// Moves a replay to this step.
    Seek(u32),
    /// Takes back a step, at `speed=step`.
    Undo,
    /// Asks for a puzzle's next move.
    Hint,
    /// Asks for the position in words.
    Describe,
}

impl Command {
    /// People are numbered from 0.
    pub const fn steer(person: usize, direction: Direction) -> Self {
        if person == 0 { Self::Steer(direction) } else { Self::SteerSecond(direction) }
    }

    /// The same, as this person gives it.
    pub const fn by(self, person: usize) -> Self {
        match self {
            Self::Steer(direction) | Self::SteerSecond(direction) => Self::steer(person, direction),
            _ => self,
        }
    }
}
