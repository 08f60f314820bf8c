//! Every effect that the game has.

use crate::engine::{CueSound, Direction, Obstacle};
use crate::rival::Boss;

/// The bites of a quick run climb the scale for so many notes.
pub const TOP_RUNG: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// With how many came just before it.
    Bite(u8),
    Turn(Direction),
    NearMiss,
    Boost,
    Bonus,
    Level,
    Crash(Obstacle),
    Cue(CueSound),
    /// In place of the first count.
    Entrance(Boss),
    Count,
    Go,
    RoundWon,
    NewBest,
    Won,
    /// Second or third in the arena.
    Podium,
    Lost,
    Medal,
}

impl Sound {
    /// Whether it comes so often that it must vary, or wear on the ear.
    pub const fn is_repeated(self) -> bool {
        matches!(self, Self::Bite(_) | Self::Turn(_) | Self::NearMiss | Self::Boost | Self::Cue(_))
    }
}
