//! The moments of an arena that the player hears of.

use crate::engine::{Cue, Effect};
use crate::text::Text;

pub const CUT_OFF: Cue =
    Cue { words: Text::CutOneOff, notes: &[523, 784, 1047], effect: Effect::Progress };
pub const CRASHED: Cue =
    Cue { words: Text::BackInAMoment, notes: &[294, 220, 147], effect: Effect::Setback };
pub const BACK: Cue = Cue { words: Text::GetReady, notes: &[440, 587], effect: Effect::Neither };

/// Each with the ms that are then left.
pub const WARNINGS: [(u64, &Cue); 2] = [
    (60_000, &Cue { words: Text::OneMinuteLeft, notes: &[880, 880], effect: Effect::Neither }),
    (
        10_000,
        &Cue { words: Text::TenSecondsLeft, notes: &[880, 880, 880], effect: Effect::Neither },
    ),
];
