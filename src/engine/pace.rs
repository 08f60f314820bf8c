//! The speeds, and game time as a figure.

use crate::text::{Message, clock, phrase, seconds};

pub const TOP_LEVEL: u8 = 10;

/// What a step at `speed=step` counts for in game time, and takes in a replay.
pub const STEP_MS: u16 = 200;

/// A person's fatal step is held back for so long, since a press may yet save the snake.
pub const GRACE_MS: u8 = 100;
/// There the next step comes that much sooner, so the clock keeps time.
pub const ARENA_GRACE_MS: u8 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Levels,
    /// Levels that a thumb can keep up with.
    Gentle,
    /// Milliseconds a step.
    Fixed(u16),
    /// No timer: each press makes a step.
    Step,
}

impl Speed {
    pub const SLOW: Self = Self::Fixed(200);
    pub const NORMAL: Self = Self::Fixed(135);
    pub const FAST: Self = Self::Fixed(90);

    /// The delay. Numbers too low to be one stand for the others.
    pub const fn number(self) -> u16 {
        match self {
            Self::Levels => 0,
            Self::Gentle => 1,
            Self::Step => 2,
            Self::Fixed(delay) => delay,
        }
    }

    pub const fn from_number(number: u16) -> Self {
        match number {
            0 => Self::Levels,
            1 => Self::Gentle,
            2 => Self::Step,
            delay => Self::Fixed(delay),
        }
    }

    pub const fn has_levels(self) -> bool {
        matches!(self, Self::Levels | Self::Gentle)
    }

    /// So much game time as steps, where those are what counts.
    pub fn steps_in(self, ms: u64) -> Option<u64> {
        (self == Self::Step).then_some(ms / u64::from(STEP_MS))
    }

    /// So much game time with no unit, such as `1:05.34` or `14`.
    pub fn figure(self, ms: u64) -> String {
        self.steps_in(ms).map_or_else(|| clock(ms), |steps| steps.to_string())
    }

    /// So much game time, such as `1:05.34` or `14 steps`.
    pub fn measure(self, ms: u64) -> Message {
        self.steps_in(ms).map_or_else(|| clock(ms).into(), phrase::step_count)
    }

    /// The size of a lead, such as `2.43 s` or `12 steps`.
    pub fn gap(self, lead_ms: i64) -> Message {
        let time = || phrase::seconds(seconds(lead_ms));
        self.steps_in(lead_ms.unsigned_abs()).map_or_else(time, phrase::step_count)
    }
}
