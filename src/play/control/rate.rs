//! How fast a game is watched.

use crate::engine::Game;

/// Ticks never come closer than this; faster play takes several steps a tick.
const FRAME_MS: u32 = 16;

/// How fast a replay or the autopilot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rate {
    #[default]
    Normal,
    Times4,
    Times16,
    /// By the board's size, so that 30×30 fills in about 20 seconds.
    Max,
}

/// What one tick does.
#[derive(Clone, Copy)]
pub struct Tick {
    pub steps: u32,
    pub period_ms: f64,
}

impl Rate {
    /// The next faster one, and from the fastest back to normal.
    pub const fn next(self) -> Self {
        match self {
            Self::Normal => Self::Times4,
            Self::Times4 => Self::Times16,
            Self::Times16 => Self::Max,
            Self::Max => Self::Normal,
        }
    }

    pub fn tick(self, game: &Game) -> Tick {
        let factor = match self {
            Self::Normal => 1,
            Self::Times4 => 4,
            Self::Times16 => 16,
            Self::Max => {
                let steps = (game.setup().params().size.area() / 24).max(16);
                return Tick { steps: steps.into(), period_ms: FRAME_MS.into() };
            }
        };
        let delay = u32::from(game.delay_ms());
        let steps = (FRAME_MS * factor).div_ceil(delay);
        Tick { steps, period_ms: f64::from(steps * delay) / f64::from(factor) }
    }
}
