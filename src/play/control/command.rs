//! What keys, buttons, swipes and gamepads all turn into.

use super::Rate;
use crate::engine::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// The snake of the seat with this number.
    Steer(usize, Direction),
    /// That turn was meant the other way. It is put right if it is the last of those that still wait.
    Correct(usize, Direction),
    /// A tap on this cell, for a snake that can be led.
    Lead(Cell),
    /// Does the main action.
    Primary,
    /// Space or a gamepad's A. It boosts a snake that can, and otherwise does the main action.
    Trigger,
    /// Whether boost is held.
    Boost(bool),
    Pause,
    /// Gives up a paused or ended game for a fresh one.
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
    /// The same, as the person in this seat gives it.
    pub const fn by(self, seat: usize) -> Self {
        match self {
            Self::Steer(_, direction) => Self::Steer(seat, direction),
            _ => self,
        }
    }
}
