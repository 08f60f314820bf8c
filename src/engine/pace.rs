//! Levels, and how long a step takes.

use super::Params;

pub const TOP_LEVEL: u8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Levels,
    /// Milliseconds a step.
    Fixed(u16),
}

impl Speed {
    pub const SLOW: Self = Self::Fixed(200);
    pub const NORMAL: Self = Self::Fixed(135);
    pub const FAST: Self = Self::Fixed(90);

    /// The delay, with 0 standing for levels.
    pub const fn number(self) -> u16 {
        match self {
            Self::Levels => 0,
            Self::Fixed(delay) => delay,
        }
    }
}

impl Params {
    /// The level after so many foods, or `None` at a fixed speed.
    pub fn level_after(&self, foods: u32) -> Option<u8> {
        let start = u32::from(self.level);
        let level = match self.per_level {
            Some(per_level) => start.saturating_add(foods / u32::from(per_level)),
            // A new level at 1, 2, 4, 8 … foods.
            None => start.max(foods.checked_ilog2().map_or(1, |doublings| doublings + 2)),
        };
        (self.speed == Speed::Levels).then_some(level.min(self.max_level.into()) as u8)
    }

    pub fn delay_after(&self, foods: u32) -> u16 {
        match self.speed {
            Speed::Fixed(delay) => delay,
            Speed::Levels => 300 - 30 * u16::from(self.level_after(foods).unwrap_or(1) - 1),
        }
    }
}
