//! Levels, and how long a step takes.

use super::Params;
use crate::text::{Language, clock};

pub const TOP_LEVEL: u8 = 10;

/// What a step at `speed=step` counts for in game time, and takes in a replay.
const STEP_MS: u16 = 200;
const GENTLE_FOODS_PER_LEVEL: u8 = 4;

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

    /// So much game time with no unit, such as `1:05.3` or `14`.
    pub fn figure(self, ms: u64) -> String {
        self.steps_in(ms).map_or_else(|| clock(ms), |steps| steps.to_string())
    }

    /// So much game time, such as `1:05.3` or `14 steps`.
    pub fn measure(self, ms: u64, language: Language) -> String {
        self.steps_in(ms).map_or_else(|| clock(ms), |steps| language.steps(steps))
    }
}

impl Params {
    /// The level after so many foods, or `None` at a fixed speed.
    pub fn level_after(&self, foods: u32) -> Option<u8> {
        let start = u32::from(self.level);
        let usual = (self.speed == Speed::Gentle).then_some(GENTLE_FOODS_PER_LEVEL);
        let level = match self.per_level.or(usual) {
            Some(per_level) => start.saturating_add(foods / u32::from(per_level)),
            // A new level at 1, 2, 4, 8 … foods.
            None => start.max(foods.checked_ilog2().map_or(1, |doublings| doublings + 2)),
        };
        self.speed.has_levels().then_some(level.min(self.max_level.into()) as u8)
    }

    pub fn delay_after(&self, foods: u32) -> u16 {
        let levels_gained = u16::from(self.level_after(foods).unwrap_or(1) - 1);
        match self.speed {
            Speed::Levels => 300 - 30 * levels_gained,
            Speed::Gentle => 230 - 10 * levels_gained,
            Speed::Fixed(delay) => delay,
            Speed::Step => STEP_MS,
        }
    }
}
